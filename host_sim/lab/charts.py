"""The sheet that the lab's charts share: its type, its title, its note and its axes."""

import io
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import matplotlib.style
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from host_sim.drawing import fonts, png_chart
from host_sim.drawing.chart import LOOKS, counting_axis, hex_colour
from host_sim.language import ENGLISH

INK, QUIET, FAINT = "#1c1c1e", "#5c5c64", "#e4e4e8"
COLOURS = tuple(hex_colour(look.colour) for look in LOOKS)
GENERATION = "Generation (games played)"
WIDTH = 11  # inches
_DPI = 170


@cache
def _add_fonts() -> None:
    for font in (fonts.REGULAR, fonts.BOLD):
        font_manager.fontManager.addfont(font)


@contextmanager
def house_style() -> Iterator[None]:
    """Charts are made and saved inside this, so that no personal matplotlibrc changes them."""
    _add_fonts()
    style = {
        "font.family": "Lato",
        "font.size": 11,
        "text.color": INK,
        "axes.edgecolor": QUIET,
        "axes.labelcolor": QUIET,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlelocation": "left",
        "axes.titlesize": 12,
        "axes.titleweight": "bold",
        "axes.axisbelow": True,
        "grid.color": FAINT,
        "xtick.color": QUIET,
        "ytick.color": QUIET,
        "legend.frameon": False,
        "lines.linewidth": 2,
    }
    with matplotlib.style.context(["default", style]):
        yield


def panels(title: str, note: str, rows: int, columns: int, height: float) -> list[list[Axes]]:
    """A grid of axes, each row `height` inches tall, under a title and over a note.

    A title's second line is set smaller.
    """
    lines = textwrap.wrap(note, 172)
    title, _, second = title.partition("\n")
    under = textwrap.wrap(second, 120)
    head, foot = 0.6 + 0.26 * len(under), 0.2 + 0.18 * len(lines)
    tall = head + rows * height + foot
    figure = Figure((WIDTH, tall), _DPI)
    body = (0.01, foot / tall, 0.98, rows * height / tall)
    figure.set_layout_engine("constrained", rect=body, h_pad=0.08, w_pad=0.08)
    figure.text(0.015, 1 - 0.15 / tall, title, size=19, weight="bold", va="top")
    figure.text(0.015, 1 - 0.55 / tall, "\n".join(under), size=13, va="top")
    figure.text(0.015, 0.1 / tall, "\n".join(lines), size=9.5, color=QUIET, linespacing=1.3)
    return [list(row) for row in figure.subplots(rows, columns, squeeze=False)]


def rate_axis(axes: Axes, top: float = 1) -> None:
    axes.set_ylim(-0.02 * top, 1.04 * top)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="y")


def generation_axis(axes: Axes, games: int) -> None:
    png_chart.draw_across(axes, counting_axis(ENGLISH, games), GENERATION)


def png(axes: Axes) -> bytes:
    """The whole chart that these axes are part of."""
    assert isinstance(axes.figure, Figure)
    data = io.BytesIO()
    axes.figure.savefig(data, format="png")
    return data.getvalue()
