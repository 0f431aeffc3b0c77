"""What the chart on the page and the chart on paper have in common."""

from collections.abc import Sequence
from itertools import count

# Along a line, in widths of that line, so that no side is told by its colour alone.
DASHES = ((), (3.0, 2.2), (5.0, 2.0, 0.01, 2.0), (0.01, 2.0))
_MOST_TICKS = 5


def ticks(games: int) -> range:
    """Round numbers of games, from 0."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, games + 1, next(step for step in steps if games <= step * _MOST_TICKS))


def kept_apart(heights: Sequence[float], gap: float) -> list[float]:
    """Where each line's letter goes, from 0 to 1: at its own height, if the others allow."""
    order = sorted(range(len(heights)), key=lambda line: -heights[line])
    places, ceiling = [0.0] * len(order), 1.0
    for rank, line in enumerate(order):
        floor = gap * (len(order) - 1 - rank)
        places[line] = max(min(heights[line], ceiling), floor)
        ceiling = places[line] - gap
    return places
