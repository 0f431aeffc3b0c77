"""Brain: the tints, a look into any box, and time travel. It changes nothing for good.

Red and blue together play a game against the generation that is on show.
"""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN, RED, TOGETHER_MS
from matchbox.engine.timeline import Timeline
from matchbox.games import view_for
from matchbox.ui import tunes
from matchbox.ui.chart import Chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Mode, Stage

_HOLD_MS = 400  # before blue starts to run; red and green first have to be no part of the lock
_FAST_MS = 1500  # and before it runs at a step a frame
_SLOW_STEP_MS, _BOX_STEP_MS = 100, 250


def run(stage: Stage, saved: SavedData) -> Mode:
    scene, view, pupil = stage.scene, view_for(stage), saved.brains.pupil
    scene.phase = "tints"
    view.tints()
    yield
    timeline = Timeline(pupil.history, pupil.lend(), copy=False)
    chart = Chart(stage, pupil.history)
    plotting, looking = chart.plot(), None
    stepped_at, before_press = 0, scene.generation
    while True:
        press = stage.take()
        if press is not None and stage.buttons.down == [True, True, False, False]:
            # If the first of the two has already been taken for a step, that does not count.
            stage.buttons.next_press()  # if it has not, it is still waiting
            just_stepped = stage.now - stepped_at < _HOLD_MS
            return "play_games", "younger", before_press if just_stepped else scene.generation
        button = _running(stage, stepped_at) if press is None else press
        if button is not None:
            stepped_at, before_press = stage.now, scene.generation
        if button == BLUE:
            box = 0 if scene.box is None else scene.box + 1
            scene.box = box if box < pupil.game.boxes else None
            stage.sound(tunes.TICK)
            if scene.box is None:
                view.tints()
        elif button is not None:
            if scene.generation != (0 if button == RED else pupil.history.generation):
                match = timeline.back() if button == RED else timeline.forward()
                scene.generation = timeline.generation
                if scene.box is None:
                    view.retint(match)
            elif press is not None:
                stage.refuse()
            else:
                button = None
        if scene.box is None:
            if button is None:
                next(plotting)
            chart.show()
        else:
            if button is not None or looking is None:
                looking = view.look(scene.box)
                chart.hide()
            next(looking)
        yield


def _running(stage: Stage, stepped_at: int) -> int | None:
    """The button that is being held, if it is time for its next step."""
    for button in (RED, GREEN, BLUE):
        held = stage.buttons.held_ms(button)
        pause = _BOX_STEP_MS if button == BLUE else _SLOW_STEP_MS
        if held > _FAST_MS:
            pause = _SLOW_STEP_MS if button == BLUE else 0
        if (
            held > (_HOLD_MS if button == BLUE else TOGETHER_MS + _SLOW_STEP_MS)
            and stage.now - stepped_at >= pause
        ):
            return button
    return None
