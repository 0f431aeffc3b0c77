"""The scale for the gadget's lights: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import Kit, Option
from matchbox.drivers.layout import LENGTHS, STRIP_PIXELS

DENSITIES = (30, 60, 144)  # pixels a metre
PANEL_PITCH = 8.0  # millimetres from one light to the next
_SMALLEST_PITCH, _BIGGEST_PITCH = 5.0, 20.0


def _make(style: Style, density: int | None, pitch: float, length: int) -> bytes:
    from host_sim.papers.kits.lights_scale_pages import scale_kit

    return scale_kit([density] if density else DENSITIES, pitch, style, length)


_DENSITY = Option(
    "density",
    N_("Strip"),
    N_("How many lights your strip has in a metre."),
    int,
    unset=N_("all"),
    choices=DENSITIES,
    advice="Count the lights in one metre of your strip.",
)
_PITCH = Option(
    "pitch",
    N_("Panel"),
    N_("From one light of your panel to the next."),
    float,
    PANEL_PITCH,
    limits=(_SMALLEST_PITCH, _BIGGEST_PITCH),
    unit="mm",
    advice="Measure from the middle of one light to the middle of the next.",
)
_LENGTH = Option(
    "length",
    N_("Lights on the strip"),
    N_("How many lights your strip has. The wiring test counts them."),
    int,
    STRIP_PIXELS,
    limits=(LENGTHS[0], LENGTHS[-1]),
    advice="Count all the lights on your strip.",
)
SCALE = Kit(
    "scale",
    N_("Scale and legend"),
    N_("True-size labels for the strip or panel, and the button legend."),
    _make,
    (_DENSITY, _PITCH, _LENGTH),
)
