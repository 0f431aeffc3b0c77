"""The secret of Nim. Teachers play by it and strength is marked against it; no brain sees it."""

from __future__ import annotations

from matchbox.engine.nim import SMALLEST_BOX, TAKES, Nim, is_checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from matchbox.engine.brain import Brain
    from matchbox.engine.protocol import Game

CAREFUL_FROM = 8  # the careful teacher sees this far ahead


def winning_take(pile: int) -> int:
    """The move that leaves a checkpoint, or 0 if the pile is one."""
    return (pile - 1) % 4


def strength(brain: Brain) -> float:
    """The exact chance that a Nim brain beats the perfect teacher from the winning seat.

    One slip loses, so it must answer every move of the teacher, all the way down.
    """
    if not isinstance(brain.game, Nim):
        raise ValueError("only a Nim brain has this strength")
    chance = 1.0  # of winning with the teacher to move at the checkpoint below
    wins = 0.0  # summed over the piles since that checkpoint
    for pile in range(SMALLEST_BOX, brain.game.start + 1):
        if is_checkpoint(pile):
            chance = here = wins / len(TAKES)
            wins = 0.0
        else:
            counts = brain.counts(pile - SMALLEST_BOX)
            total = sum(counts)
            here = chance * counts[winning_take(pile) - 1] / total if total else 0.0
            wins += here
    return here


class Strategy:
    def __init__(self, game: Game) -> None:
        """The secret is the same for every pile."""

    def study(self) -> Iterable[None]:
        return ()

    def perfect(self, pile: int) -> tuple[int, ...]:
        return () if is_checkpoint(pile) else (winning_take(pile),)

    def careful(self, pile: int) -> tuple[int, ...]:
        return self.perfect(pile) if pile <= CAREFUL_FROM else ()
