"""Every file in hardware/ that is made from a source, by its path within this folder."""

from pathlib import Path

from hardware import figures, guides, parts, power, schematic
from hardware.case import sizes
from hardware.case.model import Case
from hardware.case.rendering import rendering
from hardware.tables import fill, jobs_table
from host_sim.boards.wiring import handheld, tabletop
from host_sim.boards.wiring.picture import picture
from host_sim.language import ENGLISH
from matchbox.drivers.wiring import PINS

FOLDER = Path(__file__).parent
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
        "handheld parts": parts.as_table(parts.HANDHELD),
        **guides.blocks(),
    }
    return {
        "parts.csv": parts.as_csv(),
        **guides.pictures(),
        "pictures/tabletop.svg": picture(breadboard, title="Tabletop wiring: everything"),
        "pictures/tabletop-cover.svg": figures.cover(breadboard),
        "pictures/fair-lock.svg": figures.fair_lock(breadboard),
        "pictures/panel-back.svg": figures.panel_back(),
        "pictures/handheld-lights.svg": picture(
            soldered, "lights", title="Handheld wiring: lights"
        ),
        "pictures/handheld.svg": picture(soldered, title="Handheld wiring: everything"),
        "pictures/schematic.svg": schematic.schematic(PINS),
        "pictures/level-shifter.svg": schematic.level_shifter(PINS),
        **{
            page.name: fill(page.read_text(encoding="utf-8"), blocks)
            for page in FOLDER.glob("*.md")
        },
    }


def everything() -> dict[str, bytes]:
    case = Case(sizes.Sizes())
    case.check()
    return {
        **{name: text.encode() for name, text in texts().items()},
        **{f"stl/{name}": data for name, data in case.files().items()},
        RENDERING: rendering(case),
    }
