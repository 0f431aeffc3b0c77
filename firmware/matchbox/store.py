"""Brains in flash. No power cut, and no one damaged file, loses a game that was saved.

    brains/NAME.games   its history: a header, then a record per game (see engine/history.py)
    spare/NAME.games    the same again, always written second
    brains/NAME.beads   the beads at a recent generation, to save replaying every game at boot
    brains/chosen       which pile is in use, and whether the fair lock is on

Each starts with ten bytes that no later format may change: "MBXB", a letter for its kind, the
format version, and a CRC-32 of those six, which tells a newer file from a damaged one.

loading.py reads a brain, and saving.py writes.
"""

from __future__ import annotations

from binascii import crc32

from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.nim import PILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.engine.protocol import Game

VERSION = 1
HEADER_SIZE = 10
OVERHEAD = HEADER_SIZE + 4
_MAGIC = b"MBXB"
FOLDERS = ("brains", "spare")
MOST_GAMES = 1000
CHOSEN = "brains/chosen"
GAMES_KIND, BEADS_KIND, CHOSEN_KIND = b"G", b"B", b"C"


def header(kind: bytes, version: int = VERSION) -> bytes:
    start = _MAGIC + kind + bytes([version])
    return start + _checksum(start)


def is_newer(data: bytes) -> bool:
    return len(data) > 5 and data[5] > VERSION and data[:HEADER_SIZE] == header(data[4:5], data[5])


def seal(kind: bytes, contents: bytes) -> list[bytes]:
    """The pieces of a file that is written whole: header, contents, checksum."""
    return [header(kind), contents, _checksum(contents)]


def unseal(kind: bytes, data: bytes, size: int) -> bytes | None:
    """The `size` bytes that were sealed, or None if anything is wrong."""
    contents = data[HEADER_SIZE:-4]
    whole = len(contents) == size and data[-4:] == _checksum(contents)
    return contents if whole and data[:HEADER_SIZE] == header(kind) else None


def _checksum(data: bytes) -> bytes:
    crc: int = crc32(data)
    return crc.to_bytes(4, "big")


class Chosen:
    """The choices that survive a power cut but are not settings: pile size and fair lock."""

    def __init__(self, flash: Flash) -> None:
        self.flash = flash
        self.pile, self.locked, self.unsaved = PILES[0], False, False
        data = flash.read(CHOSEN, OVERHEAD + 3)
        contents = data and unseal(CHOSEN_KIND, data, 2)
        self.newer = bool(data and is_newer(data))
        self.damaged = data is not None and not self.newer
        if contents and contents[0] in PILES:
            self.pile, self.locked, self.damaged = contents[0], bool(contents[1]), False


class Pupil:
    """A brain and the games that made it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = History(game)
        self.brain = Brain(game)


class SavedBrain(Pupil):
    """What is known of a brain and its files. It has no `brain` until `load_brain` has run."""

    def __init__(self, flash: Flash, game: Game) -> None:
        self.game = game
        self.history = History(game)
        self.newer = False  # written by a later release, so it is played without
        self.frozen = False  # its files must not be touched
        self.hurt = False  # whether anything was damaged or missing
        self.damaged: list[str] = []
        self.flash = flash
        self.copies = [f"{folder}/{game.name}.games" for folder in FOLDERS]
        self.beads_path = f"{FOLDERS[0]}/{game.name}.beads"
        self.held: dict[str, int] = {}  # the generation at which each sound file ends

    def slots(self) -> Iterator[int]:
        """Those that can hold beads. Without the rest, even MENACE's fit in one flash block."""
        game = self.game
        for box in range(game.boxes):
            first = box * game.colours
            for colour in game.legal_colours(box):
                yield first + colour
