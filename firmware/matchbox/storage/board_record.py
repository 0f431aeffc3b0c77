"""Which board this is, kept under a checksum and with a spare, in case settings.txt is lost."""

from __future__ import annotations

from matchbox.drivers.profiles import BOARDS, BREADBOARD
from matchbox.storage.sealed_file import TwinFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash

_NAME_BYTES = 16


class BoardRecord(TwinFile):
    """A breadboard needs none: it is what a gadget with no record carefully takes itself for."""

    def __init__(self, flash: Flash) -> None:
        super().__init__(flash, "board", b"D", usual=_padded(BREADBOARD.name))

    def name(self) -> str:
        """Empty, unless it names a ready-made board that this release knows."""
        names = [name for name in BOARDS[1:] if _padded(name) == self.contents]
        return names[0] if names else ""

    def keep(self, name: str) -> Iterator[None]:
        return self.write(_padded(name))


def _padded(name: str) -> bytes:
    return name.encode() + bytes(_NAME_BYTES - len(name))
