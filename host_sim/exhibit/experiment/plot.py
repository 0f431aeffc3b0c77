"""Lines and bands as SVG takes them: generations across, and percent down from the top."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from host_sim.experiment.account import Account
from host_sim.experiment.chart import DASHES, kept_apart, ticks
from host_sim.experiment.comparison import Point
from host_sim.palette import COLOURS

_LETTER_GAP = 0.085  # of the chart's height
_TABLE_ROWS = 10


@dataclass(frozen=True)
class Line:
    label: str
    curve: Sequence[Point]
    banded: bool = True


class Plot:
    """`luck` is a band that belongs to no line."""

    def __init__(
        self, title: str, games: int, lines: Sequence[Line], luck: Sequence[Point] = ()
    ) -> None:
        self.title, self.games, self.luck, self.ticks = title, games, luck, ticks(games)
        self.lines = dict(zip(ascii_uppercase, lines, strict=False))
        self.letter_heights = kept_apart([line.curve for line in lines], _LETTER_GAP)

    def style(self, place: int) -> str:
        dashes = " ".join(f"calc({length} * var(--weight))" for length in DASHES[place])
        return f"--line:#{bytes(COLOURS[place]).hex()};--dashes:{dashes or 'none'}"

    def trace(self, curve: Sequence[Point]) -> str:
        return _points([(point.generation, point.mean) for point in curve])

    def band(self, curve: Sequence[Point]) -> str:
        above = [(point.generation, point.high) for point in curve]
        return _points(above + [(point.generation, point.low) for point in reversed(curve)])

    def rows(self, generations: Sequence[int]) -> dict[int, list[Point | None]]:
        """For the table behind the chart: at some of these, each line's point and then luck's."""
        step = max(len(generations) // _TABLE_ROWS, 1)
        curves = [line.curve for line in self.lines.values()] + [self.luck] * bool(self.luck)
        points = [{point.generation: point for point in curve} for curve in curves]
        wanted = sorted({*generations[step - 1 :: step], *generations[-1:]})
        return {generation: [each.get(generation) for each in points] for generation in wanted}


def plots_of(account: Account) -> list[Plot]:
    plots = []
    for chart in account.charts():
        curves = zip(account.labels.values(), chart.lines, strict=True)
        lines = [Line(label, curve, chart.banded) for label, curve in curves]
        plots.append(Plot(chart.title, account.first.games, lines))
    return plots


def _points(points: Sequence[tuple[int, float]]) -> str:
    return " ".join(f"{generation},{100 - 100 * rate:.1f}" for generation, rate in points)
