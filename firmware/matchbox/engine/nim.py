"""Misere Nim: take 1, 2 or 3 beads from one pile; whoever takes the last bead loses.

A position is the size of the pile, and a move is how many beads to take.
"""

from __future__ import annotations

from matchbox.engine.game import EITHER_SEAT_TEACHERS, FIRST, LOSS, SECOND, Rules

PILES = (12, 21, 42)
TAKES = (1, 2, 3)  # what a red, a blue and a green bead mean
COLOUR_NAMES = ("red", "blue", "green")
SMALLEST_BOX = 2  # with one bead left there is nothing to choose


def is_checkpoint(pile: int) -> bool:
    """Whether whoever must move is lost. Used for seating and by teachers, never by a brain."""
    return pile % 4 == 1


class Nim:
    kind = "nim"
    rules = Rules(start=(2,), win=1, draw=0, loss=-1, refill=True)
    colours = len(TAKES)
    either_seat = True
    can_draw = False
    teachers: tuple[str, ...] = EITHER_SEAT_TEACHERS

    def __init__(self, pile: int) -> None:
        if pile < SMALLEST_BOX:
            raise ValueError(f"a pile needs at least {SMALLEST_BOX} beads")
        self.name = f"nim-{pile}"
        self.size = self.start = self.longest = pile
        self.boxes = pile - SMALLEST_BOX + 1
        self.usual_seat = SECOND if is_checkpoint(pile) else FIRST
        self.box = {box + SMALLEST_BOX: (box, TAKES) for box in range(self.boxes)}.get

    def moves(self, position: int) -> tuple[int, ...]:
        return TAKES if position >= 3 else TAKES[:position]

    def play(self, position: int, move: int) -> int:
        return position - move

    def result(self, position: int) -> int | None:
        return None if position else LOSS

    def label(self, box: int) -> int:
        return box + SMALLEST_BOX

    def legal_colours(self, box: int) -> tuple[int, ...]:
        return (0, 1, 2) if box else (0, 1)  # the smallest box has no green

    def stage(self, box: int) -> int:
        return 0


def of_size(pile: int) -> Nim:
    return Nim(pile)
