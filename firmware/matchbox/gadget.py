"""The gadget: one loop that reads the buttons, runs the current mode and shows a frame."""

from __future__ import annotations

from matchbox import controls
from matchbox.colours import ORANGE
from matchbox.controls import GREEN, LOCKED_MODES, MODES, RED, WHITE
from matchbox.layout import BEADS
from matchbox.shelf import Shelf
from matchbox.stage import Scene, Stage
from matchbox.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.board import Board
    from matchbox.memory import Memory
    from matchbox.stage import Flow
    from matchbox.usb import Usb

FRAME_MS = 20
_NAP_MS = 4
_TOGETHER_MS = 1000  # the two buttons of the lock, so that one stuck down is not half of it
_NAMED = MODES + ("settings", "selftest")  # the other files in modes/ count as Play
_TRIES = 3  # at loading code, which may itself be what goes wrong


class Gadget:
    """The caller owns the loop: `run` on a Pico, `step` by `step` in the simulator."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shelf = Shelf(board)
        self.stage = Stage(board, self.shelf.settings, Scene("play", self.shelf.saved))
        self.shelf.on_drop = self._make_room
        self.crashes = 0
        self._status = Status(self.stage, self.shelf)
        self._ticks = board.clock.ticks_ms()
        self._frame_at = 0
        self._may_lock = [False] * len(controls.BUTTON_NAMES)
        self._flow: Flow | None = None
        self._answered: int | None = None  # a press that the mode has yet to see
        self._usb: Usb | None = None
        self._memory: Memory | None = None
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

    def step(self) -> None:
        """A few milliseconds' work. An error in it is logged, and the gadget returns to Play."""
        try:
            self._step()
        except Exception as error:
            self.crashes += 1
            self._recover(error)

    def switch(self, mode: str) -> None:
        """Leave whatever is going on, and start one of the files in modes/."""
        if self._flow:
            self._flow.close()  # MicroPython never runs the `finally` of a dropped generator
        stage = self.stage
        stage.scene = Scene(mode if mode in _NAMED else "play", self.shelf.saved)
        stage.active_at, stage.haste, stage.press = stage.now, 1, None
        self._mode, self._flow, self._answered = mode, None, None

    def park(self) -> None:
        """Stop what is going on and write all that is unsaved, as before a planned power-off."""
        self.switch("play")
        self.shelf.finish()

    def usb(self) -> Usb:
        if not self._usb:
            from matchbox.usb import Usb

            self._usb = Usb(self.board, self.stage, self.shelf)
        return self._usb

    def _step(self) -> None:
        stage, clock = self.stage, self.board.clock
        ticks = clock.ticks_ms()
        stage.now = now = stage.now + clock.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        stage.buttons.poll()
        if self.shelf.busy():
            stage.piezo.hush()
            self.shelf.work()
            return
        if now >= self._frame_at or stage.buttons.waiting():
            late = min(max(now - self._frame_at, 0), FRAME_MS // 2)  # made up for next time
            self._frame_at = now + FRAME_MS - late
            self._frame(now)
            stage.piezo.work(now)
            free = self._answered is None and not stage.buttons.waiting()
            if free and not stage.screen.work(now):
                self._load_ahead()
        elif not stage.screen.work(now):
            stage.piezo.work(now)
            if not (self._usb and self._usb.between_frames()):
                clock.sleep_ms(min(self._frame_at - now, _NAP_MS))

    def _frame(self, now: int) -> None:
        stage = self.stage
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
        self._status.draw()
        stage.lights.show(now)
        if self._usb:
            self._usb.each_frame()

    def _load_ahead(self) -> None:
        if self._memory:
            self._memory.work(may_retry=self.crashes < _TRIES)
        elif self.crashes < _TRIES:
            from matchbox.memory import Memory

            self._memory = Memory(self)

    def _handle_buttons(self, now: int) -> bool:
        """White, the holds and the idle timer, which work the same in every mode."""
        stage, locked = self.stage, self.shelf.chosen.locked
        buttons, mode = stage.buttons, stage.scene.mode
        if mode == "selftest":
            return False
        if stage.press == WHITE:
            modes = LOCKED_MODES if locked else MODES
            stage.tick()
            self.switch(modes[(modes.index(mode) + 1) % len(modes)] if mode in modes else "play")
        elif buttons.held_ms(WHITE) >= controls.SETTINGS_HOLD_MS:
            buttons.use_hold(WHITE)
            self.switch("locked" if locked else "settings")
        elif buttons.down[RED] and self._lock_held():
            buttons.use_hold(RED)
            buttons.use_hold(GREEN)
            self.switch("lock")
        elif now - stage.active_at >= controls.IDLE_MS and stage.scene.phase != "inviting":
            self.switch("invite")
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
                self._memory.before_mode(self._mode)
            module = __import__("matchbox.modes." + self._mode, None, None, ("run",))
            self._flow = module.run(self.stage, self.shelf)
        try:
            next(self._flow)
        except StopIteration:
            self.switch("play")

    def _make_room(self) -> None:
        self.stage.scene.watch(self.shelf.saved)
        if self._memory:
            self._memory.before_brain()

    def _recover(self, error: Exception) -> None:
        stage, shelf = self.stage, self.shelf
        _attempt(lambda: self.switch("trouble"))  # which runs the mode's own `finally`
        self.switch("trouble")
        shelf.drop()  # what is in memory may be half changed, and may be why memory ran out
        self._make_room()
        # Shown from here, as the error may be one that no frame gets past.
        stage.clear()
        stage.lights.slots[:BEADS] = [ORANGE, 0] * (BEADS // 2)
        stage.lights.show(stage.now)
        shelf.report(("Something went wrong:", "run matchbox doctor", "the brains are safe"))
        if self.crashes == 1:  # an error that keeps coming back must not wear the flash
            _attempt(lambda: shelf.scribe().log(self.board.describe(error)))
        _attempt(lambda: self.usb().tell(self.board.describe(error)))
        shelf.change_brain()
        stage.scene.watch(shelf.saved)


def _attempt(work: Callable[[], object]) -> None:
    """For recovery, which has to finish even if the error is in the code that it calls on."""
    try:
        work()
    except Exception:
        pass
