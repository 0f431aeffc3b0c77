"""The OLED's letters: 8 pixels high, as a page is, and only as wide as they need to be."""

from __future__ import annotations

CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:!?'-+%/()<>=_#*"
SPACE = b"\0\0"

_ACROSS, _PITCH, _HIGH = 16, 6, 8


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


_PACKED = _pack()
_glyphs = {" ": SPACE}


def columns(text: str) -> bytes:
    """Text as the display takes it: a byte a column, with the top pixel in bit 0."""
    return b"\0".join([_glyphs.get(character) or _glyph(character) for character in text])


def _glyph(character: str) -> bytes:
    if character not in CHARACTERS:
        return columns("?")
    first = CHARACTERS.index(character) * _PITCH
    _glyphs[character] = _PACKED[first : first + _PITCH].rstrip(b"\0")
    return _glyphs[character]
