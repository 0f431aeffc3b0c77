"""Size: choose one of the three piles, each with a brain of its own, and go back to Play."""

from __future__ import annotations

from matchbox.engine.registry import SIZED
from matchbox.flows import sizes
from matchbox.ui import tunes
from matchbox.ui.colours import BUTTON_COLOURS, dim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def run(stage: Stage, saved: SavedData) -> Flow:
    current = saved.brains.pupil.game.size if saved.brains.pupil.game.name in SIZED.names else 0
    sizes.offer(stage, "sizes", SIZED.sizes, current)
    button = yield from sizes.pick(stage, SIZED.sizes, current)
    size = SIZED.sizes[button]
    stage.sound(tunes.DONE)
    stage.clear()
    stage.lights.slots[:size] = [dim(BUTTON_COLOURS[button], 12)] * size
    yield  # shown before the brain is read
    saved.brains.choose(SIZED.names[button])
