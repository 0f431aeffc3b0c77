"""Train: the saved brain plays a teacher, for one slow game, ten games, or up to its limit."""

from __future__ import annotations

from matchbox import story, training, tunes
from matchbox.controls import BLUE, LEGENDS, RED
from matchbox.engine.match import Match
from matchbox.engine.teacher import Teacher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage
    from matchbox.story import View


def run(stage: Stage, shelf: Shelf) -> Flow:
    scene, view, saved = stage.scene, story.view_for(stage), shelf.saved
    teacher = Teacher(saved.game, shelf.settings.word(shelf.teacher_setting()))
    while not saved.brain.is_dead():
        scene.watch(saved)
        scene.legend, scene.taught = LEGENDS["train"], len(scene.changes)
        if saved.history.generation < shelf.limit():
            stage.say(
                "TRAIN", training.against(teacher.name), "1: one game   2: ten", "3: to the limit"
            )
        else:
            scene.legend = ("", "", "")
            stage.say("ALL DONE", "I stop learning at", f"generation {shelf.limit()}.")
        press = yield from story.rest_on_tints(stage, view)
        left = shelf.limit() - saved.history.generation
        name = shelf.settings.word(shelf.teacher_setting())
        if name != teacher.name:
            teacher = Teacher(saved.game, name)
        if left <= 0:
            stage.refuse()
        elif press == RED:
            yield from training.until_pressed(stage, _slow_game(stage, shelf, view, teacher))
        else:
            games = min(10, left) if press == BLUE else left
            try:
                yield from training.until_pressed(
                    stage, training.batch(stage, shelf, view, saved, teacher, games)
                )
            finally:  # however it ends, white included
                shelf.save()
            yield
            stage.sound(tunes.DONE)
    from matchbox.modes.forget import offer_fresh_start

    yield from offer_fresh_start(stage, shelf)


def _slow_game(stage: Stage, shelf: Shelf, view: View, teacher: Teacher) -> Flow:
    saved = shelf.saved
    yield from training.begin(stage, teacher)
    match = Match(saved.game, shelf.seat(saved), teacher.name)
    yield from story.turns(stage, view, match, teacher)
    story.learn(stage, saved, match)
    shelf.save()
    yield from story.aftermath(stage, view, match)
