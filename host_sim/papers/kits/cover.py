"""The fold-up cover for the tabletop gadget: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import Kit


def _make(style: Style) -> bytes:
    from host_sim.papers.kits.cover_pages import cover_kit

    return cover_kit(style)


COVER = Kit(
    "cover",
    N_("Cover for the gadget"),
    N_("A fold-up card cover that leaves only the buttons and the screen showing."),
    _make,
    printing="at 100% (actual size), with pages 2 and 3 on thin card",
)
