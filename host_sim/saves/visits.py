"""The visitors' log on a computer: reading it, replacing it, and what each record means."""

import struct
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from matchbox.drivers.flash import Flash
from matchbox.engine import registry
from matchbox.engine.game import LOSS
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.protocol import Game
from matchbox.engine.rule_set import PLAY, RuleSet
from matchbox.storage.visit_log import MOST_VISITS, PATHS, VisitLog
from matchbox.storage.visit_record import (
    DEMO,
    FIELDS,
    HEADER,
    KIND_AT,
    KINDS,
    SIZE,
    UNFINISHED,
    are_sound,
    describe,
    place_of,
    seal,
)


@dataclass(frozen=True)
class Visit:
    """One game with a person."""

    visitor: int  # from 1
    group: int  # 1 to 3, or 0 for none
    kind: str  # "learned", "real" (but not learned from), "hints", "alone" or "younger"
    demo: bool  # whether the brain was Demo's, and so not the saved one of that name
    generation: int  # of the brain that played, before it learned from this game
    checksum: bytes  # of its history at that generation
    match: Match  # its `outcome` is the brain's, or None if the game was left unfinished

    @property
    def brain(self) -> str:
        """Such as "nim-12" or "own-3". A named brain's key may since have passed to another."""
        return self.match.game.name

    @property
    def hinted(self) -> bool:
        return self.kind == "hints"


@dataclass(frozen=True)
class Log:
    records: list[bytes]  # oldest first
    troubles: list[tuple[str, dict[str, object]]]  # of damage, for `trouble_sentence`
    newer: bool  # a later release wrote it, so it has no records here and must be left alone


def read_log(flash: Flash) -> Log:
    """As the firmware reads it, writing nothing."""
    log = VisitLog(flash)
    data = b"".join(log.read())
    records = [data[at : at + SIZE] for at in range(0, len(data), SIZE) if data[at + KIND_AT]]
    damage = [each for each in log.troubles() if each[0] not in ("log_filling", "log_full")]
    return Log(records, [(what, dict(details)) for what, details in damage], log.newer)


def replace_log(flash: Flash, records: list[bytes]) -> None:
    """A power cut leaves the old log or the new. Each record is given its new place."""
    if len(records) > MOST_VISITS:
        raise ValueError(f"the visitors' log holds at most {MOST_VISITS} games")
    for record in records:
        decode(record)
    log = VisitLog(flash)
    list(log.read())
    if log.newer:
        raise ValueError("a later release wrote the visitors' log, so it is left alone")
    if log.hurt:  # the first copy is about to stand alone
        list(log.save())
    whole = HEADER + b"".join(seal(place, record[2:-4]) for place, record in enumerate(records))
    flash.remove(PATHS[1])
    for path in PATHS:
        flash.replace(path, [whole])


def is_record(data: bytes) -> bool:
    """Whether these bytes carry their own checksum. `decode` checks the rest."""
    return len(data) == SIZE and are_sound(data, place_of(data))


def decode(record: bytes) -> Visit:
    """Raises ValueError unless a gadget could have written it."""
    if not is_record(record):
        raise ValueError("it is not a record of the visitors' log")
    fields = record[2:-4]
    visitor, kind, ending, generation, checksum, *which, count, moves = struct.unpack(
        FIELDS, fields
    )
    if not (visitor and 0 < kind % DEMO < len(KINDS) and generation <= registry.MOST_GAMES):
        raise ValueError("it has an impossible visitor, kind or generation")
    name, group = KINDS[kind % DEMO], ending >> 3 & 3
    match = _play(_game(*which), ending >> 2 & 1, count, int.from_bytes(moves, "little"))
    if match.outcome is None and ending & 3 == LOSS and match.brains_turn():
        match.outcome = LOSS  # it resigned
    if name in ("hints", "alone"):
        seated = match.seat != match.game.usual_seat
    else:
        seated = match.game.either_seat or match.seat == match.game.usual_seat
    unlearnable = name == "learned" and (ending & 3 == UNFINISHED or kind >= DEMO)
    again = describe(match, visitor, group, kind, generation, checksum)
    if again != fields or not seated or unlearnable:
        raise ValueError("that game cannot have been played")
    return Visit(visitor, group, name, kind >= DEMO, generation, checksum, match)


@lru_cache(maxsize=32)
def _game(place: int, size: int, named: int, rules: int) -> Game:
    if place >= len(registry.KINDS) or named > len(registry.NAMED):
        raise ValueError("there is no such game")
    if not named:
        return registry.game_named(f"{registry.KINDS[place].name}-{size}")
    takes = [take for take in range(1, 16) if rules >> take & 1]
    own = RuleSet(pile=size, takes=takes, last_bead="wins" if rules & 1 else "loses")
    return own.check(PLAY).game(registry.NAMED[named - 1])


def _play(game: Game, seat: int, count: int, digits: int) -> Match:
    match = Match(game, game.usual_seat)
    match.seat = seat  # in a game with hints, even one that the brain has no boxes for
    for _ in range(count):
        digits, place = divmod(digits, len(game.every_move))
        match.play(game.every_move[place])
    return match


def moved(records: list[bytes], old: History, new: History) -> list[bytes]:
    """The log, once a named brain has another key. Its checksums start from its key."""

    def follow(record: bytes) -> bytes:
        visit = decode(record)
        generation = visit.generation
        if generation > old.generation or old.checksum(generation) != visit.checksum:
            return record
        match = copy(visit.match)
        match.game = new.game
        kind = record[KIND_AT]
        fields = describe(
            match, visit.visitor, visit.group, kind, generation, new.checksum(generation)
        )
        return seal(place_of(record), fields)

    return list(map(follow, records))
