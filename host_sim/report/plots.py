"""Charts of a rate against generation, drawn as lines so that they enlarge without blurring."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from host_sim.beads import Rgb
from host_sim.kit.booklet import WIDTH
from host_sim.kit.pen import BOLD, FAINT, INK, SOFT, Pen
from host_sim.lab.tally import Result
from host_sim.palette import COLOURS
from host_sim.report.story import Story
from matchbox.engine.game import LOSS, VISITOR, WIN

_BAND: Rgb = (214, 219, 226)
_GRID: Rgb = (228, 228, 232)
_DASHES = ((), (2.2, 1.4), (0.2, 1.1))
MOST_LINES = len(_DASHES)
_LEFT, _ABOVE, _RIGHT = 11.0, 9.0, 3.0
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
_OURS, _PEOPLE = COLOURS[:2]


@dataclass(frozen=True)
class _Plot:
    """The inside of a pair of axes."""

    pen: Pen
    width: float
    height: float
    games: int

    def x(self, generation: float) -> float:
        return _LEFT + self.width * generation / self.games

    def y(self, rate: float) -> float:
        return _ABOVE + self.height * (1 - rate)

    def axes(self, title: str, room: float) -> None:
        pen, _ = self.pen, self.pen.language
        pen.text(0, 2.5, title, 10.5, BOLD, align="left", fit=room)
        for quarter in range(5):
            y = self.y(quarter / 4)
            pen.line((self.x(0), y), (self.x(self.games), y), ink=_GRID if quarter else SOFT)
            pen.text(_LEFT - 1.5, y, _.percent(quarter / 4), 8.5, ink=SOFT, align="right")
        step = next(step for step in _STEPS if self.games / step <= self.width / 13)
        for generation in range(0, self.games + 1, step):
            x = self.x(generation)
            pen.line((x, self.y(0)), (x, self.y(0) + 1), ink=SOFT)
            pen.text(x, self.y(0) + 3.2, _.number(generation), 8.5, ink=SOFT)
        pen.text(self.x(self.games / 2), self.y(0) + 7.5, _("Generation"), 8.5, ink=SOFT)

    def trace(self, rates: Sequence[float], ink: Rgb, dash: Sequence[float] = ()) -> None:
        """A rate for each generation from 1, with a dot on the latest."""
        points = [(self.x(n), self.y(rate)) for n, rate in enumerate(rates, 1)]
        self.pen.line(*points, weight=0.55, ink=ink, dash=dash)
        self.pen.circle(*points[-1], 0.9, ink=ink, fill=ink)


def track_record(stories: Sequence[Story], width: float, height: float, pen: Pen) -> None:
    """The win rates of up to three brains, on one pair of axes."""
    plot = _Plot(pen, width - _LEFT - _RIGHT, height - _ABOVE - 16, max(s.games for s in stories))
    _, window = pen.language, stories[0].condition.window
    plot.axes(_("Win rate over the last {games} games", games=window), width)
    room = (width - _LEFT) / MOST_LINES
    for n, story in enumerate(stories):
        plot.trace(story.rates(WIN), COLOURS[n], _DASHES[n])
        key = pen.moved(_LEFT + n * room, height - 2.5)
        key.line((0, 0), (9, 0), weight=0.55, ink=COLOURS[n], dash=_DASHES[n])
        key.text(11, 0, story.title, 9.5, align="left", fit=room - 15)


def against_typical(story: Story, typical: Result, width: float, height: float, pen: Pen) -> None:
    """Two measures side by side, each over the lab's band, with who played underneath."""
    _, window = pen.language, story.condition.window
    measures = [
        ("win_rate", _("Win rate over the last {games} games", games=window), story.rates(WIN))
    ]
    if story.profile.has_strength:
        measures.append(("strength", _("Strength against a perfect player"), story.strengths[1:]))
    else:
        measures.append(
            (
                "loss_rate",
                _("Loss rate over the last {games} games", games=window),
                story.rates(LOSS),
            )
        )
    half, points = width / 2 - 2, typical.condition.points
    for n, (name, title, rates) in enumerate(measures):
        plot = _Plot(
            pen.moved(n * (half + 4), 0), half - _LEFT - _RIGHT, height - _ABOVE - 22, story.games
        )
        curve = typical.curves[name]
        for start, end, low, high in zip([0, *points], points, curve.low, curve.high, strict=False):
            across, down = plot.x(end) - plot.x(start), plot.y(low) - plot.y(high)
            plot.pen.box(plot.x(start), plot.y(high), across, down, ink=_BAND, fill=_BAND)
        plot.axes(title, half)
        means = [(plot.x(at), plot.y(mean)) for at, mean in zip(points, curve.mean, strict=True)]
        plot.pen.line(*means, weight=0.3, ink=INK, dash=(1, 1))
        plot.trace(rates, _OURS)
        _opponents(plot, story)
    _key(pen.moved(_LEFT, height - 2.5))


def _opponents(plot: _Plot, story: Story) -> None:
    _, start, middle = plot.pen.language, 0, plot.y(0) + 12.5
    plot.pen.text(
        _LEFT - 1.5,
        middle,
        _.pgettext("whom it played", "played"),
        7.5,
        ink=SOFT,
        align="right",
        fit=_LEFT - 1.5,
    )
    for person, run in groupby(story.matches, lambda match: match.opponent == VISITOR):
        end = start + len(list(run))
        _block(plot.pen, plot.x(start), middle, plot.x(end) - plot.x(start), person)
        start = end


def _block(pen: Pen, x: float, middle: float, width: float, person: bool) -> None:
    ink, height = (_PEOPLE, 3.4) if person else (FAINT, 1.0)
    pen.box(x, middle - height / 2, width, height, weight=0.05, ink=ink, fill=ink)


def _key(pen: Pen) -> None:
    _ = pen.language
    pen.line((0, 0), (7, 0), weight=0.55, ink=_OURS)
    pen.box(29, -1.7, 7, 3.4, ink=_BAND, fill=_BAND)
    pen.line((87, 0), (94, 0), weight=0.3, dash=(1, 1))
    _block(pen, 123, 0, 7, person=True)
    _block(pen, 150, 0, 7, person=False)
    labels = {
        0: _("my brain"),
        29: _("typical: 8 in 10 of the lab's brains"),
        87: _("their average"),
        123: _("people"),
        150: _("teachers"),
    }
    for (x, label), end in zip(labels.items(), [*list(labels)[1:], WIDTH - _LEFT], strict=True):
        pen.text(x + 8.5, 0, label, 9, align="left", fit=end - x - 10)
