"""The track record: a line for each brain, and under it a block for each of its games."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from host_sim.drawing.chart import Chart, Line, Look, Point, counting_axis, hex_colour, rate_axis
from host_sim.language import Language
from host_sim.page.looks.registry import brain_titles
from host_sim.page.view import View
from matchbox.engine.game import DRAW, LOSS, WIN
from matchbox.engine.history import History
from matchbox.engine.track import RECENT, curve

_SPANS = (20, 50, 100, 250, 500, 1000)  # games across the chart
_TABLE_ROWS = 10
_BLOCK_HEIGHTS = {WIN: 10, DRAW: 6, LOSS: 3}
_LABEL_GAP = 0.32  # of the chart's height
# Okabe and Ito's lighter colours, for a dark card. None of them is a bead's.
_THIN = (
    Look((86, 180, 233), (4, 3), weight=0.5),
    Look((230, 159, 0), weight=0.5),
    Look((220, 143, 187), (0.5, 2.5), weight=0.5),
)
_BOLD = tuple(Look(look.colour) for look in _THIN)
_PAINTS = tuple(f"color:{hex_colour(look.colour)}" for look in _THIN)
_LOST = "color:#6c778b"


class Series(NamedTuple):
    name: str
    ink: int  # which of the chart's colours
    percents: tuple[int, ...]  # after each game
    bold: bool
    read_at: int  # the generation whose figure stands beside its name

    @property
    def line(self) -> Line:
        return Line(self.name, (_BOLD if self.bold else _THIN)[self.ink], _corners(self.percents))

    def after(self, games: int, _: Language) -> str:
        return _.percent(self.percents[games - 1] / 100) if 0 < games <= len(self.percents) else ""


class Record:
    def __init__(self, view: View, _: Language) -> None:
        self._view, self._ = view, _
        self.histories = view.charted()
        self.strength = view.choices.strength and view.kind.has_strength
        self.by_outcome = view.game.can_draw  # a line for each ending, in place of each brain
        self.outcomes = {WIN: _("Won"), DRAW: _("Drew"), LOSS: _("Lost")}
        self.paints = dict(zip(self.outcomes, _PAINTS, strict=True))  # of each outcome's blocks
        if not view.game.can_draw:
            del self.outcomes[DRAW]
            self.paints = {WIN: "", LOSS: _LOST}  # a win has its brain's colour
        self.longest = max(history.generation for history in self.histories)
        reach = max(self.longest, view.gadget.limit if view.spare and view.training else 0)
        self.span = next((span for span in _SPANS if span >= reach), reach)
        self.series = self._outcome_series() if self.by_outcome else self._brain_series()
        lines = [series.line for series in self.series]
        self.chart = Chart("", counting_axis(_, self.span), rate_axis(_, 2, whole=100), lines)
        self.name_heights = self.chart.end_heights(_LABEL_GAP)

    def note(self) -> str:
        _ = self._
        if self.strength:
            return _("Its chance of beating a perfect player.")
        if self.by_outcome:
            return _("How its last {games} games ended.", games=RECENT)
        if any(self._view.past(history).self_taught() for history in self.histories):
            return _(
                "Wins in the last {games} games. Against itself, one side's wins count.",
                games=RECENT,
            )
        return _("Wins in the last {games} games.", games=RECENT)

    def paint(self, history: History) -> str:
        return _PAINTS[self._ink(history)]

    def _ink(self, history: History) -> int:
        return self._view.kind.names.index(history.game.name) if self._view.is_standard else 0

    def blocks(self, history: History) -> dict[int, str]:
        """For each outcome, an SVG path with a block for each game that ended so."""
        return _blocks(_outcomes(history, history.generation))

    def table_rows(self) -> Sequence[int]:
        """The generations to list, for someone who cannot see the chart."""
        step = self.span // _TABLE_ROWS
        ends = {history.generation for history in self.histories}
        return sorted({*range(step, self.longest, step), *ends} - {0})

    def _outcome_series(self) -> list[Series]:
        view = self._view
        outcomes = _outcomes(view.gadget.history, view.latest)
        return [
            Series(name, ink, _curve(outcomes, outcome), outcome == WIN, view.generation)
            for ink, (outcome, name) in enumerate(self.outcomes.items())
        ]

    def _brain_series(self) -> list[Series]:
        _, view, series = self._, self._view, []
        for history in self.histories:
            shown = history is view.gadget.history
            if not view.is_standard or len(view.kind.sizes) == 1:  # with no others to tell it from
                name = _("Strength") if self.strength else self.outcomes[WIN]
            elif shown and view.spare:
                name = _("Demo {size}", size=history.game.size)
            else:
                name = brain_titles(_, view.reading)[history.game.name]
            if self.strength:
                percents = tuple(round(100 * own) for own in view.past(history).strengths()[1:])
            else:
                percents = _curve(_outcomes(history, history.generation), WIN)
            read_at = view.generation if shown else len(percents)
            series.append(Series(name, self._ink(history), percents, shown, read_at))
        return series


@lru_cache(maxsize=8)
def _outcomes(history: History, games: int) -> bytes:
    return history.outcomes(0, games)


@lru_cache(maxsize=8)
def _curve(outcomes: bytes, outcome: int) -> tuple[int, ...]:
    return tuple(curve(outcomes, outcome))


@lru_cache(maxsize=8)
def _corners(percents: tuple[int, ...]) -> tuple[Point, ...]:
    """A level stretch needs only its two ends."""
    around = zip((None, *percents), percents, (*percents[1:], None), strict=False)
    numbered = enumerate(around, 1)
    return tuple([(game, own) for game, (last, own, after) in numbered if not last == own == after])


@lru_cache(maxsize=8)
def _blocks(outcomes: bytes) -> dict[int, str]:
    paths, games = dict.fromkeys(_BLOCK_HEIGHTS, ""), 0
    for outcome, run in groupby(outcomes):
        width, height = len(list(run)), _BLOCK_HEIGHTS[outcome]
        paths[outcome] += f"M{games},10v-{height}h{width}v{height}z"
        games += width
    return paths
