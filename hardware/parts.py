"""The parts list. parts.csv and the tables in the guide are both made from it."""

from typing import NamedTuple

from hardware.case.sizes import Sizes
from hardware.tables import table
from host_sim.spreadsheet import csv_bytes
from host_sim.wiring.circuit import CAPACITOR_UF, DIODE, FUSE_HOLD_MA, LEVEL_SHIFTER, RESISTOR_OHMS
from matchbox.drivers.layout import LENGTHS, PANEL_SIDE, STRIP_PIXELS

BUILDS = ("tabletop", "handheld")
_TABLETOP, _HANDHELD = BUILDS[:1], BUILDS[1:]
_CASE = Sizes()


class Part(NamedTuple):
    """Text is plain ASCII, which every spreadsheet opens correctly."""

    name: str
    quantity: int
    builds: tuple[str, ...]
    pounds: int  # a guess at the whole line, in the smallest pack that is sold
    search: str
    trap: str
    optional: bool = False


# fmt: off
PARTS = (
    Part("Raspberry Pi Pico H", 1, _TABLETOP, 5, "Raspberry Pi Pico H",
         "The H means that the pins are already soldered on. A Pico 2 or 2 W with headers "
         "is as good, and a Pico WH is only a little slower. A plain Pico has no pins."),
    Part("Raspberry Pi Pico", 1, _HANDHELD, 4, "Raspberry Pi Pico without headers",
         "Not the Pico H: its pins do not fit in the case. Copies with USB-C differ in size."),
    Part("USB cable", 1, BUILDS, 3, "micro USB data and fast charging cable 1m",
         "It must carry data, which many do not. A thin one, or one longer than 1 m, starves the "
         "lights. The other end must fit your laptop: most Macs have only USB-C."),
    Part("Light strip", 1, _TABLETOP, 9,
         f"WS2812B 5V LED strip 1m {STRIP_PIXELS} LEDs IP30 JST connector",
         "It needs a plug on the end, and a spare plug-in lead in the bag. SK6812 and RGBW "
         f"strips work too, with {LENGTHS[0]} to {LENGTHS[-1]} lights. Not 12 V, "
         "COB or a 'USB TV backlight'."),
    Part("Light panel", 1, _HANDHELD, 6,
         f"WS2812B {PANEL_SIDE}x{PANEL_SIDE} rigid LED matrix {_CASE.panel_width:g}mm CJMCU-64",
         f"The stiff board, {_CASE.panel_width:g} mm square. The bendy 80 mm one needs a case "
         "made to its size. Its lights may run in any order. Not a one-colour MAX7219 matrix."),
    Part("Breadboard", 1, _TABLETOP, 4, "830 point solderless breadboard",
         "Full size, with numbered columns. A half-size one is too short."),
    Part("Buttons", 4, _TABLETOP, 4, "12x12x7.3mm tactile switch with round coloured caps",
         "Four legs each, not surface-mount. You need a red, a blue, a green and a white cap."),
    Part("Buttons", 4, _HANDHELD, 5, "PBS-33B 12mm momentary push button",
         "Red, blue, green and white, with nuts. Momentary: the PBS-33A looks the same but "
         "stays down."),
    Part("Jumper wires, pin to pin", 20, _TABLETOP, 3, "Dupont jumper wires male to male 20cm",
         "Mixed colours make mistakes easier to see."),
    Part("Terminal block", 1, _TABLETOP, 1, "3A screw terminal block strip",
         "A short piece of it joins the strip's leads to jumper wires, without solder."),
    Part("Wire", 1, _HANDHELD, 6, "26 AWG stranded silicone hook-up wire kit",
         "About 3 m in all. Solid wire snaps when the case is opened."),
    Part("Test leads", 8, _HANDHELD, 4, "mini hook clip test leads double ended",
         "They let you try the panel before you solder it. Crocodile clips are too wide."),
    Part("Heat-shrink sleeving", 1, _HANDHELD, 2, "heat shrink tubing assortment 2mm 4mm",
         "It covers every bare leg and joint."),
    Part("Resistors", 2, BUILDS, 1, f"{RESISTOR_OHMS} ohm 0.25W through hole resistor",
         f"One for the lights and one for the piezo. Not {RESISTOR_OHMS}k."),
    Part("Resettable fuse", 1, BUILDS, 1,
         f"{FUSE_HOLD_MA / 1000:g}A PPTC resettable fuse radial RXEF{FUSE_HOLD_MA // 10:03}",
         f"A yellow disc on two legs, also sold as a polyfuse. Its 'hold current' must be "
         f"{FUSE_HOLD_MA} mA. A smaller one starves the lights, and a larger one protects less."),
    Part("Diode", 1, BUILDS, 1, f"{DIODE} rectifier diode",
         "Any from 1N4001 to 1N4007. Not a Schottky (1N5817), and not the tiny glass 1N4148."),
    Part("Capacitor", 1, BUILDS, 1, f"{CAPACITOR_UF}uF 16V radial electrolytic capacitor",
         "From 100 to 470 uF, and 10 V or more."),
    Part("Insulating tape", 1, _TABLETOP, 1, "PVC electrical tape",
         "For the tips of the strip's spare wires."),
    Part("Thin card", 2, _TABLETOP, 1, "printer card 160 to 200 gsm",
         "Sheets for the cover. Paper glued to a cereal box will do. Never use foil card."),
    Part("Printed case", 1, _HANDHELD, 8, "PLA 3D printing service",
         "Two pieces, from the stl folder. A library or school may print them for less."),
    Part("Screws", 8, _HANDHELD, 2, f"M2 x {_CASE.screw_length:g}mm self tapping pan head screws",
         f"Heads no wider than {_CASE.screw_head:g} mm. Longer screws come through the back."),
    Part("Foam tape", 1, _HANDHELD, 2, "single sided foam tape 2mm thick",
         "Soft draught strip. It holds the panel and the OLED in place."),
    Part("OLED screen", 1, BUILDS, 4, "0.96 inch OLED 128x64 I2C SSD1306 4 pin soldered",
         "Four pins, not seven (SPI), and not the narrow 128x32. The 1.3 inch SH1106 works, but "
         "does not fit the handheld's case.",
         optional=True),
    Part("Jumper wires, pin to socket", 4, _TABLETOP, 2, "Dupont jumper wires male to female 20cm",
         "For the OLED.", optional=True),
    Part("Piezo sounder", 1, BUILDS, 1, "passive piezo transducer 12mm PS1240",
         "Passive and piezo. An active buzzer has only one note. A magnetic one (marked 16 or "
         "42 ohm) will be very quiet.", optional=True),
    Part("Level shifter", 1, _TABLETOP, 2, f"{LEVEL_SHIFTER} DIP-14",
         "Only if the lights still flicker after the other cures. Not 74HC125, and not a "
         "BSS138 'I2C level converter'. It needs a small breadboard of its own.", optional=True),
)
# fmt: on


def as_csv() -> str:
    return csv_bytes(
        {
            "build": build,
            "part": part.name,
            "quantity": part.quantity,
            "needed": "optional" if part.optional else "yes",
            "search_for": part.search,
            "watch_out": part.trap,
            "estimated_price_gbp": part.pounds,
        }
        for build in BUILDS
        for part in _parts(build)
    ).decode()


def as_table(build: str) -> str:
    parts = _parts(build)
    rows = [
        (
            part.name + " (optional)" * part.optional,
            part.quantity,
            f"`{part.search}`",
            part.trap,
            f"£{part.pounds:g}",
        )
        for part in parts
    ]
    needed = sum(part.pounds for part in parts if not part.optional)
    return (
        table(("Part", "How many", "Search for", "Watch out", "Estimate"), rows)
        + f"\n\nThat is about £{needed:g}, or £{sum(part.pounds for part in parts):g} with every "
        "optional part. The prices are rough estimates without postage, not quotations."
    )


def _parts(build: str) -> list[Part]:
    return [part for part in PARTS if build in part.builds]
