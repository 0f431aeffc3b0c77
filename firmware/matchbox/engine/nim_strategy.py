"""The secret of Nim. Teachers play by it and strength is marked against it; no brain sees it."""

from __future__ import annotations

from matchbox.engine.nim import SMALLEST_BOX, Nim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from matchbox.engine.brain import Brain

CAREFUL_FROM = 8  # the careful teacher sees this far ahead


def strength(brain: Brain) -> float:
    """The exact chance that a Nim brain beats the perfect teacher from the winning seat.

    One slip loses, so it must answer every move of the teacher, all the way down.
    """
    game, beads = brain.game, brain.beads
    if not isinstance(game, Nim):
        raise ValueError("only a Nim brain has this strength")
    # For each pile: whether it is the teacher's, and the brain's chance from there. With no
    # slip, the teacher gets the checkpoints and the brain gets the rest.
    teachers = [game.is_checkpoint(0), game.is_checkpoint(1)]
    chances = [1.0, 1.0]
    for pile in range(SMALLEST_BOX, game.start + 1):
        takes, wins, total = game.moves(pile), 0.0, 0
        teachers.append(pile in game.checkpoints)
        if teachers[pile]:
            for take in reversed(takes):
                wins += chances[pile - take]
            total = len(takes)
        else:
            slot = (pile - SMALLEST_BOX) * game.colours
            for take in takes:
                total += beads[slot]
                if teachers[pile - take]:
                    wins += chances[pile - take] * beads[slot]
                slot += 1
        chances.append(wins / total if total else 0.0)
    return chances[-1]


class Strategy:
    def __init__(self, game: Nim) -> None:
        self._best = [
            tuple([take for take in game.moves(pile) if game.is_checkpoint(pile - take)])
            for pile in range(game.start + 1)
        ]

    def study(self) -> Iterable[None]:
        return ()

    def perfect(self, pile: int) -> tuple[int, ...]:
        """Every move that leaves a checkpoint."""
        return self._best[pile]

    def careful(self, pile: int) -> tuple[int, ...]:
        return self._best[pile] if pile <= CAREFUL_FROM else ()
