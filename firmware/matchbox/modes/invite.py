"""Nobody has pressed anything for a while: the pile and the tints take turns, to draw a crowd.

The lights stay on, because a power bank switches off under a light load.
"""

from __future__ import annotations

from matchbox.controls import START
from matchbox.flows import visitors
from matchbox.games import view_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

_EACH_MS = 4000


def run(stage: Stage, saved: SavedData) -> Flow:
    view, start, showing = view_for(stage), stage.now, -1
    stage.scene.phase, stage.scene.legend = "inviting", START
    while stage.take() is None and not saved.pupil.brain.is_dead():
        turn = (stage.now - start) // _EACH_MS % 2
        if turn != showing:
            showing = turn
            (view.tints if turn else view.position)()
        visitors.welcome(stage, saved, "invite" if turn else "welcome")
        yield
    yield from visitors.games(stage, saved, view)
