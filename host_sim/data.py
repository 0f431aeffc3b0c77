"""The simulator's flash between runs: one image file in the user's data folder."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from host_sim.chips.flash import BLOCK, PICO_BLOCKS, FlashChip
from host_sim.errors import UserError
from host_sim.output import IMAGE, scratch_for


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or user_data_path("matchbox-brain", appauthor=False)


def peek_flash(folder: Path | None) -> FlashChip:
    """A copy of the flash as it stands, even while a window has it. Changes go nowhere."""
    path = data_folder(folder) / IMAGE
    if not path.exists():
        if folder is not None:
            raise UserError(
                f"There is no simulator data in {folder}: it has no {IMAGE}. Give the folder that "
                "the window was opened with, in `matchbox --data DIR`."
            )
        return FlashChip()
    chip = _mount(path)
    if chip is None:
        raise UserError(f"{path} is damaged. Open the window once to set it aside and start again.")
    return chip


@contextmanager
def own_flash(folder: Path | None) -> Iterator[FlashChip]:
    """The flash, for this program alone. Each write goes straight to the file, as to a chip.

    So however the program ends, the worst that can happen is a power cut.
    """
    folder = data_folder(folder)
    path = folder / IMAGE
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "in-use.lock", timeout=0))
            chip = _mount(path) if path.exists() else None
            if chip is None:
                _set_aside(path)
                chip = FlashChip()
                with scratch_for(path) as scratch:
                    scratch.write_bytes(chip.image())
            file = stack.enter_context(path.open("r+b", buffering=0))
        except Timeout:
            raise UserError(
                f"Another Matchbox Brain is using {folder}. Close its window, or give this one "
                "a folder of its own with --data."
            ) from None
        except OSError as error:
            raise UserError(
                f"Cannot keep brains in {folder}: {error.strerror}. Choose a folder with --data."
            ) from error

        def write_through(at: int, before: bytes) -> None:
            file.seek(at)
            file.write(chip.buffer[at : at + len(before)])

        chip.on_write = write_through
        yield chip


def _mount(path: Path) -> FlashChip | None:
    try:
        if path.stat().st_size != PICO_BLOCKS * BLOCK:
            return None
        image = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    try:
        return FlashChip(image)
    except OSError:
        return None


def _set_aside(path: Path) -> None:
    if path.exists():
        names = (path.with_name(f"damaged-{number}-{path.name}") for number in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        path.rename(kept)
        print(f"{path} is damaged. It is kept as {kept.name}; starting afresh.", file=sys.stderr)
