"""Runs on a Pico for benchmarks/pico.py, after aside.py: the most memory in use, in any mode."""

import gc

from matchbox.controls import BLUE, GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from aside import USED_BEFORE, gadget, run, shelf, stage, start


def tour() -> None:
    stage.speed = 500
    for mode, button, seconds in (
        ("play", RED, 1),
        ("brain", None, 4),
        ("train", BLUE, 1),
        ("demo", GREEN, 8),
        ("size", None, 1),
        ("settings", BLUE, 1),
    ):
        start(mode, button)
        for _ in range(5 * seconds):
            run(200)
            gc.collect()
            print("heap", (gc.mem_alloc() - USED_BEFORE) / 1024)


try:
    for pile in (42, 21, 0, 42):  # with MENACE between, whose names stay in memory
        shelf.choose_pile(pile) if pile else shelf.change("game", "menace")
        tour()
    print("errors", gadget.crashes + len(shelf.troubles))
finally:
    gadget.stop()
