"""The first and last rows of the screen: where the gadget is, and how its brain is doing."""

from __future__ import annotations

from matchbox.controls import MODES
from matchbox.engine.game import DRAW
from matchbox.engine.nim import Nim
from matchbox.engine.track import RECENT, recent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.oled import Row
    from matchbox.shelf import Shelf
    from matchbox.stage import Scene, Stage

_SUMS_MS = 300  # strength takes floats, so it is not worked out every frame


class Captions:
    def __init__(self, stage: Stage, shelf: Shelf) -> None:
        self._stage, self._shelf = stage, shelf
        self._titled: object = None
        self._summed: object = None
        self._sums_at = 0

    def update(self, subject: object) -> None:
        """At most one row a frame. `subject` changes whenever the rows should."""
        stage = self._stage
        if subject != self._titled:
            self._titled = subject
            stage.screen.rows[0] = _title(stage.scene, self._shelf.chosen.locked)
        elif subject != self._summed and stage.now >= self._sums_at:
            self._summed, self._sums_at = subject, stage.now + _SUMS_MS
            stage.screen.rows[-1] = _sums(stage.scene)


def _title(scene: Scene, locked: bool) -> Row:
    game = scene.brain.game
    title = scene.mode[0].upper() + scene.mode[1:]
    if scene.mode in MODES:
        title += f" {game.start}" if isinstance(game, Nim) else " XO"
    return "ends", title + " lock" * locked, f"Gen {scene.generation}"


def _sums(scene: Scene) -> Row:
    """The win rate, next to strength or, on a board, draws."""
    outcomes = scene.history.outcomes(scene.generation - RECENT, scene.generation)
    wins, games = recent(outcomes)
    won = f"Wins {100 * wins // games}%" if games else "No games"
    if isinstance(scene.brain.game, Nim):
        from matchbox.engine.nim_strategy import strength  # which MENACE has no room for

        return "ends", won, f"Strength {int(100 * strength(scene.brain))}%"
    return "ends", won, f"Draws {100 * recent(outcomes, DRAW)[0] // games}%" if games else ""
