"""Turns a row of the screen into the 128 bytes of one OLED page.

A row is a line of centred text, or a tuple of one of the kinds below and its arguments. Rows are
plain values, so that the driver can see which have changed and draws only those.
"""

from __future__ import annotations

from matchbox.drivers.layout import AXIS, WIDTH
from matchbox.ui.font import columns, raised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.drivers.oled import Row

    Picture = tuple[int, ...]  # for a square: up to 19 columns of 15 pixels, the top one in bit 0

_CELL = 20  # the width of a square on the board, with the line to its right
_DOUBLED = [sum([3 << 2 * bit for bit in range(4) if n >> bit & 1]) for n in range(16)]


def draw(row: Row) -> bytes:
    if isinstance(row, str):
        return _centred(columns(row))
    return _KINDS[row[0]](*row[1:])


def _centred(ink: bytes, width: int = WIDTH) -> bytes:
    spare = max(width - len(ink), 0)
    return bytes(spare // 2) + ink[:width] + bytes(spare - spare // 2)


def _ends(left: str, right: str) -> bytes:
    """Text at both ends."""
    start, end = columns(left), columns(right)
    return (start + bytes(max(WIDTH - len(start) - len(end), 1)) + end)[:WIDTH]


def _headline(text: str, page: int) -> bytes:
    """One of the three pages of text at twice the size."""
    small, accents = raised(text)
    big = bytearray(2 * len(small))
    for x in range(len(small)):
        column = _DOUBLED[small[x] & 15] | _DOUBLED[small[x] >> 4] << 8
        big[2 * x] = big[2 * x + 1] = column << 5 >> 8 * page & 255
    for x in range(len(accents) if page == 0 else 0):
        big[2 * x] = big[2 * x + 1] = big[2 * x] | _DOUBLED[accents[x]]
    return _centred(bytes(big))


def _gauge(label: str, count: int, most: int) -> bytes:
    """A label, a number, and a bead for each one, or a bar once there are too many."""
    room = 60
    ink = columns("*" * count) if most <= room // 6 else b"\x3e" * -(-count * room // most)
    name, number = columns(label), columns(str(count))
    start = name + bytes(max(WIDTH - room - 4 - len(name) - len(number), 1)) + number + bytes(4)
    return (start + ink + bytes(room))[:WIDTH]


def _board(squares: tuple[str | Picture, ...], page: int, text: str) -> bytes:
    """One of the six pages of a board, with text beside it. A square has a note or a picture."""
    line = 0x80 if page in (1, 3) else 0
    ink = b""
    for content in squares[page // 2 * 3 : page // 2 * 3 + 3]:
        tall, top = (columns(content), 4) if isinstance(content, str) else (content, 0)
        cell = bytes([column << top >> 8 * (page % 2) & 255 for column in tall])
        cell = _centred(cell, _CELL - 1)
        ink += (bytes([column | line for column in cell]) if line else cell) + b"\xff"
    return ink[:-1] + _centred(columns(text), WIDTH - 3 * _CELL + 1)


def _plot(label: str, ink: bytes, cursor: int) -> bytes:
    """One page of a chart: a label, the axis, and its columns, crossed by a dotted line."""
    name = columns(label)
    ink = ink[:cursor] + bytes([ink[cursor] ^ 0x55]) + ink[cursor + 1 :]
    return bytes(AXIS - 1 - len(name)) + name + b"\0\xff" + ink


def _axis(start: str, middle: str, end: str) -> bytes:
    """The labels under a chart."""
    left, right = columns(start), columns(end)
    ink = left + _centred(columns(middle), WIDTH - AXIS - len(left) - len(right)) + right
    return bytes(AXIS) + ink


def _frame(edge: int, text: str) -> bytes:
    """Text between the two sides of a frame, with `edge` along its top or bottom."""
    return (
        b"\xff" + bytes([column | edge for column in _centred(columns(text), WIDTH - 2)]) + b"\xff"
    )


_KINDS: dict[object, Callable[..., bytes]] = {
    "ends": _ends,
    "headline": _headline,
    "gauge": _gauge,
    "board": _board,
    "plot": _plot,
    "axis": _axis,
    "frame": _frame,
}
