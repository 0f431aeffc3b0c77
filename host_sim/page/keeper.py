"""The simulated gadget behind a page, and the flash that its brains are kept in."""

from collections.abc import Callable
from dataclasses import replace

from host_sim.backup import backup_bytes
from host_sim.chips.board import Chip
from host_sim.exhibit.session import Session
from host_sim.exhibit.sources.simulated import SimulatedGadget
from host_sim.saved import Saved, read_flash
from matchbox.engine.registry import NAMES


class Keeper:
    """`keep_copy` is given what a backup is about to replace. It may refuse, with UserError."""

    def __init__(
        self,
        flash: Chip,
        seed: int | None,
        keep_copy: Callable[[Saved], object] = lambda saved: None,
    ) -> None:
        self._flash, self._seed, self.keep_copy = flash, seed, keep_copy
        self._gadget = SimulatedGadget(flash, seed)
        self.session = Session(self._gadget)
        self.session.seed = seed
        self.session.backup = lambda: backup_bytes(self.everything())

    def save_games(self) -> None:
        """The firmware saves a training run when it stops, but a page can vanish at any moment."""
        self._gadget.sim.save_now()

    def everything(self) -> Saved:
        """As the gadget has it, which includes whatever the flash has refused."""
        sim, saved = self._gadget.sim, read_flash(self._flash.files())
        now = sim.snapshot()
        titles = {key: label.title for key, label in sim.labels().items()}
        histories = {name: sim.history(name) for name in (*NAMES, *titles)}
        in_use = now.chosen if now.title else saved.in_use
        return replace(
            saved,
            histories=histories,
            titles=titles,
            in_use=in_use if in_use in titles else None,
            settings=dict(now.settings),
            locked=now.locked,
        )

    def park(self) -> None:
        self._gadget.send("park")

    def restore(self, saved: Saved) -> None:
        """Call `park` first. Afterwards the gadget restarts, to read whatever was written."""
        from host_sim.link.restoring import Restoring  # only now, for a quicker start

        try:
            Restoring(self._flash.files(), saved).write()
        finally:
            self._gadget = self.session.source = SimulatedGadget(self._flash, self._seed)
