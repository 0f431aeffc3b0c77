"""The fair lock has just gone on, or off. The mode waits, and then gets its picture back."""

from __future__ import annotations

from matchbox.controls import NOTHING
from matchbox.ui import tunes
from matchbox.ui.colours import FULL, GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def run(stage: Stage, saved: SavedData) -> Flow:
    locked, beads = saved.chosen.locked, stage.lights.layout.beads

    def doors(done: int) -> None:
        """They slide shut, or open."""
        reach = (done if locked else FULL - done) * (beads // 2) // FULL
        stage.lights.slots[:beads] = [GREY] * reach + [0] * (beads - 2 * reach) + [GREY] * reach

    put_back = stage.borrow()
    try:
        stage.clear()
        stage.scene.legend = NOTHING
        stage.say("locked" if locked else "unlocked")
        yield
        stage.sound(tunes.DONE)
        yield from stage.wait(1500, doors)
    finally:
        put_back()
