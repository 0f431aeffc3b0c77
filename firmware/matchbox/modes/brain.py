"""Brain: the tints, a look into any box, and time travel. It works on a copy."""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN, RED
from matchbox.engine.game import DRAW, WIN
from matchbox.engine.history import PAGE, History
from matchbox.engine.registry import MOST_GAMES
from matchbox.engine.timeline import Timeline
from matchbox.games import view_for
from matchbox.ui import tunes
from matchbox.ui.chart import DASHED, DOTTED, SOLID, Chart
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

_HOLD_MS = 400  # before a held button starts to run
_FAST_MS = 1500  # and before it runs at a step a frame
_SLOW_STEP_MS, _BOX_STEP_MS = 100, 250


def run(stage: Stage, saved: SavedData) -> Flow:
    scene, view, pupil = stage.scene, view_for(stage), saved.pupil
    scene.phase = "tints"
    view.tints()
    yield
    timeline = Timeline(pupil.history, pupil.brain)
    scene.brain = timeline.brain
    chart = Chart(stage, saved.limit() if scene.generation <= saved.limit() else MOST_GAMES)
    plotting, looking = _plot(chart, saved), None
    stepped_at = 0
    try:
        while True:
            press = stage.take()
            button = _running(stage, stepped_at) if press is None else press
            if button is not None:
                stepped_at = stage.now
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


def _plot(chart: Chart, saved: SavedData) -> Flow:
    """A line for each size's brain, or for the one brain's wins and draws. It never ends."""
    kind, game = saved.kind, saved.pupil.game
    outcomes = yield from _outcomes(saved.pupil.history)
    name = str(game.size) if len(kind.sizes) > 1 else text("chart.wins")
    yield from chart.line(name, outcomes, WIN, SOLID)
    if game.can_draw:
        yield from chart.line(text("chart.draws"), outcomes, DRAW, DOTTED)
    styles = [DOTTED, DASHED]
    for size in kind.sizes:
        if size != game.size:
            outcomes = yield from _outcomes_in_flash(saved, History(kind.game(size)))
            yield from chart.line(str(size), outcomes, WIN, styles.pop())
    while True:
        yield


def _outcomes_in_flash(saved: SavedData, history: History) -> Generator[None, None, bytes]:
    yield from saved.read_history(history)
    return (yield from _outcomes(history))


def _outcomes(history: History) -> Generator[None, None, bytes]:
    outcomes = b""
    for start in range(0, history.generation, PAGE):
        outcomes += history.outcomes(start, start + PAGE)
        yield
    return outcomes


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
