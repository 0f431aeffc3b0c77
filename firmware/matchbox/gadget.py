"""The gadget: one loop that reads the buttons, runs the current mode and shows a frame."""

from __future__ import annotations

from matchbox import controls
from matchbox.controls import BUTTON_NAMES, GREEN, LOCKED_MODES, MODES, RED, STOP, WHITE
from matchbox.drivers.buttons import Buttons
from matchbox.drivers.flash import Flash
from matchbox.drivers.layout import BEADS
from matchbox.drivers.lights import Lights
from matchbox.drivers.oled import Oled
from matchbox.drivers.piezo import Piezo
from matchbox.drivers.serial import SerialPort
from matchbox.engine.registry import KINDS
from matchbox.remote.usb import Usb
from matchbox.storage.saved_data import SavedData
from matchbox.ui import tunes
from matchbox.ui.colours import ORANGE
from matchbox.ui.drawing import draw
from matchbox.ui.scene import Scene
from matchbox.ui.stage import Stage
from matchbox.ui.status import Status
from matchbox.ui.text import WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.drivers.board import Board, Memory
    from matchbox.engine.registry import Kind
    from matchbox.ui.stage import Mode

FRAME_MS = 20
_NAP_MS = 4
_TOGETHER_MS = 1000  # the two buttons of the lock, so that one stuck down is not half of it
_NAMED = MODES + ("settings", "selftest")  # the other files in modes/ count as Play


class Gadget:
    """The caller owns the loop: `run` on a Pico, `step` by `step` in the simulator."""

    def __init__(self, board: Board, memory: Memory | None = None) -> None:
        """Without a `memory` to look after, as on a computer, all code stays loaded."""
        self.board, self._memory = board, memory
        self.saved = SavedData(Flash(board), self._let_go_of_the_brain)
        number, word = self.saved.settings.number, self.saved.settings.word
        layout = self.saved.layout
        self.stage = Stage(
            Buttons(board, [number(name + "_pin") for name in BUTTON_NAMES]),
            Lights(board, number("lights_pin"), layout, word("lights_order"), number("brightness")),
            Oled(board, number("sda_pin"), number("scl_pin"), word("display"), draw),
            Piezo(board, number("piezo_pin")),
            board.randbelow,
            Scene("play", self.saved.pupil),
        )
        self.usb = Usb(SerialPort(board), self.stage, self.saved)
        self.crashes = 0
        self._kind = self.saved.kind  # whose code is loaded
        self._rescued: object = None
        self._status = Status(self.stage)
        self._ticks = board.clock.ticks_ms()
        self._frame_at = self._leave_by = 0
        self._may_lock = [False] * len(BUTTON_NAMES)
        self._flow: Mode | None = None
        self._answered: int | None = None  # a press that the mode has yet to see
        self.switch("selftest" if self.stage.buttons.down[WHITE] else "play")

    def run(self) -> None:
        """Until Ctrl-C, which leaves everything dark and silent."""
        try:
            while True:
                self.step()
        finally:
            self.stop()

    def stop(self) -> None:
        self.stage.piezo.stop()
        self.stage.buttons.stop()
        self.stage.lights.off()
        self.stage.screen.stop()
        _attempt(lambda: self.switch("play"))  # which accounts for a game or a training run
        _attempt(self.saved.finish)

    def step(self) -> None:
        """A few milliseconds' work. An error in it is logged, and the gadget returns to Play."""
        try:
            self._step()
        except Exception as error:
            self.crashes += 1
            self._recover(error)

    def switch(self, mode: str, *arguments: object) -> None:
        """Leave whatever is going on, and start one of the files in modes/."""
        if self._flow:
            self._flow.close()  # MicroPython never runs the `finally` of a dropped generator
        stage = self.stage
        score = stage.scene.score
        stage.scene = Scene(mode if mode in _NAMED else "play", self.saved.pupil)
        stage.scene.score, self._leave_by = score, 0
        stage.active_at, stage.haste, stage.press = stage.now, 1, None
        self._mode, self._arguments, self._flow, self._answered = mode, arguments, None, None

    def _step(self) -> None:
        stage, clock = self.stage, self.board.clock
        ticks = clock.ticks_ms()
        stage.now = now = stage.now + clock.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        stage.buttons.poll()
        if self.saved.busy():
            stage.piezo.hush()
            self.saved.work()
        elif now >= self._frame_at or stage.buttons.waiting():
            late = min(max(now - self._frame_at, 0), FRAME_MS // 2)  # made up for next time
            self._frame_at = now + FRAME_MS - late
            self._frame(now)
            stage.piezo.work(now)
            if not self._has_a_press():
                stage.screen.work(now)
            if self._memory and not self._has_a_press():
                self._memory.tidy()
        elif not stage.screen.work(now):
            stage.piezo.work(now)
            if not self.usb.between_frames():
                clock.sleep_ms(min(self._frame_at - now, _NAP_MS))

    def _has_a_press(self) -> bool:
        return self._answered is not None or self.stage.buttons.waiting()

    def _frame(self, now: int) -> None:
        stage, saved = self.stage, self.saved
        stage.muted = saved.settings.values["sound"] == "off"
        WORDS.use(saved.settings.word("language"))
        press = stage.buttons.next_press() if self._answered is None else None
        if press is not None:
            stage.active_at = self._status.pressed_at = now
            self._may_lock[press] = stage.scene.mode == "play"
        # A mode light answers every press one frame ahead of the work, which can take a while.
        if press is None or press == WHITE:
            stage.press, self._answered = press or self._answered, None
            if not self._handle_buttons(now):
                self._advance()
        else:
            self._answered, self._frame_at = press, now
        limit = stage.scene.limit or saved.limit()
        self._status.draw(limit, saved.chosen.locked, bool(saved.troubles), saved.latest_for_fun)
        stage.lights.set_brightness(saved.settings.number("brightness"))
        stage.lights.show(now)
        self.usb.each_frame()

    def _handle_buttons(self, now: int) -> bool:
        """White, the holds and the idle timer, which work the same in every mode."""
        stage, locked = self.stage, self.saved.chosen.locked
        buttons, mode = stage.buttons, stage.scene.mode
        if mode == "selftest":
            return False
        in_a_game = stage.scene.in_a_game() and stage.scene.legend != STOP  # a visitor's
        stage.scene.leaving = in_a_game and now < self._leave_by
        if stage.press == WHITE and in_a_game and not stage.scene.leaving:
            self._leave_by, stage.press = now + controls.LEAVE_MS, None  # it may be a stray tap
            stage.refuse()
            return False
        if stage.press == WHITE:
            modes = LOCKED_MODES if locked else MODES
            stage.sound(tunes.TICK)
            self.switch(modes[(modes.index(mode) + 1) % len(modes)] if mode in modes else "play")
        elif buttons.held_ms(WHITE) >= controls.SETTINGS_HOLD_MS:
            buttons.use_hold(WHITE)
            if locked and in_a_game:
                return False
            self.switch("settings_locked" if locked else "settings")
        elif buttons.down[RED] and self._lock_held():
            buttons.use_hold(RED)
            buttons.use_hold(GREEN)
            self.switch("toggle_lock")
        elif now - stage.active_at >= controls.IDLE_MS and stage.scene.phase != "inviting":
            self.switch("play", True)
        else:
            return False
        return True

    def _lock_held(self) -> bool:
        """Red and green alone, from Play: not a palm, nor a press that meant something else."""
        buttons = self.stage.buttons
        if buttons.down.count(True) > 2:
            self._may_lock[RED] = False
        red, green = buttons.held_ms(RED), buttons.held_ms(GREEN)
        together = (
            abs(red - green) <= _TOGETHER_MS and self._may_lock[RED] and self._may_lock[GREEN]
        )
        return together and min(red, green) >= controls.LOCK_HOLD_MS

    def _advance(self) -> None:
        if self._flow is None:
            if self._memory:
                self._memory.loading()
                if self._mode != "play" and self._memory.is_short():
                    self.saved.pupil.put_away()
                    self._memory.drop(self._not_needed())
            module = __import__("matchbox.modes." + self._mode, None, None, ("run",))
            self._flow = module.run(self.stage, self.saved, *self._arguments)
        try:
            next(self._flow)
        except StopIteration as finished:
            self.switch(*(finished.value or ("play",)))
            self._advance()

    def _let_go_of_the_brain(self, next_kind: Kind) -> bool:
        """Returns whether the next should keep only its latest games in memory."""
        self.stage.scene.watch(self.saved.pupil)
        if not self._memory:
            return False
        self._memory.loading()
        is_another, self._kind = next_kind is not self._kind, next_kind
        if is_another or self._memory.is_small:
            self._memory.drop(self._not_needed())
        if is_another:  # before its brain is read, as loading takes far more room than it keeps
            next_kind.load("games.{}")
            WORDS.load(next_kind.name)
        return self._memory.is_small

    def _not_needed(self) -> tuple[str, ...]:
        """The code of every mode, and of every other game, is loaded again when it is needed."""
        unwanted = ["modes.", "flows.", "ui.chart", "storage.settings_template"]
        unwanted += ["engine.teacher", "engine.timeline", "engine.tint"]
        unwanted += [] if self._kind.needs_board else ["games.nine_squares"]
        for other in KINDS:
            if other is not self._kind:
                unwanted += ["games." + other.files, "engine." + other.files]
        if self.saved.let_go_of_named():
            unwanted += ["storage.named_brains", "engine.rule_set"]
        return tuple(["matchbox." + start for start in unwanted])

    def _recover(self, error: Exception) -> None:
        stage, saved = self.stage, self.saved
        _attempt(lambda: self.switch("trouble"))  # which runs the mode's own `finally`
        self.switch("trouble")
        # Shown from here, as the error may be one that no frame gets past.
        stage.clear()
        stage.lights.slots[:BEADS] = [ORANGE, 0] * (BEADS // 2)
        stage.lights.show(stage.now)
        _attempt(saved.recover)
        stage.scene.watch(saved.pupil)
        saved.report(("error", {}))
        if self.crashes == 1:  # an error that keeps coming back must not wear the flash
            _attempt(lambda: saved.log(self.board.describe(error)))
        if self._rescued != (now := (saved.pupil.game.name, saved.pupil.history.generation)):
            self._rescued = now  # once each, as the error may be in saving
            _attempt(saved.save)
        _attempt(lambda: self.usb.tell(self.board.describe(error)))


def _attempt(work: Callable[[], object]) -> None:
    """For recovery, which has to finish even if the error is in the code that it calls on."""
    try:
        work()
    except Exception:
        pass
