"""A history played through again: its games, the brain's strength, and its boxes at any time."""

from collections import Counter

from matchbox.engine.brain import Brain
from matchbox.engine.game import SELF
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.registry import kind_of
from matchbox.engine.timeline import Timeline


class Past:
    """It follows the history as that grows, on brains of its own, so it changes nothing."""

    def __init__(self, history: History) -> None:
        self.history, self._kind = history, kind_of(history.game)
        self._latest = Timeline(history)
        self._matches: list[Match] = []
        self._strengths: list[float] = []
        self._died_at: int | None = None
        self._self_taught = False
        self._measure()
        self._then, self._generation = Brain(history.game), 0  # as `at` last left them
        self._opened: Counter[int] = Counter()  # by box, up to that generation

    def matches(self) -> list[Match]:
        """From generation 1."""
        self._catch_up()
        return self._matches

    def strengths(self) -> list[float]:
        """From generation 0, if the game has a strength."""
        self._catch_up()
        return self._strengths

    def strength(self) -> float:
        return self.strengths()[-1]

    def died_at(self) -> int | None:
        """The generation that emptied its first box."""
        self._catch_up()
        return self._died_at

    def is_dead(self) -> bool:
        return self._catch_up().has_given_up()

    def is_unbeatable(self, starts: str) -> bool:
        return self._kind.is_unbeatable(self._catch_up(), starts)

    def self_taught(self) -> bool:
        """Whether any of its games was against itself."""
        self._catch_up()
        return self._self_taught

    def at(self, generation: int) -> Brain:
        """Until the next call, which winds the same brain on or back."""
        matches = self.matches()
        if not 0 <= generation <= len(matches):
            raise ValueError(f"there is no generation {generation}")
        for match in matches[self._generation : generation]:
            self._then.learn(match)
            self._opened.update(_boxes_opened(match))
        for match in reversed(matches[generation : self._generation]):
            self._then.unlearn(match)
            self._opened.subtract(_boxes_opened(match))
        self._generation = generation
        return self._then

    def openings(self, box: int, generation: int) -> int:
        """In how many games the box had been opened by then."""
        self.at(generation)
        return self._opened[box]

    def _catch_up(self) -> Brain:
        while self._latest.generation < self.history.generation:
            self._matches.append(match := self._latest.forward())
            self._self_taught |= match.opponent == SELF
            self._measure()
        return self._latest.brain

    def _measure(self) -> None:
        brain = self._latest.brain
        if self._kind.has_strength:
            self._strengths.append(self._kind.strength(brain))
        if self._died_at is None and brain.has_given_up():
            self._died_at = self._latest.generation


def _boxes_opened(match: Match) -> list[int]:
    return [slot // match.game.colours for slot in match.drawn if slot is not None]
