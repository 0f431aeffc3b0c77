"""How often a Nim brain gets its first move right. One slip loses, so it is never stronger."""

from functools import lru_cache

from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST
from matchbox.engine.nim import SMALLEST_BOX, Nim


def first_move_chance(brain: Brain) -> float:
    """Against the perfect teacher, from the winning seat."""
    assert isinstance(brain.game, Nim)
    chance = 1.0
    for how_often, box, slot in _wrong_first_beads(brain.game):
        if brain.beads[slot]:
            chance -= how_often * brain.beads[slot] / brain.totals[box]
    return chance


@lru_cache(maxsize=8)
def _wrong_first_beads(game: Nim) -> list[tuple[float, int, int]]:
    """Each colour that would lose: how often its box is the first opened, the box, and the slot."""
    piles = [game.start]
    if game.usual_seat != FIRST:
        piles = [game.start - take for take in game.moves(game.start)]
    return [
        (1 / len(piles), box, box * game.colours + colour)
        for pile in piles
        if (box := pile - SMALLEST_BOX) >= 0
        for colour in game.legal_colours(box)
        if not game.is_checkpoint(pile - game.takes[colour])
    ]
