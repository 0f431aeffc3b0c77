"""A visitor who knows only what the lights show. It can sit at a simulated or emulated gadget."""

import re

from host_sim.readout import letters
from matchbox.controls import RED
from matchbox.drivers import layout

OFFER = "RR.BB.GG"
_HINTS = {"R": 0, "BB": 1, "GGG": 2}


class Watcher:
    def __init__(self, slots, press, run):
        self._slots, self._press, self._run = slots, press, run

    def plays(self, button):
        """Start a game, and play it until the next offer. Returns "won" or "lost"."""
        self._press(button)
        self._run(1000)
        result = "lost"
        for _ in range(1000):
            frames = self._watch()
            beads = {letters(frame[: layout.BEADS]).rstrip(".") for frame in frames}
            if all(letters(frame[layout.BAR : layout.LOCK]) == OFFER for frame in frames):
                return result
            if any(re.fullmatch(r"[Y.]*YYY[Y.]*", each) for each in beads):
                result = "won"
            # On their turn the same beads stay lit, and only the top ones pulse.
            top = len(next(iter(beads))) - 1
            if len(beads) == 1 and top >= 0 and len({frame[top] for frame in frames}) > 2:
                pile = beads.pop()
                if re.fullmatch(r"Po*[RBG]*", pile):
                    self._press(_HINTS.get(pile.lstrip("Po"), RED))
        raise TimeoutError("the game never ended")

    def _watch(self):
        return [self._run(100) or self._slots() for _ in range(5)]
