"""Files on littlefs, written so that a power cut leaves the old contents or the new."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable

    from matchbox.drivers.board import FileSystem

MISSING, TOO_LONG, FULL, CORRUPT = 2, 27, 28, 84  # MicroPython's errno names only the first
SET_ASIDE = "damaged"
_PIECE = 256  # bytes
_COMMITS_A_BLOCK = 16


class Flash:
    """It makes a file's folder if it has to. Failures are OSErrors."""

    def __init__(self, files: FileSystem) -> None:
        self.files = files
        self._new_folders: list[str] = []  # until they are settled

    def read(self, path: str, most: int) -> bytes | None:
        """Up to `most` bytes of a file, or None if it is missing."""
        try:
            file = self.files.open(path, "rb")
        except OSError as error:
            if error.errno == MISSING:
                return None
            raise
        try:
            pieces = []  # asking for `most` at once would need a hole that big in the heap
            while most and (piece := file.read(min(most, _PIECE))):
                pieces.append(piece)
                most -= len(piece)
        finally:
            file.close()
        return b"".join(pieces)

    def read_parts(self, path: str, *sizes: int) -> list[bytes]:
        """The start of a file, in parts of up to these sizes, with no copying."""
        file = self.files.open(path, "rb")
        try:
            return [file.read(size) for size in sizes]
        finally:
            file.close()

    def exists(self, path: str) -> bool:
        """Even if it cannot be read."""
        try:
            return self.read(path, 0) is not None
        except OSError:
            return True

    def pieces(self, path: str, first: int, size: int) -> Generator[memoryview, None, None]:
        """A file's `first` bytes, even if there are none, then the rest `size` at a time.

        Each piece overwrites the one before, which spares the garbage collector.
        """
        file, buffer = self.files.open(path, "rb"), memoryview(bytearray(size))
        try:
            yield buffer[: file.readinto(buffer[:first]) or 0]
            while length := file.readinto(buffer):
                yield buffer[:length]
        finally:
            file.close()

    def read_into(self, buffer: bytearray, path: str, start: int) -> None:
        file = self.files.open(path, "rb")
        try:
            file.seek(start)
            file.readinto(memoryview(buffer))
        finally:
            file.close()

    def append(self, path: str, pieces: Iterable[bytes]) -> None:
        """littlefs commits at close, so all of the pieces are added or none."""
        self._write(path, "ab", pieces)

    def replace(self, path: str, pieces: Iterable[bytes]) -> None:
        scratch = path + ".new"
        try:
            self._write(scratch, "wb", pieces)
        except OSError:
            self.remove(scratch)
            raise
        self._unbroken(lambda: self.files.os.rename(scratch, path))
        self.settle(self._new_folders)
        self._new_folders = []

    def remove(self, path: str) -> None:
        try:
            self._unbroken(lambda: self.files.os.remove(path))
        except OSError as error:
            if error.errno != MISSING:
                raise

    def settle(self, folders: list[str]) -> None:
        """Make sure that the loss of one flash block cannot take a folder away.

        littlefs logs a folder in a pair of blocks, but leaves the second blank until the first
        is full. Losing a lone block would stop the mount, and MicroPython would then format.
        """
        for folder in sorted(set(folders + [_parent(folder) for folder in folders])):
            scratch = (folder + "/settle.new").lstrip("/")
            for _ in range(_COMMITS_A_BLOCK // 2):
                self._write(scratch, "wb", ())
                self.remove(scratch)

    def set_aside(self, paths: list[str]) -> None:
        """Keep a copy of what can be read of some damaged files, each under a name of its own."""
        for path in paths:
            from matchbox.drivers import damaged_files  # most gadgets never need it

            try:
                damaged_files.keep(self, SET_ASIDE, path)
            except OSError as error:
                if error.errno != CORRUPT:
                    raise
                # A file with a wiped block stops littlefs from finding free space until it goes.
                damaged_files.remove_and_keep(self, SET_ASIDE, paths)
                return

    def _write(self, path: str, mode: str, pieces: Iterable[bytes]) -> None:
        def write() -> None:
            try:
                file = self.files.open(path, mode)
            except OSError as error:
                if error.errno != MISSING:
                    raise
                self.files.os.mkdir(_parent(path))
                self._new_folders.append(_parent(path))
                file = self.files.open(path, mode)
            try:
                for piece in pieces:
                    file.write(piece)
            finally:
                file.close()

        self._unbroken(write)

    def _unbroken(self, change: Callable[[], None]) -> None:
        """Ctrl-C in the middle of a change would commit half of it, so it has to wait."""
        self.files.allow_ctrl_c(False)
        try:
            change()
        finally:
            self.files.allow_ctrl_c(True)


def _parent(path: str) -> str:
    return path.rpartition("/")[0]
