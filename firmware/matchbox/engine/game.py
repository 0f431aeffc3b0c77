"""What every game has in common: seats, outcomes, opponents and a rule set for the beads."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FIRST, SECOND = 0, 1
LOSS, DRAW, WIN = 0, 1, 2  # so `WIN - outcome` is the other player's outcome

VISITOR, SELF, RANDOM, CAREFUL, PERFECT = "visitor", "self", "random", "careful", "perfect"
# The usual teacher comes first. Only a brain with boxes for either seat can play itself.
EITHER_SEAT_TEACHERS = (SELF, RANDOM, CAREFUL, PERFECT)
ONE_SEAT_TEACHERS = (CAREFUL, RANDOM, PERFECT)
STARTS = ("auto", "brain", "visitor", "alternate")
BLAMES = ("all", "last")


class Rules:
    """How boxes are filled and paid.

    `start` is the beads of each legal colour in a new box, by stage of the game. `win`, `draw`
    and `loss` are the beads added (or, if negative, removed) for each bead that was drawn.
    An emptied box gets one bead of each legal colour if `refill`; otherwise it resigns.
    A loss is blamed on "all" of the beads that the loser drew, or only on the "last".
    """

    def __init__(
        self, start: Sequence[int], win: int, draw: int, loss: int, refill: bool, blame: str = "all"
    ) -> None:
        if blame not in BLAMES:
            raise ValueError("blame must be one of " + ", ".join(BLAMES))
        self.start = start
        self.rewards = (loss, draw, win)
        self.refill = refill
        self.blame = blame
