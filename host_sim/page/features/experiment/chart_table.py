"""The numbers behind a chart, for someone who cannot see it."""

from typing import NamedTuple

from host_sim.drawing.chart import Chart, Line
from host_sim.language import Language

_ROWS = 10


class Cell(NamedTuple):
    figure: str
    band: str


def chart_table(_: Language, chart: Chart) -> dict[float, list[Cell]]:
    """At some of the games for which the last line has a point, a cell for each line."""
    games = [across for across, _up in chart.lines[-1].points if across]
    step = max(len(games) // _ROWS, 1)
    columns = [_cells(_, line, {*games[step - 1 :: step], *games[-1:]}) for line in chart.lines]
    return {at: [column.get(at, Cell("", "")) for column in columns] for at in columns[-1]}


def _cells(_: Language, line: Line, games: set[float]) -> dict[float, Cell]:
    ends = {at: (_.percent(low), _.percent(high)) for at, low, high in line.band if at in games}
    bands = {
        at: _("({low} to {high})", low=low, high=high)
        for at, (low, high) in ends.items()
        if low != high
    }
    return {at: Cell(_.percent(up), bands.get(at, "")) for at, up in line.points if at in games}
