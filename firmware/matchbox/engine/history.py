"""Every game that a brain has learned from: the source of truth, from which beads follow.

A game is one fixed-size record, the same in memory and in flash:

    1 byte    outcome | seat << 2 | opponent << 3
    1 byte    the number of moves
    n bytes   a digit for each move, lowest first, up to three to a byte: the move's place among
              all the game's moves, plus their number if its box was refilled. That is base 6
              for the usual Nim, and base 9 for a board
    m bytes   only if a penalty is more than one bead: how much of it each box could not pay, as
              one big-endian number. Its base is the penalty, with a digit for each pair of turns
              (or each turn, if a win or a draw costs beads too)
    4 bytes   big-endian CRC-32 of the game's name and variant, and of every byte before this field

So one checksum vouches for a whole history, and each one for all that precedes it. Records are
held in small pages, because a Pico's heap soon has no large hole left.
"""

from __future__ import annotations

from binascii import crc32

from matchbox.engine.brain import Brain
from matchbox.engine.game import CAREFUL, FIRST, LOSS, PERFECT, RANDOM, SELF, VISITOR
from matchbox.engine.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.engine.protocol import Game

_PAGE_BYTES = 640  # a Pico W can usually find a hole this big
_OPPONENTS = (VISITOR, SELF, RANDOM, CAREFUL, PERFECT)


class History:
    """The games of a brain that follows its game's own rules. Generations count from 1."""

    def __init__(self, game: Game) -> None:
        if game.longest > 255:
            raise ValueError("a history holds games of up to 255 moves")
        self.game = game
        self.generation = 0
        self._base = len(game.every_move) * (2 if game.rules.refill else 1)
        self._per_byte = max([digits for digits in (1, 2, 3) if self._base**digits <= 256])
        self._moves_end = 2 + -(-game.longest // self._per_byte)
        loss, draw, win = game.rules.rewards
        self._penalty = max(-loss, -draw, -win, 1)
        self._turns_per_digit = 1 if min(draw, win) < 0 else 2
        most_unpaid = self._penalty ** -(-game.longest // self._turns_per_digit) - 1
        self._unpaid_size = 0
        while most_unpaid >> 8 * self._unpaid_size:
            self._unpaid_size += 1
        self.record_size = self._moves_end + self._unpaid_size + 4
        self.page_size = 32 if 32 * self.record_size <= _PAGE_BYTES else 16  # records
        self._pages: list[bytearray] = []
        self._crc = crc32((game.name + game.variant).encode())
        self._made: tuple[Brain, int] | None = None
        self._score, self._scored = [0] * 4, 0  # by a record's two bits; and up to what generation

    def learn(self, brain: Brain, match: Match) -> None:
        """Let the brain learn from a finished match, and write it down as the next generation."""
        self.check_brain(brain)
        self._check_match(match)
        brain.learn(match)
        for turn in match.unpaid:
            if not match.paid(brain.rules)[turn]:  # a record cannot hold a penalty wholly unpaid
                brain.unlearn(match)
                raise ValueError("the match drew a bead that is no longer in its box")
        self._pack(match, self._room(1))
        self._seal()
        self.vouch_for(brain)

    def check_brain(self, brain: Brain) -> None:
        """Refuse any brain but the one that these games make."""
        if brain.rules is not brain.game.rules or brain.game.variant != self.game.variant:
            raise ValueError("a history can only rewind a brain that has its game's own rules")
        if self._made != (brain, brain.lessons):
            replayed = Brain(self.game)
            for generation in range(1, self.generation + 1):
                replayed.learn(self.match(generation))
            if replayed.beads != brain.beads:
                raise ValueError("a history needs a new brain, which then learns only through it")
            self.vouch_for(brain)

    def vouch_for(self, brain: Brain) -> None:
        """This is the brain that these games make, so until it changes it needs no checking."""
        self._made = brain, brain.lessons

    def outcomes(self, start: int = 0, stop: int | None = None) -> bytes:
        """How the games after generation `start`, up to `stop`, ended for the brain."""
        page, size, each = self._page, self.record_size, self.page_size
        games = range(
            max(start, 0), self.generation if stop is None else min(stop, self.generation)
        )
        return bytes(page(n // each)[n % each * size] & 3 for n in games)

    def score(self) -> list[int]:
        """How many games against visitors it has lost, drawn and won."""
        size, visitor = self.record_size, _OPPONENTS.index(VISITOR)
        for records in self.records(self._scored):
            for at in range(0, len(records), size):
                if records[at] >> 3 == visitor:
                    self._score[records[at] & 3] += 1
        self._scored = self.generation
        return self._score[:3]

    def would_be_diluted(self, to_the_limit: bool) -> bool:
        """Whether a teacher would swamp what people have taught, or be the next to add to it."""
        if to_the_limit or not self.generation:
            return any(self.score())
        return _OPPONENTS[self._record(self.generation)[0] >> 3] == VISITOR

    def match(self, generation: int) -> Match:
        """The game that made a generation, played through again."""
        record, base, every_move = self._record(generation), self._base, self.game.every_move
        match = Match(self.game, record[0] >> 2 & 1, _OPPONENTS[record[0] >> 3])
        moves, digits, kinds, per_byte = [0] * record[1], 0, len(every_move), self._per_byte
        for turn in range(record[1]):
            digits = digits // base if turn % per_byte else record[2 + turn // per_byte]
            moves[turn] = every_move[digits % kinds]
            if digits % base >= kinds:
                match.refilled.append(turn)
        match.replay(moves)
        if self._unpaid_size:
            self._unpack_unpaid(match, int.from_bytes(record[self._moves_end : -4], "big"))
        return match

    def copy_to(self, other: History) -> Iterator[None]:
        """Fill an empty history that has the same rules under another name, a page at a time."""
        ours, theirs = self.game, other.game
        if (ours.kind, ours.size, ours.variant) != (theirs.kind, theirs.size, theirs.variant):
            raise ValueError("games can only be copied to a history with the same rules")
        while other.generation < self.generation:
            other._room(1)[:] = self._record(other.generation + 1)
            other._seal()
            if not other.generation % self.page_size:
                yield
        other._made = None

    def checksum(self, generation: int) -> bytes:
        """Four bytes that stand for the whole history up to a generation."""
        return bytes(self._record(generation)[-4:]) if generation else bytes(4)

    def records(self, start: int = 0) -> Iterator[bytes]:
        """The records after generation `start`, a page or less at a time."""
        while start < self.generation:
            page, first = divmod(start, self.page_size)
            count = min(self.generation - start, self.page_size - first)
            records = memoryview(self._page(page))[first * self.record_size :]
            yield bytes(records[: count * self.record_size])
            start += count

    def absorb(self, page: int, data: memoryview) -> bool:
        """Take from a stored page whatever carries this history on. True if all of it fitted."""
        size = self.record_size
        known = min((self.generation - page * self.page_size) * size, len(data))
        if known < 0:
            return False
        fits = not known % size
        if known and not self._begins_with(page, data[:known]):
            fits = False
        if known == len(data) or self.extend(data[known:]):
            return fits
        for start in range(known, len(data), size):
            if not self.extend(data[start : start + size]):
                break
        return False

    def extend(self, records: bytes | memoryview) -> bool:
        """Add stored records, up to the end of a page, if their checksum says they come next."""
        count, spare = divmod(len(records), self.record_size)
        if spare or self.generation % self.page_size + count > self.page_size:
            return False
        crc = crc32(records[:-4], self._crc)
        checksum = crc.to_bytes(4, "big")
        if bytes(records[-4:]) != checksum:
            return False
        self._room(count)[:] = records
        self._crc = crc32(checksum, crc)
        self.generation += count
        self._made = None
        return True

    def _begins_with(self, number: int, data: memoryview) -> bool:
        return data == memoryview(self._page(number))[: len(data)]

    def _page(self, number: int) -> bytearray:
        return self._pages[number]

    def _check_match(self, match: Match) -> None:
        """Refuse a match that would not replay just as it was learned."""
        if match.game.name != self.game.name or match.game.variant != self.game.variant:
            raise ValueError(f"a history of {self.game.name} cannot hold another game's match")
        if match.opponent not in _OPPONENTS:
            raise ValueError("the opponent must be one of " + ", ".join(_OPPONENTS))
        if match.prompted:
            raise ValueError("the brain's moves must be made with `draw`, not with `play`")

    def _pack(self, match: Match, record: memoryview) -> None:
        assert match.outcome is not None
        base, per_byte, every_move = self._base, self._per_byte, self.game.every_move
        record[0] = match.outcome | match.seat << 2 | _OPPONENTS.index(match.opponent) << 3
        record[1] = len(match.moves)
        at, digits, place, full = 2, 0, 1, base**per_byte
        for move in match.moves:
            digits += every_move.index(move) * place
            place *= base
            if place == full:
                record[at] = digits
                at, digits, place = at + 1, 0, 1
        record[at] = digits  # if there are none left, the next field takes this byte
        for turn in match.refilled:
            record[2 + turn // per_byte] += len(every_move) * base ** (turn % per_byte)
        if match.unpaid:
            number = 0
            for turn, beads in match.unpaid.items():
                number += beads * self._penalty ** (turn // self._turns_per_digit)
            record[self._moves_end : -4] = number.to_bytes(self._unpaid_size, "big")

    def _unpack_unpaid(self, match: Match, number: int) -> None:
        first_lost = (match.outcome == LOSS) == (match.seat == FIRST)
        turn = 0 if first_lost or self._turns_per_digit == 1 else 1
        while number:
            number, beads = divmod(number, self._penalty)
            if beads:
                match.unpaid[turn] = beads
            turn += self._turns_per_digit

    def _seal(self) -> None:
        """Put the checksum on the next record, which makes it a generation."""
        record = self._room(1)
        crc = crc32(record[:-4], self._crc)
        record[-4:] = checksum = crc.to_bytes(4, "big")
        self._crc = crc32(checksum, crc)
        self.generation += 1

    def _room(self, count: int) -> memoryview:
        """Blank space for the next records."""
        if self.generation == self.page_size * len(self._pages):
            self._pages.append(bytearray(self.page_size * self.record_size))
        start = self.generation % self.page_size * self.record_size
        return memoryview(self._pages[-1])[start : start + count * self.record_size]

    def _record(self, generation: int) -> memoryview:
        if not 1 <= generation <= self.generation:
            raise ValueError(f"there is no generation {generation}")
        page, size = self._page((generation - 1) // self.page_size), self.record_size
        start = (generation - 1) % self.page_size * size
        return memoryview(page)[start : start + size]


class Pupil:
    """A brain and the games that made it."""

    def __init__(self, history: History, brain: Brain) -> None:
        self.game, self.history, self.brain = history.game, history, brain
        history.vouch_for(brain)

    def learn(self, match: Match) -> None:
        self.history.learn(self.brain, match)

    def changed_boxes(self) -> int:
        """How many boxes are no longer as they were at generation 0."""
        return sum([not self.brain.is_as_new(box) for box in range(self.game.boxes)])
