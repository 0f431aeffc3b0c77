"""The board's chart: every side's line and band on one pair of axes, with a key beneath."""

from host_sim.beads import Rgb
from host_sim.experiment.account import Account
from host_sim.experiment.chart import DASHES, kept_apart, ticks
from host_sim.kit.booklet import WIDTH
from host_sim.kit.pen import BLACK, BOLD, FAINT, INK, Pen
from host_sim.language import Language
from host_sim.palette import COLOURS

HEIGHT = 210.0  # as much as US Letter has room for
_LEFT, _TOP, _ACROSS = 22.0, 16.0, 156.0
_AXIS, _KEY_ROW = 31.0, 11.5  # heights, under the curves
_WEIGHT, _TYPE = 1.2, 20


def draw(_: Language, account: Account, pen: Pen) -> None:
    games = account.first.games
    key_top = HEIGHT - _KEY_ROW * (len(account.sides) - 0.3)
    down = key_top - _AXIS - _TOP

    def at(generation: float, rate: float) -> tuple[float, float]:
        return _LEFT + _ACROSS * generation / games, _TOP + down * (1 - rate)

    pen.text(0, 4, account.charted(), 24, BOLD, align="left")
    for quarter in range(5):
        rate = quarter / 4
        pen.line(at(0, rate), at(games, rate), weight=0.3, ink=FAINT if quarter else INK)
        pen.text(_LEFT - 2.5, at(0, rate)[1], _.percent(rate), _TYPE, align="right")
    for generation in ticks(games):
        x, y = at(generation, 0)
        pen.line((x, y), (x, y + 2), weight=0.3)
        pen.text(x, y + 7, _.number(generation), _TYPE)
    pen.text(_LEFT + _ACROSS / 2, _TOP + down + 17, _("Games played"), 24, BOLD)

    curves = [side.curve for side in account.sides.values()]
    for curve, ink in zip(curves, COLOURS, strict=False):
        above = [at(point.generation, point.high) for point in curve]
        below = [at(point.generation, point.low) for point in reversed(curve)]
        pen.wash(*above, *below, ink=ink)
    heights = kept_apart([curve[-1].mean for curve in curves], 8 / down)
    for place, letter in enumerate(account.sides):
        ink, row = COLOURS[place], key_top + _KEY_ROW * place
        line = [at(point.generation, point.mean) for point in curves[place]]
        _trace(pen, line, ink, place)
        pen.circle(*line[-1], _WEIGHT, ink=ink, fill=ink)
        pen.text(WIDTH - 7, at(0, heights[place])[1], letter, 24, BLACK, ink)
        _trace(pen, [(_LEFT, row), (_LEFT + 26, row)], ink, place)
        pen.text(_LEFT + 31, row, account.named(letter), 24, align="left", fit=_ACROSS - 20)


def _trace(pen: Pen, points: list[tuple[float, float]], ink: Rgb, place: int) -> None:
    pen.line(*points, weight=_WEIGHT, ink=ink, dash=[_WEIGHT * each for each in DASHES[place]])
