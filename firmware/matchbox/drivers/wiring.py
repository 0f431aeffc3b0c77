"""Which pin each part is on, and the first light."""

from __future__ import annotations

from matchbox.drivers.layout import LENGTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from matchbox.drivers.board import Board, Strip
    from matchbox.drivers.profiles import Profile

PINS = {
    "lights_pin": 28,
    "red_pin": 10,
    "blue_pin": 11,
    "green_pin": 12,
    "white_pin": 13,
    "sda_pin": 4,
    "scl_pin": 5,
    "piezo_pin": 15,
}
USABLE_PINS = tuple(range(23)) + (26, 27, 28)  # the others are not on the Pico's edge
_CHARGING_MS = 8  # a piezo is a capacitor, which holds its pin low for a while
_SCREEN_PINS = ("sda_pin", "scl_pin")
_DRIVEN = ("lights_pin", "piezo_pin") + _SCREEN_PINS

# Nanoseconds high and low for a 0, then for a 1. MicroPython's default holds a 0 for 400 ns,
# which newer WS2812B parts can read as a 1.
BIT_TIMING = (300, 950, 800, 450)
MOST_PIXELS, MOST_CHANNELS = LENGTHS[-1], 4


def first_light(board: Board, pin: int) -> Strip:
    """Show that the power is on, and wipe whatever the lights were left showing.

    It needs no setting but the pin: these bytes light the first of any kind of light, and the
    rest are enough for the longest chain.
    """
    strip = open_strip(board, pin, MOST_PIXELS, MOST_CHANNELS)
    strip.buf[:3] = b"\4\4\4"
    strip.write()
    return strip


def open_strip(board: Board, pin: int, pixels: int, channels: int) -> Strip:
    return board.NeoPixel(board.Pin(pin, board.Pin.OUT), pixels, bpp=channels, timing=BIT_TIMING)


def count_held(board: Board, numbers: tuple[int, ...], level: int) -> int:
    """How many of these pins something outside holds at a level, against the Pico's own pull."""
    make = board.Pin
    pins = [make(each, make.IN, make.PULL_DOWN if level else make.PULL_UP) for each in numbers]
    for _ in range(_CHARGING_MS):
        board.clock.sleep_us(1000)
        held = [pin.value() for pin in pins].count(level)
        if not held or level:
            break
    for number in numbers:
        make(number, make.IN, make.PULL_DOWN)  # as at power-on
    return held


def pins_in_use(values: Mapping[str, int | str]) -> dict[str, int]:
    """From the settings. A part that is not there holds no pins."""
    unused = _SCREEN_PINS if values["display"] == "none" else ()
    return {name: int(values[name]) for name in PINS if name not in unused}


def is_forbidden(profile: Profile, name: str, pin: int) -> bool:
    return pin == profile.motor_pin or (name in _DRIVEN and pin in profile.inputs)


def workable_pins(wanted: dict[str, int], profile: Profile) -> dict[str, int]:
    """The pins that are wanted, except that one which cannot work goes back to its usual."""
    pins = dict(wanted)
    while True:
        used = list(pins.values())
        wrong = [
            name
            for name, pin in pins.items()
            if used.count(pin) > 1 or is_forbidden(profile, name, pin)
        ]
        if not wrong and "sda_pin" in pins and i2c_bus(pins["sda_pin"], pins["scl_pin"]) is None:
            wrong = list(_SCREEN_PINS)
        if not wrong:
            return pins
        for name in wrong:
            pins[name] = int(profile.settings.get(name, PINS[name]))


def i2c_bus(sda: int, scl: int) -> int | None:
    """The RP2040 offers each bus only on an even SDA and an odd SCL that agree in bit 1."""
    return sda >> 1 & 1 if sda % 4 + 1 == scl % 4 and not sda % 2 else None
