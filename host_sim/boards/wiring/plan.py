"""What a wiring picture shows: parts with their legs at spots, and wires between spots.

Distances are in holes (2.54 mm), x to the right and y down. The Pico lies with its USB socket
to the left, and pin 1 at the bottom left.
"""

from typing import NamedTuple

from host_sim.boards.wiring import pinout
from host_sim.language import Language

Point = tuple[float, float]
STEPS = ("lead", "lights", "buttons", "oled", "piezo")
PICO_TOP, PICO_BOTTOM = 2, 9
OLED_PADS = {"GND": 3, "VCC": 5, "SCL": 7, "SDA": 9}  # the commonest order, and the x of each


class Spot(NamedTuple):
    x: float
    y: float
    words: str = ""  # as a table of steps names it
    hole: str = ""  # as the breadboard's printing names it
    pin: int | None = None  # the Pico pin that it is joined to


class Part(NamedTuple):
    step: str
    runs: tuple[str, ...]  # the legs that it helps to join to the Pico, such as "lights 5V"
    kind: str
    name: str
    legs: dict[str, Spot]
    words: str  # empty unless putting it in place is a numbered job

    @property
    def spots(self) -> list[Spot]:
        return list(self.legs.values())


class Wire(NamedTuple):
    step: str
    runs: tuple[str, ...]
    colour: str
    start: Spot
    end: Spot
    corners: tuple[Point, ...]
    words: str  # empty if it comes already fitted

    @property
    def spots(self) -> list[Spot]:
        return [self.start, self.end]

    @property
    def path(self) -> list[Point]:
        return list(dict.fromkeys([self.start[:2], *self.corners, self.end[:2]]))


Item = Part | Wire


class Job(NamedTuple):
    """A row of the guide's tables."""

    number: int
    what: str
    start: str
    end: str
    item: Item


class Plan:
    """Parts and wires in the order in which they are fitted, worded in one language."""

    def __init__(self, _: Language, on_breadboard: bool) -> None:
        self.language, self.on_breadboard = _, on_breadboard
        self.items: list[Item] = []
        self._step = ""
        self._runs: tuple[str, ...] = ()
        self._wires = {
            "black": _("black wire"),
            "white": _("white wire"),
            "grey": _("grey wire"),
            "red": _("red wire"),
            "orange": _("orange wire"),
            "yellow": _("yellow wire"),
            "green": _("green wire"),
            "blue": _("blue wire"),
            "purple": _("purple wire"),
        }

    def begin(self, step: str, *runs: str) -> None:
        """What is added next belongs to this step of the guide, and to these runs."""
        self._step, self._runs = step, runs

    def part(self, kind: str, name: str, legs: dict[str, Spot], words: str = "") -> None:
        self.items.append(Part(self._step, self._runs, kind, name, legs, words))

    def wire(self, colour: str, start: Spot, end: Spot, lane: float | None = None) -> None:
        """A wire that goes up or down to the height `lane`, along it, and on to its end."""
        y = end.y if lane is None else lane
        self.bent_wire(colour, start, end, (start.x, y), (end.x, y))

    def bent_wire(self, colour: str, start: Spot, end: Spot, *corners: Point) -> None:
        words = self._wires[colour]
        self.items.append(Wire(self._step, self._runs, colour, start, end, corners, words))

    def fitted_wire(self, colour: str, start: Spot, end: Spot) -> None:
        self.items.append(Wire(self._step, self._runs, colour, start, end, (), ""))

    def oled(self, pins: dict[str, Spot], top: float, over: float) -> None:
        """The screen and its wires. The one from 3V3 goes round the USB end, at height `over`."""
        _ = self.language
        pads = {pad: Spot(x, top, _("the OLED's {pad}", pad=pad)) for pad, x in OLED_PADS.items()}
        self.begin("oled", *(f"OLED {pad}" for pad in pads))
        self.part("oled", "OLED", pads)
        self.begin("oled", "OLED GND")
        self.wire("black", pins["GND"], pads["GND"], top - 5.2)
        self.begin("oled", "OLED VCC")
        supply, pad = pins["VCC"], pads["VCC"]
        corners = ((supply.x, over), (-2.5, over), (-2.5, top - 2.8), (pad.x, top - 2.8))
        self.bent_wire("orange", supply, pad, *corners)
        self.begin("oled", "OLED SCL")
        self.wire("yellow", pins["SCL"], pads["SCL"], top - 2.8)
        self.begin("oled", "OLED SDA")
        self.wire("purple", pins["SDA"], pads["SDA"], top - 4)

    def jobs(self) -> list[Job]:
        return [
            Job(number, item.words, item.spots[0].words, item.spots[-1].words, item)
            for number, item in enumerate((item for item in self.items if item.words), start=1)
        ]


def pico_pin(_: Language, pin: int) -> Spot:
    words = _("{name}, pin {pin}", name=pinout.NAMES[pin], pin=pin)
    if pin <= pinout.PINS_A_SIDE:
        return Spot(pin, PICO_BOTTOM, words, pin=pin)
    return Spot(len(pinout.NAMES) + 1 - pin, PICO_TOP, words, pin=pin)


def oled_pins(pins: dict[str, int]) -> dict[str, int]:
    """The Pico pin for each of the OLED's."""
    return {
        "GND": pinout.OLED_GROUND,
        "VCC": pinout.THREE_VOLTS,
        "SCL": pinout.gpio(pins["scl_pin"]),
        "SDA": pinout.gpio(pins["sda_pin"]),
    }


def button_names(_: Language) -> dict[str, str]:
    return {
        "red": _("red button"),
        "blue": _("blue button"),
        "green": _("green button"),
        "white": _("white button"),
    }
