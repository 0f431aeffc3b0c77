"""The user's data folder, which holds the served page's store between runs."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from host_sim.files.writing import IMAGE, LOCK, is_flash_image, status
from host_sim.language import N_
from host_sim.language.errors import UserError
from host_sim.language.os_errors import cause
from host_sim.saves.backup import read_backup
from host_sim.saves.saved_contents import Saved, read_flash
from host_sim.saves.store import RETRY_MS, Changes, Store, Trouble
from host_sim.saves.store_on_disk import Folder

_QUIET_MS = 1000  # with nothing to write, before the folder is tidied


class FolderStore(Store):
    def __init__(self, folder: Folder) -> None:
        super().__init__(folder.contents, self._write_now)
        self._folder, self._quiet_ms = folder, 0.0

    def save(self, ms: float = 0) -> None:
        self._quiet_ms += ms
        super().save(ms)
        if self._quiet_ms >= _QUIET_MS and not self._folder.is_tidy:
            self._quiet_ms = -RETRY_MS
            with suppress(OSError, UserError):  # the journal has it all, and `close` says why
                self._folder.tidy()

    def close(self) -> None:
        """Raises UserError unless everything is saved, and in its place."""
        self.save(RETRY_MS)
        try:
            if not self.trouble:
                self._folder.tidy()
                return
            why, loss = self.trouble.cause, "The latest changes have not been kept. "
        except OSError as error:
            why, loss = cause(error), ""
        raise UserError(
            f"Could not save to {self._folder.path}: {why}. {loss}"
            "Put that right, or choose another folder with --data."
        )

    def _write_now(self, number: int, changes: Changes) -> None:
        self._quiet_ms = 0
        try:
            self._folder.write(changes)
            self.written(number, None)
        except OSError as error:
            self.written(number, Trouble("failed", cause(error)))


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or user_data_path("matchbox-brain", appauthor=False)


def load_saved(backup: Path | None, data: Path | None) -> Saved:
    """From a backup file; or else from the simulator, whose folder `data` overrides."""
    if backup and data:
        raise UserError("Give a backup file or --data, not both.")
    return read_backup(backup) if backup else read_flash(peek_store(data))


def peek_store(chosen: Path | None) -> Store:
    """A copy of the store as it stands, even while the page has it. Changes go nowhere."""
    path = data_folder(chosen)
    try:
        _check_folder(path)
        folder = Folder(path)
    except OSError as error:
        raise UserError(f"Cannot read {error.filename or path}: {cause(error)}.") from error
    if folder.is_new and chosen is not None:
        raise UserError(
            f"There is no simulator data in {path}: it has no {IMAGE}. Give the folder that "
            "the page was opened with, in `matchbox --data DIR`."
        )
    left = [f"{file} is damaged, and has been left as it is." for file in folder.damaged]
    _warn(left + folder.recovered)
    return Store(folder.contents)


@contextmanager
def own_store(chosen: Path | None) -> Iterator[FolderStore]:
    """The store, for this program alone. If the block raises, what it has not saved is dropped.

    Otherwise leaving saves everything, or raises UserError.
    """
    path = data_folder(chosen)
    with ExitStack() as stack:
        try:
            _check_folder(path)
            path.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(path / LOCK, timeout=0))
            folder = Folder(path)
            kept = folder.tidy() if folder.is_new or folder.damaged else []
        except Timeout:
            raise UserError(
                f"Another Matchbox Brain is using {path}. Close its page, or give this one "
                "a folder of its own with --data."
            ) from None
        except OSError as error:
            raise UserError(
                f"Cannot keep brains in {error.filename or path}: {cause(error)}. "
                "Choose a folder with --data."
            ) from error
        store = FolderStore(folder)
        store.damage = [N_("The damaged file is kept as {path}.", path=str(each)) for each in kept]
        store.damage += folder.recovered
        _warn(store.damage)
        yield store
        store.close()


def _check_folder(folder: Path) -> None:
    if status(folder) and not folder.is_dir():
        which = folder.parent if is_flash_image(folder) else "a simulator's folder"
        raise UserError(f"{folder} is a file, not a folder. Give --data {which}.")


def _warn(sentences: list[str]) -> None:
    if sentences:
        print("Warning:", *sentences, file=sys.stderr)
