"""Demo: learning from zero, on a throwaway brain. It never changes what is saved of a brain."""

from __future__ import annotations

from matchbox.controls import START
from matchbox.engine.brain import Brain
from matchbox.engine.history import History, Pupil
from matchbox.engine.match import Match
from matchbox.engine.teacher import Teacher
from matchbox.flows import sizes, training, turns
from matchbox.flows.offers import Offers
from matchbox.games import view_for
from matchbox.ui import tunes
from matchbox.ui.text import brain_name, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.engine.protocol import Game
    from matchbox.games.view import View
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def run(stage: Stage, saved: SavedData) -> Flow:
    scene, view = stage.scene, view_for(stage)
    scene.limit = int(saved.settings.defaults["limit"])
    _show_a_newcomer(stage, saved, saved.brains.pupil.game)
    played = False
    while True:
        pupil = yield from _grow(stage, saved, view, played)
        played = bool(pupil and (yield from _challenge(stage, saved, view, pupil)))
        del pupil  # a Pico has no room for both this one and the next


def _show_a_newcomer(stage: Stage, saved: SavedData, game: Game) -> Pupil:
    stage.scene.watch(
        saved.brains.pupil
    )  # which lets go of the last one: a Pico has no room for both
    if game is saved.brains.pupil.game:
        brain = saved.brains.pupil.lend()
        brain.start_again()
    else:
        brain = Brain(game)
    pupil = Pupil(History(game), brain)
    stage.scene.watch(pupil)
    return pupil


def _grow(
    stage: Stage, saved: SavedData, view: View, played: bool
) -> Generator[None, None, Pupil | None]:
    """A new brain, trained as the visitor chooses. None if they stop it."""
    teacher = yield from _choose(stage, saved, view, played)
    yield  # the press is answered first: filling hundreds of boxes takes a moment
    pupil = _show_a_newcomer(stage, saved, teacher.game)
    batch = training.batch(stage, saved, view, pupil, teacher, stage.scene.limit)
    if not (yield from training.until_pressed(stage, batch)):
        return None
    stage.sound(tunes.DONE)
    return pupil


def _choose(
    stage: Stage, saved: SavedData, view: View, played: bool
) -> Generator[None, None, Teacher]:
    """The buttons pick a size, or else a teacher. A named brain's rules leave nothing to pick."""
    scene, kind = stage.scene, saved.brains.kind
    if saved.brains.title:
        scene.legend = START
        stage.say("demo_named", name=brain_name(saved.brains.pupil.game.name, saved.brains.title))
        yield from turns.rest_on_tints(stage, view)
        return Teacher(saved.brains.pupil.game, saved.brains.teacher())
    if len(kind.sizes) == 1:
        scene.legend = tuple(["teacher:" + name for name in kind.teachers])
        menu = [text("pick." + name, button=at + 1) for at, name in enumerate(kind.teachers)]
        stage.say("demo_teachers", choices="\n".join(menu))
        button = yield from turns.rest_on_tints(stage, view)
        return Teacher(saved.brains.pupil.game, kind.teachers[button])
    sizes.offer(stage, "demo_sizes", kind.sizes)
    if played:  # not its tints again, which would look like an offer of another game
        scene.phase = "waiting"
        button = yield from sizes.pick(stage, kind.sizes)
    else:
        button = yield from turns.rest_on_tints(stage, view)
        if not saved.brains.fits(kind.names[button]):
            stage.refuse()
            scene.phase = "waiting"
            button = yield from sizes.pick(stage, kind.sizes)
    return Teacher(kind.game(kind.sizes[button]), saved.brains.teacher())


def _challenge(
    stage: Stage, saved: SavedData, view: View, pupil: Pupil
) -> Generator[None, None, bool]:
    """A game against the trained brain, and its offers. False if it is unable to play."""
    scene, alive = stage.scene, not saved.play.has_given_up(pupil)
    scene.legend = ("play_it" if alive else "again",) * 3
    note = view.gap() or text("games_had", count=scene.generation)
    stage.say("beat_me" if alive else "demo_gave_up", note=note)
    yield from turns.rest_on_tints(stage, view)
    if alive:
        match = Match(pupil.game, saved.play.seat(pupil))
        yield from turns.play_for_fun(stage, saved, view, match)
        scene.watch(pupil)
        offers = Offers(stage, saved, view, pupil, "demo_menu")
        if offers.are_due(match):
            yield from offers.make()
    return alive
