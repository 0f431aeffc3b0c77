"""The gadget: one loop that reads the buttons, runs the current mode and shows a frame."""

from __future__ import annotations

from matchbox import controls
from matchbox.colours import ORANGE
from matchbox.controls import GREEN, LOCKED_MODES, MODES, RED, WHITE
from matchbox.layout import BEADS
from matchbox.settings import LIMITS
from matchbox.shelf import Shelf
from matchbox.stage import Scene, Stage
from matchbox.status import Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.board import Board
    from matchbox.stage import Flow
    from matchbox.usb import Usb

FRAME_MS = 20
_NAP_MS = 4
_TOGETHER_MS = 1000  # the two buttons of the lock, so that one stuck down is not half of it
_NAMED = MODES + ("settings", "selftest")  # the other files in modes/ count as Play

# Modules, by how their names start. Those that the welcome can do without are loaded once it is
# showing, one a frame. Code is dropped again when a big brain needs the room.
_AFTER_THE_WELCOME = (
    "tunes drivers.piezo font_art font drawing engine.track captions drivers.oled "
    "drivers.console usb story visitors "
)
_SAVING = "drivers.flash_writer saving scribe "
_NIM = "engine.tint pile_view "
_NOT_FOR_NIM, _NOT_FOR_MENACE = "engine.noughts board_view ", "engine.tint engine.nim_ pile "
_PASSING = (
    "modes. visitors training chart font_art settings_text settings_typed "
    "engine.timeline engine.teacher engine.noughts_strategy "
)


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
        self._ahead = (_AFTER_THE_WELCOME + _NIM * self.shelf.is_nim() + _SAVING).split()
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
            if free and not stage.screen.work(now) and self._ahead:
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
        name = self._ahead.pop(0)
        __import__("matchbox." + name)
        if name == "drivers.oled":
            self.stage.fit_optional_parts(self.board)
        elif name == "usb":
            self.usb()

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
            if max(self.shelf.limit(), self.shelf.saved.history.generation) > LIMITS[0]:
                self._shed_code()
            module = __import__("matchbox.modes." + self._mode, None, None, ("run",))
            self._flow = module.run(self.stage, self.shelf)
        try:
            next(self._flow)
        except StopIteration:
            self.switch("play")

    def _shed_code(self) -> None:
        if self._mode in ("brain", "demo"):  # which hold a second brain, and save nothing
            self._unload(_PASSING + _SAVING)
            self._ahead = [name for name in self._ahead if name not in _SAVING.split()]
        else:
            self._unload(_PASSING)
            if not (self._ahead or self.crashes):  # loading them may be what went wrong
                self._ahead = _SAVING.split()

    def _make_room(self) -> None:
        self.stage.scene.watch(self.shelf.saved)
        nim = self.shelf.settings.word("game") == "nim"
        self._unload(_PASSING + (_NOT_FOR_NIM if nim else _NOT_FOR_MENACE))

    def _unload(self, modules: str) -> None:
        self.board.unload(tuple(["matchbox." + name for name in modules.split()]))

    def _recover(self, error: Exception) -> None:
        stage, shelf = self.stage, self.shelf
        self.switch("trouble")
        shelf.drop()  # what is in memory may be half changed, and may be why memory ran out
        self._make_room()
        # Shown from here, as the error may be one that no frame gets past.
        stage.clear()
        stage.lights.slots[:BEADS] = [ORANGE, 0] * (BEADS // 2)
        stage.lights.show(stage.now)
        shelf.report(("Something went wrong:", "run matchbox doctor", "the brains are safe"))
        try:
            report = self.board.describe(error)
            if self.crashes == 1:  # an error that keeps coming back must not wear the flash
                shelf.scribe().log(report)
            self.usb().console.say(report)
            self.usb().console.listen()
        except Exception:  # the error may be in the very code that would tell of it
            pass
        shelf.change_brain()
        stage.scene.watch(shelf.saved)
