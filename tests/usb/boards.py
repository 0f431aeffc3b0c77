"""Stand-in MicroPython UF2s for the four boards, and a model of the boot ROMs that take them."""

import struct
from random import Random
from typing import NamedTuple

XIP, MIB = 0x10000000, 1 << 20
RP2040, RP2350, ABSOLUTE = 0xE48BFF56, 0xE48BFF59, 0xE48BFF57


class Board(NamedTuple):
    sdk_name: str
    family: int
    flash_size: int
    files_at: int


BOARDS = {
    "Pico": Board("pico", RP2040, 2 * MIB, 0x0A0000),
    "Pico W": Board("pico_w", RP2040, 2 * MIB, 0x12C000),
    "Pico 2": Board("pico2", RP2350, 4 * MIB, 0x100000),
    "Pico 2 W": Board("pico2_w", RP2350, 4 * MIB, 0x180000),
}


def block(address, payload, number, total, family, flags=0x2000):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, flags, address, 256, number, total, family)
    return head + payload.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


def sequence(pages, family):
    return b"".join(block(at, data, n, len(pages), family) for n, (at, data) in enumerate(pages))


def pages_of(data, start):
    return [(XIP + start + at, data[at : at + 256]) for at in range(0, len(data), 256)]


E10_BLOCK = block(0x10FFFF00, b"\xef" * 256 + b"\x04\xe3\x57\x99", 0, 2, ABSOLUTE, flags=0xA000)


def program(board, version="v1.26.1", name="MicroPython"):
    """Noise, ending part way through a sector, with a binary info table laid out as the SDK's."""
    image = bytearray(Random(1).randbytes(4096 + 5 * 256))

    def put(at, data):
        image[at : at + len(data)] = data
        return XIP + at

    strings = {0x02031C86: name, 0x11A9BC3A: version, 0xB63CFFBB: board.sdk_name}
    entries = [
        struct.pack("<H2s2I", 6, b"RP", key, put(0x1000 + 0x40 * n, text.encode() + b"\0"))
        for n, (key, text) in enumerate(strings.items())
    ]
    files = XIP + board.files_at, board.flash_size - board.files_at
    entries.append(struct.pack("<H2s4IH", 7, b"MP", XIP + 0x1000, *files, 0, 3))
    pointers = [put(0x1100 + 0x20 * n, entry) for n, entry in enumerate(entries)]
    table = put(0x1200, struct.pack("<4I", *pointers))
    put(0x1D4, struct.pack("<5I", 0x7188EBF2, table, table + 16, XIP + 0x238, 0xE71AA390))
    return bytes(image)


def micropython_uf2(board, **changes):
    blocks = sequence(pages_of(program(board, **changes), 0), board.family)
    return E10_BLOCK + blocks if board.family == RP2350 else blocks


def drag_onto(board, flash, uf2):
    """Write `flash` as the ROM would. Returns how many blocks were unread when it restarted."""
    count, seen, erased = None, set(), set()
    for at in range(0, len(uf2), 512):
        flags, address, size, number, total, family = struct.unpack_from("<6I", uf2, at + 8)
        accepted = (RP2040,) if board.family == RP2040 else (RP2350, ABSOLUTE)
        if not flags & 0x2000 or family not in accepted or size != 256 or address % 256:
            continue
        if count != (total, family):  # another transfer
            count, seen, erased = (total, family), set(), set()
        offset = (address - XIP) % len(flash)  # the E10 block wraps round into the last sector
        sector = offset - offset % 4096
        unit = number // 16 if board.family == RP2040 else address // 4096  # erratum E14
        if unit not in erased:
            erased.add(unit)
            flash[sector : sector + 4096] = b"\xff" * 4096
        bits = int.from_bytes(flash[offset : offset + 256]) & int.from_bytes(
            uf2[at + 32 : at + 288]
        )
        flash[offset : offset + 256] = bits.to_bytes(256)
        seen.add(number)
        if len(seen) == total:
            return (len(uf2) - at) // 512 - 1
    raise AssertionError("the ROM is still waiting for blocks")
