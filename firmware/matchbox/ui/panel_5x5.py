"""Five lights by five, beside a screen that says the rest.

A pile has the first 21. The last three answer a press and show trouble and the lock, until red,
blue and green have something to show. A board has a light for each square, with lines between.
"""

from __future__ import annotations

from matchbox.drivers.layout import CANVAS, LINK, LINKS, LOCK, TROUBLE
from matchbox.drivers.lights import BOARD
from matchbox.ui.colours import BUTTON_COLOURS, FULL, ORANGE, WHITE, dim, pulse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.ui.stage import Stage
    from matchbox.ui.status import Score

_SIDE = 5
_LINE = 0x000810  # as faint as can be, since the lines have more lights than the squares


class Panel:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shares = [1, 1, 1]

    def paint(self, limit: int, score: Score | None, answering: bool) -> None:
        """From the slots that the mode and the status have painted, onto the canvas."""
        lights = self._stage.lights
        slots, beads = lights.slots, lights.layout.beads
        if lights.view == BOARD:
            self._board(slots)
        else:
            slots[CANVAS:] = slots[:beads] + [0] + self._last_three(slots, answering)

    def _last_three(self, slots: list[int], answering: bool) -> list[int]:
        stage, scene, order = self._stage, self._stage.scene, self._stage.left_to_right
        if stage.refusing():
            return [ORANGE] * 3
        if scene.ending_in:  # a light goes out every few seconds
            return [ORANGE if scene.ending_in > 3 * at else 0 for at in range(3)]
        if scene.offering:
            level = pulse(stage.now)
            return [dim(BUTTON_COLOURS[at], level) if scene.legend[at] else 0 for at in order]
        if scene.odds:  # the open box: the more beads of a colour, the brighter
            shares = [scene.odds.count(colour) for colour in BUTTON_COLOURS[:3]]
            if WHITE not in scene.odds:  # which would hide one of them
                self._shares = shares
            most = max(self._shares)
            return [dim(BUTTON_COLOURS[at], self._shares[at] * FULL // most) for at in order]
        return [WHITE if answering else 0, slots[TROUBLE], slots[LOCK]]

    def _board(self, slots: list[int]) -> None:
        stage = self._stage
        warning = stage.refusing() or stage.scene.ending_in
        slots[CANVAS:] = [dim(ORANGE, 10) if warning else _LINE] * (_SIDE * _SIDE)
        for square in range(9):
            at = CANVAS + square // 3 * 2 * _SIDE + square % 3 * 2
            slots[at] = slots[4 * square + 1] or slots[4 * square]  # a dot, or else a piece
        for link in range(LINKS):  # the lights of the two level lines
            if slots[LINK + link]:
                slots[CANVAS + _SIDE + link + link // _SIDE * _SIDE] = slots[LINK + link]
        if slots[TROUBLE] and stage.scene.match is None:
            slots[-2] = slots[TROUBLE]
