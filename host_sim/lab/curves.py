"""The learning curves that every experiment gets."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from host_sim.lab import charts
from host_sim.lab.tally import Result, grouped
from host_sim.lab.words import method, taught

_MOST_BANDS = 4  # any more hide each other
_MOST_IN_KEY = 8


def curves_chart(title: str, results: Sequence[Result]) -> bytes:
    """For one game: a line for each teacher, or a row for each teacher and a line for each pile."""
    first = results[0].condition
    profile, rows = first.profile, [list(results)]
    if profile.has_piles:
        rows = [sorted(row, key=lambda r: r.condition.size) for row in grouped(results, "teacher")]
    last = f"last {min(first.window, first.games)} games"
    measures, notes = {"win_rate": f"Win rate, {last}"}, []
    if profile.can_draw:
        measures["loss_rate"] = f"Loss rate, {last}"
    if profile.has_strength:
        measures |= {"strength": "Strength", "mastered": "Brains that have mastered it"}
        notes.append("Strength is the chance of beating the perfect teacher; 90% is mastery.")
    if profile.can_die:
        measures["died"] = "Brains whose first box is empty"
        notes.append(
            "A brain whose first box is empty resigns every game, and those count as losses."
        )
    bands = len(rows[0]) <= _MOST_BANDS
    key = "Lines are means" + ("; bands hold the middle 80% of brains." if bands else ".")
    if first.games > profile.limit:
        key += f" The upright line is generation {profile.limit:,}."
    note = " ".join([key, *notes, method([result.condition for result in results])])

    grid = charts.panels(title, note, len(rows), len(measures), 4 if len(rows) == 1 else 2.7)
    for row, panels in zip(rows, grid, strict=True):
        for (name, heading), axes in zip(measures.items(), panels, strict=True):
            axes.set_title(heading)
            _draw(axes, name, row, bands)
        if profile.has_piles:
            panels[0].set_ylabel(taught(row[0].condition.teacher).capitalize())
    lines = grid[0][0].get_legend_handles_labels()[0]
    some = lines[:: -(-len(lines) // _MOST_IN_KEY)]
    grid[0][-1].legend(
        handles=some,
        title="Pile" if profile.has_piles else "Teacher",
        loc="upper left",
        bbox_to_anchor=(1.02, 1),
    )
    return charts.png(grid[0][0])


def _draw(axes: Axes, measure: str, results: Sequence[Result], bands: bool) -> None:
    first = results[0].condition
    points = first.points
    for result, look in zip(results, charts.looks(len(results)), strict=True):
        condition = result.condition
        if curve := result.curves.get(measure):
            line = list(curve.mean)
            if bands:
                axes.fill_between(points, curve.low, curve.high, fc=look.colour, alpha=0.16)
        else:
            finishes = result.mastered if measure == "mastered" else result.died
            line = [finishes.by(generation) / condition.brains for generation in points]
        label = str(condition.size) if condition.profile.has_piles else condition.teacher
        marker = look.marker if len(points) == 1 else ""
        axes.plot(points, line, c=look.colour, ls=look.dashes, marker=marker, label=label)
    usual = first.profile.limit
    if first.games > usual:
        axes.axvline(usual, c=charts.QUIET, lw=0.8)
    charts.rate_axis(axes)
    charts.generation_axis(axes, first.games)
