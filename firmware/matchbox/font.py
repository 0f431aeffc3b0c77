"""The OLED's letters: 8 pixels high, as a page is, and only as wide as they need to be."""

from __future__ import annotations

from array import array

CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:!?'-+%/()<>=_#*"
SPACE = b"\0\0"

_ACROSS, _PITCH, _HIGH = 16, 6, 8
_FIRST, _LAST = 32, 127  # ASCII


def _pack() -> bytes:
    """The art as a byte a column, an eighth of the memory. Only a # has its lowest bit set."""
    from matchbox.font_art import ART

    packed, width = b"", _ACROSS * _PITCH
    lowest_bits = int.from_bytes(b"\1" * width, "big")
    for top in range(0, len(ART), width * _HIGH):
        band = 0
        for y in range(_HIGH):
            row = ART[top + y * width : top + (y + 1) * width]
            band |= (int.from_bytes(row, "big") & lowest_bits) << y
        packed += band.to_bytes(width, "big")
    return packed


def _in_ascii_order(packed: bytes) -> tuple[memoryview, array[int]]:
    """Each letter with a blank column after it, and where each starts. A missing one is a ?."""
    codes = CHARACTERS.encode()
    ink, starts = bytearray(SPACE + b"\0"), array("H", [0])
    for code in range(_FIRST + 1, _LAST + 1):
        starts.append(len(ink))
        letter = codes.find(bytes([code]))
        first = _PITCH * (letter if letter >= 0 else codes.find(b"?"))
        ink += packed[first : first + _PITCH].rstrip(b"\0") + b"\0"
    starts.append(len(ink))
    return memoryview(bytes(ink)), starts


_INK, _STARTS = _in_ascii_order(_pack())
del _pack, _in_ascii_order  # a Pico has use for their memory


def columns(text: str) -> bytes:
    """Text as the display takes it: a byte a column, with the top pixel in bit 0."""
    line = bytearray()
    for code in text.encode():
        if code >> 6 != 2:  # not the second or later byte of a character
            at = (code if _FIRST <= code < _LAST else _LAST) - _FIRST
            line += _INK[_STARTS[at] : _STARTS[at + 1]]
    return bytes(line[:-1])
