"""The parts of a tally sheet: boxes to tick, and a graph to fill in."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import WIDTH, Booklet, gap, text, title
from host_sim.drawing.pen import BOLD, FAINT, INK, SOFT, Pen
from host_sim.language import Language

_NAMES, _TOTAL, _AXIS = 27.0, 15.0, 10.0  # widths


def top(prompt: str, _: Language) -> list[Flowable]:
    return [
        title(_("Tally sheet")),
        gap(2),
        text(_("Players {names} Date {date}", names="_" * 80, date="_" * 20)),
        text(prompt),
    ]


def ticks(
    booklet: Booklet, results: Sequence[str], games: int, across: int, height: float
) -> list[Flowable]:
    """A table for each run of `across` games, so that the totals can be compared."""
    _ = booklet.language
    widths = [_NAMES, *[(WIDTH - _NAMES - _TOTAL) / across] * across, _TOTAL]
    blank = [[result] + [""] * (across + 1) for result in results]
    return [
        booklet.table(
            [[_("Game"), *range(first, first + across), _("Total")], *blank], widths, height, 9
        )
        for first in range(1, games + 1, across)
    ]


def graph(booklet: Booklet, games: int, values: range, start: int, height: float) -> Flowable:
    """Graph paper ruled at each of `values`, with a dot at `start` before the first game."""
    _ = booklet.language
    low, high = values[0], values[-1]
    step = 1 if games <= 50 else 2

    def at(game: int, value: int) -> tuple[float, float]:
        x = _AXIS + (WIDTH - _AXIS - 3) * game / games
        return x, 2 + (height - 11) * (high - value) / (high - low)

    def paint(pen: Pen) -> None:
        for game in range(0, games + 1, step):
            major = game % (5 * step) == 0
            pen.line(at(game, low), at(game, high), weight=0.1, ink=SOFT if major else FAINT)
            if major:
                pen.text(at(game, low)[0], height - 6, game, 8)
        for value in values:
            major = value % (5 * values.step) == 0
            ink = INK if value == 0 else SOFT if major else FAINT
            pen.line(at(0, value), at(games, value), weight=0.1 if value else 0.35, ink=ink)
            if major:
                pen.text(_AXIS - 2, at(0, value)[1], value, 8, align="right")
        pen.text((WIDTH + _AXIS - 3) / 2, height - 1.5, _("games played"), 8, BOLD)
        pen.circle(*at(0, start), 0.4, weight=0.8)

    return booklet.picture(WIDTH, height, paint)
