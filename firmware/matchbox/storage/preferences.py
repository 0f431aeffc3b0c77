"""The settings of a gadget that is running.

The code that reads and edits settings.txt is large and seldom needed. So this never holds on to it,
but loads it again whenever there is something to write.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.board import Board
    from matchbox.drivers.flash import Flash
    from matchbox.storage.settings import Value


class Preferences:
    def __init__(self, flash: Flash, board: Board | None) -> None:
        from matchbox.storage.settings import (
            CHOICES,
            DEFAULTS,
            SETTINGS_FILE,
            layout_of,
            settings_on,
        )

        file = settings_on(flash, board)
        self.choices, self.defaults = CHOICES, DEFAULTS
        self.values, self.troubles = file.values, file.troubles
        self.profile, self.known = file.profile, file.known
        self.layout = layout_of(self.values)  # as it was at power-on
        self._flash, self._path = flash, SETTINGS_FILE
        self._unreadable = file.unreadable
        self._changed: list[str] = []
        self._is_checked = False  # whether the file, and any record of the board, have been seen to

    def number(self, name: str) -> int:
        return int(self.values[name])

    def word(self, name: str) -> str:
        return str(self.values[name])

    def change(self, name: str, value: Value) -> None:
        if value != self.values[name]:
            self.values[name] = value
            self._changed.append(name)

    def has_changes(self) -> bool:
        return bool(self._changed)

    def save(self) -> Iterator[None]:
        if self._changed:
            yield from self._write()

    def check(self) -> Iterator[None]:
        """Once: make a file for people to find and edit, and keep the record of the board."""
        if not self._is_checked and not self._flash.exists(self._path):
            yield from self._write()
        elif not self._is_checked and self.known:
            from matchbox.storage.board_record import BoardRecord

            yield from BoardRecord(self._flash).keep(self.word("board"))
        self._is_checked = True

    def _write(self) -> Iterator[None]:
        from matchbox.storage.settings_file import SettingsFile

        file = SettingsFile(self._flash)
        file.unreadable = self._unreadable  # a passing fault must not have it replaced
        for name in self._changed:
            file.values[name] = ""  # so that it is written, even if the file could not be read
            file.change(name, self.values[name])
        yield from file.make()
        yield from file.save()
        if "board" in self._changed:
            self.values.update(file.values)
        self._changed, self._unreadable = [], file.unreadable
