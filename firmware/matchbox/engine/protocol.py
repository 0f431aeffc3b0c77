"""What a brain and its teachers need of a game. Only type checkers import this file."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from matchbox.engine.game import Rules

RandBelow = Callable[[int], int]  # n -> one of 0 .. n-1, evenly


class Game(Protocol):
    """A two-player game. Positions and moves are small integers; no position comes twice."""

    kind: str  # its name in registry.py
    size: int
    name: str  # the two together, or the key of a named brain
    variant: str  # spells out its rules; empty if they are the usual ones
    rules: Rules
    start: int  # the opening position
    longest: int  # the most moves that a game can take
    every_move: Sequence[int]  # that any position allows
    boxes: int
    colours: int
    usual_seat: int
    either_seat: bool  # whether it has boxes for both players
    can_draw: bool
    teachers: tuple[str, ...]

    def moves(self, position: int) -> Sequence[int]:
        """The legal moves."""

    def play(self, position: int, move: int) -> int:
        """The position after a legal move."""

    def result(self, position: int) -> int | None:
        """The outcome for whoever has just moved, or None while the game goes on."""

    def box(self, __position: int) -> tuple[int, Sequence[int]] | None:
        """The box to open and the move that each colour means, if there is a choice."""

    def label(self, box: int) -> int:
        """The position shown on a box."""

    def legal_colours(self, box: int) -> Sequence[int]:
        """The colours that a box may hold."""

    def stage(self, box: int) -> int:
        """Which entry of `Rules.start` fills a box."""


class Strategy(Protocol):
    """The moves that a teacher thinks best; none where it has no idea and plays at random."""

    def careful(self, __position: int) -> Sequence[int]: ...
    def perfect(self, __position: int) -> Sequence[int]: ...
    def study(self) -> Iterable[None]:
        """Thinking that `perfect` can do ahead, in small steps."""
