"""Colours for the lights, as 0xRRGGBB before gamma, and whole-number ways to mix them."""

from __future__ import annotations

FULL = 32  # the top of every scale of brightness and mixing

# Green has some blue in it. To one man in twelve, pure green is only a brighter red.
RED, BLUE, GREEN, WHITE = 0xFF0000, 0x0030FF, 0x00E080, 0xFFFFFF
BUTTON_COLOURS = (RED, BLUE, GREEN, WHITE)  # the first three are also Nim's beads

BEAD = 0xA09068
POISON = 0xB000E0
GREY = 0x606060
GOLD = 0xFFC000
ORANGE = 0xFF8000  # trouble, and refusals
CYAN = 0x00C0C0  # the bar
GRID = 0x003030
FAINTEST = 0x010101


def dim(colour: int, level: int) -> int:
    """`level` runs from 0 to FULL. Red and blue share a multiplication, within a small int."""
    return (colour & 0xFF00FF) * level // FULL & 0xFF00FF | (
        colour & 0xFF00
    ) * level // FULL & 0xFF00


def mix(start: int, end: int, level: int) -> int:
    return dim(start, FULL - level) + dim(end, level)


def pulse(now: int, low: int = 14) -> int:
    """A level that swells from `low` to FULL and back about once a second."""
    return low + abs(now % 1200 - 600) * (FULL - low) // 600
