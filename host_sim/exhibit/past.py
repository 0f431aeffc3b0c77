"""Reading a history: the boxes at any generation, and the figures that the chart plots."""

from collections import Counter

from matchbox.engine.brain import Brain
from matchbox.engine.game import SELF
from matchbox.engine.history import History
from matchbox.engine.registry import kind_of
from matchbox.engine.timeline import Timeline


class Past:
    """The exhibit's own copy of a brain, so nothing done to it can reach the gadget."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._timeline = Timeline(history)
        self._opened: Counter[int] = Counter()  # by box, up to the timeline's generation
        self._latest = Timeline(history)
        self._measured = Timeline(history)
        self._strengths: list[int] = []
        self._self_taught = False

    def at(self, generation: int) -> Brain:
        timeline = self._timeline
        while timeline.generation != generation:
            step = 1 if timeline.generation < generation else -1
            match = timeline.forward() if step > 0 else timeline.back()
            for slot in match.drawn:
                if slot is not None:
                    self._opened[slot // match.game.colours] += step
        return timeline.brain

    def openings(self, box: int, generation: int) -> int:
        """In how many games the box had been opened by then."""
        self.at(generation)
        return self._opened[box]

    def strength(self) -> float:
        """Now, from 0 to 1."""
        return kind_of(self.history.game).strength(self._catch_up())

    def strengths(self) -> list[int]:
        """In percent, after each game."""
        timeline, kind = self._measured, kind_of(self.history.game)
        while timeline.generation < self.history.generation:
            timeline.forward()
            self._strengths.append(round(100 * kind.strength(timeline.brain)))
        return self._strengths

    def self_taught(self) -> bool:
        """Whether any of its games was against itself."""
        self._catch_up()
        return self._self_taught

    def is_unbeatable(self, starts: str) -> bool:
        return kind_of(self.history.game).is_unbeatable(self._catch_up(), starts)

    def is_dead(self) -> bool:
        return self._catch_up().has_given_up()

    def _catch_up(self) -> Brain:
        while self._latest.generation < self.history.generation:
            self._self_taught |= self._latest.forward().opponent == SELF
        return self._latest.brain
