"""The room that the tabletop build takes up: each thing in its plan as a box, in millimetres.

x runs right from the breadboard's left end, y back from its front edge, and z up from the table.
The sizes are typical ones, and on the large side.
"""

from typing import NamedTuple

from host_sim.boards.wiring import pinout
from host_sim.boards.wiring.art import MIDDLE, centre
from host_sim.boards.wiring.plan import Part, Plan, Point
from host_sim.boards.wiring.tabletop import COLUMNS

PITCH = 2.54
BOARD_LENGTH, BOARD_WIDTH, BOARD_HEIGHT = 165, 55, 10
# Length, width, and height above the breadboard, with legs trimmed and pushed home.
_SIZES = {
    "pico": (51, 21, 8),
    "jumper": (2.6, 2.6, 28),  # its plug stands 14 mm, and the wire needs as much to bend
    "fuse": (11, 4, 20),
    "diode": (11, 3, 4),
    "resistor": (11, 3, 4),
    "capacitor": (8, 8, 18),
    "piezo": (13, 13, 12),
    "button": (12, 12, 4),
    "cap": (13, 13, 11),
}
_PLUG_LENGTH, _PLUG_WIDTH, _PLUG_TOP = 22, 12, BOARD_HEIGHT + 9  # the USB cable's


class Body(NamedTuple):
    kind: str
    name: str
    left: float
    right: float
    front: float
    back: float
    top: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.front + self.back) / 2


def bodies(plan: Plan) -> list[Body]:
    """The breadboard and all that stands on it."""
    pico = _body("pico", "Pico", (1 + pinout.PINS_A_SIDE) / 2, MIDDLE)
    y, mouth = pico.middle[1], pico.left - 1.5
    plug = mouth - _PLUG_LENGTH, mouth, y - _PLUG_WIDTH / 2, y + _PLUG_WIDTH / 2
    found = [
        Body("board", "breadboard", 0, BOARD_LENGTH, 0, BOARD_WIDTH, BOARD_HEIGHT),
        pico,
        Body("usb", "USB plug", *plug, _PLUG_TOP),
    ]
    for item in plan.items:
        if not isinstance(item, Part):
            found += [_body("jumper", end.words, end.x, end.y) for end in item.spots if end.hole]
        elif any(leg.hole for leg in item.spots):
            kinds = (item.kind, "cap") if item.kind == "button" else (item.kind,)
            found += [_body(kind, item.name, *centre(item)) for kind in kinds]
    return found


def _body(kind: str, name: str, column: float, row: float) -> Body:
    length, width, height = _SIZES[kind]
    x = BOARD_LENGTH / 2 + PITCH * (column - (1 + COLUMNS) / 2)
    y = BOARD_WIDTH / 2 + PITCH * (MIDDLE - row)
    sides = x - length / 2, x + length / 2, y - width / 2, y + width / 2
    return Body(kind, name, *sides, BOARD_HEIGHT + height)
