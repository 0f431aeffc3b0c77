"""Every speed budget of the firmware, measured with full brains.

    uv run --group emulator python benchmarks/pico.py --uf2 RPI_PICO.uf2     on the emulator
    uv run python benchmarks/pico.py --port auto       on a real Pico, after `matchbox install`

The rows that are read off the pins need the emulator.
"""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from host_sim.chance import seeded
from host_sim.chips.flash import Files, FlashChip
from host_sim.emulator.pico import HOW_TO_GET_ONE, EmulatedPico, image_of
from host_sim.errors import UserError
from host_sim.link.bundle import firmware_files
from host_sim.readout import letters
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.drivers.flash_writer import FlashWriter
from matchbox.drivers.lights import CAP_MA, CHANNEL_MA
from matchbox.engine.nim import PILES
from matchbox.engine.teacher import Teacher
from matchbox.settings_text import edited
from matchbox.shelf import Shelf
from matchbox.store import MOST_GAMES
from matchbox.wiring import SETTINGS_FILE

SCRIPTS = sorted(Path(__file__).with_name("on_pico").glob("*.py"))
Figures = dict[str, list[float]]


def p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


# The row, its figure, how that is summed up, its unit, and its budget (negative: at least).
ROWS = (
    ("Power to first light, .mpy", "light_mpy", max, "ms", 150),
    ("Power to first light, .py", "light_py", max, "ms", 150),
    ("Power to ready, .mpy", "ready_mpy", max, "ms", 700),
    ("Power to ready, .py", "ready_py", max, "ms", 2000),
    ("Button to light, 95th percentile", "answer", p95, "ms", 25),
    ("Button to light, worst", "answer", max, "ms", 50),
    ("Frame rate, slowest mode, OLED on", "frames", min, "a second", -40),
    ("One step of time travel", "travel", max, "ms", 5),
    ("Changing brain", "change", max, "ms", 150),
    ("Entering noughts and crosses", "noughts", max, "ms", 600),
    ("Saving a game, worst", "game", max, "ms", 150),
    ("  longest stall, any of its files", "game_stall", max, "ms", 150),
    ("  with the spare copy, mean", "game_all", mean, "ms", None),
    ("Saving a batch of over 800 games", "batch", max, "ms", 500),
    ("  with the spare copy", "batch_all", max, "ms", None),
    ("Live heap", "heap", max, "KB", 120),
    ("  at the end of MENACE's Demo", "heap_demo", max, "KB", 120),
    ("Unpaced training, Nim 42", "nim-42", min, "a second", -200),
    ("  beside the whole firmware", "train_nim", min, "a second", None),
    ("Unpaced training, MENACE", "menace-304", min, "a second", -200),
    ("  beside the whole firmware", "train_menace", min, "a second", None),
    ("Lights at full brightness", "current", max, "mA", CAP_MA),
)


def with_full_brains(compiled: bool) -> bytes:
    """Three Nim brains of 1,000 games, with the largest chosen, at full brightness."""
    chip = FlashChip(image_of(firmware_files(compiled)))
    FlashWriter(Files(chip)).replace(SETTINGS_FILE, [edited(None, "brightness", 5)])
    shelf, randbelow = Shelf(Files(chip), print), seeded(1)
    for pile in PILES:
        shelf.choose_pile(pile)
        saved = shelf.saved
        for games in (MOST_GAMES - 2, 2):  # the last few are replayed at every load
            for _ in range(games):
                saved.history.learn(saved.brain, Teacher(saved.game).play(saved.brain, randbelow))
            shelf.save()
            shelf.finish()
    return chip.image()


def boot(pico: EmulatedPico, figures: Figures, kind: str) -> None:
    """Ready is the first frame that shows the pile: by then the firmware is waiting for a press."""

    def piles() -> list[float]:
        return [frame.ms for frame in pico.frames if letters(frame.pixels).startswith("Pooo")]

    pico.until(piles)
    figures[f"light_{kind}"].append(pico.frames[0].ms)
    figures[f"ready_{kind}"].append(piles()[0])


def press_around(pico: EmulatedPico, figures: Figures) -> None:
    """Presses at a person's pace through Play, Brain, Train and Demo, with no game finished.

    A press is answered when a frame with a mode light at its brightest has been sent.
    """
    random = Random(1)
    tour = [RED, BLUE, RED, GREEN, BLUE, RED, WHITE, RED, RED, GREEN, BLUE, BLUE, RED, WHITE]
    tour += [RED, GREEN, WHITE, GREEN, RED, BLUE, RED, WHITE, WHITE]
    for button in tour * 5:
        pico.run(450 + 100 * random.random())
        pressed_at, seen = pico.ms, len(pico.frames)
        pico.press(button)
        lights = [max(frame.wire[3 * 43 : 3 * 48]) for frame in pico.frames[seen - 1 :]]
        answer = next((n for n in range(1, len(lights)) if lights[n] > 1.5 * lights[0]), None)
        frame = pico.frames[seen - 1 + answer] if answer else None
        sent_at = frame.ms + len(frame.wire) / 100 if frame else pico.ms
        figures["answer"].append(sent_at - pressed_at)
    figures["current"] = [sum(frame.wire) * CHANNEL_MA / 255 for frame in pico.frames]


def read_figures(output: str, figures: Figures) -> None:
    for line in output.splitlines():
        name, _, value = line.partition(" ")
        if value.replace(".", "").isdigit():
            figures[name].append(float(value))
    if figures["errors"] != [0]:
        raise UserError(f"The firmware met trouble during the benchmark:\n{output}")


def on_emulator(uf2: Path, figures: Figures) -> None:
    with EmulatedPico(uf2, with_full_brains(compiled=False)) as pico:
        boot(pico, figures, "py")
    with EmulatedPico(uf2, with_full_brains(compiled=True)) as pico:
        boot(pico, figures, "mpy")
        press_around(pico, figures)
        read_figures("".join(pico.execute(script.read_text()) for script in SCRIPTS), figures)


def on_board(port: str, figures: Figures) -> None:
    command = [sys.executable, "-m", "mpremote", "connect", port]
    for script in SCRIPTS:
        command += ["soft-reset", "run", str(script)]
    command += ["soft-reset", "exec", "--no-follow", "import main; main.main(main.Pico())"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise UserError(f"mpremote could not run the benchmark:\n{done.stdout}{done.stderr}")
    read_figures(done.stdout, figures)


def main(
    uf2: Annotated[Path | None, typer.Option(help="MicroPython, for the emulator.")] = None,
    port: Annotated[str | None, typer.Option(help="A real Pico's mpremote port.")] = None,
) -> None:
    figures: Figures = defaultdict(list)
    try:
        if uf2:
            on_emulator(uf2, figures)
        elif port:
            on_board(port, figures)
        else:
            raise UserError(f"Give --port for a real Pico; or {HOW_TO_GET_ONE}.")
    except UserError as error:
        sys.exit(str(error))
    table = Table("", "Measured", "Budget", "", box=None)
    for title, name, sum_up, unit, budget in ROWS:
        if figures[name]:
            figure = sum_up(figures[name])
            over = budget and (figure > budget if budget > 0 else figure < -budget)
            limit = f"{abs(budget)}" if budget else ""
            table.add_row(title, f"{figure:.1f} {unit}", limit, "MISSED" if over else "")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
