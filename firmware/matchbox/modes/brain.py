"""Brain: the tints, a look into any box, and time travel. It works on a copy."""

from __future__ import annotations

from matchbox.chart import Chart
from matchbox.controls import BLUE, GREEN, RED
from matchbox.engine.timeline import Timeline
from matchbox.story import view_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

_HOLD_MS = 400  # before a held button starts to run
_FAST_MS = 1500  # and before it runs at a step a frame
_SLOW_STEP_MS, _BOX_STEP_MS = 100, 250


def run(stage: Stage, shelf: Shelf) -> Flow:
    scene, view, saved = stage.scene, view_for(stage), shelf.saved
    scene.phase = "tints"
    view.tints()
    yield
    timeline = Timeline(saved.history, saved.brain)
    scene.brain = timeline.brain
    chart = Chart(stage, shelf)
    plotting, looking = chart.plot(), None
    stepped_at = 0
    try:
        while True:
            press = stage.take()
            button = _running(stage, stepped_at) if press is None else press
            if button is not None:
                stepped_at = stage.now
            if button == BLUE:
                box = 0 if scene.box is None else scene.box + 1
                scene.box = box if box < saved.game.boxes else None
                stage.tick()
                if scene.box is None:
                    view.tints()
            elif button is not None:
                if scene.generation != (0 if button == RED else saved.history.generation):
                    match = timeline.back() if button == RED else timeline.forward()
                    scene.generation = timeline.generation
                    if scene.box is None:
                        view.retint(match)
                elif press is not None:
                    stage.refuse()
                else:
                    button = None
            if scene.box is None:
                if stage.screen.present and button is None:
                    next(plotting)
                chart.show()
            else:
                if button is not None or looking is None:
                    looking = view.look(scene.box)
                    chart.hide()
                next(looking)
            yield
    finally:
        plotting.close()


def _running(stage: Stage, stepped_at: int) -> int | None:
    """The button that is being held, if it is time for its next step."""
    for button in (RED, GREEN, BLUE):
        held = stage.buttons.held_ms(button)
        pause = _BOX_STEP_MS if button == BLUE else _SLOW_STEP_MS
        if held > _FAST_MS:
            pause = _SLOW_STEP_MS if button == BLUE else 0
        if held > _HOLD_MS and stage.now - stepped_at >= pause:
            return button
    return None
