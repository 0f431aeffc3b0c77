"""Somebody who goes through the story on the page, using only the buttons that it shows."""

from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.saves.store import Store
from tests.page.visitor import Visitor


class Reader(Visitor):
    """Takes the winning move where there is one, except in their first few `slips`."""

    def __init__(self, seed, slips=0, **options):
        store = Store()
        super().__init__(SimulatedGadget(store, seed=seed), store=store, **options)
        self.slips = slips

    @property
    def step(self):
        views = (each for each in self.read("story").elements if each.get("id") == "story-view")
        return next(views, {}).get("data-step")

    @property
    def controls(self):
        return [each.get("id") for each in self.read("story").elements if each["tag"] == "button"]

    def steps(self, tick_ms=250):
        """The step on show, after each press or each while, from the cover to the end."""
        self.click("open-story")
        for _ in range(3000):
            yield self.step
            if self.step == "what_next":
                return
            if "story-on" in self.controls:
                self.click("story-on")
            elif self.gadget.phase == "visitor":
                self.click(f"story-take-{self._take()}")
            else:
                self.do(ms=tick_ms)
        raise TimeoutError(self.read("story").text)

    def _take(self):
        left = self.gadget.position
        best = (left - 1) % 4 or 1
        if self.slips and left > 1:
            self.slips -= 1
            return 2 if best == 1 else 1
        return best
