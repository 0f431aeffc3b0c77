"""The MENACE kit: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import Kit, Option
from matchbox.engine.noughts import MACHINES


def _make(style: Style, boxes: int) -> bytes:
    from host_sim.games.menace.kit_pages import menace_kit

    return menace_kit(boxes, style)


_BOXES = Option(
    "boxes",
    N_("Boxes"),
    N_("The whole machine, or one for a single lesson."),
    int,
    max(MACHINES),
    choices=tuple(MACHINES),
    advice=f"Use --boxes {max(MACHINES)} for the whole machine, "
    f"or --boxes {min(MACHINES)} for one lesson.",
)
KIT = Kit(
    "menace",
    N_("MENACE in matchboxes"),
    N_(
        "Michie's noughts and crosses machine: labels, shopping list, instructions and tally sheet."
    ),
    _make,
    (_BOXES,),
)
KITS = (KIT,)
