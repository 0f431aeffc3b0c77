"""Does the teacher matter?"""

from collections.abc import Sequence

from matplotlib.axes import Axes

from host_sim.lab import charts
from host_sim.lab.questions import Answer
from host_sim.lab.words import method, taught, titled, with_interval
from host_sim.language.figures import counted, percent
from host_sim.science.condition import Condition
from host_sim.science.experiment.variables import unusual
from host_sim.science.stats import Estimate
from host_sim.science.tally import Result, grouped

QUESTION = "Does the teacher matter?"
_MISLEADING = 0.3  # a win rate this far above strength hides a weak brain
_MOST_PANELS = 9

Series = dict[str, list[Estimate]]  # a label, and its bar for each teacher


def answer(results: Sequence[Result]) -> Answer:
    """A game is judged by strength if it has one, and otherwise by losses."""
    findings, pictures = [], {}
    for own in grouped(results, "kind"):
        first = own[0].condition
        if first.profile.has_strength:
            sizes = grouped(own, "size")
            findings += [_strength_finding(size) for size in sizes]
            chart = _strength_chart(sizes)
        else:
            findings += [losses_finding(result) for result in own]
            chart = _losses_chart(own)
        pictures[f"teachers-{first.kind}.png"] = chart
    return Answer(QUESTION, findings, pictures)


def _subject(result: Result) -> str:
    return result.condition.profile.subject(result.condition.size)


def _value(result: Result, measure: str) -> float:
    return result.final[measure].value or 0.0


def _strength_finding(results: list[Result]) -> str:
    ranked = sorted(results, key=lambda result: -_value(result, "strength"))
    strengths = ", ".join(
        f"{result.condition.teacher} {percent(_value(result, 'strength'))}" for result in ranked
    )
    finding = f"{_subject(results[0])}, strength by teacher: {strengths}."
    finding += f" Before any game it was {percent(results[0].condition.first_strength)}."
    flattered = max(results, key=lambda r: _value(r, "win_rate") - _value(r, "strength"))
    wins = _value(flattered, "win_rate")
    if wins - _value(flattered, "strength") >= _MISLEADING:
        finding += (
            f" A win rate can hide a weak brain: {taught(flattered.condition.teacher)} it wins "
            f"{percent(wins)} of its games."
        )
    return finding


def published(condition: Condition) -> float | None:
    """Only the usual machine, after the usual number of games, can be compared."""
    profile = condition.profile
    if (condition.size, condition.games) != (profile.usual.size, profile.limit):
        return None
    return None if unusual(condition) else profile.published.get(condition.teacher)


def losses_finding(result: Result) -> str:
    condition, final = result.condition, result.final
    dead = result.died.by(condition.games)
    finding = (
        f"{_subject(result)} {taught(condition.teacher)} lost {with_interval(final['loss_rate'])} "
        f"of its last {counted(min(condition.window, condition.games), 'game')}."
    )
    if dead:
        finding += (
            f" That includes {dead:,} of {counted(condition.brains, 'brain')} that emptied the "
            "first box and resigned every game from then on"
        )
        survivors = f"; the rest lost {with_interval(final['survivor_loss_rate'])}."
        finding += survivors if dead < condition.brains else "."
    elif condition.profile.can_die:
        finding += " No brain emptied its first box."
    if figure := published(condition):
        finding += f" Published, by an unknown method: {percent(figure, 1)}."
    return finding


def _strength_chart(piles: list[list[Result]]) -> bytes:
    note = "Strength is the chance of beating the perfect teacher. Whiskers are 95% intervals. "
    if len(piles) > _MOST_PANELS:
        note += f"Only the first {_MOST_PANELS} piles are shown. "
        piles = piles[:_MOST_PANELS]
    conditions = [result.condition for results in piles for result in results]
    note += method(conditions)
    columns = min(len(piles), 3)
    title = titled(f"{QUESTION} {conditions[0].profile.name}", conditions)
    grid = charts.panels(title, note, -(-len(piles) // columns), columns, 3.8)
    panels = [axes for row in grid for axes in row]
    for results, axes in zip(piles, panels, strict=False):
        axes.set_title(_subject(results[0]))
        series = {
            "Win rate against that teacher": [result.final["win_rate"] for result in results],
            "Strength": [result.final["strength"] for result in results],
        }
        _bars(axes, results, series, top=1.06, places=0)
    for axes in panels[len(piles) :]:
        axes.set_visible(False)
    return _with_key(panels[0])


def _losses_chart(results: list[Result]) -> bytes:
    first = results[0].condition
    note, losses = "", {"All brains": [result.final["loss_rate"] for result in results]}
    panels = {f"Loss rate after {counted(first.games, 'game')}": losses}
    if first.profile.can_die:
        note = "A dead brain has emptied its first box and loses by resigning. "
        losses["Survivors only"] = [result.final["survivor_loss_rate"] for result in results]
        deaths = [result.final["dead_share"] for result in results]
        panels["Brains whose first box is empty"] = {"Dead": deaths}
    if published(first):
        losses["Published"] = [Estimate(published(result.condition)) for result in results]
        note += "The published figures come from a classroom kit that does not give its method. "
    note += f"Whiskers are 95% intervals. {method([result.condition for result in results])}"
    every = [bar for series in panels.values() for bars in series.values() for bar in bars]
    top = 1.08 * max(0.05, *(bar.high or bar.value or 0 for bar in every))

    heading = titled(f"{QUESTION} {first.profile.name}", [first])
    row = charts.panels(heading, note, 1, len(panels), 4)[0]
    for (title, series), axes in zip(panels.items(), row, strict=True):
        axes.set_title(title)
        _bars(axes, results, series, top, places=1)
    return _with_key(row[0])


def _bars(axes: Axes, results: list[Result], series: Series, top: float, places: int) -> None:
    width = min(0.9 / len(series), 0.45)
    colours = (*charts.COLOURS[:2], "#9a9aa2")
    for n, (label, bars) in enumerate(series.items()):
        places_across = [at + (n - (len(series) - 1) / 2) * width for at in range(len(bars))]
        heights = [bar.value or 0 for bar in bars]
        hatch = ("", "///", "..")[n]
        axes.bar(places_across, heights, width, fc=colours[n], ec="white", hatch=hatch, label=label)
        for across, height, bar in zip(places_across, heights, bars, strict=True):
            if bar.low is not None and bar.high is not None:
                axes.plot([across] * 2, [bar.low, bar.high], c=charts.INK, lw=1, marker="_", ms=5)
            above = (across, (bar.high or height) + 0.015 * top)
            axes.annotate(percent(bar.value, places), above, ha="center", size=7.5 + 1.5 * places)
    axes.set_xticks(range(len(results)), [result.condition.teacher for result in results])
    axes.set(xlabel="Teacher", xlim=(-0.55, len(results) - 0.45))
    charts.rate_axis(axes, top)
    axes.set_ylim(bottom=0)


def _with_key(axes: Axes) -> bytes:
    handles = axes.get_legend_handles_labels()[0]
    axes.figure.legend(handles=handles, loc="upper right", ncols=len(handles))
    return charts.png(axes)
