"""A game told so that nothing is hidden: each turn, the ending, and the lesson box by box."""

from __future__ import annotations

from matchbox import tunes
from matchbox.engine.game import LOSS, VISITOR, WIN
from matchbox.engine.nim import Nim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.board_view import BoardView
    from matchbox.engine.match import Match
    from matchbox.engine.teacher import Teacher
    from matchbox.pile_view import PileView
    from matchbox.stage import Flow, Stage
    from matchbox.store import Pupil

    View = PileView | BoardView

_LESSON_MS, _SHORTEST_MS, _LONGEST_MS = 7000, 500, 1300  # the whole lesson; and each box of it


def view_for(stage: Stage) -> View:
    """How the game on the scene looks and is played. Each view is loaded when first needed."""
    if isinstance(stage.scene.brain.game, Nim):
        from matchbox.pile_view import PileView

        return PileView(stage)
    from matchbox.board_view import BoardView

    return BoardView(stage)


def turns(stage: Stage, view: View, match: Match, teacher: Teacher | None = None) -> Flow:
    """Play a match to its end, against the visitor or a teacher."""
    scene = stage.scene
    scene.match, scene.position, scene.changes = match, match.position, []
    scene.phase = "starting"
    scene.legend = between_turns = scene.legend if teacher else ("hurry", "hurry", "hurry")
    rival = "Teacher" if teacher else "You"
    theirs = "The teacher starts." if teacher else "You start."
    yield from view.opening("I start." if match.brains_turn() else theirs)
    while match.outcome is None:
        ours, played = match.brains_turn(), len(match.moves)
        scene.phase = "brain" if ours or teacher else "visitor"
        if ours:
            match.draw(scene.brain, stage.randbelow)
        elif teacher:
            match.play_on(scene.brain, teacher.choices, stage.randbelow, 1)
        else:
            yield from view.visitor_turn(match)
            scene.legend = between_turns
        if len(match.moves) == played:  # the brain has resigned
            break
        slot = match.drawn[-1]
        if slot is not None:
            scene.box, colour = divmod(slot, match.game.colours)
            yield from view.show_draw(scene.box, colour)
        scene.phase = "counting"
        yield from view.show_move(match.moves[-1], match.position, "I" if ours else rival)
        scene.box = scene.colour = None


def learn(stage: Stage, pupil: Pupil, match: Match) -> None:
    scene = stage.scene
    pupil.history.learn(pupil.brain, match)
    scene.changes, scene.taught = match.changes(), 0
    scene.generation = pupil.history.generation


def aftermath(stage: Stage, view: View, match: Match) -> Flow:
    """Who won, and then the lesson, if there was one."""
    scene = stage.scene
    scene.phase, stage.haste = "ending", 1
    yield  # a still frame, on which the game is saved
    assert match.outcome is not None
    lost = "YOU WIN!" if match.opponent == VISITOR else "I LOSE"
    headline, tune = {WIN: ("I WIN!", tunes.BRAIN_WON), LOSS: (lost, tunes.VISITOR_WON)}.get(
        match.outcome, ("A DRAW", tunes.DRAW)
    )
    stage.sound(tune)
    yield from view.ending(match, headline)
    scene.phase = "lesson"
    each = min(max(_LESSON_MS // max(len(scene.changes), 1), _SHORTEST_MS), _LONGEST_MS)
    for change in scene.changes:
        scene.box, scene.colour = change[0], change[1]
        scene.taught += 1
        stage.sound(tunes.ADDED if change[2] > 0 else tunes.REMOVED)
        yield from view.teach(change, each)
    scene.box = scene.colour = None


def rest_on_tints(stage: Stage, view: View) -> Generator[None, None, int]:
    """The tints, with the boxes that have just changed marked, until a press."""
    scene = stage.scene
    scene.phase = "tints"
    view.tints()
    return (yield from stage.ask(lambda: view.mark(scene.changes)))
