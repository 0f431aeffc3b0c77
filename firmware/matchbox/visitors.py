"""Visitors against the saved brain, which learns from each game up to its limit."""

from __future__ import annotations

from matchbox import story
from matchbox.controls import START
from matchbox.engine.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage


def games(stage: Stage, shelf: Shelf) -> Flow:
    """One game after another, for as long as the brain can play."""
    saved, scene, view = shelf.saved, stage.scene, story.view_for(stage)
    while not saved.brain.is_dead():
        match = Match(saved.game, shelf.seat(saved))
        yield from story.turns(stage, view, match)
        learning = saved.history.generation < shelf.limit()
        if learning:
            story.learn(stage, saved, match)
        else:
            shelf.games_for_fun += 1
        shelf.save()
        yield from story.aftermath(stage, view, match)
        if saved.brain.is_dead():
            break
        scene.legend = START
        if learning:
            count = len(scene.changes)
            news = "1 box changed." if count == 1 else f"{count} boxes changed."
            stage.say("AGAIN?", news, "Press any colour.")
        else:
            stage.say("AGAIN?", "I have finished learning.", "This is just for fun.")
        yield from story.rest_on_tints(stage, view)
    from matchbox.modes.forget import offer_fresh_start

    yield from offer_fresh_start(stage, shelf)
