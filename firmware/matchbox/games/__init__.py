"""How each game looks and is played on the gadget. The games are listed in engine/registry.py."""

from __future__ import annotations

from matchbox.engine.registry import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.games.view import View
    from matchbox.ui.stage import Stage


def view_for(stage: Stage) -> View:
    """For the game that is on the scene."""
    view: View = kind_of(stage.scene.brain.game).load("games.{}").View(stage)
    return view
