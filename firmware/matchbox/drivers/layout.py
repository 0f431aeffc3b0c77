"""Where each light is. Modes paint slots; a layout says which pixel shows each slot.

Slots 0 to 41 are beads and boxes 1 to 42. While a noughts and crosses board is up, the first
36 of them are its squares instead, four to a square in reading order.

A ready-made board's panel has a `painter` in ui/, which makes a picture of its own from these.
"""

from __future__ import annotations

BEADS = 42
MODE, MODE_LIGHTS = BEADS, 5
BAR, BAR_LIGHTS = MODE + MODE_LIGHTS, 8
LOCK = BAR + BAR_LIGHTS
TROUBLE = LOCK + 1
GAP = TROUBLE + 1  # shown by every pixel that has no other job: a board's grid lines
SPARE = GAP + 1  # always dark: the end of a strip that is longer than it need be
# Where a square is one light, an arrow is one on the level line that it crosses: five to a line.
LINK, LINKS = SPARE + 1, 10
CANVAS = LINK + LINKS  # and then a slot for each light, in reading order, if there is a painter
# A short strip has only these status lights. When the bar has news, it borrows all eight.
SHARED = tuple(range(MODE, BAR)) + (LOCK - 1, LOCK, TROUBLE)

ARRANGEMENTS = ("strip", "panel", "zigzag")
STRIP_PIXELS = 60  # the usual length, and the shortest with room for a bar of its own
LENGTHS = range(30, 145)
PANEL_SIDE = 8
_SQUARE = PANEL_SIDE, PANEL_SIDE
CORNERS = ("topleft", "topright", "bottomleft", "bottomright")
LINES = ("rows", "columns")
SCREEN_ROWS = 8
WIDTH = 128  # of the screen
AXIS = 22  # the column of a chart's upright axis


class Layout:
    """A strip of some `length`; or a panel whose chain begins at `start`, and runs in `lines`."""

    def __init__(
        self,
        arrangement: str = "strip",
        length: int = STRIP_PIXELS,
        start: str = CORNERS[0],
        lines: str = LINES[0],
        panel: tuple[int, int] = _SQUARE,
    ) -> None:
        self.arrangement, self._start, self._lines = arrangement, start, lines
        self.is_strip = arrangement == "strip"
        self.across, self.down = (length, 1) if self.is_strip else panel
        self.count = self.across * self.down
        self.is_short = self.is_strip and self.count < STRIP_PIXELS
        self.painter = "" if self.is_strip or panel == _SQUARE else "panel_{}x{}".format(*panel)
        self.has_links = self.down == 5
        status = 3 if self.has_links else len(SHARED)
        self.beads = min(self.count - 1 - status, BEADS)  # the longest pile that fits

    def places(self) -> bytes:
        """Where each pixel sits, in reading order, from the data input on."""
        if self.is_strip:
            return bytes(range(self.count))
        rows, columns = list(range(0, self.count, self.across)), list(range(self.across))
        rows = rows[::-1] if "bottom" in self._start else rows
        columns = columns[::-1] if "right" in self._start else columns
        lines, steps = (rows, columns) if self._lines == "rows" else (columns, rows)
        places = []
        for line in lines:
            places += [line + step for step in steps]
            if self.arrangement == "zigzag":
                steps = steps[::-1]
        return bytes(places)

    def picture(self, board: bool = False) -> list[int]:
        """The slot that each light shows, in reading order. A painter draws a board itself."""
        if self.is_strip:
            return self._strip(board)
        if not self.painter:
            return _panel(board)
        picture = list(range(self.beads)) + [GAP] * (self.count - self.beads)
        step = 1 if self.has_links else self.across  # along the bottom, or down the right
        picture[-1 - 2 * step], picture[-1 - step], picture[-1] = MODE, TROUBLE, LOCK
        return picture

    def slots(self, board: bool = False) -> list[int]:
        """The slot that each pixel shows, from the data input on."""
        picture = self.picture(board)
        return picture if self.is_strip else [picture[place] for place in self.places()]

    def _strip(self, board: bool) -> list[int]:
        beads = list(range(self.beads))
        if board:  # a row of the board is three pairs of pixels: the top half of each square
            beads = [GAP] * self.beads
            row_step, square_step = (15, 4) if self.beads == BEADS else (7, 2)
            for square in range(9):
                first = square // 3 * row_step + square % 3 * square_step
                beads[first : first + 2] = [4 * square, 4 * square + 1]
        if self.is_short:
            status = list(SHARED)
        else:
            status = list(range(MODE, BAR)) + [GAP] + list(range(BAR, LOCK)) + [GAP, LOCK, TROUBLE]
        used = beads + [GAP] + status
        return used + [SPARE] * (self.count - len(used))


def _panel(board: bool) -> list[int]:
    status = list(range(MODE, BAR)) + [GAP, LOCK, TROUBLE]
    bar = list(range(BAR, LOCK))
    if not board:
        return list(range(BEADS)) + [GAP] * 6 + bar + status
    rows = []  # the board fills the panel, so the status lights move onto its two level lines
    for first, below in ((0, status), (12, bar), (24, [])):
        for half in (first, first + 2):
            rows += [half, half + 1, GAP, half + 4, half + 5, GAP, half + 8, half + 9]
        rows += below
    return rows


def framed(row: int, text: str) -> tuple[object, ...]:
    """One row of a screen that has a line round its edge."""
    return "frame", (row == 0) | (row == SCREEN_ROWS - 1) << 7, text
