"""What a mode works with: presses and time in; lights, screen and sound out.

A mode is a generator that yields once a frame, so it reads from top to bottom like a script.
"""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN, RED
from matchbox.drivers.layout import BEADS
from matchbox.drivers.lights import PILE, PIXELS
from matchbox.ui import tunes
from matchbox.ui.colours import FULL
from matchbox.ui.text import lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from matchbox.drivers.buttons import Buttons
    from matchbox.drivers.lights import Lights
    from matchbox.drivers.no_screen import NoScreen
    from matchbox.drivers.oled import Oled, Row
    from matchbox.drivers.piezo import Piezo
    from matchbox.ui.scene import Scene

    Flow = Generator[None, None, None]
    Mode = Generator[None, None, tuple[Any, ...] | None]  # see modes/__init__.py

_HURRIED = 4  # times as fast
_REFUSAL_MS = 600
_DARK = [0] * BEADS


class Stage:
    def __init__(
        self,
        buttons: Buttons,
        lights: Lights,
        screen: Oled | NoScreen,
        piezo: Piezo,
        randbelow: Callable[[int], int],
        scene: Scene,
    ) -> None:
        self.buttons, self.lights, self.screen, self.piezo = buttons, lights, screen, piezo
        self.randbelow = randbelow
        self.scene = scene
        self.now = 0  # milliseconds since boot, which never wrap
        self.active_at = 0  # the last press, or sign of life
        self.pressed_at = -1000  # the last press
        self.turn_at = -1000  # when the visitor's latest turn began
        self.speed = 100  # percent, of animations and training
        self.haste = 1
        self.muted = False
        self.left_to_right: tuple[int, ...] = (RED, BLUE, GREEN)  # as the buttons lie
        self.press: int | None = None
        self.words: list[str] = []  # on the screen
        self._details: dict[str, object] | None = None  # that filled them in
        self._refused_at = -_REFUSAL_MS

    def take(self) -> int | None:
        """The button pressed for this frame, if any. Only one taker gets it."""
        press, self.press = self.press, None
        return press

    def ask(self, paint: Callable[[], object] | None = None) -> Generator[None, None, int]:
        """Wait for a press, calling `paint` every frame."""
        self.haste = 1
        while (press := self.take()) is None:
            if paint:
                paint()
            yield
        return press

    def wait(self, ms: int, paint: Callable[[int], object] | None = None) -> Flow:
        """Let time pass, calling `paint` with 0 up to FULL.

        A press ends the wait, and hurries all that follow until the next question.
        """
        start = self.now
        while (gone := (self.now - start) * self.speed * self.haste // 100) < ms:
            if paint:
                paint(gone * FULL // ms)
            yield
            if self.take() is not None:
                self.haste = _HURRIED
                break
        if paint:
            paint(FULL)

    def clear(self, view: int = PILE) -> None:
        self.lights.view = view
        self.lights.slots[:BEADS] = _DARK

    def say(self, message: str, **details: object) -> None:
        """One of the sentences in ui/text, as a headline and up to three lines."""
        words = lines(message, **details)
        rows: list[Row] = [("headline", words[0], page) for page in range(3)]
        rows.extend((words + ["", "", ""])[1:4])
        self.show(rows, message, words)
        self._details = details

    def say_again(self) -> None:
        """In a new language. A picture keeps its words until the next one."""
        if self.scene.message and self._details is not None:
            self.say(self.scene.message, **self._details)

    def show(self, rows: list[Row], message: str, words: list[str]) -> None:
        """Fill the screen between its first and last rows, with a picture and these words."""
        self.scene.message, self.words, self._details = message, words, None
        self.screen.rows[1 : 1 + len(rows)] = rows

    def borrow(self) -> Callable[[], None]:
        """For showing something in the middle of a mode. Returns what puts all of this back."""
        lights, scene, haste = self.lights, self.scene, self.haste
        view, slots, legend = lights.view, lights.slots[:], scene.legend
        rows, said = self.screen.rows[:], (scene.message, self.words, self._details)
        had_the_canvas, scene.has_the_canvas, self.haste = scene.has_the_canvas, False, 1

        def put_back() -> None:
            scene.has_the_canvas = had_the_canvas
            lights.view, lights.slots[:], scene.legend, self.haste = view, slots, legend, haste
            scene.message, self.words, self._details = said
            status = 0 if view == PIXELS else 1  # its rows are up to date already
            self.screen.rows[status : len(rows) - status] = rows[status : len(rows) - status]

        return put_back

    def sound(self, tune: tuple[int, ...]) -> None:
        if not self.muted:
            self.piezo.play(tune)

    def refuse(self) -> None:
        """Say no: the bar turns orange for a moment, with a low note."""
        self._refused_at = self.now
        self.sound(tunes.REFUSED)

    def refusing(self) -> bool:
        return self.now - self._refused_at < _REFUSAL_MS
