"""The simulator's flash between runs: one image file in the user's data folder."""

import itertools
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from host_sim.backup import read_backup
from host_sim.chips.flash import Files, FlashChip
from host_sim.chips.flash_file import FlashFile
from host_sim.errors import UserError, cause
from host_sim.output import IMAGE, LOCK, is_flash_image, scratch_for, status
from host_sim.recovery import IMAGE_BYTES, recover
from host_sim.saved import Saved, read_flash

_MOST_SEARCHED = 4_000_000  # bytes of a file that has grown


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or user_data_path("matchbox-brain", appauthor=False)


def load_saved(backup: Path | None, data: Path | None) -> Saved:
    """From a backup file; or else from the simulator, whose folder `data` overrides."""
    if backup and data:
        raise UserError("Give a backup file or --data, not both.")
    return read_backup(backup) if backup else read_flash(Files(peek_flash(data)))


def peek_flash(folder: Path | None) -> FlashChip:
    """A copy of the flash as it stands, even while the page has it. Changes go nowhere."""
    path = data_folder(folder) / IMAGE
    try:
        image = _read(path)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {cause(error)}.") from error
    if image is None and folder is not None:
        raise UserError(
            f"There is no simulator data in {folder}: it has no {IMAGE}. Give the folder that "
            "the page was opened with, in `matchbox --data DIR`."
        )
    chip, found = _mount(image)
    if found:
        _announce(chip, [f"{path} is damaged, and has been left as it is.", *found])
    return chip


@contextmanager
def own_flash(folder: Path | None) -> Iterator[FlashChip]:
    """The flash, for this program alone. Each write goes straight to the file, as to a chip.

    The chip's `notices` and `fault` are for showing on screen. If anything could not be saved,
    leaving raises UserError, in place of any error that the failure led to.
    """
    folder = data_folder(folder)
    path = folder / IMAGE
    with ExitStack() as stack:
        try:
            _check_folder(folder)
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / LOCK, timeout=0))
            notices = _make_sound(path)
            chip = FlashFile(path, stack.enter_context(path.open("r+b", buffering=0)))
        except Timeout:
            raise UserError(
                f"Another Matchbox Brain is using {folder}. Close its page, or give this one "
                "a folder of its own with --data."
            ) from None
        except OSError as error:
            raise UserError(
                f"Cannot keep brains in {folder}: {cause(error)}. Choose a folder with --data."
            ) from error
        _announce(chip, notices)
        try:
            yield chip
        finally:
            chip.check()


def _check_folder(folder: Path) -> None:
    if status(folder) and not folder.is_dir():
        which = folder.parent if is_flash_image(folder) else "a simulator's folder"
        raise UserError(f"{folder} is a file, not a folder. Give --data {which}.")


def _read(path: Path) -> bytes | None:
    """None if the simulator has never run here."""
    _check_folder(path.parent)
    found = status(path)
    if found is None and not path.is_symlink():
        return None
    if found is None:
        raise UserError(f"{path} is a link to {path.readlink()}, which is missing. Put it back.")
    if not stat.S_ISREG(found.st_mode):
        raise UserError(f"{path} is not an ordinary file. Move it, or choose another --data.")
    with path.open("rb") as file:
        return file.read(_MOST_SEARCHED)


def _mount(image: bytes | None) -> tuple[FlashChip, list[str]]:
    """The chip and, if the image is damaged, what was recovered from it."""
    if image is None:
        return FlashChip(), []
    if len(image) == IMAGE_BYTES:
        with suppress(OSError):
            return FlashChip(image), []
    return recover(image)


def _make_sound(path: Path) -> list[str]:
    """Leave an image that mounts at `path`, and say what became of one that did not."""
    image = _read(path)
    chip, found = _mount(image)
    if image is not None and not found:
        return []
    with scratch_for(path) as scratch:
        scratch.write_bytes(chip.image())
        if image is None:
            return []
        names = (path.with_name(f"damaged-{number}-{IMAGE}") for number in itertools.count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        path.rename(kept)
    return [f"{path} was damaged. It is kept beside the new one, as {kept.name}.", *found]


def _announce(chip: FlashChip, notices: list[str]) -> None:
    chip.notices = notices
    if notices:
        print("Warning:", *notices, file=sys.stderr)
