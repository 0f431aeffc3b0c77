"""Does learning spread backwards, from the end of the game to its start?"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from host_sim.drawing.beads import TUB
from host_sim.files.spreadsheet import Row
from host_sim.games.nim.allowed_moves import winning_takes, written
from host_sim.lab import charts
from host_sim.lab.questions import Answer
from host_sim.lab.tables import identity
from host_sim.lab.words import method, taught, titled
from host_sim.language.figures import counted, listed
from host_sim.science.tally import Grid, Result
from matchbox.engine.nim import SMALLEST_BOX

QUESTION = "Does learning spread backwards?"
_GREY = np.array([0.87, 0.87, 0.88])
_COLOURS = np.array([bead.rgb for bead in TUB]) / 255
_MOST_NAMED = 45  # boxes that can each have their own label


def answer(results: Sequence[Result]) -> Answer:
    rows: list[Row] = [
        identity(result.condition) | {"box": box, "best_take": _best(result, box), "learned_at": at}
        for result in results
        for box, at in learned(result).items()
    ]
    findings = [_finding(result) for result in results]
    return Answer(QUESTION, findings, {"backwards.png": _chart(results)}, {"boxes.csv": rows})


def _best(result: Result, box: int) -> str:
    return written(winning_takes(result.condition.game)[box])


def learned(result: Result) -> dict[int, int | None]:
    """For each box with a winning move, when half the brains were first tinted with one."""
    assert result.tints is not None
    game, points = result.condition.game, result.condition.points
    found, showing = {}, np.array(result.tints.showing)
    for box, winning in enumerate(winning_takes(game).values()):
        if colours := [game.every_move.index(take) for take in winning]:
            enough = showing[:, box, colours].sum(axis=1) >= 0.5
            found[game.label(box)] = points[enough.argmax()] if enough.any() else None
    return found


def _finding(result: Result) -> str:
    condition, boxes = result.condition, learned(result)
    name = f"Pile {condition.size}, {taught(condition.teacher)}"
    times = {box: at for box, at in boxes.items() if at is not None}
    if len(times) < 3:
        return f"{name}: cannot tell, as only {counted(len(times), 'box', 'boxes')} learned a move."
    pairs = list(combinations(times.values(), 2))
    in_order = sum(smaller < larger for smaller, larger in pairs)
    reversed_ = sum(smaller > larger for smaller, larger in pairs)
    verdict = "no clear order"
    if max(in_order, reversed_) >= 0.75 * len(pairs):
        verdict = "yes" if in_order > reversed_ else "no, it spreads forwards"
    first, last = min(times), max(times)
    finding = (
        f"{name}: {verdict}. In {in_order:,} of {len(pairs):,} pairs of boxes, the one nearer the "
        f"end of the game learned first. Half the brains showed the winning colour in box {first} "
        f"by generation {times[first]:,}, and in box {last} by {times[last]:,}."
    )
    if never := [box for box in boxes if box not in times]:
        which = f"Box {never[0]}" if len(never) == 1 else f"Boxes {listed(never)}"
        finding += f" {which} never got that far."
    return finding


def _chart(results: Sequence[Result]) -> bytes:
    conditions = [result.condition for result in results]
    note = (
        "Each row is a box, tinted and numbered with its favourite move; the game ends at the "
        "bottom. The figures on the right are the winning moves, and a dash is a checkpoint, "
        "which has none. "
        f"{method(conditions)}"
    )
    grid = charts.panels(titled(QUESTION, conditions), note, len(results), 2, 4.4)
    for result, (one, every) in zip(results, grid, strict=True):
        condition = result.condition
        assert result.tints is not None
        _draw(one, result, result.tints.first)
        _draw(every, result, result.tints.mean)
        one.set_title(f"Pile {condition.size}, {taught(condition.teacher)}: one brain")
        every.set_title(f"The average of {counted(condition.brains, 'brain')}")
        times = {box: at for box, at in learned(result).items() if at is not None}
        every.plot(list(times.values()), list(times), "o", c=charts.INK, mec="white", ms=5)
    takes = conditions[0].game.every_move
    key = [
        *(Patch(fc=rgb, label=f"take {take}") for take, rgb in zip(takes, _COLOURS, strict=False)),
        Patch(fc=tuple(_GREY), label="no favourite"),
        Line2D([], [], ls="", marker="o", c=charts.INK, ms=4, label="half have learned"),
    ]
    grid[0][0].figure.legend(
        handles=key,
        loc="upper right",
        ncols=min(len(key), 5),
        columnspacing=1.2,
        handlelength=1.2,
        handletextpad=0.5,
    )
    return charts.png(grid[0][0])


def _draw(axes: Axes, result: Result, shown: Grid) -> None:
    condition = result.condition
    boxes = range(SMALLEST_BOX, condition.size + 1)
    colours = np.clip(_GREY + np.array(shown) @ (_COLOURS[: condition.game.colours] - _GREY), 0, 1)
    edges = np.arange(boxes.start, boxes.stop + 1) - 0.5
    axes.pcolormesh([0, *condition.points], edges, colours.transpose(1, 0, 2))
    charts.generation_axis(axes, condition.games)
    axes.set_ylabel("Box (beads left in the pile)")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if len(boxes) <= _MOST_NAMED:
        _number_tints(axes, result, shown)
        axes.hlines(edges, 0, condition.games, color="white", lw=0.6)
        moves = axes.secondary_yaxis("right")
        moves.set_ticks(boxes, [_best(result, box) for box in boxes])
        moves.tick_params(length=0, labelsize=min(10, 270 / len(boxes)))
        moves.spines["right"].set_visible(False)
    axes.set_ylim(edges[0], edges[-1])


def _number_tints(axes: Axes, result: Result, shown: Grid) -> None:
    """Write the move on each strong tint, for anyone who cannot tell red from green."""
    game, points = result.condition.game, result.condition.points
    step = -(-len(points) // 8)
    size = min(8, 250 / game.boxes)
    for at in range(step // 2, len(points) - 1, step):
        for box, colour in np.argwhere(np.array(shown[at]) > 0.6):
            place = (points[at], game.label(box))
            axes.text(
                *place,
                str(game.every_move[colour]),
                c=f"#{bytes(TUB[colour].ink).hex()}",
                size=size,
                ha="center",
                va="center_baseline",
                in_layout=False,
            )
