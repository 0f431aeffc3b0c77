"""What the modes need of a game's `View`. Only type checkers import this file.

Each paints the lights and the screen from the scene. `who` is "brain", "visitor" or "teacher".
"""

from typing import Protocol

from matchbox.engine.match import Change, Match
from matchbox.ui.stage import Flow


class View(Protocol):
    def position(self) -> None:
        """The game as it stands."""

    def rule(self) -> str:
        """How to win, in one line."""

    def opening(self, who: str) -> Flow:
        """A new game, and who starts it."""

    def visitor_turn(self, match: Match) -> Flow:
        """Ask for a move, and play it. If the scene's `fun` is "hints", show the box first."""

    def buttons_for(self, move: int) -> tuple[int, ...]:
        """The presses that make a move at the start of that turn."""

    def show_draw(self, box: int, colour: int) -> Flow:
        """A box opens, and gives a bead."""

    def show_move(self, move: int, after: int, who: str) -> Flow:
        """Bring the scene's position to `after`."""

    def ending(self, match: Match, result: str) -> Flow:
        """`result` is the headline."""

    def teach(self, change: Change, ms: int) -> Flow:
        """One box gains or loses beads."""

    def promise(self, box: int, colour: int) -> Flow:
        """A box has lost a colour for good."""

    def gap(self) -> str:
        """Why a trained brain's tints have a hole in them, if they have."""

    def tints(self) -> None:
        """The brain at a glance."""

    def retint(self, match: Match) -> None:
        """The same, when only the boxes that a match opened have changed."""

    def mark(self, changes: list[Change]) -> None:
        """Once a frame, over the tints: pick out what has just changed."""

    def look(self, box: int) -> Flow:
        """The inside of a box, for ever."""
