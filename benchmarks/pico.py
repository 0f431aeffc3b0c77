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
from statistics import mean, median, quantiles
from typing import Annotated

import typer
from matchbox.drivers.flash_writer import FlashWriter
from matchbox.settings_text import edited
from matchbox.shelf import Shelf
from matchbox.store import MOST_GAMES
from matchbox.wiring import SETTINGS_FILE
from rich.console import Console
from rich.table import Table

from host_sim.chance import seeded
from host_sim.chips.flash import Files, FlashChip
from host_sim.emulator.libraries import HOW_TO_GET_ONE
from host_sim.emulator.pico import EmulatedPico, Frame, image_of
from host_sim.errors import UserError
from host_sim.link.bundle import firmware_files
from host_sim.readout import letters
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.drivers.lights import CAP_MA, CHANNEL_MA
from matchbox.engine.nim import PILES
from matchbox.engine.teacher import Teacher

ON_PICO = Path(__file__).with_name("on_pico")
# Each runs after a soft reset.
SCRIPTS = [
    "import gc; gc.collect(); print('bare', gc.mem_alloc() / 1024)",
    *(
        "".join((ON_PICO / f"{name}.py").read_text() for name in names.split())
        for names in ("engine_alone", "aside whole_gadget", "aside whole_heap")
    ),
]
BOOTS = 8
Figures = dict[str, list[float]]


def p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


# The row, its figure, how that is summed up, its unit, and its budget (negative: at least).
ROWS = (
    ("Power to first light, .mpy", "light_mpy", max, "ms", 150),
    ("Power to first light, .py", "light_py", max, "ms", 150),
    ("Power to ready, .mpy", "ready_mpy", max, "ms", 700),
    ("  a press while the rest loads, to light", "early_mpy", max, "ms", None),
    ("  and to the start of its game", "start_mpy", max, "ms", None),
    ("  with MENACE chosen", "ready_menace", max, "ms", None),
    ("Power to ready, .py", "ready_py", max, "ms", 2000),
    ("  a press while the rest loads, to light", "early_py", max, "ms", None),
    ("  and to the start of its game", "start_py", max, "ms", None),
    ("Button to light, 95th percentile", "answer", p95, "ms", 25),
    ("Button to light, worst", "answer", max, "ms", 50),
    ("Frame rate, slowest mode, OLED on", "frames", min, "a second", -40),
    ("  while `matchbox watch` asks flat out", "watched", min, "a second", None),
    ("One step of time travel", "travel", max, "ms", 5),
    ("Changing brain", "change", max, "ms", 150),
    ("Entering noughts and crosses", "noughts", max, "ms", 600),
    ("Saving a game, worst", "game", max, "ms", 150),
    ("  longest stall, any of its files", "game_stall", max, "ms", 150),
    ("  median", "game", median, "ms", None),
    ("  the first after power-on, median", "first", median, "ms", None),
    ("  the first after power-on, worst", "first", max, "ms", 150),
    ("  with the spare copy, mean", "game_all", mean, "ms", None),
    ("Saving a batch of over 800 games", "batch", max, "ms", 500),
    ("  with the spare copy", "batch_all", max, "ms", None),
    ("Live heap, at most", "heap", max, "KB", 120),
    ("Unpaced training, Nim 42", "nim-42", min, "a second", -200),
    ("  beside the whole firmware", "train_nim", min, "a second", None),
    ("Unpaced training, MENACE", "menace-304", min, "a second", -200),
    ("  beside the whole firmware", "train_menace", min, "a second", None),
    ("Lights at full brightness", "current", max, "mA", CAP_MA),
)


def with_full_brains(compiled: bool, game: str = "nim") -> bytes:
    """Brains of 1,000 games, with the largest of a game's chosen, at full brightness."""
    chip = FlashChip(image_of(firmware_files(compiled)))
    FlashWriter(Files(chip)).replace(SETTINGS_FILE, [edited(None, "brightness", 5)])
    shelf, randbelow = Shelf(Files(chip)), seeded(1)
    for pile in PILES if game == "nim" else PILES[:1]:
        shelf.choose_pile(pile)
        shelf.change("game", game)
        saved = shelf.saved
        for games in (MOST_GAMES - 2, 2):  # the last few are replayed at every load
            for _ in range(games):
                saved.history.learn(saved.brain, Teacher(saved.game).play(saved.brain, randbelow))
            shelf.save()
            shelf.finish()
    return chip.image()


def aged(image: bytes, steps: int) -> bytes:
    """Every import reads littlefs's folder logs, whose length goes round in 8 steps."""
    chip = FlashChip(image)
    flash = FlashWriter(Files(chip))
    for folder in sorted({path[: path.rfind("/") + 1] for path in Files(chip).paths()}):
        for _ in range(steps):
            flash.append(folder + "age", [])
            flash.remove(folder + "age")
    return chip.image()


def boot(pico: EmulatedPico, figures: Figures, kind: str) -> None:
    """Ready is the frame after the first light: it shows the game, and a press will start one."""
    while len(pico.frames) < 2:
        pico.run(2)
    assert kind == "menace" or letters(pico.frames[1].pixels).startswith("Pooo")
    figures[f"light_{kind}"].append(pico.frames[0].ms)
    figures[f"ready_{kind}"].append(pico.frames[1].ms)


def answer_ms(pico: EmulatedPico, button: int) -> float:
    """A press is answered when a frame with a mode light at its brightest has been sent."""
    pressed_at, seen = pico.ms, len(pico.frames)

    def glow(frame: Frame) -> int:
        return max(frame.wire[3 * 43 : 3 * 48])

    def answers() -> list[Frame]:
        return [frame for frame in pico.frames[seen:] if glow(frame) > 1.5 * resting]

    resting = glow(pico.frames[-1])
    pico.press(button)
    pico.until(answers, 1000)
    return answers()[0].ms + len(answers()[0].wire) / 100 - pressed_at


def press_early(pico: EmulatedPico, figures: Figures, kind: str, after_ms: float) -> None:
    """A game has started when the pile dims, for its opening."""
    pico.run(after_ms)
    pressed_at, bead = pico.ms, pico.frames[1].pixels[1]
    figures[f"early_{kind}"].append(answer_ms(pico, RED))

    def dimmed() -> list[float]:
        return [frame.ms for frame in pico.frames[1:] if frame.pixels[1] != bead]

    pico.until(dimmed)
    figures[f"start_{kind}"].append(dimmed()[0] - pressed_at)


def press_around(pico: EmulatedPico, figures: Figures) -> None:
    """Presses at a person's pace through Play, Brain, Train and Demo, with no game finished."""
    random = Random(1)
    tour = [RED, BLUE, RED, GREEN, BLUE, RED, WHITE, RED, RED, GREEN, BLUE, BLUE, RED, WHITE]
    tour += [RED, GREEN, WHITE, GREEN, RED, BLUE, RED, WHITE, WHITE]
    for button in tour * 5:
        pico.run(450 + 100 * random.random())
        figures["answer"].append(answer_ms(pico, button))
    figures["current"] = [sum(frame.wire) * CHANNEL_MA / 255 for frame in pico.frames]


def read_figures(output: str, figures: Figures) -> None:
    for line in output.splitlines():
        name, _, value = line.partition(" ")
        if value.replace(".", "").isdigit():
            figures[name].append(float(value))
    if figures["errors"] != [0, 0]:
        raise UserError(f"The firmware met trouble during the benchmark:\n{output}")
    figures["heap"] = [figures["bare"][0] + more for more in figures["heap"]]


def on_emulator(uf2: Path, figures: Figures) -> None:
    for kind, loading_ms in (("py", 1600), ("mpy", 600)):
        image = with_full_brains(compiled=kind == "mpy")
        for step in range(BOOTS):
            with EmulatedPico(uf2, aged(image, step)) as pico:
                boot(pico, figures, kind)
                press_early(pico, figures, kind, loading_ms * step / BOOTS)
    with EmulatedPico(uf2, with_full_brains(compiled=True, game="menace")) as pico:
        boot(pico, figures, "menace")
    with EmulatedPico(uf2, with_full_brains(compiled=True)) as pico:
        pico.run(1000)
        press_around(pico, figures)
        read_figures("".join(pico.execute(script, 300_000) for script in SCRIPTS), figures)


def on_board(port: str, figures: Figures) -> None:
    def mpremote(*words: str) -> str:
        command = [sys.executable, "-m", "mpremote", "connect", port, *words]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise UserError(f"mpremote could not run the benchmark:\n{done.stdout}{done.stderr}")
        return done.stdout

    def run(script: str) -> str:
        return mpremote("soft-reset", "exec", script)

    clean_up = (ON_PICO / "clean_up.py").read_text()
    run(clean_up)
    try:
        read_figures("".join(map(run, SCRIPTS)), figures)
    finally:
        run(clean_up)
        mpremote("exec", "--no-follow", "import main; main.main(main.Pico())")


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
