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
    beads, totals, takes, colours = brain.beads, brain.totals, game.takes, game.colours
    wins = [0.0] * game.boxes  # each box's beads, counted by their chances of winning
    chance = 1.0  # of winning from the latest checkpoint, working up from the end of the game
    last = (0,) if game.is_checkpoint(0) else ()
    for checkpoint in last + game.checkpoints:
        if checkpoint >= SMALLEST_BOX:  # the teacher may send the brain to any box just below
            moves, chance = game.moves(checkpoint), 0.0
            for take in reversed(moves):
                box = checkpoint - take - SMALLEST_BOX
                chance += 1 if box < 0 else wins[box] / (totals[box] or 1)
            chance /= len(moves)
        for colour in range(colours):  # and each box just above has a colour that leads here
            box = checkpoint + takes[colour] - SMALLEST_BOX
            if 0 <= box < game.boxes:
                wins[box] += chance * beads[box * colours + colour]
    return chance if game.is_checkpoint(game.start) else wins[-1] / (totals[-1] or 1)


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
