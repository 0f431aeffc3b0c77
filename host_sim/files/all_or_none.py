"""Replacing several files all together, or not at all."""

import secrets
import shutil
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from host_sim.files.made_by_us import refuse_unless
from host_sim.files.writing import check_output, status
from host_sim.language.errors import UserError
from host_sim.language.os_errors import cause


@contextmanager
def replacing_together(
    folder: Path, names: Sequence[str], is_ours: Callable[[Path], bool], stale: Sequence[str] = ()
) -> Iterator[Path]:
    """Yield an empty folder to write `names` in. They move into `folder` if the block finishes.

    Files named in `stale` go at the same time. A file that fails `is_ours` is never touched: if
    it is in the way, the block does not start.
    """

    def outgoing() -> list[str]:
        for name in names:
            check_output(folder / name)
            refuse_unless(is_ours(folder / name), folder / name)
        unwanted = [name for name in stale if name not in names and is_ours(folder / name)]
        for name in unwanted:
            check_output(folder / name)
        return [name for name in (*names, *unwanted) if (folder / name).exists()]

    made: list[Path] = []
    # Not one of tempfile's: on Windows, files made in those stay closed to other accounts.
    scratch = folder / f".matchbox-{secrets.token_hex(4)}"
    new, old = scratch / "new", scratch / "old"
    try:
        if status(folder) and not folder.is_dir():
            raise UserError(f"{folder} is a file, not a folder. Choose another --out.")
        outgoing()
        made = [path for path in (folder, *folder.parents) if not path.exists()]
        new.mkdir(parents=True)
        old.mkdir()
        yield new
        # A run can take half an hour, so look again.
        moves = [(folder / name, old / name) for name in outgoing()]
        with _uninterrupted():
            _move_all(moves + [(new / name, folder / name) for name in names])
    except OSError as error:
        advice = "Close any of them that are open in another program, or choose"
        raise UserError(
            f"Cannot write the results in {folder}: {cause(error)}. "
            f"{advice if isinstance(error, PermissionError) else 'Choose'} another --out."
        ) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        for path in made:
            with suppress(OSError):
                path.rmdir()  # only goes if nothing was written


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    for done, (source, target) in enumerate(moves):
        try:
            source.replace(target)
        except OSError:  # such as a CSV that is open in a spreadsheet on Windows
            for back, moved in reversed(moves[:done]):
                moved.replace(back)
            raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
