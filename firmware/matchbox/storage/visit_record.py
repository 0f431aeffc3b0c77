"""One game in the visitors' log. It says enough to be replayed after its brain has gone.

    2 bytes   its place in the log, from 0
    2 bytes   the visitor's number, from 1
    1 byte    its place in KINDS, plus DEMO if the brain was Demo's
    1 byte    the ending (the brain's outcome, or UNFINISHED) | the brain's seat << 2 | group << 3
    2 bytes   the generation that played
    4 bytes   the checksum of the brain's history at that generation
    1 byte    the game's place in the registry
    2 bytes   its size
    1 byte    the number of a named brain, or 0
    2 bytes   for a named brain, bit n if n beads may be taken, and bit 0 if the last bead wins
    1 byte    the number of moves
    9 bytes   one number, with a digit for each move, lowest first: its place among all the moves
    4 bytes   a CRC-32 of the rest, begun from _RESIDUE

Numbers are little-endian.
"""

from __future__ import annotations

import struct
from binascii import crc32

from matchbox.engine import registry
from matchbox.engine.game import WIN
from matchbox.storage.sealed_file import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.match import Match

HEADER = header(b"V")  # of the file
SIZE, MOVE_BYTES = 32, 9
FIELDS = "<HBBH4sBHBHB9s"  # between the place and the CRC
# "lost" holds the place of a record that was damaged in both copies. "real" is a game like a
# "learned" one, but past the limit, unfinished or in Demo.
KINDS = ("lost", "learned", "real", "hints", "alone", "younger")
DEMO, UNFINISHED = 128, 3
KIND_AT, ENDING_AT, GENERATION_AT, GAME_AT = 4, 5, 6, 12
# Any bytes followed by their CRC have this CRC. As each record's also begins from it, a whole run
# of records is checked in one call.
_RESIDUE = 0x2144DF1C


def describe(
    match: Match, visitor: int, group: int, kind: int, generation: int, checksum: bytes
) -> bytes:
    """A record's FIELDS."""
    game, moves, named, rules = match.game, 0, 0, 0
    for move in reversed(match.moves):
        moves = moves * len(game.every_move) + game.every_move.index(move)
    if game.name in registry.NAMED:
        named = registry.NAMED.index(game.name) + 1
        rules = sum([1 << take for take in game.every_move]) | (game.result(0) == WIN)
    ending = (UNFINISHED if match.outcome is None else match.outcome) | match.seat << 2 | group << 3
    which = registry.KINDS.index(registry.kind_of(game)), game.size, named, rules
    played = len(match.moves), moves.to_bytes(MOVE_BYTES, "little")
    return struct.pack(FIELDS, visitor, kind, ending, generation, checksum, *(which + played))


def seal(place: int, fields: bytes = bytes(SIZE - 6)) -> bytes:
    """With no fields, it is a "lost" record."""
    start = place.to_bytes(2, "little") + fields
    crc: int = crc32(start, _RESIDUE)
    return start + crc.to_bytes(4, "little")


def are_sound(records: bytes, first_place: int) -> bool:
    """Whether these are one or more whole records, which begin at that place in the log."""
    count, spare = divmod(len(records), SIZE)
    return (
        count > 0
        and not spare
        and place_of(records[-SIZE:]) == first_place + count - 1
        and crc32(records, _RESIDUE) == _RESIDUE
    )


def place_of(record: bytes) -> int:
    return record[0] | record[1] << 8


def visitor_of(record: bytes) -> int:
    return record[2] | record[3] << 8
