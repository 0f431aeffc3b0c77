"""A chart on matplotlib's axes, for the lab's PNGs. No browser loads this."""

from typing import Any

from matplotlib import colormaps
from matplotlib.axes import Axes

from host_sim.drawing.chart import BAND_OPACITY, LOOKS, Axis, Chart, Look, hex_colour


def looks(count: int) -> list[Look]:
    """One for each line. Past the usual ones, they shade in order from dark to light."""
    if count <= len(LOOKS):
        return list(LOOKS[:count])
    shades = (colormaps["viridis"](0.9 * n / (count - 1)) for n in range(count))
    return [Look((int(255 * r), int(255 * g), int(255 * b))) for r, g, b, _alpha in shades]


def stroke(look: Look) -> dict[str, Any]:
    """The arguments of `Axes.plot` for it."""
    dashes = (0, look.dashes) if look.dashes else "-"
    return {"color": hex_colour(look.colour), "linestyle": dashes, "dash_capstyle": "round"}


def draw(axes: Axes, chart: Chart, along: str) -> None:
    axes.set_title(chart.title)
    for line in chart.lines:
        if line.band:
            shade = hex_colour(line.look.colour)
            axes.fill(*zip(*line.outline, strict=True), fc=shade, alpha=BAND_OPACITY)
        marker = "o" if len(line.points) == 1 else ""
        across, up = zip(*line.points, strict=True)
        axes.plot(across, up, marker=marker, label=line.name, **stroke(line.look))
    draw_across(axes, chart.across, along)
    margin = 0.02 * (chart.up.high - chart.up.low)  # so that a line along an edge shows whole
    axes.set_ylim(chart.up.low - margin, chart.up.high + 2 * margin)
    axes.set_yticks(*zip(*chart.up.ticks, strict=True))
    axes.grid(axis="y")


def draw_across(axes: Axes, axis: Axis, name: str) -> None:
    axes.set_xticks(*zip(*axis.ticks, strict=True))
    axes.set(xlim=(axis.low, axis.high), xlabel=name)
