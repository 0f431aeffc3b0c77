"""How our binary files begin, and the kind of file that is written whole under one checksum.

Each starts with ten bytes that no later format may change: "MBXB", a letter for its kind, the
format version, and a CRC-32 of those six, which tells a newer file from a damaged one.
"""

from __future__ import annotations

from binascii import crc32

from matchbox.drivers.flash import MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash

VERSION = 1
HEADER_SIZE = 10
FOLDERS = ("brains", "spare")  # each copy has a folder, so that they share no flash block
NAMED_LIST = "named"  # see named_brains.py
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
            parts = self._flash.read_parts(self.path, HEADER_SIZE, size, 5)
        except OSError as error:
            self.damaged = error.errno != MISSING
            return None
        if len(parts[1]) == size and parts == seal(self._kind, parts[1]):
            return parts[1]
        self.newer = is_newer(parts[0])
        self.damaged = not self.newer
        return None

    def write(self, contents: bytes) -> None:
        self._flash.replace(self.path, seal(self._kind, contents))


class TwinFile:
    """A sealed file and its spare. The spare is written second, so it alone may be missing."""

    def __init__(self, flash: Flash, name: str, kind: bytes, usual: bytes) -> None:
        """`usual` is what it holds until it is first written, which needs no file."""
        self._flash = flash
        self._copies = [SealedFile(flash, f"{folder}/{name}", kind) for folder in FOLDERS]
        self._held = [self._read(copy, len(usual)) for copy in self._copies]
        first, spare = self._held
        if first == spare:
            self._held[1] = first  # one copy in memory is enough
        self.contents = first or spare or usual
        self.newer = any(copy.newer for copy in self._copies)
        self.hurt = any(copy.damaged for copy in self._copies) or bool(spare and not first)
        self.lost = self.hurt and not (first or spare)
        self._needed = self.hurt or bool(first)

    def makes_sense(self, contents: bytes) -> bool:
        return True

    def write(self, contents: bytes) -> Iterator[None]:
        """Bring each copy up to date, pausing between them."""
        self._needed = self._needed or contents != self.contents
        self.contents = contents
        if self.newer or not self._needed:
            return
        for index, copy in enumerate(self._copies):
            if copy.damaged:
                self._flash.set_aside([copy.path])
                copy.damaged = False
            if self._held[index] != contents:
                copy.write(contents)
                self._held[index] = contents
                yield
        self.hurt = False

    def _read(self, copy: SealedFile, size: int) -> bytes | None:
        contents = copy.read(size)
        if contents and not self.makes_sense(contents):
            copy.damaged = True
            return None
        return contents
