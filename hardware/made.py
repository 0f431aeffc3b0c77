"""Every file in hardware/ that is made from a source, by its path within this folder."""

from pathlib import Path

from hardware import figures, parts, power, schematic
from hardware.case import sizes
from hardware.case.model import Case
from hardware.case.rendering import rendering
from hardware.tables import fill, jobs_table
from host_sim.boards import READY_MADE
from host_sim.boards.drawings import drawing
from host_sim.language import ENGLISH
from host_sim.wiring import handheld, tabletop
from host_sim.wiring.picture import picture
from matchbox.drivers.wiring import PINS

FOLDER = Path(__file__).parent
PAGES = ("README.md", "handheld.md", "circuit.md", "terminal.md", "troubleshooting.md")
STEPS = {"lights": ("lead", "lights"), **{step: (step,) for step in ("buttons", "oled", "piezo")}}
RENDERING = "pictures/case.png"


def texts() -> dict[str, str]:
    breadboard, soldered = tabletop.plan(ENGLISH, PINS), handheld.plan(ENGLISH, PINS)
    blocks = {
        "power budget": power.budget(),
        "data levels": power.levels(),
        "pins": schematic.pin_table(PINS),
        "sizes": sizes.as_table(),
        "handheld wires": jobs_table(soldered.jobs()),
        "panel leads": jobs_table(job for job in soldered.jobs() if job.item.step == "lights"),
        "voltage budget": power.voltages(),
        **{f"{build} parts": parts.as_table(build) for build in parts.BUILDS},
        **{step: jobs_table(j for j in breadboard.jobs() if j.item.step == step) for step in STEPS},
    }
    return {
        "parts.csv": parts.as_csv(),
        "pictures/tabletop.svg": picture(breadboard),
        **{f"pictures/tabletop-{step}.svg": picture(breadboard, *of) for step, of in STEPS.items()},
        "pictures/tabletop-pico.svg": figures.seated_pico(),
        "pictures/tabletop-letters.svg": figures.other_lettering(),
        "pictures/tabletop-lead.svg": figures.lead(breadboard),
        "pictures/tabletop-cover.svg": figures.cover(breadboard),
        "pictures/small-parts.svg": figures.small_parts(),
        "pictures/fair-lock.svg": figures.fair_lock(breadboard),
        "pictures/bootsel.svg": figures.bootsel(),
        "pictures/panel-back.svg": figures.panel_back(),
        "pictures/handheld-lights.svg": picture(soldered, "lights"),
        "pictures/handheld.svg": picture(soldered),
        "pictures/board-breadboard.svg": drawing("breadboard", "The breadboard build"),
        **{
            f"pictures/board-{name}.svg": drawing(name, model.title, stickers=True)
            for name, model in READY_MADE.items()
        },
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
