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
    game = brain.game
    if not isinstance(game, Nim):
        raise ValueError("only a Nim brain has this strength")
    beads, takes, colours, winning = brain.beads, game.takes, game.colours, game.winning_colours
    # The brain's chance from each pile. With no slip, the teacher gets the checkpoints, where no
    # colour wins, and the brain gets the rest.
    chances = [1.0] * (game.start + 1)
    pile, first = SMALLEST_BOX, 0
    for total in brain.totals:
        wins = 0.0
        if winning[pile]:
            for colour in winning[pile]:
                wins += chances[pile - takes[colour]] * beads[first + colour]
            chances[pile] = wins / total if total else 0.0
        else:
            moves = game.moves(pile)
            for take in reversed(moves):
                wins += chances[pile - take]
            chances[pile] = wins / len(moves)
        pile, first = pile + 1, first + colours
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
