"""The window's frame times and resting CPU: `uv run python benchmarks/window.py`.

It runs the window's own loop, in real time, on whatever display there is. With none, set
SDL_VIDEODRIVER=dummy, which leaves out only the copy to the screen.
"""

import statistics
import time
from collections.abc import Callable

import pygame

from host_sim.window import app
from host_sim.window.exhibit import Exhibit
from host_sim.window.local import LocalGadget
from matchbox.controls import GREEN
from matchbox.engine.registry import SIZED

SIZES = ((1280, 720), (1920, 1080))
SECONDS = 8


class Timed(Exhibit):
    """Notes the CPU time of each pass of the loop, and closes itself."""

    def __init__(self, gadget: LocalGadget) -> None:
        super().__init__(gadget)
        self.stamps: list[tuple[float, float]] = []

    def advance(self, ms: float) -> None:
        self.stamps.append((time.perf_counter(), time.process_time()))
        if self.stamps[-1][0] - self.stamps[0][0] > SECONDS:
            pygame.event.post(pygame.Event(pygame.QUIT))
        super().advance(ms)


def training(name: str) -> Callable[[LocalGadget], None]:
    def start(gadget: LocalGadget) -> None:
        gadget.choose(name)
        gadget.change("limit", 1000)
        gadget.train(GREEN)

    return start


def visitors_turn(gadget: LocalGadget) -> None:
    gadget.change("starts", "visitor")
    gadget.new_game()


CASES: dict[str, Callable[[LocalGadget], None]] = {
    "training Nim 42 to 1,000": training(SIZED.names[-1]),
    "training MENACE": training("menace-304"),
    "waiting for a move": visitors_turn,
    "at rest": lambda gadget: None,
}


def main() -> None:
    app.open_display()
    print(
        f"{'':26}{'size':>10}{'frames/s':>10}{'median ms':>11}{'99th ms':>9}{'CPU':>6}{'games':>7}"
    )
    for name, start in CASES.items():
        for size in SIZES:
            gadget = LocalGadget(seed=1)
            start(gadget)
            exhibit = Timed(gadget)
            app.show(exhibit, name, size)
            pygame.event.clear()
            wall, cpu = zip(*exhibit.stamps[20:], strict=True)
            work = [1000 * (cpu[n + 1] - cpu[n]) for n in range(len(cpu) - 1)]
            seconds = wall[-1] - wall[0]
            print(
                f"{name:26}{size[0]:>5}x{size[1]:<4}{len(work) / seconds:>10.0f}"
                f"{statistics.median(work):>11.1f}{statistics.quantiles(work, n=100)[-1]:>9.1f}"
                f"{(cpu[-1] - cpu[0]) / seconds:>6.0%}{exhibit.view.generation:>7}"
            )


if __name__ == "__main__":
    main()
