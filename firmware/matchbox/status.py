"""What is always on show: the status lights and, through captions.py, two rows of the screen."""

from __future__ import annotations

from matchbox.colours import CYAN, FULL, GREY, GRID, ORANGE, WHITE, dim, pulse
from matchbox.controls import MODES
from matchbox.drivers.lights import BOARD, PIXELS
from matchbox.engine.game import DRAW, LOSS, WIN
from matchbox.layout import BAR, BAR_LIGHTS, GAP, LOCK, MODE, TROUBLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.captions import Captions
    from matchbox.shelf import Shelf
    from matchbox.stage import Stage

_ANSWER_MS = 200  # the mode light brightens at every press
_AGAIN_MS = 100
_RESULT_LEVELS = {WIN: FULL, DRAW: 18, LOSS: 8}
_STEADY = dim(WHITE, 20)


class Status:
    def __init__(self, stage: Stage, shelf: Shelf) -> None:
        self._stage, self._shelf = stage, shelf
        self.pressed_at = -_ANSWER_MS
        self._subject: object = None
        self._bar = [0] * BAR_LIGHTS
        self._again_at = 0
        self._captions: Captions | None = None  # not needed to start up

    def draw(self) -> None:
        stage, shelf = self._stage, self._shelf
        scene, slots, now = stage.scene, stage.lights.slots, stage.now
        if stage.lights.view == PIXELS:  # the self-test has every light and row to itself
            self._subject = self._captions = None
            return
        name = scene.history.game.name
        subject = (scene.mode, name, scene.generation, shelf.chosen.locked, shelf.limit())
        # In training the generation changes faster than anyone can read.
        if subject != self._subject and (scene.phase != "training" or now >= self._again_at):
            self._subject, self._again_at = subject, now + _AGAIN_MS
            self._bar = self._results() if scene.mode == "play" else self._progress()
        if stage.screen.present:
            if not self._captions:
                from matchbox.captions import Captions

                self._captions = Captions(stage, shelf)
            self._captions.update(self._subject)

        unlit = GRID if stage.lights.view == BOARD else 0
        for slot in range(MODE, GAP + 1):
            slots[slot] = unlit
        lit = WHITE if now - self.pressed_at < _ANSWER_MS else _STEADY
        if scene.mode in MODES:
            slots[MODE + MODES.index(scene.mode)] = lit
        else:
            slots[MODE:BAR] = [lit if lit == WHITE else GREY] * len(MODES)
        refusing = stage.refusing()
        for light in range(BAR_LIGHTS):
            colour = self._bar[light]
            if unlit:  # on a board the bar is one of the lines, and must not outshine the marks
                colour = max(dim(colour, FULL // 2), unlit)
            slots[BAR + light] = ORANGE if refusing else colour
        if shelf.chosen.locked:
            slots[LOCK] = _STEADY
        if shelf.troubles:
            slots[TROUBLE] = dim(ORANGE, pulse(now, 20))

    def _results(self) -> list[int]:
        scene = self._stage.scene
        latest = scene.history.outcomes(scene.generation - BAR_LIGHTS, scene.generation)
        return [dim(CYAN, _RESULT_LEVELS.get(outcome, 0)) for outcome in latest] + [0] * BAR_LIGHTS

    def _progress(self) -> list[int]:
        scene = self._stage.scene
        filled = scene.generation * BAR_LIGHTS * FULL // (scene.limit or self._shelf.limit())
        levels = [filled - light * FULL for light in range(BAR_LIGHTS)]
        return [dim(CYAN, min(level, FULL)) if level > 0 else 0 for level in levels]
