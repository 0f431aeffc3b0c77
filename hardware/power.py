"""The power budget and the data level, worked out from the firmware's own current cap."""

from typing import NamedTuple

from hardware.circuit import DIODE, RESISTOR, RESISTOR_OHMS
from hardware.tables import table
from matchbox.drivers.layout import pixel_count
from matchbox.drivers.lights import CAP_MA, CHANNEL_MA

# Published and typical figures, each at the hungry end of its range. None was measured here.
DARK_MA = 1
PICO_MA = 40
OLED_MA = 25
USB_MA = 500
USB_VOLTS = (4.75, 5.25)
LOGIC_VOLTS = 3.3
PIXEL_VOLTS = (3.5, 5.3)
PIXEL_HIGH = 0.7  # an original WS2812B reads a 1 above this share of its supply


class Feed(NamedTuple):
    """A way to power the lights, and the volts that it loses with them dark and at the cap."""

    name: str
    least_drop: float
    most_drop: float

    @property
    def lowest(self) -> float:
        return USB_VOLTS[0] - self.most_drop

    @property
    def highest(self) -> float:
        return USB_VOLTS[1] - self.least_drop

    @property
    def margin(self) -> float:
        """How far the Pico's 1 is above what the first pixel needs, at worst."""
        return LOGIC_VOLTS - PIXEL_HIGH * self.highest


OUR_FEED = Feed(f"**VBUS through a {DIODE} (this design)**", 0.7, 0.9)
FEEDS = (Feed("VBUS directly", 0, 0), Feed("VSYS", 0.25, 0.4), OUR_FEED)


def loads(pixels: int) -> list[tuple[str, str, int]]:
    """What draws current, how the figure is reached, and the most milliamps."""
    return [
        ("Lights, dark", f"{DARK_MA} mA a pixel", pixels * DARK_MA),
        ("Lights, lit", "the firmware's cap", CAP_MA),
        ("Pico", "radio off", PICO_MA),
        ("OLED", "every dot lit", OLED_MA),
        ("Piezo", f"{LOGIC_VOLTS} V ÷ {RESISTOR}", round(1000 * LOGIC_VOLTS / RESISTOR_OHMS)),
    ]


def total_ma(pixels: int) -> int:
    return sum(milliamps for _, _, milliamps in loads(pixels))


def budget() -> str:
    counts = strip, panel = pixel_count("strip"), pixel_count("panel")
    white_ma = 3 * CHANNEL_MA
    rows: list[list[object]] = [
        [name, working, on_strip, on_panel]
        for (name, working, on_strip), (_, _, on_panel) in zip(*map(loads, counts), strict=True)
    ]
    rows += [
        ["**Total, at most**", "", *(f"**{total_ma(n)}**" for n in counts)],
        ["To spare", f"a USB 2 port gives {USB_MA} mA", *(USB_MA - total_ma(n) for n in counts)],
    ]
    heads = ("Load", "Working", f"Tabletop, {strip} pixels (mA)", f"Handheld, {panel} pixels (mA)")
    return (
        f"{table(heads, rows)}\n\n"
        f"A pixel draws up to {CHANNEL_MA} mA for each of red, green and blue. So the whole strip "
        f"at full white would want {strip} x {white_ma} = {strip * white_ma:,} mA, and the panel "
        f"{panel * white_ma:,} mA. The firmware adds up every frame and dims it to {CAP_MA} mA, "
        f"which is as much as {CAP_MA // white_ma} pixels at full white, or {CAP_MA // CHANNEL_MA} "
        f"at full red. At the cap the diode turns "
        f"{OUR_FEED.most_drop * (CAP_MA + panel * DARK_MA) / 1000:.2f} W into heat, and feels warm."
    )


def levels() -> str:
    rows = [
        (
            feed.name,
            f"{feed.lowest:.2f} to {feed.highest:.2f} V",
            f"{PIXEL_HIGH * feed.lowest:.2f} to {PIXEL_HIGH * feed.highest:.2f} V",
            "yes, across that range" if feed.margin >= 0 else _sometimes(feed),
        )
        for feed in FEEDS
    ]
    heads = ("Lights fed from", "Their supply", "A 1 must reach", f"Is {LOGIC_VOLTS} V enough?")
    return (
        f"An original WS2812B runs on {PIXEL_VOLTS[0]} to {PIXEL_VOLTS[1]} V, and reads a 1 above "
        f"{PIXEL_HIGH} of its supply. The Pico sends {LOGIC_VOLTS} V. USB gives {USB_VOLTS[0]} to "
        f"{USB_VOLTS[1]} V, and the diode takes off {OUR_FEED.least_drop} to "
        f"{OUR_FEED.most_drop} V.\n\n{table(heads, rows)}"
    )


def _sometimes(feed: Feed) -> str:
    return "only on a weak supply" if PIXEL_HIGH * feed.lowest <= LOGIC_VOLTS else "not promised"
