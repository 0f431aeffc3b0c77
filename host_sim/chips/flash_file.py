"""A flash chip whose every write goes straight to a file, so that the two never differ."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from host_sim.chips.flash import FlashChip
from host_sim.errors import UserError, cause
from host_sim.output import status


class FlashFile(FlashChip):
    """However the program ends, the worst that can happen to it is a power cut."""

    def __init__(self, path: Path, file: FileIO) -> None:
        super().__init__(file.readall())
        self._path, self._file = path, file
        self._refused = (0, 0)  # the start and end of the last write that failed
        self._last_fault = ""

    def store(self, at: int, data: bytes) -> None:
        try:
            self._write(at, data)
        except OSError as error:
            self._refused = (at, at + len(data))
            self.fault = self._last_fault = self._sentences(cause(error))
            raise
        if self.fault:  # a disk may take one part of a file and still refuse another
            start, end = self._refused
            with suppress(OSError):
                self._write(start, bytes(self.buffer[start:end]))
                self.fault = ""

    def check(self) -> None:
        """Raise UserError if any write has failed, or the disk does not hold what was written."""
        if self._last_fault:
            raise UserError(self._last_fault)
        try:
            os.fsync(self._file.fileno())
            if self._path.read_bytes() != self.buffer:
                raise UserError(self._sentences("it does not read back as it was written"))
        except OSError as error:
            raise UserError(self._sentences(cause(error))) from error

    def _write(self, at: int, data: bytes) -> None:
        found = status(self._path)
        if not (found and os.path.samestat(found, os.fstat(self._file.fileno()))):
            raise OSError("it has been moved, deleted or replaced")
        self._file.seek(at)
        while data:
            done = self._file.write(data)  # which may be only a part
            if not done:
                raise OSError("the disk takes nothing")
            super().store(at, data[:done])
            at, data = at + done, data[done:]

    def _sentences(self, why: str) -> str:
        return (
            f"Could not save to {self._path}: {why}. The latest games or changes may not have "
            "been kept. Put that right, or choose another folder with --data."
        )
