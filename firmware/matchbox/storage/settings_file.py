"""Writing settings.txt: a whole new one, or one line of somebody's own."""

from __future__ import annotations

from matchbox.storage.board_record import BoardRecord
from matchbox.storage.settings import (
    MAX_BYTES,
    SETTINGS_FILE,
    WIRING,
    Settings,
    defaults_of,
    entry,
    lines_of,
    read_settings,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.storage.settings import Value

TOO_LONG = 27  # the error number for a file that has grown too large


class SettingsFile(Settings):
    def __init__(self, flash: Flash) -> None:
        data = read_settings(flash)
        super().__init__(data, lambda: BoardRecord(flash).name())
        self._flash = flash
        self._exists = data is not None
        self._unsaved: list[str] = []
        self._on_record = not self.known

    def change(self, name: str, value: Value) -> None:
        if value != self.values[name]:
            self.values[name] = value
            self._unsaved.append(name)
            if name == "board":
                usual, self._on_record = defaults_of(str(value)), False
                self.values.update({each: usual[each] for each in WIRING})

    def make(self) -> Iterator[None]:
        """So that there is a file for people to find and edit."""
        if not self._exists and not self._unsaved:
            self._write(_new_file())
            yield

    def save(self) -> Iterator[None]:
        if self._unsaved and not self.frozen:
            self._save_changes()
            yield
        if not self._on_record:  # somebody may have typed its name, or a copy may be damaged
            yield from BoardRecord(self._flash).keep(self.word("board"))
            self._on_record = True

    def _save_changes(self) -> None:
        data = None if self.unreadable else self._flash.read(SETTINGS_FILE, MAX_BYTES + 1)
        for name in self._unsaved:
            data = without_wiring(data) if name == "board" else data
            data = edited(data, name, self.values[name])
        assert data
        if len(data) > MAX_BYTES:
            raise OSError(TOO_LONG, "too long")
        if self.unreadable:
            self._flash.set_aside([SETTINGS_FILE])
        self._write(data)

    def _write(self, data: bytes) -> None:
        self._flash.replace(SETTINGS_FILE, [data])
        self._exists, self.unreadable, self._unsaved = True, False, []


def edited(data: bytes | None, name: str, value: Value) -> bytes:
    """The file with one setting changed. Comments and other lines stay as they were typed."""
    lines = lines_of(data or _new_file())
    while lines and not lines[-1].strip():
        lines.pop()
    setting = f"{name} = {value}".encode()
    found = [at for at in range(len(lines)) if entry(lines[at])[0] == name]
    for at in found:
        comment = lines[at].find(b"#")
        lines[at] = setting + (b"  " + lines[at][comment:] if comment >= 0 else b"")
    return b"\r\n".join(lines if found else lines + [setting]) + b"\r\n"


def without_wiring(data: bytes | None) -> bytes:
    """For a change of board: what was said of the old one's parts is not true of the new."""
    lines = lines_of(data or _new_file())
    return b"\r\n".join([line for line in lines if entry(line)[0] not in WIRING])


def _new_file() -> bytes:
    from matchbox.storage.settings_template import template  # most gadgets never need it

    return template()
