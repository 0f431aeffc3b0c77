"""The self-test: every light, the OLED, the piezo, then each button in turn. It ends by itself."""

from __future__ import annotations

from matchbox import tunes
from matchbox.colours import BLUE, BUTTON_COLOURS, GREEN, ORANGE, RED, WHITE, dim
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.lights import PIXELS
from matchbox.layout import SCREEN_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.drivers.oled import Row
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

_BUTTON_MS = 10_000


def run(stage: Stage, shelf: Shelf) -> Flow:
    stage.scene.mode, stage.scene.legend = "selftest", ("", "", "")
    stage.lights.view = PIXELS
    count = stage.lights.count
    for name, colour in (("red", RED), ("green", GREEN), ("blue", BLUE & 0xFF)):
        _show(stage, [dim(colour, 20)] * count, "Every light", f"should be {name}.")
        yield from stage.wait(1200)
    for pixel in range(count):
        _show(stage, [0] * pixel + [WHITE], "One light walks", f"from 1 to {count}.")
        yield from stage.wait(80)
    _show(stage, [], "All four edges", "should show,", "with no stray dots.")
    yield from stage.wait(2000)
    _show(stage, [], "You should hear", "a scale.")
    stage.piezo.play(tunes.SCALE)  # even when muted
    yield from stage.wait(1600)

    verdicts, lines = [], []
    for button in range(len(BUTTON_NAMES)):
        name = BUTTON_NAMES[button]
        _show(stage, [BUTTON_COLOURS[button]] * (button + 1), f"Press {name}.")
        press = yield from _next_press(stage)
        if press is None:
            fault = "is stuck down" if stage.buttons.down[button] else "did not answer"
        else:
            fault = "" if press == button else f"is wired as {BUTTON_NAMES[press]}"
        stage.sound(tunes.REFUSED if fault else tunes.BEAD)
        verdicts += [ORANGE, 0, 0, 0] if fault else [GREEN, GREEN, GREEN, 0]
        lines.append(f"{name} {fault or 'works'}")
    _show(stage, verdicts, *lines)
    stage.haste = 1
    yield from stage.wait(5000 if ORANGE in verdicts else 2500)


def framed(row: int, text: str) -> Row:
    """One row of a screen that has a line round its edge."""
    return "frame", (row == 0) | (row == SCREEN_ROWS - 1) << 7, text


def _show(stage: Stage, pixels: list[int], *lines: str) -> None:
    slots = stage.lights.slots
    slots[:] = pixels + [0] * (len(slots) - len(pixels))
    text = (("", "SELF-TEST", "") + lines + ("",) * 4)[:SCREEN_ROWS]
    stage.scene.words = text[1:2] + lines
    for row in range(SCREEN_ROWS):
        stage.screen.rows[row] = framed(row, text[row])


def _next_press(stage: Stage) -> Generator[None, None, int | None]:
    start = stage.now
    while (press := stage.take()) is None and stage.now - start < _BUTTON_MS:
        yield
    return press
