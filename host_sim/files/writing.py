"""Writing files: never half of one, and never over something that must be kept."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from host_sim.language.errors import UserError
from host_sim.language.os_errors import cause

# What a simulator keeps in its data folder.
IMAGE, JOURNAL, LOCK = "flash.img", "latest-changes.json", "in-use.lock"
_SIGNED_AT = (8, 4096 + 8)  # littlefs puts its name in each of its first two blocks


def check_output(path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse a name that cannot be written, or whose file must not be replaced.

    `inputs` are the files that the command reads. The file's folder need not exist yet.
    """
    with _explaining_errors(path):
        found = status(path)
        if Path(os.path.realpath(path)).name.lower() in (IMAGE, JOURNAL, LOCK) or is_flash_image(
            path
        ):
            raise UserError(
                f"{path} is where a simulator keeps its brains, so it is never written over. "
                "Choose another name."
            )
        if found is None:
            return
        if stat.S_ISDIR(found.st_mode):
            raise UserError(f"{path} is a folder. Give the name of a file to write.")
        if not stat.S_ISREG(found.st_mode):
            raise UserError(f"{path} is not an ordinary file. Choose another name.")
        for source in filter(None, inputs):
            if os.path.exists(source) and path.samefile(source):  # noqa: PTH110 (never raises)
                raise UserError(
                    f"That would replace {source}, which this command reads. Choose another name."
                )
        if not (found.st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise UserError(f"{path} is read-only, so it is left as it is. Choose another name.")


@contextmanager
def replacing(path: Path, inputs: Iterable[Path | None] = ()) -> Iterator[Path]:
    """Check `path`, and yield a scratch file that replaces it only if the block finishes."""
    with _explaining_errors(path):
        if not (status(path.parent) and path.parent.is_dir()):
            raise UserError(
                f"Cannot write {path}: there is no folder {path.parent}. Make it first."
            )
        check_output(path, inputs)
        with scratch_for(path) as scratch:
            yield scratch


def write_bytes(path: Path, data: bytes, inputs: Iterable[Path | None] = ()) -> None:
    with replacing(path, inputs) as scratch:
        scratch.write_bytes(data)


@contextmanager
def scratch_for(path: Path) -> Iterator[Path]:
    """`replacing` without its checks and messages, for a file that is the program's own."""
    scratch = path.parent / f".matchbox-{os.getpid()}-{id(path):x}{path.suffix[:8]}"
    try:
        scratch.touch()
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())  # some disks only now admit that they are full
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def status(path: Path) -> os.stat_result | None:
    """None if nothing is there. Unlike `exists`, it raises OSError for a name that cannot work."""
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def is_flash_image(path: Path) -> bool:
    """Whether this is a simulator's flash, under whatever name."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(2 * _SIGNED_AT[-1])
            return any(start.startswith(b"littlefs", at) for at in _SIGNED_AT)
    return False


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        held = isinstance(error, PermissionError) and os.path.exists(path)  # noqa: PTH110 (never raises)
        raise UserError(
            f"Cannot write {path}: {cause(error)}. "
            + ("Close it if it is open in another program, or choose" if held else "Choose")
            + " another place."
        ) from error
