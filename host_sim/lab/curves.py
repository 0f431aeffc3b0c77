"""The learning curves that every experiment gets."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes

from host_sim.lab import charts
from host_sim.lab.tally import Result, grouped
from host_sim.lab.training import Condition
from host_sim.lab.words import method, taught

_MOST_BANDS = 4  # any more hide each other
_MOST_IN_KEY = 8


def curves_chart(title: str, results: Sequence[Result]) -> bytes:
    """For one game: a line for each teacher, or a row for each teacher and a line for each pile."""
    first = results[0].condition
    profile, rows = first.profile, [list(results)]
    if profile.has_piles:
        rows = [sorted(row, key=lambda r: r.condition.size) for row in grouped(results, "teacher")]
    headings, notes = measures(first)
    bands = len(rows[0]) <= _MOST_BANDS
    key = "Lines are means" + ("; bands hold the middle 80% of brains." if bands else ".")
    if first.games > profile.limit:
        key += f" The upright line is generation {profile.limit:,}."
    note = " ".join([key, *notes, method([result.condition for result in results])])

    grid = charts.panels(title, note, len(rows), len(headings), 4 if len(rows) == 1 else 2.7)
    for row, panels in zip(rows, grid, strict=True):
        labelled = {
            str(r.condition.size if profile.has_piles else r.condition.teacher): r for r in row
        }
        for (name, heading), axes in zip(headings.items(), panels, strict=True):
            axes.set_title(heading)
            draw(axes, name, labelled, bands)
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


def measures(first: Condition) -> tuple[dict[str, str], list[str]]:
    """What to draw for its game, each with a heading; and the notes that explain them."""
    profile = first.profile
    last = f"last {min(first.window, first.games)} games"
    headings, notes = {"win_rate": f"Win rate, {last}"}, []
    if profile.can_draw:
        headings["loss_rate"] = f"Loss rate, {last}"
    if profile.has_strength:
        headings |= {"strength": "Strength", "mastered": "Brains that have mastered it"}
        notes.append("Strength is the chance of beating the perfect teacher; 90% is mastery.")
    if profile.can_die:
        headings["died"] = "Brains whose first box is empty"
        notes.append(
            "A brain whose first box is empty resigns every game, and those count as losses."
        )
    return headings, notes


def draw(axes: Axes, measure: str, lines: Mapping[str, Result], bands: bool) -> None:
    """`lines` has each result under its label."""
    first = next(iter(lines.values())).condition
    points = first.points
    for (label, result), look in zip(lines.items(), charts.looks(len(lines)), strict=True):
        condition = result.condition
        if curve := result.curves.get(measure):
            line = list(curve.mean)
            if bands:
                axes.fill_between(points, curve.low, curve.high, fc=look.colour, alpha=0.16)
        else:
            finishes = result.mastered if measure == "mastered" else result.died
            line = [finishes.by(generation) / condition.brains for generation in points]
        marker = look.marker if len(points) == 1 else ""
        axes.plot(points, line, c=look.colour, ls=look.dashes, marker=marker, label=label)
    usual = first.profile.limit
    if first.games > usual:
        axes.axvline(usual, c=charts.QUIET, lw=0.8)
    charts.rate_axis(axes)
    charts.generation_axis(axes, first.games)
