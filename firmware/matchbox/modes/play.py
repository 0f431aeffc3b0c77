"""Play: the welcome, which is the first thing that the gadget shows, and then the games."""

from __future__ import annotations

from matchbox.controls import START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.board_view import BoardView
    from matchbox.pile import Pile
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

_TROUBLE_MS = 3000  # for each, in turn


def run(stage: Stage, shelf: Shelf) -> Flow:
    if shelf.is_nim():
        from matchbox import pile

        view: Pile | BoardView = pile.Pile(stage)
    else:
        from matchbox import board_view

        view = board_view.BoardView(stage)
    view.position()
    stage.scene.legend = START
    if not shelf.saved.brain.is_dead():
        yield from stage.ask(lambda: welcome(stage, shelf, view.rule, "PLAY ME!"))
    from matchbox.visitors import games

    yield from games(stage, shelf)


def welcome(stage: Stage, shelf: Shelf, rule: str, headline: str) -> None:
    """How to start; and under it the rule, or what the trouble light is about."""
    lines = (rule, "")
    if shelf.troubles:
        lines = shelf.troubles[stage.now // _TROUBLE_MS % len(shelf.troubles)][:2]
    stage.say(headline, "Press any colour.", *lines)
