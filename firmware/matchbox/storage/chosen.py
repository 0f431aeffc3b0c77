"""The choices that survive a power cut but are not settings: the pile size and the fair lock."""

from __future__ import annotations

from matchbox.engine.registry import SIZED
from matchbox.storage.sealed_file import TwinFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.storage.settings import Trouble


class Chosen(TwinFile):
    def __init__(self, flash: Flash) -> None:
        super().__init__(flash, "chosen", b"C", usual=bytes([SIZED.sizes[0], False]))
        self.pile, self.locked = self.contents[0], bool(self.contents[1])

    def makes_sense(self, contents: bytes) -> bool:
        return contents[0] in SIZED.sizes

    def troubles(self) -> list[Trouble]:
        if self.newer:
            return [("chosen_newer", {})]
        if self.hurt:
            return [("chosen_lost" if self.lost else "chosen_spare", {})]
        return []

    def save(self) -> Iterator[None]:
        return self.write(bytes([self.pile, self.locked]))
