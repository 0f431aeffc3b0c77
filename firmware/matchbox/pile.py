"""The pile of Nim beads, which is all of a game that starting up needs to show."""

from __future__ import annotations

from matchbox.colours import BEAD, FULL, POISON, dim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.stage import Stage


class Pile:
    rule = "Don't take the last bead!"

    def __init__(self, stage: Stage) -> None:
        self._stage, self._scene, self._slots = stage, stage.scene, stage.lights.slots

    def position(self, level: int = FULL) -> None:
        """Bead 1 always looks like poison."""
        pile = self._scene.position
        self._stage.clear()
        if pile:
            self._slots[:pile] = [dim(BEAD, level)] * pile
            self._slots[0] = POISON
