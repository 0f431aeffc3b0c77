"""Runs on a Pico for benchmarks/pico.py, after aside.py. It prints one `name value` a line.

It trains four full brains, and leaves them for whole_heap.py.
"""

import time

import rp2
import vfs
from matchbox.store import FOLDERS, MOST_GAMES

from matchbox.controls import GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from aside import board, gadget, run, shelf, stage, start

# Saved one by one. Either number fills a folder's log, and the sum leaves the most to replay.
GAMES, FIRST_GAMES = 26, 18


def timed(work: "Callable[[], object]") -> float:
    before = time.ticks_us()
    work()
    return time.ticks_diff(time.ticks_us(), before) / 1000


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


def frame_rate(mode: str, button: "int | None", ms: int, name: str = "frames") -> None:
    """Frames handed to the lights in a second, from the press that starts the action."""
    start(mode, button)
    frames: list[None] = []
    show = stage.lights.show
    stage.lights.show = lambda now: frames.append(show(now))  # type: ignore[method-assign]
    run(ms)
    del stage.lights.show
    print("\n" + name, len(frames) * 1000 / ms)
    gadget.park()


def watched() -> None:
    """A computer asks for the latest games again as soon as it has had an answer."""
    from matchbox.feed import NOW, QUESTION, VERSION, seal

    unread: list[int] = []

    def serial_read() -> bytes:
        if not unread and not gadget.usb().console.sending():
            have = max(stage.scene.generation - 8, 0)
            unread.extend(seal(QUESTION + VERSION + f" {NOW} {have}".encode()) + b"\n")
        return bytes([unread.pop(0)]) if unread else b""

    board.serial_read = serial_read  # type: ignore[method-assign]
    frame_rate("demo", GREEN, 3000, "watched")
    del board.serial_read


def travel() -> None:
    from matchbox.engine.timeline import Timeline

    timeline = Timeline(shelf.saved.history, shelf.saved.brain)
    print("travel", timed(lambda: timeline.go_to(MOST_GAMES - 40)) / 40)
    print("travel", timed(lambda: timeline.go_to(MOST_GAMES)) / 40)


def measure(name: str) -> None:
    frame_rate("train", GREEN, 3000)
    games = MOST_GAMES - GAMES - FIRST_GAMES - shelf.saved.history.generation
    print("train_" + name, games * 1000 / timed(lambda: train(games)))
    save("batch")
    for _ in range(GAMES):
        train(1)
        save("game")
    for _ in range(FIRST_GAMES):
        train(1)
        vfs.umount("/")  # as after power-on, littlefs now has to look for its free blocks
        vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")  # type: ignore[abstract]
        save("first")
    travel()
    frame_rate("play", RED, 3500)
    frame_rate("brain", None, 2500)
    frame_rate("demo", GREEN, 2000)


def make_folders() -> None:
    """As `matchbox install` does."""
    from matchbox.drivers.flash_writer import FlashWriter

    flash = FlashWriter(board)
    for folder in FOLDERS:
        flash.make_folder(folder)
    list(flash.settle())


def fill(pile: int) -> None:
    shelf.choose_pile(pile)
    train(MOST_GAMES)
    shelf.save()
    gadget.park()


try:
    make_folders()
    fill(21)
    fill(12)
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
    watched()
    shelf.choose_pile(42)
    watched()
    print("errors", gadget.crashes + len(shelf.troubles))
finally:
    gadget.stop()
