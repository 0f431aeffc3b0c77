"""The queue of what a Shelf has yet to write, and what is done when the flash refuses."""

from __future__ import annotations

from matchbox import wiring
from matchbox.drivers.flash import FULL
from matchbox.drivers.flash_writer import FlashWriter
from matchbox.engine.history import History
from matchbox.loading import load_brain
from matchbox.saving import replace_brain, save_brain, save_chosen
from matchbox.store import SavedBrain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from matchbox.shelf import Shelf

CRASH_LOG = "crash.txt"
_LOG_BYTES = 500  # littlefs keeps a file this small in its folder's own block


class Scribe:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._flash = FlashWriter.beside(shelf.flash)
        self._chores: list[Callable[[], Iterator[None]]] = []
        self._doing: Iterator[None] | None = None

    def everything(self) -> None:
        """The brain, and whatever else is waiting to be written."""
        shelf = self._shelf
        self._chores.append(lambda: save_brain(shelf.saved))
        if not shelf.settings.exists:  # so that there is a file for people to find and edit
            self.setting("sound")
        for name in shelf.settings.unsaved:
            self.setting(name)
        if shelf.chosen.damaged or shelf.chosen.unsaved:
            self.chosen()

    def forget(self) -> None:
        saved = self._shelf.saved
        self._chores.append(lambda: replace_brain(saved, History(saved.game)))

    def chosen(self) -> None:
        self._chores.append(lambda: save_chosen(self._shelf.chosen))

    def setting(self, name: str) -> None:
        self._shelf.settings.exists = True
        if not self._shelf.settings.frozen:
            self._chores.append(lambda: self._save_setting(name))

    def log(self, report: str) -> None:
        """Keep the end of a traceback for `matchbox doctor`, unless it is already there."""
        data = report.encode()[-_LOG_BYTES:]

        def write() -> Iterator[None]:
            if self._flash.read(CRASH_LOG, _LOG_BYTES) != data:
                self._flash.replace(CRASH_LOG, [data])
            yield

        self._chores.append(write)

    def work(self) -> bool:
        """Write the next file. Returns whether there is more to do."""
        if not self._chores:
            return False
        try:
            self._doing = self._doing or self._chores[0]()
            next(self._doing)
            return True
        except StopIteration:
            pass
        except OSError as error:
            if error.errno != FULL and not self._shelf.swept:
                self._shelf.swept, self._doing = True, None
                self._chores.insert(0, self._sweep)  # and then try again
                return True
            what = "The flash is full:" if error.errno == FULL else "A flash fault:"
            self._shelf.report(
                (what, "cannot save", f"error {error.errno}; what was saved before is safe")
            )
        self._doing = None
        self._chores.pop(0)
        return bool(self._chores)

    def _sweep(self) -> Iterator[None]:
        """One file with a wiped block, of any brain, stops all writing until it is set aside."""
        from matchbox.engine.registry import NAMES, game_named

        shelf = self._shelf
        if shelf.saved.damaged:
            yield from save_brain(shelf.saved)
        for name in NAMES:
            if name == shelf.saved.game.name:
                continue
            saved = SavedBrain(shelf.flash, game_named(name))
            yield from load_brain(saved)
            if saved.hurt:
                shelf.report_on(saved)
                yield from save_brain(saved)

    def _save_setting(self, name: str) -> Iterator[None]:
        from matchbox.settings_text import edited

        settings, path = self._shelf.settings, wiring.SETTINGS_FILE
        if name not in settings.unsaved:
            settings.unsaved.append(name)
        data = wiring.read_settings(self._flash.storage)
        if settings.unreadable:
            self._flash.set_aside([path])
            data = None
        data = edited(data, name, settings.values[name])
        if len(data) <= wiring.MAX_BYTES:
            self._flash.replace(path, [data])
        else:
            self._shelf.report((path, "is too long", f"{name} was changed but not saved"))
        settings.unsaved.remove(name)
        settings.unreadable = False
        yield from self._flash.settle()
