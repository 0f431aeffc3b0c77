"""Demo: learning from zero, on a throwaway brain. It never touches a saved brain or the flash."""

from __future__ import annotations

from matchbox import story, training, tunes
from matchbox.controls import LEGENDS
from matchbox.engine.match import Match
from matchbox.engine.nim import PILES, Nim
from matchbox.engine.teacher import Teacher
from matchbox.settings import LIMITS
from matchbox.store import Pupil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage


def run(stage: Stage, shelf: Shelf) -> Flow:
    """The buttons pick a pile; or for noughts and crosses, which has only one size, a teacher."""
    scene, game, nim = stage.scene, shelf.saved.game, shelf.is_nim()
    choices = LEGENDS["demo"] if nim else game.teachers
    scene.limit = LIMITS[0]
    view = story.view_for(stage)
    scene.watch(Pupil(game))
    played = False
    while True:
        scene.legend = choices
        menu = [
            f"{button + 1}: {choices[button]}{' beads' if nim else ' teacher'}"
            for button in range(3)
        ]
        stage.say("DEMO", *menu)
        if played and nim:  # not its tints again, which would look like an offer of another game
            from matchbox.modes.size import pick

            scene.phase = "waiting"
            press = yield from pick(stage, 0)
        else:
            press = yield from story.rest_on_tints(stage, view)
        played = False
        yield  # the press is answered first: filling 304 boxes takes a moment
        pupil = Pupil(Nim(PILES[press]) if nim else game)
        teacher = Teacher(pupil.game, shelf.settings.word("teacher") if nim else choices[press])
        scene.watch(pupil)
        finished = yield from training.until_pressed(
            stage, training.batch(stage, shelf, view, pupil, teacher, scene.limit)
        )
        if not finished:
            continue
        stage.sound(tunes.DONE)
        if pupil.brain.is_dead():
            scene.legend = ("again", "again", "again")
            stage.say("I GIVE UP", "My first box is empty.", "Press any colour.")
            yield from story.rest_on_tints(stage, view)
            continue
        scene.legend = ("play it", "play it", "play it")
        stage.say("BEAT ME?", f"I have had {scene.generation} games.", "Press any colour.")
        yield from story.rest_on_tints(stage, view)
        match = Match(pupil.game, shelf.seat(pupil))
        yield from story.turns(stage, view, match)
        yield from story.aftermath(stage, view, match)
        played = True
        scene.watch(pupil)
