"""A plan as a picture: whole, one step of it, or the wires to check."""

from collections.abc import Collection
from itertools import pairwise
from math import dist
from typing import NamedTuple

from host_sim.boards.wiring import art, svg, tabletop
from host_sim.boards.wiring import handheld as soldered
from host_sim.boards.wiring.plan import STEPS, Item, Part, Plan, Point, Wire
from host_sim.language import Language

_TABLETOP = {
    "lead": ((40, -18), (71, -6)),
    "lights": ((-1.5, -18), (71, 13)),
    "buttons": ((-1.5, -9), (66.5, 24)),
    "oled": ((-4, -5), (38, 31.6)),
    "piezo": ((-1.5, -1.4), (38, 17)),
}
_HANDHELD = {
    "lights": ((-1.5, -12), (50, 11)),
    "buttons": ((-1.5, 0), (50, 29)),
    "oled": ((-4, -2), (24, 27)),
    "piezo": ((-1.5, 0), (43, 15)),
}
# Where a part's number goes, from its centre.
_BADGES = {
    "button": (0, 3.6),
    "piezo": (3.1, 0),
    "capacitor": (2.2, 0.9),
    "resistor": (0, 1.25),
    "diode": (0, 1.25),
    "fuse": (-0.7, -1.4),
}


class ToCheck(NamedTuple):
    svg: str
    steps: list[str]  # the same in words, numbered as in the guide


def to_check(
    _: Language, names: Collection[str], pins: dict[str, int], handheld: bool = False
) -> ToCheck:
    """All that joins the Pico to some legs ("lights 5V", "red 1") or whole parts ("OLED")."""
    plan = (soldered if handheld else tabletop).plan(_, pins)
    picked = [item for item in plan.items if any(_is_for(item, name) for name in names)]
    if unknown := [name for name in names if not any(_is_for(item, name) for item in picked)]:
        raise ValueError(f"the wiring has nothing called {unknown}")
    steps = [
        _("{number}. {what}: from {start} to {end}", **job._asdict())
        for job in plan.jobs()
        if job.item in picked
    ]
    faded = [item for item in plan.items if item not in picked]
    title = _("The wires to check, with the others faded")
    return ToCheck(svg.document(title, _view(plan, picked), _shapes(plan, picked, faded)), steps)


def picture(plan: Plan, *steps: str, title: str) -> str:
    """Some steps of the guide, with the earlier ones faded. With none, it is the whole build."""
    now = [item for item in plan.items if item.step in (steps or STEPS)]
    done = plan.items[: plan.items.index(now[0])]
    return svg.document(title, _view(plan, now), _shapes(plan, now, done))


def _shapes(plan: Plan, bold: list[Item], faded: list[Item]) -> list[str]:
    _ = plan.language
    drawn = art.breadboard() if plan.on_breadboard else []
    board = art.board(_, {spot.pin for item in bold for spot in item.spots if spot.pin})
    if faded:
        drawn.append(svg.group(items(_, faded), opacity="0.22"))
    # A soldered wire ends on the pin itself, whose number must stay in sight.
    drawn += board + items(_, bold) if plan.on_breadboard else items(_, bold) + board
    return drawn + [_badge(job.number, job.item) for job in plan.jobs() if job.item in bold]


def items(_: Language, some: list[Item]) -> list[str]:
    parts = [item for item in some if isinstance(item, Part)]
    wires = [_wire(item) for item in some if isinstance(item, Wire)]
    plugs = [art.plug() for part in parts if part.kind == "strip"]
    return [*(art.draw(_, part) for part in parts), *wires, *plugs]


def _is_for(item: Item, name: str) -> bool:
    return any(name in (run, run.split()[0]) for run in item.runs)


def _view(plan: Plan, shown: list[Item]) -> svg.View:
    """The smallest that holds each of their steps."""
    views = _TABLETOP if plan.on_breadboard else _HANDHELD
    xs, ys = zip(*(corner for item in shown for corner in views[item.step]), strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _wire(wire: Wire) -> str:
    drawn = svg.cable(wire.path, wire.colour)
    for end in wire.spots:
        drawn.append(svg.disc(end.x, end.y, 0.38, svg.INK))
        drawn.append(svg.disc(end.x, end.y, 0.27, svg.COLOURS[wire.colour]))
    return svg.group(drawn, data_wire=wire.colour)


def _badge(number: int, item: Item) -> str:
    """The number that the guide's table uses. A long wire also shows its two holes."""
    if isinstance(item, Part):
        (x, y), (right, down) = art.centre(item), _BADGES[item.kind]
        return _number(x + right, y + down, number)
    if item.step == "oled":  # these run side by side until they fan out at the screen
        return _number(item.end.x, item.end.y - 1.55, number)
    runs = list(pairwise(item.path))
    level = [(start, end) for start, end in runs if abs(start[0] - end[0]) > 4]
    start, end = max(level or runs, key=lambda run: dist(*run))
    if start[1] == end[1] and dist(start, end) > 12 and item.start.hole and item.end.hole:
        x, y = _along(start, end, min(0.5, 9 / dist(start, end)))
        holes = f"{item.start.hole} \N{RIGHTWARDS ARROW} {item.end.hole}"
        label = svg.box(x + 2.2, y, 5.3, 1.25, svg.INK, 0.6) + svg.text(
            x + 2.65, y, holes, 0.72, "#fff"
        )
        return label + _number(x, y, number)
    return _number(*_along(start, end, 0.5), number)


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _number(x: float, y: float, number: int) -> str:
    ring = svg.disc(x, y, 0.68, svg.INK) + svg.disc(x, y, 0.58, "#fff8d6")
    return ring + svg.text(x, y, str(number), 0.72)
