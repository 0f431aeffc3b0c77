"""Jinja, set up for one language. Whatever goes into a template is escaped."""

import json
import math
from collections.abc import Hashable
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from markupsafe import Markup, escape

from host_sim.drawing import svg_chart
from host_sim.drawing.beads import Bead
from host_sim.drawing.chart import hex_colour
from host_sim.language import Language
from host_sim.language.languages import NOTATIONS
from host_sim.page.keys import KEYS, numbered
from host_sim.page.refusals import Action

_PAGE = Path(__file__).parent
TEMPLATES = (_PAGE / "templates", _PAGE / "features", _PAGE.parent / "games")
COMPILED = _PAGE / "compiled_templates"  # in their place, in the standalone page
_COMPACT = json.JSONEncoder(separators=(",", ":"))
_SHAPES = (5.5, 3.3, 2.5, 1.9, 1.3)  # width over height


@cache
def templates(_: Language) -> Environment:
    environment = Environment(
        loader=ModuleLoader(COMPILED) if COMPILED.is_dir() else FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"_": _, "ngettext": _.ngettext, "pgettext": _.pgettext}
    environment.globals |= {"zip": zip, "languages": NOTATIONS}
    environment.globals |= {"keys": keys, "fitted": fitted, "paint": paint, "css": hex_colour}
    environment.globals |= {"svg_chart": svg_chart.svg_chart, "swatch": svg_chart.swatch}
    environment.globals |= {"line_style": svg_chart.style, "chart_place": svg_chart.place}
    environment.filters |= {"number": _.number, "percent": _.percent}
    return environment


@lru_cache(maxsize=512)
def small_box(_: Language, folder: str, beads: tuple[Bead, ...], box: Hashable) -> Markup:
    """Most boxes are the same from one frame to the next, so they are kept."""
    return Markup(templates(_).get_template(f"{folder}/box.html").render(box=box, beads=beads))


def sends(action: Action) -> Markup:
    """The attribute of a control that sends an action."""
    return Markup(f'data-action="{escape(_COMPACT.encode(action))}"')


def dimmed(why: str) -> Markup:
    """The attributes of a control that cannot be used. It keeps the focus, and says why."""
    return Markup(' aria-disabled="true" aria-description="{}"').format(why) if why else Markup()


@cache
def keys(*controls: str | int) -> Markup:
    """The attribute of a control that keys work: those of names in KEYS, or of a row's number."""
    groups = (numbered(each) if isinstance(each, int) else KEYS[each] for each in controls)
    return Markup('data-keys="{}"').format(" ".join(code for group in groups for code in group))


@cache
def fitted(squares: int) -> str:
    """The style that offers base.css a grid for each shape of space, to show them largest."""
    grids = [(math.ceil(squares / rows), rows) for rows in range(1, squares + 1)]
    style = ""
    for number, shape in enumerate(_SHAPES):
        columns, rows = max(grids, key=lambda grid: min(shape / grid[0], 1 / grid[1]))
        style += f"--columns-{number}:{columns};--rows-{number}:{rows};"
    return style


def paint(bead: Bead) -> str:
    """The style that gives an element a bead's colour, and the ink that reads on it."""
    return f"--bead:{hex_colour(bead.rgb)};--bead-ink:{hex_colour(bead.ink)}"
