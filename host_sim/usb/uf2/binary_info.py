"""What a MicroPython UF2 says of itself, in the Pico SDK's "binary info" table."""

import re
import struct
from dataclasses import dataclass

from host_sim.chips.flash import BLOCK as SECTOR
from host_sim.usb.uf2.blocks import FLASH_START, RP2040, RP2350, Uf2

BOARDS = {
    ("pico", RP2040): "Pico",
    ("pico_w", RP2040): "Pico W",
    ("pico2", RP2350): "Pico 2",
    ("pico2_w", RP2350): "Pico 2 W",
}
_MEGABYTES = {RP2040: 2, RP2350: 4}  # of flash, whose last part holds the files
# Near the start: a marker, the two ends of a list of pointers, one more pointer, and a marker.
_HEADER = re.compile(b"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_MOST_ENTRIES = 4096
_STRING, _BLOCK_DEVICE = (6, b"RP"), (7, b"MP")  # an entry's type, and who defined it
_PROGRAM, _VERSION, _BOARD = 0x02031C86, 0x11A9BC3A, 0xB63CFFBB
_WRITABLE = 0x2
_FEWEST_SECTORS = 128  # a Pico W, which has the least room, has 212


@dataclass(frozen=True)
class MicroPython:
    board: str
    version: tuple[int, ...]
    files_at: int
    files_size: int


def identify(uf2: Uf2) -> MicroPython:
    """Raises ValueError, with a reason that starts "it"."""
    strings, devices = _entries(uf2)
    version = re.match(r"v?(\d+)\.(\d+)(?:\.(\d+))?", strings.get(_VERSION, ""))
    if strings.get(_PROGRAM) != "MicroPython":
        raise ValueError("it is not MicroPython")
    board = BOARDS.get((strings.get(_BOARD, ""), uf2.family))
    not_ours = ValueError(f"it is not for one of these boards: {', '.join(BOARDS.values())}")
    if board is None:
        raise not_ours
    if version is None or len(devices) != 1:
        raise ValueError("it does not give its version and where it keeps its files")
    start, size = devices[0]
    if start + size != FLASH_START + (_MEGABYTES[uf2.family] << 20):
        raise not_ours  # other makers' boards borrow the Pico's name
    if start % SECTOR or start <= FLASH_START or size < _FEWEST_SECTORS * SECTOR:
        raise ValueError("it is damaged")
    if max(uf2.pages) >= start:
        raise ValueError("it already has files in it")
    return MicroPython(board, tuple(int(part or 0) for part in version.groups()), start, size)


def _entries(uf2: Uf2) -> tuple[dict[int, str], list[tuple[int, int]]]:
    strings, devices = {}, []
    header = _HEADER.search(uf2.read(FLASH_START, SECTOR))
    first, end = struct.unpack("<2I", header[1]) if header else (0, 0)
    for pointer in range(first, end, 4)[:_MOST_ENTRIES]:
        entry = uf2.read(int.from_bytes(uf2.read(pointer, 4), "little"), 22)
        kind = struct.unpack_from("<H2s", entry)
        if kind == _STRING:
            name, text_at = struct.unpack_from("<2I", entry, 4)
            strings[name] = uf2.read(text_at, 64).split(b"\0")[0].decode("latin-1")
        elif kind == _BLOCK_DEVICE:
            _, start, size, _, flags = struct.unpack_from("<4IH", entry, 4)
            if flags & _WRITABLE:
                devices.append((start, size))
    return strings, devices
