"""Something unexpected has gone wrong: the gadget's stripes stay a moment, then back to Play."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def run(stage: Stage, saved: SavedData) -> Flow:
    stage.say("oops")
    yield from stage.wait(3000)
