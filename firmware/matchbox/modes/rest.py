"""Nobody has come for a while, so a gadget on batteries dims its lights and blanks its screen.

The gadget wakes it at any press, which does nothing else.
"""

from __future__ import annotations

from matchbox.controls import START
from matchbox.drivers.lights import CHANNEL_MA, PEAKS, PIXELS, RESTING
from matchbox.ui.colours import BUTTON_COLOURS, dim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

_BLUE = 0x0000FF  # of the three LEDs, the one that looks dimmest for the current that it takes


def run(stage: Stage, saved: SavedData) -> Flow:
    scene, slots = stage.scene, stage.lights.slots
    scene.phase, scene.legend, scene.resting = "inviting", START, True
    # Some boards switch themselves off under a light load, so enough lights stay on to stop that.
    load = -(-saved.settings.profile.least_ma * 255 // (CHANNEL_MA * PEAKS[RESTING - 1]))
    lit = [dim(colour, 8) for colour in BUTTON_COLOURS[:3]] + [_BLUE] * load
    stage.lights.view = PIXELS
    slots[:] = lit + [0] * (len(slots) - len(lit))
    stage.screen.rest(True)
    try:
        while True:
            yield
    finally:
        stage.screen.rest(False)
