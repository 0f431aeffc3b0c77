"""The visitors' log in flash: a header, and then a record for each game (see visit_record.py).

brains/visits   the first copy
spare/visits    the same again, always written second

It is far too big for a Pico's memory, so it is only ever read a page at a time.
"""

from __future__ import annotations

from matchbox.drivers.flash import CORRUPT
from matchbox.storage.sealed_file import FOLDERS
from matchbox.storage.visit_record import HEADER, SIZE, seal, visitor_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.storage.settings import Trouble

PATHS = tuple([folder + "/visits" for folder in FOLDERS])
MOST_VISITS, NEARLY_FULL = 2400, 2000  # games
_MOST_WAITING = 200  # games that the flash has refused


class VisitLog:
    """It knows nothing until it has been `read` to the end. Its writers pause between files."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self.newer = self.hurt = False
        self.last_visitor = 0
        self._stored = self._lost = 0  # records
        self._waiting: list[
            bytes
        ] = []  # the fields of those after that, until both copies have them
        self._held: dict[str, int] = {}  # the records in each sound copy
        self._damaged: list[str] = []

    def __len__(self) -> int:
        return self._stored + len(self._waiting)

    def read(self) -> Generator[bytes, None, None]:
        """Every record, a page at a time, from whichever copy has it."""
        from matchbox.storage.visit_copies import Copy, merge

        copies = [Copy(self._flash, path) for path in PATHS]
        self.newer = any(copy.newer for copy in copies)
        stored = lost = 0
        for page, gaps in merge(copies, 0 if self.newer else MOST_VISITS):
            stored, lost = stored + len(page) // SIZE, lost + gaps
            self.last_visitor = max(self.last_visitor, visitor_of(page[-SIZE:]))
            yield page
        del self._waiting[: max(stored - self._stored, 0)]
        self._stored, self._lost = stored, lost
        self._held = {copy.path: copy.held for copy in copies if copy.is_sound}
        copies.sort(key=lambda copy: copy.held)
        self._damaged = [copy.path for copy in copies if copy.damaged and not self.newer]
        self.hurt = bool(self._damaged) or self._held.get(PATHS[0], 0) < stored
        yield from self._new_records(stored)

    def troubles(self) -> list[Trouble]:
        if self.newer:
            return [("log_newer", {})]
        found: list[Trouble] = []
        if self.hurt:
            found.append(("log_lost", {"games": len(self) - self._lost}))
            if not self._lost and self._stored in self._held.values():
                found[0] = "log_spare", {}
        if len(self) >= NEARLY_FULL:
            what = "log_full" if len(self) >= MOST_VISITS else "log_filling"
            found.append((what, {"most": MOST_VISITS}))
        return found

    def add(self, fields: bytes) -> bytes:
        """`save` writes it, if there is room. Returns the record."""
        record = seal(len(self), fields)
        self.last_visitor = visitor_of(record)
        if not self.newer and len(self) < MOST_VISITS and len(self._waiting) < _MOST_WAITING:
            self._waiting.append(fields)
        return record

    def save(self) -> Iterator[None]:
        """Add the new games to each copy that has the old ones, and write any other afresh."""
        if self.newer or not (len(self) or self.hurt):
            return
        for path in self._damaged + [each for each in PATHS if each not in self._damaged]:
            held = self._held.get(path, -1)
            if held == len(self):
                continue
            if held >= self._stored:
                self._flash.append(path, self._new_records(held))
            else:
                self._write_afresh(path)
            self._held[path] = len(self)
            yield
        self._stored, self._waiting, self.hurt, self._lost = len(self), [], False, 0

    def _write_afresh(self, path: str) -> None:
        damaged = path in self._damaged
        if damaged and any(held >= self._stored for held in self._held.values()):
            self._flash.remove(path)  # the other copy has it all, and this makes room
        try:
            self._flash.replace(path, self._whole_file())
        except OSError as error:
            if error.errno != CORRUPT or not damaged:
                raise
            self._flash.set_aside([path])  # a wiped block stops all writing until its file goes
            self._flash.replace(path, self._whole_file())
        if damaged:
            self._damaged.remove(path)

    def _whole_file(self) -> Iterator[bytes]:
        from matchbox.storage.visit_copies import Copy, merge

        yield HEADER
        written = 0
        for page, _ in merge([Copy(self._flash, path) for path in PATHS], self._stored):
            written += len(page) // SIZE
            yield page
        for place in range(written, self._stored):
            yield seal(place)
        yield from self._new_records(self._stored)

    def _new_records(self, start: int) -> Iterator[bytes]:
        for place in range(start, len(self)):
            yield seal(place, self._waiting[place - self._stored])
