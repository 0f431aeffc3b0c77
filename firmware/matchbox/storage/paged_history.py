"""A history that keeps its old games in flash, as a Pico has no room for them beside its code."""

from __future__ import annotations

from array import array
from binascii import crc32

from matchbox.engine.history import History
from matchbox.storage.sealed_file import FOLDERS, HEADER_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.flash import Flash
    from matchbox.engine.protocol import Game

_IN_FLASH = bytearray()  # in the place of a page
_LATEST_KEPT = _OTHERS_KEPT = 2  # pages, as a run of games can lie across two


class PagedHistory(History):
    """It is only good for as long as its files are not replaced."""

    def __init__(self, flash: Flash, game: Game) -> None:
        super().__init__(game)
        self._flash = flash
        self._checksums = array("I")  # of each page that has been left to the flash
        self._fetched: list[tuple[int, bytearray]] = []

    def leave_to_flash(self, safe: int) -> None:
        """The flash has this many games, so they need not be in memory as well."""
        pages = min(safe // self.page_size, len(self._pages) - _LATEST_KEPT)
        for number in range(len(self._checksums), pages):
            self.score()  # or it would have to read them all back
            self._checksums.append(crc32(self._pages[number]))
            self._pages[number] = _IN_FLASH

    def forget_fetched(self) -> None:
        self._fetched = []

    def _begins_with(self, number: int, data: memoryview) -> bool:
        if self._pages[number] is _IN_FLASH and len(data) == self.page_size * self.record_size:
            return bool(crc32(data) == self._checksums[number])
        return super()._begins_with(number, data)

    def _page(self, number: int) -> bytearray:
        if self._pages[number] is not _IN_FLASH:
            return self._pages[number]
        for fetched, page in self._fetched:
            if fetched == number:
                return page
        page = self._fetch(number)
        self._fetched = self._fetched[1 - _OTHERS_KEPT :] + [(number, page)]
        return page

    def _fetch(self, number: int) -> bytearray:
        page = bytearray(self.page_size * self.record_size)
        for folder in FOLDERS:
            try:
                path = f"{folder}/{self.game.name}.games"
                self._flash.read_into(page, path, HEADER_SIZE + number * len(page))
            except OSError:
                continue
            if crc32(page) == self._checksums[number]:
                return page
        raise ValueError("the games in flash have changed")
