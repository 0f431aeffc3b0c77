"""Does training time grow as the square of the number of checkpoints?"""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator, NullLocator

from host_sim.drawing.chart import Look, hex_colour
from host_sim.drawing.png_chart import looks, stroke
from host_sim.files.spreadsheet import Row
from host_sim.games.nim.questions import checkpoints
from host_sim.lab import charts
from host_sim.lab.questions import Answer
from host_sim.lab.tables import identity
from host_sim.lab.words import method, taught, titled
from host_sim.language.figures import counted, listed
from host_sim.science.stats import BAND, FEWEST_BRAINS, PowerLaw, power_law
from host_sim.science.tally import Result, grouped

QUESTION = "Does training time grow as the square of the number of checkpoints?"
_MOST_LABELS = 12
_MARKERS = "osD^vP"


@dataclass(frozen=True)
class Growth:
    """One teacher's results, smallest pile first."""

    results: list[Result]
    known: list[Result]  # those whose median is known well enough to fit
    law: PowerLaw | None

    @property
    def teacher(self) -> str:
        return self.results[0].condition.teacher


def answer(results: Sequence[Result]) -> Answer:
    growths = []
    for taught_alike in grouped(results, "teacher"):
        own = sorted(taught_alike, key=lambda result: result.condition.size)
        known = [result for result in own if _is_known(result)]
        growths.append(Growth(own, known, _fit(known)))
    return Answer(
        QUESTION,
        [finding for growth in growths for finding in _findings(growth)],
        {"square.png": _chart(growths)},
        {
            "square.csv": [_row(growth, result) for growth in growths for result in growth.results],
            "fit.csv": [_fit_row(growth) for growth in growths],
        },
    )


def _size(result: Result) -> int:
    return checkpoints(result.condition)


def _unfinished(result: Result) -> int:
    return result.condition.brains - result.mastered.by(result.condition.games)


def _is_known(result: Result) -> bool:
    median = result.final["mastered_median"]
    return (median.high if result.condition.brains >= FEWEST_BRAINS else median.value) is not None


def _fit(results: list[Result]) -> PowerLaw | None:
    sizes = [_size(result) for result in results]
    if len(set(sizes)) < 2:
        return None
    return power_law(sizes, [result.mastered for result in results], results[0].condition.games)


def _exponent(law: PowerLaw) -> str:
    if law.interval is None:
        return f"{law.exponent:.2f}"
    return f"{law.exponent:.2f} (95% interval {law.interval[0]:.2f} to {law.interval[1]:.2f})"


def _findings(growth: Growth) -> list[str]:
    first, law = growth.results[0].condition, growth.law
    if law is None:
        findings = ["cannot tell, as fewer than two numbers of checkpoints were mastered in time."]
    else:
        if law.interval is None:
            verdict = f"cannot tell without at least {FEWEST_BRAINS} brains"
        elif len(growth.known) < len(growth.results):
            # The slowest piles are the ones missing, so any verdict would lean towards "slower".
            verdict = "cannot tell, as only the piles that were mastered in time can be fitted"
        elif law.interval[0] <= 2 <= law.interval[1]:
            verdict = "it may"
        else:
            verdict = f"no, it grows {'more slowly' if law.exponent < 2 else 'faster'}"
        findings = [
            f"{verdict}. The exponent is {_exponent(law)}: twice the checkpoints take "
            f"{2**law.exponent:.1f} times as long, where the square law says 4."
        ]
        larger = growth.known[len(growth.known) // 2 :]
        if len(larger) >= 3 and (upper := _fit(larger)):
            findings.append(
                f"For the larger piles alone, {larger[0].condition.size} to "
                f"{larger[-1].condition.size}, it is {_exponent(upper)}."
            )
    findings[0] = f"{taught(growth.teacher).capitalize()}: {findings[0]}"

    late = [
        f"{_unfinished(r):,} at pile {r.condition.size}" for r in growth.results if _unfinished(r)
    ]
    if late:
        findings.append(
            f"Of {counted(first.brains, 'brain')} for each pile, these had not finished after "
            f"{counted(first.games, 'game')}: {listed(late)}. They count as slower than the rest."
        )
    else:
        findings.append(f"Every brain finished within {counted(first.games, 'game')}.")
    if unknown := [r.condition.size for r in growth.results if not _is_known(r)]:
        findings.append(
            f"So many were unfinished at {listed(unknown)} that the median is not known, and the "
            "fit says nothing about piles of that size. Use more --games."
        )
    return findings


def _row(growth: Growth, result: Result) -> Row:
    return identity(result.condition) | {
        "checkpoints": _size(result),
        "brains": result.condition.brains,
        "unfinished": _unfinished(result),
        "mastered_median": result.mastered.when(0.5),
        "mastered_p10": result.mastered.when(BAND[0]),
        "mastered_p90": result.mastered.when(BAND[1]),
        "in_fit": int(growth.law is not None and _is_known(result)),
    }


def _fit_row(growth: Growth) -> Row:
    law = growth.law
    low, high = (law and law.interval) or (None, None)
    return {
        "teacher": growth.teacher,
        "scale": law.scale if law else None,
        "exponent": law.exponent if law else None,
        "exponent_low": low,
        "exponent_high": high,
    }


def _chart(growths: list[Growth]) -> bytes:
    conditions = [result.condition for growth in growths for result in growth.results]
    note = (
        "Marks are medians and bars hold the middle 80% of brains. Unfinished brains count as "
        "slower than the rest; a hollow triangle means too many of them to know the median. "
        f"On these axes a power law is a straight line. {method(conditions)}"
    )
    axes = charts.panels(titled(QUESTION, conditions), note, 1, 1, 5.4)[0][0]
    limit = conditions[0].games
    for growth, look, marker in zip(growths, looks(len(growths)), _MARKERS, strict=False):
        labels = len(conditions) <= _MOST_LABELS and len(growths) == 1
        _draw(axes, growth, look, marker, labels)
    sizes = sorted({checkpoints(condition) for condition in conditions})
    if fitted := next((growth for growth in growths if growth.law), None):
        assert fitted.law is not None
        start = _size(fitted.known[0])
        square = [fitted.law.at(start) * (size / start) ** 2 for size in sizes]
        axes.plot(sizes, square, c=charts.INK, ls=":", lw=1.5, label="The square law: exponent 2")
    axes.axhline(limit, c=charts.QUIET, lw=0.8, label=f"Training stopped at {limit:,}")
    axes.set(xscale="log", yscale="log", xlim=(sizes[0] / 1.15, sizes[-1] * 1.25))
    axes.set_ylim(top=2 * limit)
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    if len(sizes) <= _MOST_LABELS:
        axes.set_xticks(sizes)
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:,g}")
        axis.set_minor_locator(NullLocator())
    axes.set(
        xlabel="Checkpoints to land on (log scale)", ylabel="Generations to mastery (log scale)"
    )
    axes.grid()
    axes.legend(loc="lower right")
    return charts.png(axes)


def _draw(axes: Axes, growth: Growth, look: Look, marker: str, labels: bool) -> None:
    limit, colour = growth.results[0].condition.games, hex_colour(look.colour)
    for result in growth.results:
        size = _size(result)
        low, median, high = (result.mastered.when(p) or limit for p in (BAND[0], 0.5, BAND[1]))
        axes.plot([size, size], [low, high], c=colour, alpha=0.35, lw=5, solid_capstyle="butt")
        if _is_known(result):
            axes.plot(size, median, marker, c=colour, ms=8, mec="white", zorder=3)
        else:
            axes.plot(size, median, "^", c=colour, ms=9, mfc="white", zorder=3)
        if labels:
            late = f"\n{_unfinished(result):,} unfinished" if _unfinished(result) else ""
            text = f"pile {result.condition.size}{late}"
            axes.annotate(
                text, (size, median), (8, -5), textcoords="offset points", size=9, va="top"
            )
    law, name = growth.law, taught(growth.teacher).capitalize()
    ends = [_size(growth.known[0]), _size(growth.known[-1])] if law else []
    line = [law.at(size) for size in ends] if law else []
    label = f"{name}: exponent {_exponent(law)}" if law else f"{name}: no fit"
    axes.plot(ends, line, label=label, **stroke(look))
