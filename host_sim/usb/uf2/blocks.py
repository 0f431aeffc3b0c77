"""UF2 files as a Pico's boot ROM reads them: 512-byte blocks, each with one page of flash."""

import struct
from dataclasses import dataclass

from host_sim.chips.flash import BLOCK as SECTOR
from host_sim.chips.flash import PAGE

FLASH_START, FLASH_END = 0x10000000, 0x11000000
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
MAX_BYTES = 2 * (FLASH_END - FLASH_START)
_ABSOLUTE, _RISC_V = 0xE48BFF57, 0xE48BFF5A
_BLOCK = struct.Struct("<8I476sI")
_MAGIC, _END_MAGIC = (0x0A324655, 0x9E5D5157), 0x0AB16F30
_NOT_FOR_FLASH, _HAS_FAMILY = 0x1, 0x2000


@dataclass(frozen=True)
class Uf2:
    family: int
    pages: dict[int, bytes]  # by address
    # A Pico 2's file opens with a block that works round erratum RP2350-E10. It has a family and
    # a count of its own, and must stay as it is.
    preamble: bytes = b""

    def read(self, address: int, size: int) -> bytes:
        """Flash as it will be. What the file leaves out reads as erased."""
        starts = range(address - address % PAGE, address + size, PAGE)
        data = b"".join(self.pages.get(start, b"\xff" * PAGE) for start in starts)
        return data[address % PAGE :][:size]

    def adding(self, address: int, data: bytes) -> "Uf2":
        pages = {address + at: data[at : at + PAGE] for at in range(0, len(data), PAGE)}
        return Uf2(self.family, self.pages | pages, self.preamble)

    def to_bytes(self) -> bytes:
        """One numbered sequence, as the ROM restarts once it has counted them all.

        Only whole sectors are written: the RP2040's ROM takes each run of 16 blocks for one
        sector, and erases it once (erratum RP2040-E14).
        """
        sectors = sorted({address - address % SECTOR for address in self.pages})
        addresses = [sector + at for sector in sectors for at in range(0, SECTOR, PAGE)]
        return self.preamble + b"".join(
            _BLOCK.pack(
                *(*_MAGIC, _HAS_FAMILY, address, PAGE, number, len(addresses), self.family),
                self.read(address, PAGE),
                _END_MAGIC,
            )
            for number, address in enumerate(addresses)
        )


def parse(data: bytes) -> Uf2:
    """Raises ValueError, with a reason that starts "it"."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES >> 20} MB, more than any Pico holds")
    if not data.startswith(struct.pack("<2I", *_MAGIC)):
        raise ValueError("it is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise ValueError("it is cut short")
    blocks = list(_BLOCK.iter_unpack(data))
    if any(block[:2] != _MAGIC or block[-1] != _END_MAGIC for block in blocks):
        raise ValueError("it is damaged")
    preamble = b""
    if blocks[0][6:8] == (2, _ABSOLUTE):
        preamble, blocks = data[: _BLOCK.size], blocks[1:]
    if not blocks:
        raise ValueError("it is cut short")
    total, family = blocks[0][6:8]
    if family == _RISC_V:
        raise ValueError("it is the RISC-V build, not the ordinary Arm one")
    if family not in (RP2040, RP2350):
        raise ValueError("it is not for a Raspberry Pi Pico")
    if len(blocks) != total:
        raise ValueError("it is cut short" if len(blocks) < total else "it is two files in one")
    pages = {}
    for index, (_, _, flags, address, size, *place, payload, _) in enumerate(blocks):
        if (
            flags & (_HAS_FAMILY | _NOT_FOR_FLASH) != _HAS_FAMILY
            or place != [index, total, family]
            or size != PAGE
            or address not in range(FLASH_START, FLASH_END, PAGE)
            or address in pages
        ):
            raise ValueError("it is damaged")
        pages[address] = payload[:PAGE]
    if FLASH_START not in pages:
        raise ValueError("it holds no program")
    return Uf2(family, pages, preamble)
