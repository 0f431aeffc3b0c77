"""Runs on a Pico, real or emulated, for benchmarks/pico.py. It prints one `name value` a line.

It trains full brains of its own, in folders that it removes, so the gadget's are not touched.
"""

from __future__ import annotations

import gc
import os
import time

gc.collect()
OWN_BYTES = gc.mem_alloc()  # this script

import main
from matchbox.controls import BLUE, GREEN, RED
from matchbox.gadget import Gadget
from matchbox.store import FOLDERS, MOST_GAMES
from matchbox.wiring import SETTINGS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.board import File

PREFIX = "benchmark-"
SINGLE_GAMES = 26  # leaves the most games to replay at the next load


class Aside:
    def mkdir(self, path: str) -> None:
        os.mkdir(PREFIX + path)

    def remove(self, path: str) -> None:
        os.remove(PREFIX + path)

    def rename(self, old: str, new: str) -> None:
        os.rename(PREFIX + old, PREFIX + new)


class Pico(main.Pico):
    def open(self, path: str, mode: str) -> File:
        return open(path if path == SETTINGS_FILE else PREFIX + path, mode)


def timed(work: Callable[[], object]) -> float:
    start = time.ticks_us()
    work()
    return time.ticks_diff(time.ticks_us(), start) / 1000


def run(ms: int) -> None:
    gadget.step()  # which brings its clock up to date
    end = stage.now + ms
    while stage.now < end:
        gadget.step()


def train(games: int) -> None:
    from matchbox.engine.teacher import Teacher  # as the modes do, so that it can be unloaded

    brain, history = shelf.saved.brain, shelf.saved.history
    teacher = Teacher(history.game)
    for _ in range(games):
        history.learn(brain, teacher.play(brain, board.randbelow))


def save(name: str) -> None:
    shelf.save()
    stalls = []
    while shelf.busy():
        stalls.append(timed(shelf.work))
    print(name, stalls[0])
    print(name + "_stall", max(stalls))
    print(name + "_all", sum(stalls))


def frame_rate(mode: str, button: int | None, ms: int) -> None:
    """Frames handed to the lights in a second, from the press that starts the action."""
    gadget.switch(mode)
    run(300)
    frames: list[None] = []
    show, presses = stage.lights.show, [button]
    stage.lights.show = lambda now: frames.append(show(now))  # type: ignore[method-assign]
    stage.buttons.next_press = lambda: presses.pop() if presses else None  # type: ignore[method-assign]
    run(ms)
    del stage.lights.show
    if stage.speed == 100:
        print("frames", len(frames) * 1000 / ms)
    frames.clear()
    gc.collect()
    print(
        "heap_demo" if mode == "demo" and not shelf.is_nim() else "heap",
        (gc.mem_alloc() - OWN_BYTES) / 1024,
    )
    gadget.park()


def travel() -> None:
    from matchbox.engine.timeline import Timeline

    timeline = Timeline(shelf.saved.history, shelf.saved.brain)
    print("travel", timed(lambda: timeline.go_to(MOST_GAMES - 40)) / 40)
    print("travel", timed(lambda: timeline.go_to(MOST_GAMES)) / 40)


def measure(name: str) -> None:
    frame_rate("train", GREEN, 3000)
    games = MOST_GAMES - SINGLE_GAMES - shelf.saved.history.generation
    print("train_" + name, games * 1000 / timed(lambda: train(games)))
    save("batch")
    for _ in range(SINGLE_GAMES):
        train(1)
        save("game")
    travel()
    frame_rate("play", RED, 3500)
    frame_rate("brain", None, 2500)
    frame_rate("demo", GREEN, 2000)
    stage.speed = 1000  # for the heap that the end of a demo takes
    frame_rate("demo", GREEN if name == "nim" else BLUE, 2600 if name == "nim" else 7000)
    stage.speed = 100


def make_folders() -> None:
    """As `matchbox install` does."""
    from matchbox.drivers.flash_writer import FlashWriter

    flash = FlashWriter(board)
    for folder in FOLDERS:
        flash.make_folder(folder)
    list(flash.settle())


def clean_up() -> None:
    for folder in FOLDERS:
        if PREFIX + folder in os.listdir():
            for name in os.listdir(PREFIX + folder):
                os.remove(f"{PREFIX}{folder}/{name}")
            os.rmdir(PREFIX + folder)


clean_up()
main.limit_garbage(gc.mem_free())
board = Pico()
board.os = Aside()
gadget = Gadget(board)
stage, shelf = gadget.stage, gadget.shelf
shelf.settings.frozen = shelf.settings.exists = True
shelf.settings.values.update(limit=MOST_GAMES, teacher="self", menace_teacher="careful")
try:
    make_folders()
    run(1000)  # while the rest of the firmware loads
    shelf.choose_pile(42)
    measure("nim")
    shelf.choose_pile(12)
    gadget.park()
    print("change", timed(lambda: shelf.choose_pile(42)))
    gadget.park()
    first = timed(lambda: shelf.change("game", "menace"))  # with its imports
    measure("menace")
    shelf.choose_pile(12)
    gadget.park()
    print("noughts", max(first, timed(lambda: shelf.change("game", "menace"))))
    shelf.choose_pile(42)  # with the code of both games loaded
    frame_rate("brain", None, 2500)
    frame_rate("demo", GREEN, 1000)
    print("errors", gadget.crashes + len(shelf.troubles))
finally:
    gadget.stop()
    clean_up()
