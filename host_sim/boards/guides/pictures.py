"""The pictures that steps name, as SVG."""

from host_sim.boards.drawings import drawing
from host_sim.boards.guides.names import board_title
from host_sim.boards.guides.steps import Step
from host_sim.boards.wiring import close_ups, tabletop
from host_sim.boards.wiring.picture import picture
from host_sim.boards.wiring.plan import Job
from host_sim.language import Language
from matchbox.drivers.wiring import PINS


def pictures_of(_: Language, board: str, step: Step) -> dict[str, str]:
    """By the name of each one's file in hardware/pictures."""
    return {
        f"board-{board}" if name == "board" else name: _picture(_, board, step, name)
        for name in step.pictures
    }


def wires_of(_: Language, step: Step) -> list[Job]:
    return [job for job in tabletop.plan(_, PINS).jobs() if job.item.step == step.wires]


def _picture(_: Language, board: str, step: Step, name: str) -> str:
    if name == "board":
        return drawing(board, board_title(_, board), stickers=True)
    if step.wires:
        shown = ("lead", "lights") if step.wires == "lights" else (step.wires,)
        return picture(tabletop.plan(_, PINS), *shown, title=_(step.title))
    return {
        "bootsel": close_ups.bootsel,
        "small-parts": close_ups.small_parts,
        "tabletop-pico": close_ups.seated_pico,
        "tabletop-letters": close_ups.other_lettering,
        "tabletop-lead": close_ups.lead,
    }[name](_)
