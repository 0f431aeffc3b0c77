"""Runs on a Pico at the start of each script that needs a gadget.

That gadget keeps its brains in folders of its own, so the real ones are not touched.
"""

import gc
import os
import time

gc.collect()
HEAP, USED_BEFORE = gc.mem_free(), gc.mem_alloc()  # by MicroPython itself, and this script

from matchbox.store import MOST_GAMES
from matchbox.wiring import SETTINGS_FILE

import main
from matchbox.gadget import Gadget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.board import File

PREFIX = "benchmark-"
gc.collect()
USED_BEFORE -= gc.mem_alloc()


class Aside:
    def mkdir(self, path: str) -> None:
        os.mkdir(PREFIX + path)

    def remove(self, path: str) -> None:
        os.remove(PREFIX + path)

    def rename(self, old: str, new: str) -> None:
        os.rename(PREFIX + old, PREFIX + new)


class Pico(main.Pico):
    def open(self, path: str, mode: str) -> "File":
        return open(path if path == SETTINGS_FILE else PREFIX + path, mode)


def run(ms: int) -> None:
    start = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), start) < ms:
        gadget.step()


def start(mode: str, button: "int | None") -> None:
    gadget.switch(mode)
    run(400)
    presses = [button]
    stage.buttons.next_press = lambda: presses.pop() if presses else None  # type: ignore[method-assign]


gc.collect()
USED_BEFORE += gc.mem_alloc()  # by what has just been defined
main.limit_garbage(HEAP)
board = Pico()
board.os = Aside()
gadget = Gadget(board)
stage, shelf = gadget.stage, gadget.shelf
shelf.settings.frozen = shelf.settings.exists = True
shelf.settings.values.update(limit=MOST_GAMES, teacher="self", menace_teacher="careful")
run(1000)  # while the rest of the firmware loads
