"""Reading a history: the boxes at any generation, and the figures that the chart plots."""

from collections import Counter

from matchbox.engine.brain import Brain
from matchbox.engine.game import SELF
from matchbox.engine.history import History
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import strength
from matchbox.engine.timeline import Timeline


class Past:
    """The window's own copy of a brain, so nothing done to it can reach the gadget."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.opened: Counter[int] = Counter()  # by box, up to the generation last asked for
        self._timeline = Timeline(history)
        self._latest = Timeline(history)
        self._strengths: list[float] = []
        self._self_taught = False

    def at(self, generation: int) -> Brain:
        timeline = self._timeline
        while timeline.generation != generation:
            step = 1 if timeline.generation < generation else -1
            match = timeline.forward() if step > 0 else timeline.back()
            for slot in match.drawn:
                if slot is not None:
                    self.opened[slot // match.game.colours] += step
        return timeline.brain

    def strengths(self) -> list[float]:
        """Of a Nim brain, in percent, after each game."""
        self._catch_up()
        return self._strengths

    def self_taught(self) -> bool:
        """Whether any of its games was against itself."""
        self._catch_up()
        return self._self_taught

    def is_dead(self) -> bool:
        self._catch_up()
        return self._latest.brain.is_dead()

    def _catch_up(self) -> None:
        while self._latest.generation < self.history.generation:
            self._self_taught |= self._latest.forward().opponent == SELF
            if isinstance(self.history.game, Nim):
                self._strengths.append(100 * strength(self._latest.brain))
