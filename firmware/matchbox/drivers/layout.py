"""Where each light is. Modes paint slots; an arrangement says which pixel shows each slot.

Slots 0 to 41 are beads and boxes 1 to 42. While a noughts and crosses board is up, the first
36 of them are its squares instead, four to a square in reading order.
"""

from __future__ import annotations

BEADS = 42
MODE, MODE_LIGHTS = BEADS, 5
BAR, BAR_LIGHTS = MODE + MODE_LIGHTS, 8
LOCK = BAR + BAR_LIGHTS
TROUBLE = LOCK + 1
GAP = TROUBLE + 1  # shown by every pixel that has no other job: a board's grid lines
SLOTS = GAP + 1

ARRANGEMENTS = ("strip", "panel", "zigzag")
STRIP_PIXELS = 60
PANEL_SIDE = 8
SCREEN_ROWS = 8


def pixel_count(arrangement: str) -> int:
    return STRIP_PIXELS if arrangement == "strip" else PANEL_SIDE * PANEL_SIDE


def slots(arrangement: str, board: bool = False) -> list[int]:
    """The slot that each pixel shows, from the data input on."""
    shown = _strip(board) if arrangement == "strip" else _panel(board)
    return [shown[place(arrangement, pixel)] for pixel in range(len(shown))]


def place(arrangement: str, pixel: int) -> int:
    """Where a pixel sits, in reading order. A zig-zag panel's even rows run backwards."""
    return pixel ^ PANEL_SIDE - 1 if arrangement == "zigzag" and pixel & PANEL_SIDE else pixel


def _strip(board: bool) -> list[int]:
    beads = list(range(BEADS))
    if board:  # a row of the board is three pairs of pixels: the top half of each square
        beads = [GAP] * BEADS
        for square in range(9):
            first = square // 3 * 15 + square % 3 * 4
            beads[first : first + 2] = [4 * square, 4 * square + 1]
    modes, bar = list(range(MODE, BAR)), list(range(BAR, LOCK))
    return beads + [GAP] + modes + [GAP] + bar + [GAP, LOCK, TROUBLE]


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
