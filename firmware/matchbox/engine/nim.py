"""Nim: take beads from one pile. Usually it is 1, 2 or 3, and whoever takes the last bead loses.

A position is the size of the pile, and a move is how many beads to take.
"""

from __future__ import annotations

from matchbox.engine.game import EITHER_SEAT_TEACHERS, FIRST, LOSS, SECOND, WIN, Rules
from matchbox.engine.registry import kind_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.engine.rule_set import RuleSet

PILES = kind_named("nim").sizes
TAKES = (1, 2, 3)  # what a red, a blue and a green bead usually mean
COLOUR_NAMES = ("red", "blue", "green")
SMALLEST_BOX = 2  # with one bead left there is nothing to choose


class Nim:
    kind = "nim"
    variant = ""
    rules = Rules(start=(2,), win=1, draw=0, loss=-1, refill=True)
    either_seat = True
    can_draw = False
    teachers: tuple[str, ...] = EITHER_SEAT_TEACHERS

    def __init__(self, pile: int, own: RuleSet | None = None) -> None:
        if pile < SMALLEST_BOX:
            raise ValueError(f"a pile needs at least {SMALLEST_BOX} beads")
        self.name = f"nim-{pile}"
        self.size = self.start = self.longest = pile
        takes, last_bead = (own.takes, own.last_bead) if own else (TAKES, "loses")
        self.takes, self.last_bead = takes, last_bead
        if own and (variant := own.variant()):
            self.variant, self.rules = variant, own.rules()
        self.every_move: Sequence[int] = takes
        self.colours = len(takes)
        self.boxes = pile - SMALLEST_BOX + 1
        self.box = {box + SMALLEST_BOX: (box, takes) for box in range(self.boxes)}.get
        self._ending = WIN if last_bead == "wins" else LOSS
        self.checkpoints = self._find_checkpoints()
        self.usual_seat = SECOND if self.is_checkpoint(pile) else FIRST

    def moves(self, position: int) -> tuple[int, ...]:
        takes = self.takes
        while takes and takes[-1] > position:
            takes = takes[:-1]
        return takes

    def play(self, position: int, move: int) -> int:
        return position - move

    def result(self, position: int) -> int | None:
        return None if position else self._ending

    def label(self, box: int) -> int:
        return box + SMALLEST_BOX

    def legal_colours(self, box: int) -> range:
        return range(len(self.moves(box + SMALLEST_BOX)))  # a small box lacks the big takes

    def stage(self, box: int) -> int:
        return 0

    def is_checkpoint(self, pile: int) -> bool:
        """Whether whoever must move is lost. For seating and for teachers, never for a brain."""
        return pile in self.checkpoints if pile else self._ending == WIN

    def _find_checkpoints(self) -> tuple[int, ...]:
        """From the bottom up: a pile is lost if no move leaves a lost one."""
        lost = [self._ending == WIN]
        for pile in range(1, self.start + 1):
            lost.append(True)
            for take in self.takes:
                if take <= pile and lost[pile - take]:
                    lost[pile] = False
        return tuple([pile for pile in range(1, self.start + 1) if lost[pile]])


def of_size(pile: int) -> Nim:
    return Nim(pile)


def of_rule_set(rule_set: RuleSet) -> Nim:
    return Nim(rule_set.pile, rule_set)
