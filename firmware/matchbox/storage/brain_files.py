"""The files of one brain. Each object knows how far its own have got, and which are damaged.

brains/NAME.games   its history: a header, then a record per game (see engine/history.py)
spare/NAME.games    the same again, always written second
brains/NAME.beads   the beads at a recent generation, to save replaying every game at boot
"""

from __future__ import annotations

from binascii import crc32

from matchbox.drivers.flash import MISSING
from matchbox.engine.registry import MOST_GAMES
from matchbox.storage.paged_history import PagedHistory
from matchbox.storage.sealed_file import FOLDERS, HEADER_SIZE, header, is_newer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.engine.brain import Brain
    from matchbox.engine.history import History, Pupil
    from matchbox.engine.protocol import Game

GAMES_HEADER, BEADS_HEADER = header(b"G"), header(b"B")
_PIECE = 256  # bytes
_TAG_SIZE = 6  # a beads file's generation and checksum


class GamesFiles:
    """Both copies of a history. Reading pauses between pages, and writing between files."""

    def __init__(self, flash: Flash, game: Game) -> None:
        self._flash = flash
        self._paths = [f"{folder}/{game.name}.games" for folder in FOLDERS]
        self._held: dict[str, int] = {}  # the generation at which each sound copy ends
        self.safe = 0  # the games that are in flash, in one copy at least
        self.damaged: list[str] = []
        self.hurt = False  # whether a copy is damaged, or the first is missing games
        self.newer = False

    def read(self, history: History) -> Iterator[None]:
        """Fill an empty history, up to the first game that neither copy has."""
        while True:
            self.safe = history.generation
            for path in self._paths:
                yield from self._carry_on(history, path)
            # If both are damaged, each may get past the place where the other fails.
            if len(self.damaged) < 2 or history.generation == self.safe:
                break
        self.safe = history.generation
        self.hurt = bool(self.damaged) or self._held.get(self._paths[0], 0) < self.safe

    def has_a_whole_copy(self) -> bool:
        return self.safe in self._held.values()

    def condemn(self, generation: int) -> None:
        """Whatever their checksums say, they are no good past a generation."""
        self.damaged += [path for path in self._paths if path in self._held]
        self._held, self.safe, self.hurt = {}, generation, True

    def write(self, history: History) -> Iterator[None]:
        """Add the new games to each sound copy, and write any other afresh."""
        for path in self._paths:
            held = self._held.get(path)
            if held == history.generation or not (history.generation or self.hurt):
                continue
            if held is None:
                self._flash.replace(path, _whole_file(history))
            else:
                self._flash.append(path, history.records(held))
            self.safe = self._held[path] = history.generation
            yield
        self.hurt = False
        if isinstance(history, PagedHistory):
            history.leave_to_flash(self.safe)

    def replace(self, history: History) -> None:
        """The spare goes first, and then the first copy changes in one step."""
        first, spare = self._paths
        self._flash.remove(spare)
        self._held.pop(spare, None)
        self._flash.replace(first, _whole_file(history))
        self.safe = self._held[first] = history.generation

    def _carry_on(self, history: History, path: str) -> Iterator[None]:
        pieces = self._flash.pieces(path, HEADER_SIZE, history.page_size * history.record_size)
        size = 0
        try:
            head = bytes(next(pieces))
            self.newer = self.newer or is_newer(head)
            sound = head == GAMES_HEADER
            for page, piece in enumerate(pieces):
                if self.newer or page * history.page_size > MOST_GAMES:
                    sound = False
                    break
                sound = history.absorb(page, piece) and sound
                size += len(piece)
                if sound and isinstance(history, PagedHistory):
                    history.leave_to_flash(size // history.record_size)
                yield
        except OSError as error:
            if error.errno == MISSING:
                return
            sound = False
        finally:
            pieces.close()
        if sound:
            self._held[path] = size // history.record_size
        elif path not in self.damaged:
            self.damaged.append(path)


def _whole_file(history: History) -> Iterator[bytes]:
    yield GAMES_HEADER
    yield from history.records()


class BeadsFile:
    """A generation, the history's checksum at that generation, a count for each slot, and a CRC.

    It is read and written in small pieces, as a Pico W may have no hole for the whole of it.
    """

    def __init__(self, flash: Flash, game: Game) -> None:
        self._flash, self._game, self.path = flash, game, f"{FOLDERS[0]}/{game.name}.beads"
        self.damaged = self.newer = False
        self._held: int | None = 0  # its generation; None if it has to be written again

    def load(self, brain: Brain) -> None:
        """Fill a brain from it, or else as new. `generation_in` says if that can be trusted."""
        pieces, tag = self._flash.pieces(self.path, HEADER_SIZE + _TAG_SIZE, _PIECE), b""
        try:
            tag = self._fill(brain, pieces)
            self.damaged = not tag and not self.newer
        except OSError as error:
            self.damaged = error.errno != MISSING
        finally:
            pieces.close()
        self._tag = tag or bytes(_TAG_SIZE)  # as that of generation 0 is
        if tag:
            brain.recount()
        else:
            brain.start_again()

    def generation_in(self, history: History) -> int | None:
        """Where the brain that was loaded comes in a history. None if it is not from this one."""
        generation = int.from_bytes(self._tag[:2], "little")
        belongs = generation <= history.generation and self._tag == _tag(history, generation)
        self.damaged = self.damaged or not belongs
        self._held = None if self.damaged else generation
        return generation if belongs else None

    def save(self, pupil: Pupil) -> None:
        """Only every few games, and less often the more boxes there are to write."""
        generation = pupil.history.generation
        if self._held is None or generation - self._held >= 3 + self._game.boxes // 50:
            pupil.history.check_brain(pupil.brain)  # an error may have left it half changed
            self._flash.replace(self.path, self._pieces(pupil))
            self._held = generation

    def remove(self) -> None:
        self._flash.remove(self.path)
        self._held = 0

    def _fill(self, brain: Brain, pieces: Iterator[memoryview]) -> bytes:
        """Returns the tag, or nothing if the file is not sound."""
        head, beads = bytes(next(pieces)), brain.beads
        self.newer, tag = is_newer(head), head[HEADER_SIZE:]
        crc, piece, at = crc32(tag), b"", 0
        for slot in self._slots():
            if at + 2 > len(piece):
                crc, piece, at = crc32(piece, crc), _next_bytes(pieces), 0
                if len(piece) < 2:
                    return b""
            beads[slot] = piece[at] | piece[at + 1] << 8
            at += 2
        ending = crc32(piece[:at], crc).to_bytes(4, "big")
        is_sound = head[:HEADER_SIZE] == BEADS_HEADER and piece[at:] + _next_bytes(pieces) == ending
        return tag if is_sound else b""

    def _pieces(self, pupil: Pupil) -> Iterator[bytes]:
        yield BEADS_HEADER
        piece, crc = bytearray(_tag(pupil.history, pupil.history.generation)), 0
        for slot in self._slots():
            count = pupil.brain.beads[slot]
            piece.append(count & 255)
            piece.append(count >> 8)
            if len(piece) == _PIECE:
                yield bytes(piece)
                piece, crc = bytearray(), crc32(piece, crc)
        yield bytes(piece) + crc32(piece, crc).to_bytes(4, "big")

    def _slots(self) -> Iterator[int]:
        """Those that can hold beads. Without the rest, even 304 boxes fit in one flash block."""
        game = self._game
        for box in range(game.boxes):
            first = box * game.colours
            for colour in game.legal_colours(box):
                yield first + colour


def _next_bytes(pieces: Iterator[memoryview]) -> bytes:
    for piece in pieces:
        return bytes(piece)
    return b""


def _tag(history: History, generation: int) -> bytes:
    return generation.to_bytes(2, "little") + history.checksum(generation)
