"""The choices that survive a power cut but are not settings: the pile size and the fair lock."""

from __future__ import annotations

from matchbox.engine.registry import SIZED
from matchbox.storage.sealed_file import FOLDERS, SealedFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.storage.settings import Trouble

_NEW = bytes([SIZED.sizes[0], False])


class Chosen:
    """Kept twice, like a brain. The spare is written second, so it alone may be missing."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self._copies = [SealedFile(flash, folder + "/chosen", b"C") for folder in FOLDERS]
        self._held = [_read(copy) for copy in self._copies]
        first, spare = self._held
        pile, locked = first or spare or _NEW
        self.pile, self.locked = pile, bool(locked)
        self.newer = any(copy.newer for copy in self._copies)
        self.hurt = any(copy.damaged for copy in self._copies) or bool(spare and not first)

    def troubles(self) -> list[Trouble]:
        if self.newer:
            return [("chosen_newer", {})]
        if self.hurt:
            return [("chosen_spare" if any(self._held) else "chosen_lost", {})]
        return []

    def save(self) -> Iterator[None]:
        """Bring each copy up to date. A new gadget's choices need no file."""
        contents = bytes([self.pile, self.locked])
        if self.newer or (contents == _NEW and not self.hurt and not any(self._held)):
            return
        for index, copy in enumerate(self._copies):
            if copy.damaged:
                self._flash.set_aside([copy.path])
                copy.damaged = False
            if self._held[index] != contents:
                copy.write(contents)
                self._held[index] = contents
                yield
        self.hurt = False


def _read(copy: SealedFile) -> bytes | None:
    contents = copy.read(len(_NEW))
    if contents and contents[0] not in SIZED.sizes:
        copy.damaged = True
        return None
    return contents
