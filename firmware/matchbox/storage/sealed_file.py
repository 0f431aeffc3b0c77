"""How our binary files begin, and the kind of file that is written whole under one checksum.

Each starts with ten bytes that no later format may change: "MBXB", a letter for its kind, the
format version, and a CRC-32 of those six, which tells a newer file from a damaged one.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.flash import Flash

VERSION = 1
HEADER_SIZE = 10
FOLDERS = ("brains", "spare")  # each copy has a folder, so that they share no flash block
_MAGIC = b"MBXB"


def header(kind: bytes, version: int = VERSION) -> bytes:
    start = _MAGIC + kind + bytes([version])
    return start + _checksum(start)


def is_newer(data: bytes) -> bool:
    return len(data) > 5 and data[5] > VERSION and data[:HEADER_SIZE] == header(data[4:5], data[5])


def seal(kind: bytes, contents: bytes) -> list[bytes]:
    return [header(kind), contents, _checksum(contents)]


def _checksum(data: bytes) -> bytes:
    crc: int = crc32(data)
    return crc.to_bytes(4, "big")


class SealedFile:
    def __init__(self, flash: Flash, path: str, kind: bytes) -> None:
        self._flash, self.path, self._kind = flash, path, kind
        self.damaged = self.newer = False

    def read(self, size: int) -> bytes | None:
        """The `size` bytes that were sealed. None if it is missing, `damaged` or `newer`."""
        try:
            data = self._flash.read(self.path, HEADER_SIZE + size + 5)
        except OSError:
            data = b""
        if data is None:
            return None
        contents = data[HEADER_SIZE:-4]
        if len(contents) == size and data == b"".join(seal(self._kind, contents)):
            return contents
        self.newer = is_newer(data)
        self.damaged = not self.newer
        return None

    def write(self, contents: bytes) -> None:
        self._flash.replace(self.path, seal(self._kind, contents))
