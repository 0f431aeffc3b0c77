"""What the chart on the page and the chart on paper have in common."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from host_sim.experiment.comparison import Point

# Along a line, in widths of that line, so that no side is told by its colour alone.
DASHES = ((), (3.0, 2.2), (5.0, 2.0, 0.01, 2.0), (0.01, 2.0))
_MOST_TICKS = 5


class Chart(NamedTuple):
    """One pair of axes, with a line for each side."""

    title: str
    lines: list[list[Point]]
    banded: bool


def ticks(games: int) -> range:
    """Round numbers of games, from 0."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, games + 1, next(step for step in steps if games <= step * _MOST_TICKS))


def kept_apart(lines: Sequence[Sequence[Point]], gap: float) -> list[float]:
    """Where each line's letter goes, from 0 to 1: at its own height, if the others allow."""
    heights = [line[-1].mean if line else 0 for line in lines]
    areas = [sum(point.mean for point in line) for line in lines]  # to order lines that end level
    order = sorted(range(len(lines)), key=lambda line: (-heights[line], -areas[line]))
    places, ceiling = [0.0] * len(order), 1.0
    for rank, line in enumerate(order):
        floor = gap * (len(order) - 1 - rank)
        places[line] = max(min(heights[line], ceiling), floor)
        ceiling = places[line] - gap
    return places
