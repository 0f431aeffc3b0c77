"""A Pico's files as the firmware's `FileSystem`, so that its saving code can run here."""

import io
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass

from host_sim.usb.stopped_pico import Pico

_MOST_READ = 65536  # more than the store ever asks of a file
_PIECE = 1536  # small enough for a fragmented heap

# A file is gathered in the Pico's memory and then written in one go, deaf to Ctrl-C. So a cable
# pulled half way leaves nothing open for MicroPython to close, and commit, later.
_ON_THE_PICO = """\
import binascii, micropython, os
pieces = []
def add(text):
    pieces.append(binascii.a2b_base64(text))
def write(path, mode):
    micropython.kbd_intr(-1)
    try:
        with open(path, mode) as file:
            for piece in pieces:
                file.write(piece)
    finally:
        pieces.clear()
        micropython.kbd_intr(3)
def read(path, most):
    with open(path, 'rb') as file:
        while most > 0 and (piece := file.read(384)):
            print(binascii.b2a_base64(piece))
            most -= len(piece)
def checksum(path):
    crc = 0
    try:
        with open(path, 'rb') as file:
            while piece := file.read(1024):
                crc = binascii.crc32(piece, crc)
    except OSError:
        return None
    return crc
def survey(folder, checked):
    for entry in os.ilistdir(folder or '.'):
        path = folder + entry[0]
        if entry[1] == 0x4000:
            print((path + '/', 0, None))
            survey(path + '/', checked)
        else:
            print((path, entry[3], checksum(path) if path in checked else None))
"""


@dataclass(frozen=True)
class Entry:
    size: int
    crc: int | None


class PicoFiles:
    def __init__(self, pico: Pico) -> None:
        self._pico = pico
        pico.run(_ON_THE_PICO)

    @property
    def os(self) -> "PicoFiles":
        return self

    def open(self, path: str, mode: str) -> "_File":
        """Writing happens when the file is closed, but a missing folder is an error at once."""
        if mode != "rb":
            if folder := path.rpartition("/")[0]:
                self._pico.run(f"os.stat({folder!r})")
            return _Writing(self._pico, path, mode)
        lines, error = self._pico.attempt(f"read({path!r}, {_MOST_READ})")
        if error and not lines:
            raise error
        return _File(b"".join(map(b64decode, lines)), error)

    def allow_ctrl_c(self, allow: bool) -> None:
        """The Pico does this for itself, around each write."""

    def mkdir(self, path: str) -> None:
        self._pico.run(f"os.mkdir({path!r})")

    def remove(self, path: str) -> None:
        """littlefs takes an empty folder too."""
        self._pico.run(f"os.remove({path!r})")

    def rename(self, old: str, new: str) -> None:
        self._pico.run(f"os.rename({old!r}, {new!r})")

    def survey(self, checked: Iterable[str] = ()) -> dict[str, Entry]:
        """Every file, and every folder with a / after it. Those in `checked` get a CRC-32."""
        found = self._pico.run(f"survey('', {tuple(checked)!r})")
        return {path: Entry(size, crc) for path, size, crc in found}

    def free_bytes(self) -> int:
        """MicroPython counts each folder's two blocks twice, so its figure can even be negative."""
        size, _, _, free = self._pico.run("print(os.statvfs('.')[:4])")[0]
        if free >= 2**31:  # as a 64-bit build gives a negative one
            free -= 2**32
        folders = sum(path.endswith("/") for path in self.survey())
        return int(size * max(free + 2 * folders, 0))


class _File:
    """Contents that are already here. If reading them ended in an error, so does reading this."""

    def __init__(self, data: bytes = b"", error: OSError | None = None) -> None:
        self._data, self._error = io.BytesIO(data), error

    def read(self, size: int) -> bytes:
        piece = self._data.read(size)
        if self._error and len(piece) < size:
            raise self._error
        return piece

    def readinto(self, buffer: memoryview) -> int:
        piece = self.read(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)

    def seek(self, at: int) -> int:
        return self._data.seek(at)

    def write(self, data: bytes) -> int:
        return self._data.write(data)

    def close(self) -> None:
        self._data.close()


class _Writing(_File):
    def __init__(self, pico: Pico, path: str, mode: str) -> None:
        super().__init__()
        self._pico, self._path, self._mode = pico, path, mode

    def close(self) -> None:
        data = self._data.getvalue()
        steps = [
            f"add({b64encode(data[at : at + _PIECE])!r})" for at in range(0, len(data), _PIECE)
        ]
        for step in steps[:-1]:
            self._pico.run(step)
        self._pico.run("\n".join([*steps[-1:], f"write({self._path!r}, {self._mode!r})"]))
