"""What each part looks like from above."""

from collections.abc import Callable
from math import atan2, degrees
from textwrap import wrap

from host_sim.boards.wiring import pinout
from host_sim.boards.wiring.circuit import CAPACITOR, DIODE, RESISTOR, RESISTOR_OHMS
from host_sim.boards.wiring.plan import PICO_BOTTOM, PICO_TOP, Part, Point, pico_pin
from host_sim.boards.wiring.svg import COLOURS, INK, box, cable, disc, group, line, text, turned
from host_sim.boards.wiring.tabletop import COLUMNS, LEAD, PLUG_X, RAIL_COLUMNS, RAILS, ROWS
from host_sim.language import Language
from matchbox.controls import BUTTON_NAMES, WHITE
from matchbox.drivers.layout import PANEL_SIDE

METAL, GOLD, PAPER, FAINT, TAPE = "#8d949e", "#e5bd55", "#ffffff", "#6b7280", "#2a72e0"
PLASTIC, FUSE, CAN, STRIPE = "#efede6", "#f0b429", "#27408b", "#d5d9df"
# The resistor colour code, from 0 to 9.
BANDS = ("#000", "#7a4a21", "#d22", "#f58a1f", "#ed2", "#2a4", "#26d", "#84c", "#888", "#fff")
MIDDLE = (PICO_TOP + PICO_BOTTOM) / 2


def breadboard() -> list[str]:
    centre = (COLUMNS + 1) / 2
    shapes = [
        box(centre, MIDDLE, COLUMNS + 3, 21.6, PLASTIC, 0.6),
        box(centre, MIDDLE, COLUMNS + 3, 0.9, "#dcd9cf", 0),
    ]
    for y, sign in RAILS.items():
        edge, colour = (y - 0.7, COLOURS["red"]) if sign == "+" else (y + 0.7, COLOURS["blue"])
        shapes.append(line([(2.4, edge), (COLUMNS - 1.4, edge)], colour, 0.1))
        shapes.append(text(COLUMNS, y, sign.replace("-", "\N{MINUS SIGN}"), 0.9, colour))
    for row, y in ROWS.items():
        shapes += [text(x, y, row, 0.7, FAINT) for x in (0, COLUMNS + 1)]
    for column in (1, *range(5, COLUMNS, 5)):
        shapes += [text(column, y, str(column), 0.65, FAINT) for y in (-0.9, 11.95)]
    holes = [(x, y) for y in ROWS.values() for x in range(1, COLUMNS + 1)]
    holes += [(x, y) for y in RAILS for x in RAIL_COLUMNS]
    return [
        *shapes,
        group((disc(x, y, 0.18) for x, y in holes), data_board="holes", fill="#b3b0a6"),
    ]


def board(_: Language, used: set[int]) -> list[str]:
    """The Pico, with the names of the pins numbered in `used` picked out."""
    shapes = [
        box(10.5, MIDDLE, 20.2, 8.2, "#17794a", 0.3),
        group([box(1, MIDDLE, 2.2, 2, "#c9ced6"), text(1, MIDDLE, "USB", 0.65)], data_board="usb"),
        box(5.2, MIDDLE, 3.4, 1, PAPER, 0.5),
        text(5.2, MIDDLE, "BOOTSEL", 0.55),
        text(13.5, MIDDLE, "Raspberry Pi Pico", 0.8, PAPER),
    ]
    for pin, name in pinout.NAMES.items():
        x, y = pico_pin(_, pin)[:2]
        inward, anchor = (0.55, "end") if y == PICO_TOP else (-0.55, "start")
        ink = "#fff27a" if pin in used else "#86c2a2"
        label = turned(x, y + inward, -90, [text(0, 0, name, 0.6, ink, anchor)])
        pad = [disc(x, y, 0.43, GOLD), text(x, y, str(pin), 0.48), label]
        shapes.append(group(pad, data_pin=str(pin)))
    return shapes


def draw(_: Language, part: Part) -> str:
    legs = [
        group([disc(spot.x, spot.y, 0.24, METAL)], data_leg=f"{part.name} {leg}")
        for leg, spot in part.legs.items()
    ]
    return group([*_PAINTERS[part.kind](_, part, *centre(part)), *legs])


def centre(part: Part) -> Point:
    spots = part.spots
    return sum(s.x for s in spots) / len(spots), sum(s.y for s in spots) / len(spots)


def _between_legs(part: Part, body: list[str]) -> list[str]:
    """A body drawn about (0, 0), with its second leg to the right, put between the two legs."""
    first, second = part.legs.values()
    angle = degrees(atan2(second.y - first.y, second.x - first.x))
    return [line([first[:2], second[:2]], METAL, 0.16), turned(*centre(part), angle, body)]


def resistor_body() -> list[str]:
    digits = str(RESISTOR_OHMS)
    bands = [BANDS[int(digits[0])], BANDS[int(digits[1])], BANDS[len(digits) - 2], GOLD]
    body = [box(0, 0, 2.5, 0.95, "#d9bd8c", 0.4)]
    return body + [box(0.5 * n - 0.75, 0, 0.26, 0.95, band, 0) for n, band in enumerate(bands)]


def diode_body() -> list[str]:
    return [box(0, 0, 2.3, 1.05, INK), box(0.72, 0, 0.36, 1.05, STRIPE, 0)]


def _resistor(_: Language, part: Part, x: float, y: float) -> list[str]:
    return [*_between_legs(part, resistor_body()), text(x, y - 1, RESISTOR, 0.68)]


def _diode(_: Language, part: Part, x: float, y: float) -> list[str]:
    return [*_between_legs(part, diode_body()), text(x, y - 1.05, DIODE)]


def _capacitor(_: Language, part: Part, x: float, y: float) -> list[str]:
    body = [disc(0, 0, 1.25, CAN), box(0.82, 0, 0.4, 1.35, STRIPE)]
    body.append(text(-0.3, 0, "+", 1.1, PAPER))
    upright = part.legs["+"].x == part.legs["-"].x
    label = text(x - 1.6, y, CAPACITOR, anchor="end") if upright else text(x, y + 1.75, CAPACITOR)
    return [*_between_legs(part, body), label]


def _cap(_: Language, part: Part, x: float, y: float) -> list[str]:
    index = BUTTON_NAMES.index(part.name)
    words = (
        text(x, y, _("mode"), 0.95) if index == WHITE else text(x, y, f"{index + 1}", 1.9, PAPER)
    )
    return [disc(x, y, 1.85, COLOURS[part.name]), words]


def _button(_: Language, part: Part, x: float, y: float) -> list[str]:
    return [box(x, y, 4.6, 4.5, "#3a3f47", 0.3), *_cap(_, part, x, y)]


def _panel_button(_: Language, part: Part, x: float, y: float) -> list[str]:
    return [*_between_legs(part, [disc(0, 0, 2.5, "#3a3f47")]), *_cap(_, part, x, y)]


def _piezo(_: Language, part: Part, x: float, y: float) -> list[str]:
    return [
        disc(x, y, 2.2, "#4b515b"),
        disc(x, y, 0.3, INK),
        text(x, y - 1.1, _("piezo"), 0.75, PAPER),
    ]


def _oled(_: Language, part: Part, x: float, y: float) -> list[str]:
    shapes = [box(x, y + 3.4, 10.6, 8.4, "#1f4f9e", 0.4), box(x, y + 4.3, 9.6, 5, "#0c0f14")]
    shapes += [text(spot.x, y + 1, name, 0.7, PAPER) for name, spot in part.legs.items()]
    notes = wrap(_("Go by the names on yours: the order varies"), 24)
    shapes += [text(x, y + 4.5 + n, note, 0.75, "#9fd8ff") for n, note in enumerate(notes)]
    return [*shapes, text(x, y + 3, "OLED", 1.1, PAPER)]


def _pads(part: Part) -> list[str]:
    return [
        disc(spot.x, spot.y, 0.55, GOLD) + text(spot.x + 0.8, spot.y, name, 0.7, PAPER, "start")
        for name, spot in part.legs.items()
    ]


def _pixel(x: float, y: float, side: float, label: str) -> str:
    return box(x, y, side, side, "#f4f4f0", 0.1) + text(x, y, label, side / 2)


def _strip(_: Language, part: Part, x: float, y: float) -> list[str]:
    """With the two spare wires that most strips have, their tips taped."""
    shapes = [box(x + 5.2, y, 12, 5.2, INK, 0.1)]
    for pad, side in (("5V", -1), ("GND", 1)):
        colour, at = LEAD[pad]
        tip = x - 2.6, at + 2.2 * side
        shapes += [*cable([(x, at), (x - 1.2, tip[1]), tip], colour), box(*tip, 1.5, 1, TAPE)]
    for n in range(2):
        at = x + 4.3 + 4 * n
        arrow = [(at + 1.7, y - 0.4), (at + 2.2, y), (at + 1.7, y + 0.4)]
        shapes += [_pixel(at, y, 2, str(n + 1)), line(arrow, PAPER, 0.16)]
    return [*shapes, *_pads(part)]


def plug() -> str:
    """Where the lead clicks onto the strip. It is drawn over the three wires."""
    y = LEAD["DIN"][1]
    halves = [box(PLUG_X + side * 1.05, y, 2.2, 4.9 - side * 0.3, "#3a3f47") for side in (-1, 1)]
    return group([*halves, box(PLUG_X, y, 2.4, 1, METAL)])


def _terminal_block(_: Language, part: Part, x: float, y: float) -> list[str]:
    shapes = [box(x, y, 5.6, 5.8, "#c9ced6")]
    for pad, (_colour, at) in LEAD.items():
        shapes += [box(x, at, 5.3, 1.55, "#f6f7f9"), text(x, at, pad, 0.8)]
    return [*shapes, *(disc(spot.x, spot.y, 0.6, GOLD) for spot in part.spots)]


def _fuse(_: Language, part: Part, x: float, y: float) -> list[str]:
    body = [box(0, 0, 2.9, 1.15, FUSE, 0.55)]
    return [*_between_legs(part, body), text(x, y + 1.15, _("fuse"))]


def _panel(_: Language, part: Part, x: float, y: float) -> list[str]:
    shapes = [box(x + 6, y, 14, 11.4, INK), *_pads(part)]
    for n in range(PANEL_SIDE**2):
        row, column = divmod(n, PANEL_SIDE)
        shapes.append(_pixel(x + 3.5 + 1.25 * column, y - 4.4 + 1.25 * row, 0.9, ""))
    note = _("The pads are on the back. Use DIN, not DOUT")
    return [*shapes, text(x + 13, y + 6.5, note, anchor="end")]


_PAINTERS: dict[str, Callable[[Language, Part, float, float], list[str]]] = {
    "resistor": _resistor,
    "fuse": _fuse,
    "terminal block": _terminal_block,
    "diode": _diode,
    "capacitor": _capacitor,
    "button": _button,
    "panel button": _panel_button,
    "piezo": _piezo,
    "oled": _oled,
    "strip": _strip,
    "panel": _panel,
}
