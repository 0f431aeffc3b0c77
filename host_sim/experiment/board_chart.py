"""The board's charts: every side's line on each pair of axes, with one key beneath."""

from host_sim.beads import Rgb
from host_sim.experiment.account import Account
from host_sim.experiment.chart import DASHES, Chart, kept_apart, ticks
from host_sim.kit.booklet import WIDTH
from host_sim.kit.pen import BLACK, BOLD, FAINT, INK, Pen
from host_sim.language import Language
from host_sim.palette import COLOURS

HEIGHT = 210.0  # as much as US Letter has room for
_LEFT, _ACROSS = 22.0, 156.0
_TITLE, _TICKS, _AXIS, _KEY_ROW = 13.0, 15.0, 14.0, 9.5  # heights
_WEIGHT, _TYPE = 1.2, 20


def draw(_: Language, account: Account, pen: Pen) -> None:
    charts = account.charts()
    key_top = HEIGHT - _KEY_ROW * (len(account.sides) - 0.3)
    each = (key_top - _AXIS) / len(charts)
    for place, chart in enumerate(charts):
        _axes(_, chart, account, pen, top=each * place, down=each - _TITLE - _TICKS)
    pen.text(_LEFT + _ACROSS / 2, key_top - _AXIS + 1, _("Games played"), _TYPE, BOLD)
    for place, letter in enumerate(account.sides):
        row = key_top + _KEY_ROW * place
        _trace(pen, [(_LEFT, row), (_LEFT + 26, row)], COLOURS[place], place)
        pen.text(_LEFT + 31, row, account.named(letter), _TYPE, align="left", fit=_ACROSS - 20)


def _axes(_: Language, chart: Chart, account: Account, pen: Pen, top: float, down: float) -> None:
    games = account.first.games

    def at(generation: float, rate: float) -> tuple[float, float]:
        return _LEFT + _ACROSS * generation / games, top + _TITLE + down * (1 - rate)

    pen.text(0, top + 3, chart.title, 24, BOLD, align="left", fit=WIDTH)
    for quarter in range(5):
        rate = quarter / 4
        pen.line(at(0, rate), at(games, rate), weight=0.3, ink=FAINT if quarter else INK)
        pen.text(_LEFT - 2.5, at(0, rate)[1], _.percent(rate), _TYPE, align="right")
    for generation in ticks(games):
        x, y = at(generation, 0)
        pen.line((x, y), (x, y + 2), weight=0.3)
        pen.text(x, y + 7, _.number(generation), _TYPE)

    for curve, ink in zip(chart.lines if chart.banded else (), COLOURS, strict=False):
        above = [at(point.generation, point.high) for point in curve]
        below = [at(point.generation, point.low) for point in reversed(curve)]
        pen.wash(*above, *below, ink=ink)
    heights = kept_apart(chart.lines, 8 / down)
    for place, letter in enumerate(account.sides):
        ink = COLOURS[place]
        line = [at(point.generation, point.mean) for point in chart.lines[place]]
        _trace(pen, line, ink, place)
        pen.circle(*line[-1], _WEIGHT, ink=ink, fill=ink)
        pen.text(WIDTH - 7, at(0, heights[place])[1], letter, 24, BLACK, ink)


def _trace(pen: Pen, points: list[tuple[float, float]], ink: Rgb, place: int) -> None:
    pen.line(*points, weight=_WEIGHT, ink=ink, dash=[_WEIGHT * each for each in DASHES[place]])
