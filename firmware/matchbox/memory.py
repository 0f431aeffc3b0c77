"""When the firmware's code comes into a Pico's memory, and when it leaves.

Starting up loads only what the welcome needs. The rest follows from here, a module a frame, so
that no game waits for it. Anything that is wanted sooner is simply imported where it is used.
"""

from __future__ import annotations

from matchbox.settings import LIMITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.gadget import Gadget

# To load. Each comes after those that it imports, which keeps every step short.
_PARTS = (
    "tunes drivers.piezo font_art font drawing engine.track captions drivers.oled "
    "drivers.console usb "
)
_NIM = "engine.tint pile_view "
_STORAGE = "loading drivers.flash_writer saving scribe "

# To unload: every module whose name starts with one of these.
_ONLY_NIM = "engine.tint engine.nim_strategy pile "
_ONLY_MENACE = "engine.noughts board_view "
_ONE_MODE = (
    "modes. visitors training chart font_art settings_text settings_typed "
    "engine.timeline engine.teacher engine.noughts_strategy "
)
_TWO_BRAINS = ("brain", "demo")  # the modes that hold a second one, and save nothing


class Memory:
    def __init__(self, gadget: Gadget) -> None:
        self._gadget = gadget
        game = _NIM if gadget.shelf.is_nim() else ""
        self._ahead = (_PARTS + "story " + game + "visitors " + _STORAGE).split()
        self._has_storage = True  # whether _STORAGE is loaded, or on its way

    def work(self, may_retry: bool) -> None:
        """Load the next module, if any is waiting."""
        if not self._ahead:
            return
        name = self._ahead.pop(0)
        try:
            __import__("matchbox." + name)
            self._fit(name)
        except MemoryError:
            if may_retry:
                self._ahead.append(name)
            raise

    def before_mode(self, mode: str) -> None:
        """A small brain leaves room for all of the code. MENACE, or a long history, does not."""
        shelf = self._gadget.shelf
        if not shelf.is_nim() or max(shelf.limit(), shelf.saved.history.generation) > LIMITS[0]:
            self._unload(_ONE_MODE)
            if mode in _TWO_BRAINS:
                self._unload(_STORAGE)
                self._ahead = [name for name in self._ahead if name not in _STORAGE.split()]
                self._has_storage = False
        if mode not in _TWO_BRAINS and not self._has_storage:
            self._ahead += _STORAGE.split()
            self._has_storage = True

    def before_brain(self) -> None:
        """Make all the room there is for the brain that is about to be read."""
        nim = self._gadget.shelf.settings.word("game") == "nim"
        self._unload(_ONE_MODE + (_ONLY_MENACE if nim else _ONLY_NIM))

    def _fit(self, name: str) -> None:
        board, stage = self._gadget.board, self._gadget.stage
        number, word = stage.settings.number, stage.settings.word
        if name == "drivers.piezo":
            from matchbox.drivers.piezo import Piezo

            stage.piezo = Piezo(board, number("piezo_pin"))
        elif name == "drivers.oled":
            from matchbox.drivers.oled import Oled

            screen = Oled(board, number("sda_pin"), number("scl_pin"), word("display"))
            screen.rows, stage.screen = stage.screen.rows, screen
        elif name == "usb":
            self._gadget.usb()

    def _unload(self, starts: str) -> None:
        self._gadget.board.unload(tuple(["matchbox." + start for start in starts.split()]))
