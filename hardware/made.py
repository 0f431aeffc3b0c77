"""Every file in hardware/ that is made from a source, by its path within this folder."""

from pathlib import Path

from hardware import parts, power
from hardware.case import sizes
from hardware.case.model import Case
from hardware.case.rendering import rendering
from hardware.tables import fill
from hardware.wiring import handheld, schematic, tabletop
from hardware.wiring.picture import picture
from hardware.wiring.plan import STEPS
from matchbox.drivers.wiring import PINS

FOLDER = Path(__file__).parent
PAGES = ("README.md", "handheld.md", "circuit.md")
RENDERING = "pictures/case.png"


def texts() -> dict[str, str]:
    breadboard, soldered = tabletop.plan(PINS), handheld.plan(PINS)
    blocks = {
        "power budget": power.budget(),
        "data levels": power.levels(),
        "pins": schematic.pin_table(PINS),
        "sizes": sizes.as_table(),
        "handheld wires": soldered.as_table(*STEPS),
        **{f"{build} parts": parts.as_table(build) for build in parts.BUILDS},
        **{step: breadboard.as_table(step) for step in STEPS},
    }
    return {
        "parts.csv": parts.as_csv(),
        "pictures/tabletop.svg": picture(breadboard),
        **{f"pictures/tabletop-{step}.svg": picture(breadboard, step) for step in STEPS},
        "pictures/handheld.svg": picture(soldered),
        "pictures/schematic.svg": schematic.schematic(PINS),
        "pictures/level-shifter.svg": schematic.level_shifter(PINS),
        **{page: fill((FOLDER / page).read_text(encoding="utf-8"), blocks) for page in PAGES},
    }


def everything() -> dict[str, bytes]:
    case = Case(sizes.Sizes())
    case.check()
    return {
        **{name: text.encode() for name, text in texts().items()},
        **{f"stl/{name}": data for name, data in case.files().items()},
        RENDERING: rendering(case),
    }
