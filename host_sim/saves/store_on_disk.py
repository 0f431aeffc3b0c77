"""A store in a folder: the gadget's files in flash.img, and the others as ordinary files.

A write changes only the journal, which is one small file, so it happens whole or not at all.
`tidy` later moves the journal's changes to their places. Until then they count over what is there.
"""

import itertools
import json
import os
import stat
from contextlib import suppress
from pathlib import Path

from host_sim.chips.flash import FlashChip
from host_sim.files.writing import IMAGE, JOURNAL, scratch_for, status
from host_sim.language import N_
from host_sim.language.errors import UserError
from host_sim.saves.recovery import IMAGE_BYTES, files_in, image_of, recover
from host_sim.saves.store import FILE_NAME, UNDO, WORK, Changes, as_text, from_text, on_the_gadget

_FORMAT = 1
_MOST_SEARCHED = 4_000_000  # bytes of a flash that has grown
_MOST_BYTES = 40_000_000  # of any other file: more than the whole of a full store


class Folder:
    """Making one reads it, and changes nothing. Failures are OSErrors, or else UserErrors."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.contents: dict[str, bytes] = {}
        self.damaged: list[Path] = []
        self.recovered: list[str] = []  # sentences about what a damaged flash held
        self._image: bytes | None = None  # as it was last seen, if it was sound
        # The journal first, in case another program is tidying it away.
        self._journal = self._read_journal()
        self.is_new = not self._read_flash() and not self._journal
        for folder in (path / WORK, path / UNDO):
            for file in sorted(folder.iterdir()) if status(folder) else ():
                if FILE_NAME.fullmatch(file.name) and (data := _whole(file)) is not None:
                    self.contents[f"{folder.name}/{file.name}"] = data
        self._apply(self._journal)

    @property
    def is_tidy(self) -> bool:
        return not self._journal

    def write(self, changes: Changes) -> None:
        journal = self._journal | changes
        document = {"format": _FORMAT, "files": as_text(journal)}
        self._replace(JOURNAL, json.dumps(document).encode())
        self._journal = journal
        self._apply(changes)

    def tidy(self) -> list[Path]:
        """Also puts back whatever has been deleted. Returns the files that it has set aside."""
        kept = [_set_aside(self.path / JOURNAL)] if self.path / JOURNAL in self.damaged else []
        self.damaged = []
        found = _read(self.path / IMAGE, _MOST_SEARCHED)
        if found is None or found != self._image or any(map(on_the_gadget, self._journal)):
            image = image_of({p: data for p, data in self.contents.items() if on_the_gadget(p)})
            self.path.mkdir(parents=True, exist_ok=True)
            with scratch_for(Path(os.path.realpath(self.path / IMAGE))) as scratch:
                scratch.write_bytes(image)
                if found not in (None, self._image):  # damaged, or put there by somebody else
                    kept.append(_set_aside(self.path / IMAGE))
            self._image = image
        for path in self.contents.keys() | self._journal.keys():
            if path not in self.contents and not on_the_gadget(path):
                (self.path / path).unlink(missing_ok=True)
            elif not on_the_gadget(path) and (
                path in self._journal or not status(self.path / path)
            ):
                self._replace(path, self.contents[path])
        (self.path / JOURNAL).unlink(missing_ok=True)
        self._journal = {}
        return kept

    def _apply(self, changes: Changes) -> None:
        files = self.contents | changes
        self.contents = {path: data for path, data in files.items() if data is not None}

    def _replace(self, name: str, data: bytes) -> None:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        with scratch_for(self.path / name) as scratch:
            scratch.write_bytes(data)

    def _read_flash(self) -> bool:
        """Returns whether there is one."""
        image = _read(self.path / IMAGE, _MOST_SEARCHED)
        if image is None:
            return False
        with suppress(OSError):
            if len(image) == IMAGE_BYTES:
                self.contents, self._image = files_in(FlashChip(image)), image
                return True
        chip, self.recovered = recover(image)
        self.contents = files_in(chip)
        self.damaged.append(self.path / IMAGE)
        return True

    def _read_journal(self) -> Changes:
        path = self.path / JOURNAL
        if (data := _whole(path)) is None:
            return {}
        with suppress(ValueError, RecursionError):
            match json.loads(data):
                case {"format": int(version)} if version > _FORMAT:
                    raise UserError(
                        f"{path} is from a newer Matchbox Brain, and is left as it is. "
                        "Update this one, or choose another folder with --data."
                    )
                case {"format": 1, "files": dict(files)} if all(map(_is_a_path, files)):
                    return {
                        name: None if text is None else from_text(text)
                        for name, text in files.items()
                    }
        self.damaged.append(path)
        self.recovered.append(N_("The last few changes before it was closed may be missing."))
        return {}


def _is_a_path(path: str) -> bool:
    return on_the_gadget(path) or bool(FILE_NAME.fullmatch(path.partition("/")[2]))


def _read(path: Path, most: int) -> bytes | None:
    """None if it is not there."""
    found = status(path)
    if found is None and not path.is_symlink():
        return None
    if found is None:
        raise UserError(f"{path} is a link to {path.readlink()}, which is missing. Put it back.")
    if not stat.S_ISREG(found.st_mode):
        raise UserError(f"{path} is not an ordinary file. Move it, or choose another --data.")
    with path.open("rb") as file:
        return file.read(min(most, found.st_size))


def _whole(path: Path) -> bytes | None:
    data = _read(path, _MOST_BYTES + 1)
    if data and len(data) > _MOST_BYTES:
        raise UserError(f"{path} is over {_MOST_BYTES:,} bytes, so it is not ours. Move it.")
    return data


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"damaged-{number}-{path.name}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
