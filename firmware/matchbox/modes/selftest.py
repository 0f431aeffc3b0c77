"""The self-test: every light, the OLED, the piezo, then each button in turn. It ends by itself."""

from __future__ import annotations

from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.layout import SCREEN_ROWS, framed
from matchbox.drivers.lights import PIXELS
from matchbox.ui import tunes
from matchbox.ui.colours import BUTTON_COLOURS, FAINTEST, GREEN, ORANGE, WHITE, dim
from matchbox.ui.text import lines, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage

_BUTTON_MS = 10_000


def run(stage: Stage, saved: SavedData) -> Flow:
    stage.lights.view = PIXELS
    count = stage.lights.count
    for name, colour in (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF)):
        _show(stage, [dim(colour, 20)] * count, "test.colour", colour=text(name))
        yield from stage.wait(1200)
    _show(stage, [FAINTEST] * count, "test.faint")
    yield from stage.wait(2000)
    _show(stage, [], "test.walk", count=count)
    yield from stage.wait(400)
    for pixel in range(count):
        _show(stage, [0] * pixel + [WHITE], "test.walk", count=count)
        yield from stage.wait(80)
    _show(stage, [], "test.edges")
    yield from stage.wait(2000)
    _show(stage, [], "test.scale")
    stage.piezo.play(tunes.SCALE)  # even when muted
    yield from stage.wait(1600)

    verdicts, findings = [], []
    for button in range(len(BUTTON_NAMES)):
        name = text(BUTTON_NAMES[button])
        _show(stage, [BUTTON_COLOURS[button]] * (button + 1), "test.press", colour=name)
        press = yield from _next_press(stage)
        if press == button:
            findings.append(text("test.works", colour=name))
        elif press is None:
            stuck = stage.buttons.down[button]
            findings.append(text("test.stuck" if stuck else "test.dead", colour=name))
        else:
            findings.append(text("test.swapped", colour=name, other=text(BUTTON_NAMES[press])))
        stage.sound(tunes.BEAD if press == button else tunes.REFUSED)
        verdicts += [GREEN, GREEN, GREEN, 0] if press == button else [ORANGE, 0, 0, 0]
    _show(stage, verdicts, "test.verdicts", verdicts="\n".join(findings))
    stage.haste = 1
    yield from stage.wait(5000 if ORANGE in verdicts else 2500)


def _show(stage: Stage, pixels: list[int], message: str, **details: object) -> None:
    slots = stage.lights.slots
    slots[:] = pixels + [0] * (len(slots) - len(pixels))
    words = lines(message, **details)
    rows = ["", text("test.title"), ""] + words + [""] * SCREEN_ROWS
    stage.show([], message, [text("test.title")] + words)
    stage.screen.rows[:] = [framed(row, rows[row]) for row in range(SCREEN_ROWS)]


def _next_press(stage: Stage) -> Generator[None, None, int | None]:
    start = stage.now
    while (press := stage.take()) is None and stage.now - start < _BUTTON_MS:
        yield
    return press
