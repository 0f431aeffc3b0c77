"""The tabletop build, hole by hole, on a full-size breadboard."""

from host_sim.boards.wiring import pinout
from host_sim.boards.wiring.circuit import CAPACITOR, DIODE, RESISTOR
from host_sim.boards.wiring.plan import PICO_TOP, Plan, Spot, button_names, oled_pins, pico_pin
from host_sim.language import Language
from matchbox.controls import BUTTON_NAMES

COLUMNS = 63
ROWS = dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
RAILS = {-4: "+", -3: "-", 14: "+", 15: "-"}
RAIL_COLUMNS = [column for column in range(3, 62) if column % 6 != 2]
GROUND_RAIL = -3
# Each of the strip's pads, the usual colour of its wire, and the height at which that is drawn.
LEAD = {"5V": ("red", -14.2), "DIN": ("green", -12.4), "GND": ("white", -10.6)}
BLOCK_X, PLUG_X, STRIP_X = 43.5, 52, 59


def hole(row: str, column: int, note: str = "") -> Spot:
    name = f"{row}{column}"
    return Spot(column, ROWS[row], f"{name} ({note})" if note else name, name)


def rail(_: Language, column: int) -> Spot:
    """Only the right half of one rail is used, since some boards break their rails midway."""
    return Spot(column, GROUND_RAIL, _("blue rail, near {column}", column=column), _("rail"))


def beside(_: Language, pin: int) -> Spot:
    """The outer hole of the five that a Pico pin is in."""
    spot = pico_pin(_, pin)
    return hole("j" if spot.y == PICO_TOP else "a", int(spot.x), spot.words)._replace(pin=pin)


def plan(_: Language, pins: dict[str, int]) -> Plan:
    board = Plan(_, on_breadboard=True)
    _lights(_, board, pins, _lead(_, board))
    _buttons(_, board, pins)
    board.oled({pad: beside(_, pin) for pad, pin in oled_pins(pins).items()}, top=23, over=-1.7)
    _piezo(_, board, pins)
    return board


def _lead(_: Language, board: Plan) -> dict[str, Spot]:
    """The strip, and its plug-in lead as far as the terminal block. Returns the free screws."""
    free, taken, pads = {}, {}, {}
    for pad, (_colour, y) in LEAD.items():
        free[pad] = Spot(BLOCK_X - 2, y, _("the terminal block's {pad}", pad=pad))
        taken[f"{pad} too"] = Spot(BLOCK_X + 2, y)
        pads[pad] = Spot(STRIP_X, y)
    board.begin("lead", *(f"lights {pad}" for pad in LEAD))
    board.part("terminal block", "block", free | taken)
    board.part("strip", "lights", pads)
    for pad, (colour, _y) in LEAD.items():
        board.begin("lead", f"lights {pad}")
        board.fitted_wire(colour, taken[f"{pad} too"], pads[pad])
    return free


def _lights(_: Language, board: Plan, pins: dict[str, int], block: dict[str, Spot]) -> None:
    board.begin("lights", "lights 5V")
    board.part("fuse", "fuse", {"1": hole("f", 22), "2": hole("f", 24)}, _("fuse, either way"))
    diode = {"anode": hole("h", 24, _("plain end")), "cathode": hole("h", 28, _("silver stripe"))}
    board.part("diode", "diode", diode, _("{name} diode", name=DIODE))
    legs = {"+": hole("f", 28, _("long leg")), "-": hole("f", 30, _("short leg, by the stripe"))}
    board.part("capacitor", "capacitor", legs, _("{value} capacitor", value=CAPACITOR))
    board.wire("black", hole("j", 30), rail(_, 36), -1.7)
    board.wire("red", beside(_, pinout.VBUS), hole("j", 22), -9.4)
    board.wire("red", hole("j", 28), block["5V"])

    board.begin("lights", "lights DIN")
    _resistor(_, board, "data resistor", hole("h", 31), hole("h", 35))
    board.wire("green", beside(_, pinout.gpio(pins["lights_pin"])), hole("j", 31), -6.2)
    board.wire("green", hole("j", 35), block["DIN"])

    board.begin("lights", "lights GND", *(f"{colour} 2" for colour in BUTTON_NAMES))
    board.wire("black", beside(_, pinout.LIGHTS_GROUND), rail(_, 37), -7.8)
    board.begin("lights", "lights GND")
    board.wire("white", rail(_, 39), block["GND"])


def _buttons(_: Language, board: Plan, pins: dict[str, int]) -> None:
    """Both wires stand behind each button, so that the cover can lie low in front of them."""
    for index, colour in enumerate(BUTTON_NAMES):
        left, right = 38 + 7 * index, 40 + 7 * index
        legs = {
            "1": Spot(left, ROWS["d"], _.all_of([f"d{left}", f"g{left}"])),
            "1 too": hole("g", left),
            "2 too": hole("d", right),
            "2": Spot(right, ROWS["g"], _.all_of([f"d{right}", f"g{right}"])),
        }
        board.begin("buttons", f"{colour} 1", f"{colour} 2")
        board.part("button", colour, legs, button_names(_)[colour])
        board.begin("buttons", f"{colour} 1")
        signal, lane = beside(_, pinout.gpio(pins[f"{colour}_pin"])), 22.4 - 1.6 * index
        corners = (signal.x, lane), (left - 2, lane), (left - 2, ROWS["j"])
        board.bent_wire(colour, signal, hole("j", left), *corners)
        board.begin("buttons", f"{colour} 2")
        board.wire("black", hole("j", right), rail(_, right))


def _piezo(_: Language, board: Plan, pins: dict[str, int]) -> None:
    board.begin("piezo", "piezo 1")
    _resistor(_, board, "piezo resistor", beside(_, pinout.gpio(pins["piezo_pin"])), hole("a", 24))
    board.begin("piezo", "piezo 1", "piezo 2")
    legs = {"1": hole("d", 24, _("+, if it is marked")), "2": hole("d", 26)}
    board.part("piezo", "piezo", legs, _("piezo"))
    board.begin("piezo", "piezo 2")
    board.wire("black", beside(_, pinout.PIEZO_GROUND), hole("a", 26), 14.5)


def _resistor(_: Language, board: Plan, name: str, first: Spot, second: Spot) -> None:
    words = _("{value} resistor, either way", value=RESISTOR)
    board.part("resistor", name, {"1": first, "2": second}, words)
