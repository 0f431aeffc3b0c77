"""Reading files on littlefs. Writing is in flash_writer.py, which starting up does not need."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.board import Storage

MISSING, FULL, CORRUPT = 2, 28, 84  # error numbers; MicroPython's errno names only the first


class Flash:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.unsettled: list[str] = []  # see flash_writer.py

    def pieces(self, path: str, first: int, size: int) -> Generator[memoryview, None, None]:
        """A file's `first` bytes, even if there are none, then the rest `size` at a time.

        Each piece overwrites the one before, which spares the garbage collector.
        """
        file, buffer = self.storage.open(path, "rb"), memoryview(bytearray(size))
        try:
            yield buffer[: file.readinto(buffer[:first]) or 0]
            while length := file.readinto(buffer):
                yield buffer[:length]
        finally:
            file.close()

    def read(self, path: str, most: int) -> bytes | None:
        """Up to `most` bytes of a file: None if it is missing, and no bytes if unreadable."""
        try:
            file = self.storage.open(path, "rb")
            try:
                return file.read(most)
            finally:
                file.close()
        except OSError as error:
            return None if error.errno == MISSING else b""
