"""The firmware's budgets, measured with full brains. Name some parts to run only those.

uv run --group emulator python benchmarks/pico.py --uf2 RPI_PICO.uf2 [start] [buttons] [work] ...
uv run --group emulator python benchmarks/pico.py --uf2 RPI_PICO_W.uf2 ... [memory] [watched]
uv run python benchmarks/pico.py --port auto       `work`, on a real Pico that is installed
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from host_sim.chips.flash import Files, FlashChip
from host_sim.emulator.full_brains import with_full_brains
from host_sim.emulator.libraries import HOW_TO_GET_ONE
from host_sim.emulator.pico import EmulatedPico, Frame, image_of, read_uf2
from host_sim.emulator.tour import tour
from host_sim.errors import UserError
from host_sim.link.uf2 import RP2040
from matchbox.controls import BLUE, GREEN, MODES, RED, WHITE
from matchbox.drivers.flash import Flash
from matchbox.drivers.layout import MODE, Layout
from matchbox.drivers.lights import CAP_MA, CHANNEL_MA, PEAKS
from matchbox.engine.registry import KINDS, MOST_GAMES, NAMED
from matchbox.storage.settings import LIMITS

ON_PICO = Path(__file__).with_name("on_pico")
LARGEST, OTHER_GAME = KINDS[0].names[-1], KINDS[1].names[-1]
AGES = 8
MODE_PIXEL = Layout().slots().index(MODE)
Figures = dict[str, list[float]]


def p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


# The row, its figure, how that is summed up, its unit, and its budget (negative: at least).
ROWS = (
    ("Power to first light", "light", max, "ms", 150),
    ("  from source", "light_source", max, "ms", None),
    ("Power to ready", "ready", max, "ms", 1000),
    ("  with the other game chosen", "ready_other", max, "ms", None),
    ("  from source", "ready_source", max, "ms", None),
    ("Button to light, 95th percentile", "answer", p95, "ms", 25),
    ("Button to light, worst", "answer", max, "ms", 50),
    ("Lights at full brightness", "current", max, "mA", CAP_MA),
    ("Frame rate, slowest mode", "frames", min, "a second", -40),
    ("  in Demo, watched flat out", "watched", min, "a second", None),
    ("One step of time travel", "travel", max, "ms", 5),
    ("Changing brain", "change_brain", max, "ms", 150),
    ("Changing game", "change_game", max, "ms", 700),
    ("Saving a game, worst", "game", max, "ms", 200),
    ("  the first after power-on, worst", "first", max, "ms", 200),
    ("  median", "game", median, "ms", None),
    ("  with the spare copy, mean", "game_all", mean, "ms", None),
    ("Saving a batch of over 800 games", "batch", max, "ms", 500),
    ("  with the spare copy", "batch_all", max, "ms", None),
    ("With twelve named brains: ready", "named_ready", max, "ms", 1000),
    ("  frame rate, slowest mode", "named_frames", min, "a second", -40),
    ("  one step of time travel", "named_travel", max, "ms", 5),
    ("    with the longest games", "named_largest_travel", max, "ms", 5),
    ("  changing brain", "named_change_brain", max, "ms", 150),
    ("    to the largest", "named_largest_change_brain", max, "ms", 150),
    ("  saving a game, worst", "named_game", max, "ms", 200),
    ("Least free memory", "free", min, "KB", -25),
    ("  from source", "free_source", min, "KB", -25),
    ("  while watched", "free_watched", min, "KB", None),
    ("  while watched, from source", "free_watched_source", min, "KB", None),
)


def start(uf2: Path, figures: Figures) -> None:
    """Ready is the frame after the first light: it shows the game, and a press will start one."""
    image = image_of(with_full_brains(True, LARGEST), uf2)
    boots = [("", aged(image, steps)) for steps in range(AGES)]
    boots.append(("_other", image_of(with_full_brains(True, OTHER_GAME), uf2)))
    boots.append(("_source", image_of(with_full_brains(False, LARGEST), uf2)))
    for kind, image in boots:
        with EmulatedPico(uf2, image) as pico:
            pico.until(lambda: len(pico.frames) > 1)
            if pico.serial:
                raise UserError(f"The firmware did not start:\n{pico.serial.decode()}")
            figures["light" + kind].append(pico.frames[0].ms)
            figures["ready" + kind].append(pico.frames[1].ms)


def aged(image: bytes, steps: int) -> bytes:
    """Every import reads littlefs's folder logs, whose length goes round in 8 steps."""
    chip = FlashChip(image)
    flash = Flash(Files(chip))
    for folder in sorted({path[: path.rfind("/") + 1] for path in Files(chip).paths()}):
        for _ in range(steps):
            flash.append(folder + "age", [])
            flash.remove(folder + "age")
    return chip.image()


def buttons(uf2: Path, figures: Figures) -> None:
    """Presses at a person's pace through Play, Brain, Train and Demo, with no game finished."""
    random = Random(1)
    presses = [RED, BLUE, RED, GREEN, BLUE, RED, WHITE, WHITE]  # Play, which takes two to leave
    presses += [RED, RED, GREEN, BLUE, BLUE, RED, WHITE]  # Brain
    presses += [RED, GREEN, WHITE]  # Train
    presses += [GREEN, RED, BLUE, RED, WHITE, WHITE]  # Demo, and past Size
    with EmulatedPico(uf2, image_of(with_full_brains(True, LARGEST), uf2)) as pico:
        pico.until(lambda: len(pico.frames) > 1)
        for button in presses * 8:
            pico.run(450 + 100 * random.random())
            figures["answer"].append(answer_ms(pico, button))
        figures["current"] = [sum(frame.wire) * CHANNEL_MA / 255 for frame in pico.frames]


def answer_ms(pico: EmulatedPico, button: int) -> float:
    """A press is answered when a frame with a mode light at its brightest has been sent."""

    def is_bright(frame: Frame) -> bool:
        return max(frame.wire[3 * MODE_PIXEL : 3 * (MODE_PIXEL + len(MODES))]) > PEAKS[-1] // 2

    def answers() -> list[Frame]:
        return [frame for frame in pico.frames[seen:] if is_bright(frame)]

    pico.until(lambda: not is_bright(pico.frames[-1]), 1000)  # from the press before
    pressed_at, seen = pico.ms, len(pico.frames)
    pico.press(button)
    pico.until(answers, 1000)
    return answers()[0].ms + len(answers()[0].wire) / 100 - pressed_at


def work(uf2: Path, figures: Figures) -> None:
    """It fills brains of its own, and a Pico W has no room for a second set."""
    with EmulatedPico(uf2, image_of(with_full_brains(True, LARGEST, games=2), uf2)) as pico:
        pico.until(lambda: len(pico.frames) > 1)
        time_work(lambda script: pico.execute(script, 300_000), figures)


def work_on_board(port: str, figures: Figures) -> None:
    def mpremote(*words: str) -> str:
        command = [sys.executable, "-m", "mpremote", "connect", port, *words]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise UserError(f"mpremote could not run the benchmark:\n{done.stdout}{done.stderr}")
        return done.stdout

    time_work(lambda script: mpremote("soft-reset", "exec", script), figures)
    mpremote("soft-reset", "exec", "--no-follow", "import main; main.main(main.Pico())")


def time_work(execute: Callable[[str], str], figures: Figures) -> None:
    """`execute` runs a script after a soft reset, and returns what it printed."""
    script = (ON_PICO / "timings.py").read_text()
    calls = ("clean_up()\nfill_and_save()", "use_full_brains()", "clean_up()")
    read_timings("".join(execute(script + call) for call in calls), figures)


def named(uf2: Path, figures: Figures) -> None:
    """A Pico W's flash holds twelve only at the usual limit."""
    games = LIMITS[0] if read_uf2(uf2)[1].board == "Pico W" else MOST_GAMES
    files = with_full_brains(True, NAMED[-1], games, named=len(NAMED))
    with EmulatedPico(uf2, image_of(files, uf2)) as pico:
        pico.until(lambda: len(pico.frames) > 1)
        figures["named_ready"].append(pico.frames[1].ms)
        script = (ON_PICO / "timings.py").read_text() + "use_named_brains()"
        read_timings(pico.execute(script), figures, "named_")


def read_timings(output: str, figures: Figures, prefix: str = "") -> None:
    for name, value, where in re.findall(r"(?m)^(\w+) ([\d.]+)(.*)", output):
        figures[prefix + name].append(float(value))
        if name in ("frames", "watched", "travel"):  # so that a miss can be traced
            print(name, value, where.strip())
    if set(figures[prefix + "errors"]) != {0}:
        raise UserError(f"The firmware met trouble during the benchmark:\n{output[-2000:]}")


def memory(uf2: Path, figures: Figures, watched: bool = False) -> None:
    for compiled in (True, False):
        name = "free" + "_watched" * watched + "_source" * (not compiled)
        for stop, free in tour(uf2, compiled=compiled, watched=watched, sampled=True):
            figures[name].append(free)
            print(f"{name} {free:.1f} {stop}")


def watched(uf2: Path, figures: Figures) -> None:
    memory(uf2, figures, watched=True)


PARTS = {part.__name__: part for part in (start, buttons, work, named, memory, watched)}


def on_emulator(uf2: Path, parts: list[str], figures: Figures) -> None:
    program, micropython = read_uf2(uf2)
    if program.family != RP2040:
        raise UserError(f"The emulated {micropython.board} keeps poor time. Use a Pico or Pico W.")
    usual = list(PARTS) if micropython.board == "Pico W" else list(PARTS)[:-2]
    if unknown := set(parts) - set(PARTS):
        raise UserError(f"There is no part called {min(unknown)}. Choose from {', '.join(PARTS)}.")
    for part in parts or usual:
        PARTS[part](uf2, figures)


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    uf2: Annotated[Path | None, typer.Option(help="MicroPython, for the emulator.")] = None,
    port: Annotated[str | None, typer.Option(help="A real Pico's mpremote port.")] = None,
) -> None:
    figures: Figures = defaultdict(list)
    try:
        if uf2:
            on_emulator(uf2, parts or [], figures)
        elif port:
            work_on_board(port, figures)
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
