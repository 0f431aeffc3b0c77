"""What a mode works with: presses and time in; lights, screen and sound out.

A mode is a generator that yields once a frame, so it reads from top to bottom like a script.
"""

from __future__ import annotations

from matchbox.colours import FULL
from matchbox.controls import LEGENDS
from matchbox.drivers.buttons import Buttons
from matchbox.drivers.lights import PILE, Lights
from matchbox.layout import BEADS, SCREEN_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from matchbox.board import Board
    from matchbox.drivers.oled import Oled, Row
    from matchbox.drivers.piezo import Piezo
    from matchbox.engine.match import Change, Match
    from matchbox.settings import Settings
    from matchbox.store import Pupil

    Flow = Generator[None, None, None]

_HURRIED = 4  # times as fast
_REFUSAL_MS = 600
_DARK = [0] * BEADS


class Scene:
    """What is going on, as plain facts, for the status lights and for a window to show."""

    def __init__(self, mode: str, pupil: Pupil) -> None:
        self.mode = mode
        self.legend: tuple[str, ...] = LEGENDS.get(mode, ("", "", ""))
        self.words: tuple[str, ...] = ()  # the headline and lines that are on the screen
        # waiting, inviting, starting, visitor, brain, counting, ending, lesson, tints, training
        self.phase = "waiting"
        self.changes: list[Change] = []  # what the brain has just learned...
        self.taught = 0  # ...and how much of that the lesson has shown
        self.limit = 0  # where the bar ends, if not at the saved brain's limit
        self.watch(pupil)

    def watch(self, pupil: Pupil) -> None:
        self.history, self.brain = pupil.history, pupil.brain
        self.generation = pupil.history.generation
        self.match: Match | None = None
        self.position = pupil.game.start  # as shown, which lags the match while beads leave
        self.box: int | None = None  # the open box
        self.colour: int | None = None  # the bead drawn from it
        self.row: int | None = None  # on a board, the row that the visitor has picked


class Unfitted:
    """Stands in for the screen, or the piezo, until memory.py fits it."""

    present = False

    def __init__(self) -> None:
        self.rows: list[Row] = [""] * SCREEN_ROWS

    def _ignore(self, *_: object) -> bool:
        return False

    work = play = hush = stop = _ignore


class Stage:
    def __init__(self, board: Board, settings: Settings, scene: Scene) -> None:
        number, word = settings.number, settings.word
        self.settings = settings
        self.scene = scene
        self.randbelow = board.randbelow
        self.buttons = Buttons(
            board, [number(name) for name in ("red_pin", "blue_pin", "green_pin", "white_pin")]
        )
        self.lights = Lights(board, number("lights_pin"), word("lights"), number("brightness"))
        self.screen: Oled | Unfitted = Unfitted()
        self.piezo: Piezo | Unfitted = Unfitted()
        self.now = 0  # milliseconds since boot, which never wrap
        self.active_at = 0  # the last press, or sign of life
        self._refused_at = -_REFUSAL_MS
        self.speed = 100  # percent, of animations and training
        self.haste = 1
        self.press: int | None = None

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

    def say(self, headline: str, *lines: str) -> None:
        """A headline of about ten letters, and up to three lines of about 24."""
        if self.scene.words != (headline,) + lines:
            self.show([("headline", headline, page) for page in range(3)], headline, *lines)
            self.screen.rows[4:7] = (lines + ("", "", ""))[:3]

    def show(self, rows: list[Row], *words: str) -> None:
        """Fill the screen between its first and last rows. `words` say the same, as text."""
        self.scene.words = words
        self.screen.rows[1 : 1 + len(rows)] = rows

    def sound(self, tune: tuple[int, ...]) -> None:
        if self.settings.values["sound"] == "on":
            self.piezo.play(tune)

    def tick(self) -> None:
        from matchbox.tunes import TICK  # not needed to start up

        self.sound(TICK)

    def refuse(self) -> None:
        """Say no: the bar turns orange for a moment, with a low note."""
        from matchbox.tunes import REFUSED

        self._refused_at = self.now
        self.sound(REFUSED)

    def refusing(self) -> bool:
        return self.now - self._refused_at < _REFUSAL_MS
