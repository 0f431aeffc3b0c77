"""Nobody has pressed anything for a while: the pile and the tints take turns, to draw a crowd.

The lights stay on, because a power bank switches off under a light load.
"""

from __future__ import annotations

from matchbox.controls import START
from matchbox.modes.play import welcome
from matchbox.story import view_for
from matchbox.visitors import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

_EACH_MS = 4000


def run(stage: Stage, shelf: Shelf) -> Flow:
    view, start, showing = view_for(stage), stage.now, -1
    stage.scene.phase, stage.scene.legend = "inviting", START
    while stage.take() is None and not shelf.saved.brain.is_dead():
        turn = (stage.now - start) // _EACH_MS % 2
        if turn != showing:
            showing = turn
            (view.tints if turn else view.position)()
        welcome(stage, shelf, view.rule, "I CAN LEARN" if turn else "PLAY ME!")
        yield
    yield from games(stage, shelf)
