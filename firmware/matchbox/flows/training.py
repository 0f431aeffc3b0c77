"""Many games against a teacher, paced so that the tints can be seen to grow."""

from __future__ import annotations

from matchbox.controls import STOP
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.engine.history import Pupil
    from matchbox.engine.teacher import Teacher
    from matchbox.games.view import View
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

RUN_MS = 20_000
_SLOWEST_MS = 250  # a game
_TINT_MS = 150
_SAVE_EVERY = 250  # games, as those that are unsaved take up memory
_MOST_A_FRAME = 1  # at ordinary speed; more would hold up the buttons


def until_pressed(stage: Stage, flow: Flow) -> Generator[None, None, bool]:
    """Run a flow, unless a press stops it first. Returns whether it finished."""
    try:
        for _ in flow:
            stage.active_at = stage.now
            yield
            if stage.take() is not None:
                return False
        return True
    finally:
        flow.close()


def batch(
    stage: Stage, saved: SavedData, view: View, pupil: Pupil, teacher: Teacher, games: int
) -> Flow:
    """Up to `games` games; fewer if the brain dies or reaches its limit, which may be lowered."""
    scene, brain, history = stage.scene, pupil.brain, pupil.history

    def can_go_on() -> bool:
        limit = scene.limit or saved.brains.limit()
        return games > 0 and history.generation < limit and not saved.play.has_given_up(pupil)

    view.tints()
    yield from begin(stage, teacher)
    each = min(RUN_MS // games, _SLOWEST_MS)
    owed, before, tint_at = each, stage.now, 0
    while can_go_on():
        most = each * _MOST_A_FRAME * max(stage.speed // 100, 1)
        owed = min(owed + (stage.now - before) * stage.speed // 100, most + each)
        before = stage.now
        while owed >= each and most and can_go_on():
            match = teacher.play(brain, stage.randbelow, saved.play.seat(pupil))
            pupil.learn(match)
            if pupil is saved.brains.pupil and not history.generation % _SAVE_EVERY:
                saved.save()
            if stage.now >= tint_at:  # a tint moves slowly, so not every game's need be shown
                view.retint(match)
                tint_at = stage.now + _TINT_MS
            owed, most, games = owed - each, most - each, games - 1
        scene.generation = history.generation
        yield


def begin(stage: Stage, teacher: Teacher) -> Flow:
    """Say what is starting, and let the teacher think ahead, a few steps a frame."""
    scene = stage.scene
    scene.phase, scene.changes, scene.legend = "training", [], STOP
    stage.say("training", against=text("against." + teacher.name))
    for step, _ in enumerate(teacher.homework):
        if step % 4 == 3:
            yield
