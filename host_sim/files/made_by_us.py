"""Telling the files that Matchbox Brain made from a user's own, which are never replaced."""

import os
from contextlib import suppress
from pathlib import Path

from host_sim.language.errors import UserError

PDF_AUTHOR = "Matchbox Brain"
_MOST_READ = 4_000_000  # bytes: more than any of our PDFs
_TOGETHER_S = 10  # files that were written, or copied, this close in time


def start_of(path: Path) -> bytes:
    """Enough of a file to know it by, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_MOST_READ)
    return b""


def is_our_pdf(path: Path) -> bool:
    """Notes typed into a PDF are added after its first end, and make it the user's."""
    data = start_of(path)
    return f"/Author ({PDF_AUTHOR})".encode() in data and data.count(b"\n%%EOF") == 1


def was_edited(path: Path, written_with: Path) -> bool:
    """Whether one of our files has been saved again since, as by a spreadsheet."""
    with suppress(OSError):
        return path.stat().st_mtime > written_with.stat().st_mtime + _TOGETHER_S
    return False


def refuse_unless(ours: bool, path: Path) -> None:
    """An empty file may always be replaced, as nothing is lost."""
    if not ours and os.path.lexists(path) and path.lstat().st_size:
        raise UserError(
            f"{path} is already there, and is not as this command wrote it, so it is left alone. "
            "Move it, or choose another --out."
        )
