"""The Hexapawn kit: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import Kit


def _make(style: Style) -> bytes:
    from host_sim.games.hexapawn.kit_pages import hexapawn_kit

    return hexapawn_kit(style)


KIT = Kit(
    "hexapawn",
    N_("Hexapawn in matchboxes"),
    N_("Martin Gardner's pawn game, in 19 boxes: labels, instructions, a board and a tally sheet."),
    _make,
)
KITS = (KIT,)
