"""Visitors against the saved brain, which learns from each game up to its limit."""

from __future__ import annotations

from matchbox.controls import START
from matchbox.engine.match import Match
from matchbox.flows import turns
from matchbox.flows.forgetting import offer_fresh_start
from matchbox.ui.text import text, trouble_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.games.view import View
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

_TROUBLE_MS = 3000  # for each, in turn


def welcome(stage: Stage, saved: SavedData, message: str) -> None:
    """How to start; and under it the rule, or what the trouble light is about."""
    if saved.troubles:
        trouble = saved.troubles[stage.now // _TROUBLE_MS % len(saved.troubles)]
        stage.say(message, note="\n".join(trouble_lines(trouble)[:2]))
    else:
        stage.say(message, note=text(saved.kind.name + ".rule"))


def games(stage: Stage, saved: SavedData, view: View) -> Flow:
    """One game after another, for as long as the brain can play."""
    pupil, scene = saved.pupil, stage.scene
    while not pupil.brain.is_dead():
        before = pupil.history.generation
        yield from turns.play_and_learn(stage, saved, view, Match(pupil.game, saved.seat(pupil)))
        if pupil.brain.is_dead():
            break
        scene.legend = START
        learned = pupil.history.generation > before
        stage.say("again" if learned else "for_fun", count=len(scene.changes))
        yield from turns.rest_on_tints(stage, view)
    yield from offer_fresh_start(stage, saved)
