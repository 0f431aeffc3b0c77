"""A chain of lights, as fussy about a 0 as the newest WS2812Bs, and MicroPython's NeoPixel class.

A chain knows what part it is, and nothing of the settings. So a wrong setting shows wrong.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from host_sim.chips.clock import Clock
from host_sim.chips.pins import Pin
from matchbox.drivers.profiles import BREADBOARD, profile_named

Timing = tuple[int, int, int, int]
Pixel = tuple[int, int, int]
_DEFAULT_TIMING = (400, 850, 800, 450)
_ZERO_HIGH_NS = range(250, 351)
_LATCH_US = 300


def as_pixels(wire: bytes, order: str = "grb") -> list[Pixel]:
    """Red, green and blue, from the data input on. A white LED adds to all three."""
    red, green, blue = (wire[order.index(colour) :: len(order)] for colour in "rgb")
    if "w" not in order:
        return list(zip(red, green, blue, strict=True))
    white = wire[order.index("w") :: len(order)]
    return [(r + w, g + w, b + w) for r, g, b, w in zip(red, green, blue, white, strict=True)]


@dataclass(frozen=True)
class LightsPart:
    """What the shop sent: a strip, or a panel if it has a `corner` that the data enters."""

    count: int = 60
    order: str = "grb"  # the LED that each of a light's bytes works
    corner: str = ""
    in_columns: bool = False
    zigzag: bool = False
    across: int = 8  # on a panel

    @classmethod
    def to_suit(cls, settings: Mapping[str, int | str]) -> "LightsPart":
        order = str(settings["lights_order"])
        if settings["lights"] == "strip":
            return cls(int(settings["strip_length"]), order)
        in_columns, zigzag = settings["panel_lines"] == "columns", settings["lights"] == "zigzag"
        across, down = profile_named(str(settings.get("board", BREADBOARD.name))).panel
        return cls(across * down, order, str(settings["panel_start"]), in_columns, zigzag, across)

    def seen(self, wire: bytes) -> list[Pixel]:
        """The lights in reading order, as a person in front of them sees them."""
        pixels = as_pixels(wire, self.order)
        if not self.corner:
            return pixels
        line = self.count // self.across if self.in_columns else self.across
        lines = [pixels[at : at + line] for at in range(0, self.count, line)]
        if self.zigzag:
            lines[1::2] = [line[::-1] for line in lines[1::2]]
        rows = [list(row) for row in zip(*lines, strict=True)] if self.in_columns else lines
        if self.corner.startswith("bottom"):
            rows.reverse()
        return [pixel for row in rows for pixel in row[:: -1 if "right" in self.corner else 1]]


class Strip:
    def __init__(self, clock: Clock, pin: int, part: LightsPart) -> None:
        self.pin, self.part = pin, part
        self.wire = bytes(len(part.order) * part.count)  # the latched frame
        self.frames_lost = 0
        self.on_frame: Callable[[int, bytes], object] | None = None  # milliseconds, wire
        self._clock = clock
        self._quiet_since = -_LATCH_US

    @property
    def pixels(self) -> list[Pixel]:
        """From the data input on."""
        return as_pixels(self.wire, self.part.order)

    @property
    def seen(self) -> list[Pixel]:
        return self.part.seen(self.wire)

    def receive(self, pin: Pin, data: bytes, timing: Timing) -> None:
        latched = self._clock.us - self._quiet_since >= _LATCH_US
        self._clock.sleep_us(8 * len(data) * (timing[0] + timing[1]) // 1000)
        if pin.number != self.pin:
            return
        self._quiet_since = self._clock.us
        if not latched:  # it runs on from the frame before, and off the end of the chain
            self.frames_lost += 1
            return
        if timing[0] not in _ZERO_HIGH_NS:
            data = b"\xff" * len(data)
        self.wire = data[: len(self.wire)] + self.wire[len(data) :]
        if self.on_frame:
            self.on_frame(self._clock.ms, self.wire)


class NeoPixel:
    def __init__(
        self, strip: Strip, pin: Pin, count: int, bpp: int = 3, timing: Timing = _DEFAULT_TIMING
    ) -> None:
        pin.drive_as("lights")
        self.buf = bytearray(bpp * count)
        self._strip, self._pin, self._timing = strip, pin, timing

    def write(self) -> None:
        self._strip.receive(self._pin, bytes(self.buf), self._timing)
