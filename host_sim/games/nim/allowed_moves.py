"""A game's moves under whatever rules it has, for the charts and pages that mark the boxes."""

from collections.abc import Sequence

from matchbox.engine.protocol import Game
from matchbox.engine.registry import kind_of


def winning_takes(game: Game) -> dict[int, Sequence[int]]:
    """By the pile on each box. A checkpoint has none, and some rules give a box more than one."""
    strategy = kind_of(game).strategy(game)
    return {pile: strategy.perfect(pile) for pile in map(game.label, range(game.boxes))}


def written(takes: Sequence[int]) -> str:
    return " or ".join(map(str, takes)) or "-"
