"""The track record: a line for each brain, and under it a block for each of its games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from host_sim.exhibit.games.registry import brain_titles
from host_sim.exhibit.view import View
from host_sim.language import Language
from matchbox.engine.game import DRAW, LOSS, WIN
from matchbox.engine.history import History
from matchbox.engine.track import RECENT, curve

_SPANS = (20, 50, 100, 250, 500, 1000)  # games across the chart
_TICKS, _TABLE_ROWS = 5, 10
_BLOCK_HEIGHTS = {WIN: 10, DRAW: 6, LOSS: 3}
_LABEL_GAP = 32  # percent of the chart's height


@dataclass(frozen=True)
class Line:
    name: str
    ink: int  # which of the chart's colours
    percents: tuple[int, ...]  # after each game
    bold: bool
    read_at: int  # the generation whose figure stands beside its name

    @property
    def end(self) -> int:
        return self.percents[-1] if self.percents else 0

    @property
    def points(self) -> str:
        return _points(self.percents)

    def after(self, games: int, _: Language) -> str:
        return _.percent(self.percents[games - 1] / 100) if 0 < games <= len(self.percents) else ""


class Record:
    def __init__(self, view: View, _: Language) -> None:
        self._view, self._ = view, _
        self.histories = view.charted()
        self.strength = view.choices.strength and view.kind.has_strength
        self.by_outcome = view.game.can_draw  # a line for each ending, in place of each brain
        self.outcomes = {WIN: _("Won"), DRAW: _("Drew"), LOSS: _("Lost")}
        if not view.game.can_draw:
            del self.outcomes[DRAW]
        self.longest = max(history.generation for history in self.histories)
        reach = max(self.longest, view.gadget.limit if view.spare and view.training else 0)
        self.span = next((span for span in _SPANS if span >= reach), reach)
        self.ticks = [self.span * tick // _TICKS for tick in range(_TICKS + 1)]
        self.lines = self._outcome_lines() if self.by_outcome else self._brain_lines()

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

    def label_heights(self) -> list[int]:
        """Each line is named at its own height, or as near as the others allow."""
        order = sorted(range(len(self.lines)), key=lambda line: -self.lines[line].end)
        heights, ceiling = [0] * len(order), 100
        for place, line in enumerate(order):
            floor = _LABEL_GAP * (len(order) - 1 - place)
            heights[line] = max(min(self.lines[line].end, ceiling), floor)
            ceiling = heights[line] - _LABEL_GAP
        return heights

    def ink(self, history: History) -> int:
        return 0 if self._view.own_rules else self._view.kind.names.index(history.game.name)

    def blocks(self, history: History) -> dict[int, str]:
        """For each outcome, an SVG path with a block for each game that ended so."""
        return _blocks(_outcomes(history, history.generation))

    def table_rows(self) -> Sequence[int]:
        """The generations to list, for someone who cannot see the chart."""
        step = self.span // _TABLE_ROWS
        ends = {history.generation for history in self.histories}
        return sorted({*range(step, self.longest, step), *ends} - {0})

    def _outcome_lines(self) -> list[Line]:
        view = self._view
        outcomes = _outcomes(view.gadget.history, view.latest)
        return [
            Line(name, ink, _curve(outcomes, outcome), outcome == WIN, view.generation)
            for ink, (outcome, name) in enumerate(self.outcomes.items())
        ]

    def _brain_lines(self) -> list[Line]:
        _, view, lines = self._, self._view, []
        for history in self.histories:
            shown, name = (
                history is view.gadget.history,
                brain_titles(_, view.sight)[history.game.name],
            )
            if view.own_rules or len(view.kind.sizes) == 1:  # with no others to tell it from
                name = _("Strength") if self.strength else self.outcomes[WIN]
            elif shown and view.spare:
                name = _("Demo {size}", size=history.game.size)
            if self.strength:
                percents = tuple(view.past(history).strengths())
            else:
                percents = _curve(_outcomes(history, history.generation), WIN)
            read_at = view.generation if shown else len(percents)
            lines.append(Line(name, self.ink(history), percents, shown, read_at))
        return lines


@lru_cache(maxsize=8)
def _outcomes(history: History, games: int) -> bytes:
    return history.outcomes(0, games)


@lru_cache(maxsize=8)
def _curve(outcomes: bytes, outcome: int) -> tuple[int, ...]:
    return tuple(curve(outcomes, outcome))


@lru_cache(maxsize=8)
def _points(percents: tuple[int, ...]) -> str:
    """For an SVG polyline. A level stretch needs only its two ends."""
    points, games = [], 0
    for percent, level in groupby(percents):
        first, games = games + 1, games + len(list(level))
        points += [f"{game},{100 - percent}" for game in sorted({first, games})]
    return " ".join(points)


@lru_cache(maxsize=8)
def _blocks(outcomes: bytes) -> dict[int, str]:
    paths, games = dict.fromkeys(_BLOCK_HEIGHTS, ""), 0
    for outcome, run in groupby(outcomes):
        width, height = len(list(run)), _BLOCK_HEIGHTS[outcome]
        paths[outcome] += f"M{games},10v-{height}h{width}v{height}z"
        games += width
    return paths
