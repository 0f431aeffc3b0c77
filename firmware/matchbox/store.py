"""Brains in flash. No power cut, and no one damaged file, loses a game that was saved.

    brains/NAME.games   its history: a header, then a record per game (see engine/history.py)
    spare/NAME.games    the same again, always written second
    brains/NAME.beads   the beads at a recent generation, to save replaying every game at boot
    brains/chosen       which pile is in use, and whether the fair lock is on

Each starts with ten bytes that no later format may change: "MBXB", a letter for its kind, the
format version, and a CRC-32 of those six, which tells a newer file from a damaged one.

This file only reads; saving.py writes.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from matchbox.drivers.flash import MISSING
from matchbox.engine.brain import Brain
from matchbox.engine.history import PAGE, History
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
    """Run through `load` first. It pauses between pages."""

    def __init__(self, flash: Flash, game: Game) -> None:
        self.game = game
        self.history = History(game)
        self.newer = False  # written by a later release, so it is played without
        self.frozen = False  # its files must not be touched
        self.hurt = False  # whether anything was damaged or missing
        self.damaged: list[str] = []
        self.flash = flash
        self._impossible = 0  # the first game that cannot be replayed, despite its checksum
        self.copies = [f"{folder}/{game.name}.games" for folder in FOLDERS]
        self.beads_path = f"{FOLDERS[0]}/{game.name}.beads"
        self.held: dict[str, int] = {}  # the generation at which each sound file ends

    def load(self) -> Iterator[None]:
        yield from self.load_history()
        self._load_beads()
        if self._impossible:
            self._cut_short(self._impossible - 1)

    def load_history(self) -> Iterator[None]:
        history = self.history
        for path in self.copies:
            yield from self.read_copy(path)
        reached = -1
        while len(self.damaged) > 1 and history.generation > reached:
            reached = history.generation  # each copy may get past the place where the other fails
            for path in self.copies:
                yield from self.read_copy(path)
        first = self.held.get(self.copies[0], 0)
        self.hurt = bool(self.damaged) or first < history.generation

    def read_copy(self, path: str) -> Iterator[None]:
        """Carry the history on with whatever a file can add to it, pausing after each page."""
        history = self.history
        size = 0
        pieces = self.flash.pieces(path, HEADER_SIZE, PAGE * history.record_size)
        try:
            head = bytes(next(pieces))
            self.newer = self.newer or is_newer(head)
            sound = head == header(GAMES_KIND)
            for page, piece in enumerate(pieces):
                if self.newer or page * PAGE > MOST_GAMES:
                    sound = False
                    break
                sound = history.absorb(page, piece) and sound
                size += len(piece)
                yield
        except OSError as error:
            if error.errno == MISSING:
                return
            sound = False
        finally:
            pieces.close()
        if sound:
            self.held[path] = size // history.record_size
        elif path not in self.damaged:
            self.damaged.append(path)

    def _load_beads(self) -> None:
        game, history = self.game, self.history
        slots = array("H", self.slots())
        size = 6 + 2 * len(slots)
        data = self.flash.read(self.beads_path, size + OVERHEAD + 1)
        if self.newer or (data and is_newer(data)):
            self.newer = self.frozen = True
            self.history, self.brain = History(game), Brain(game)
            return
        contents = data and unseal(BEADS_KIND, data, size)
        generation = int.from_bytes(contents[:2], "little") if contents else 0
        if (
            contents
            and generation <= history.generation
            and contents[2:6] == history.checksum(generation)
        ):
            beads = array("H", bytes(2 * game.boxes * game.colours))
            counts = array("H", contents[6:])
            for index in range(len(slots)):
                beads[slots[index]] = counts[index]
            self.replay(Brain(game, None, beads), generation)
        else:
            self.replay(Brain(game), 0)
            if data is not None:
                self.damaged.append(self.beads_path)
                self.hurt = True
                return
        self.held[self.beads_path] = generation

    def slots(self) -> Iterator[int]:
        """Those that can hold beads. Without the rest, even MENACE's fit in one flash block."""
        game = self.game
        for box in range(game.boxes):
            first = box * game.colours
            for colour in game.legal_colours(box):
                yield first + colour

    def replay(self, brain: Brain, generation: int) -> None:
        self.brain = brain
        for later in range(generation + 1, self.history.generation + 1):
            try:
                brain.learn(self.history.match(later))
            except (IndexError, ValueError):
                self._impossible = later
                return

    def _cut_short(self, generation: int) -> None:
        whole, self.history = self.history, History(self.game)
        for page in whole.records():
            room = (generation - self.history.generation) * whole.record_size
            self.history.extend(page[:room])
        self.replay(Brain(self.game), 0)
        self.damaged += [path for path in self.copies if path in self.held]
        self.held, self.hurt = {}, True
