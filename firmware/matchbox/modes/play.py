"""Play: the welcome, which is the first thing that the gadget shows, and then the games."""

from __future__ import annotations

from matchbox.controls import START
from matchbox.flows import visitors
from matchbox.games import view_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def run(stage: Stage, saved: SavedData) -> Flow:
    view = view_for(stage)
    view.position()
    stage.scene.legend = START
    if not saved.pupil.brain.is_dead():
        yield from stage.ask(lambda: visitors.welcome(stage, saved, "welcome"))
    yield from visitors.games(stage, saved, view)
