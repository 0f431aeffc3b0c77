"""A flash that is only its files, for a browser, where there is no littlefs."""

import io
from collections.abc import Callable

from matchbox.drivers.flash import MISSING


class MemoryFlash:
    """As on littlefs, what is written to a file counts only once the file is closed.

    It never fills, its writes take no time, and every folder is already there.
    """

    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})
        self.spend: Callable[[int], object] = lambda us: None

    def files(self) -> "MemoryFlash":
        return self

    @property
    def os(self) -> "MemoryFlash":
        return self

    def open(self, path: str, mode: str) -> io.BytesIO:
        if mode == "rb":
            return io.BytesIO(self._read(path))
        file = _Writing(lambda data: self.contents.update({path: data}))
        file.write(self.contents.get(path, b"") if mode == "ab" else b"")
        return file

    def allow_ctrl_c(self, allow: bool) -> None:
        """Bare files have no serial port to be interrupted from."""

    def mkdir(self, path: str) -> None:
        """A folder is only the start of its files' paths."""

    def remove(self, path: str) -> None:
        self._read(path)
        del self.contents[path]

    def rename(self, old: str, new: str) -> None:
        data = self._read(old)
        del self.contents[old]
        self.contents[new] = data

    def _read(self, path: str) -> bytes:
        if path not in self.contents:
            raise OSError(MISSING, path)
        return self.contents[path]


class _Writing(io.BytesIO):
    def __init__(self, commit: Callable[[bytes], object]) -> None:
        self._commit = commit

    def close(self) -> None:
        if not self.closed:
            self._commit(self.getvalue())
        super().close()
