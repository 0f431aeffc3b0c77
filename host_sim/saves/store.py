"""The one store of all that a user makes: files by path, saved together and tried until kept.

experiments/NAME.json    the page's own work. Whatever is put here is saved and backed up
undo/N.json              what has been replaced, forgotten or deleted
anything else            the gadget's flash
"""

import base64
import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import NamedTuple

from host_sim.chips.memory_flash import MemoryFlash

WORK, UNDO = "experiments", "undo"
# Safe as a file's name on every system. Windows keeps a few for its devices.
FILE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\.)[a-z0-9-]{1,40}\.json")
RETRY_MS = 2000

Changes = dict[str, bytes | None]  # None removes a file


class Trouble(NamedTuple):
    kind: str  # full, blocked, newer or failed
    cause: str = ""


class Section(MutableMapping[str, bytes]):
    """The files in one of the store's folders, by name."""

    def __init__(self, contents: dict[str, bytes], folder: str) -> None:
        self._contents, self._start = contents, f"{folder}/"

    def __getitem__(self, name: str) -> bytes:
        return self._contents[self._start + name]

    def __setitem__(self, name: str, data: bytes) -> None:
        if not FILE_NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a name that the store can keep")
        self._contents[self._start + name] = data

    def __delitem__(self, name: str) -> None:
        del self._contents[self._start + name]

    def __iter__(self) -> Iterator[str]:
        inside = (path for path in self._contents if path.startswith(self._start))
        return iter([path.removeprefix(self._start) for path in inside])

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Store(MemoryFlash):
    """A change never fails, as it is made in memory. `save` then hands it to `write`.

    `write` is given a number, and changes to keep all together or not at all. It answers with
    `written`, at once or later. With no `write`, the store is a throwaway.
    """

    def __init__(
        self,
        contents: Mapping[str, bytes] | None = None,
        write: Callable[[int, Changes], object] | None = None,
    ) -> None:
        super().__init__(dict(contents or {}))
        self.work, self.undo = Section(self.contents, WORK), Section(self.contents, UNDO)
        self.lasting = write is not None
        self.trouble: Trouble | None = None  # with the latest write
        self.damage: list[str] = []  # sentences about what was wrong when it was opened
        self._write = write
        self._sent = dict(self.contents)
        self._unsaved: dict[str, int] = {}  # the number of the write that last changed each path
        self._writes = 0
        self._waited_ms = 0.0

    @property
    def is_saved(self) -> bool:
        return not self._write or (not self._unsaved and self.contents == self._sent)

    def save(self, ms: float = 0) -> None:
        """Write what has changed. After some `ms`, what was refused is tried again by itself."""
        self._waited_ms += ms
        retrying = self.trouble and self._unsaved and self._waited_ms >= RETRY_MS
        if not self._write or (self.contents == self._sent and not retrying):
            return
        self._writes += 1
        for path in self.contents.keys() | self._sent.keys():
            if self.contents.get(path) != self._sent.get(path):
                self._unsaved[path] = self._writes
        self._sent, self._waited_ms = dict(self.contents), 0
        self._write(self._writes, {path: self.contents.get(path) for path in self._unsaved})

    def written(self, number: int, trouble: Trouble | None) -> None:
        self.trouble = trouble
        if not trouble:
            self._unsaved = {path: last for path, last in self._unsaved.items() if last > number}


def on_the_gadget(path: str) -> bool:
    return not path.startswith((f"{WORK}/", f"{UNDO}/"))


def as_text(changes: Changes) -> dict[str, str | None]:
    """For JSON."""
    return {
        path: None if data is None else base64.b64encode(data).decode()
        for path, data in changes.items()
    }


def from_text(text: object) -> bytes:
    """What is not base64 goes on as it is, for its reader to find damaged."""
    with suppress(ValueError):
        if isinstance(text, str):
            return base64.b64decode(text)
    return str(text).encode(errors="replace")
