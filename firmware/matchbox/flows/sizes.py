"""Picking one of three sizes, each with its button."""

from __future__ import annotations

from matchbox.ui.colours import BUTTON_COLOURS, FULL, dim, pulse
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.ui.stage import Stage


def menu(sizes: tuple[int, ...], current: int = 0) -> str:
    return "\n".join(
        text("pick_this_size" if size == current else "pick_size", button=button + 1, size=size)
        for button, size in enumerate(sizes)
    )


def pick(stage: Stage, sizes: tuple[int, ...], current: int = 0) -> Generator[None, None, int]:
    """Each pile ends in a bright bead of its button's colour, and the `current` one pulses."""
    slots = stage.lights.slots

    def piles() -> None:
        start = 0
        for button in range(len(sizes)):
            size, colour = sizes[button], BUTTON_COLOURS[button]
            slots[start:size] = [dim(colour, 12)] * (size - start)
            slots[size - 1] = dim(colour, pulse(stage.now) if size == current else FULL)
            start = size

    stage.clear()
    return (yield from stage.ask(piles))
