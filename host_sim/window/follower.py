"""The computer's half of the feed: what to ask a real gadget next, and what its answers mean.

Nothing that comes down the wire is trusted. A line that is wrong in any way is dropped whole.
"""

import json
from base64 import b64decode
from dataclasses import replace
from typing import Any, TypeAlias

from host_sim.replay import Replay
from host_sim.window.sight import Sight, charted
from matchbox.engine.game import DRAW, FIRST, LOSS, SECOND, WIN
from matchbox.engine.match import Match
from matchbox.engine.registry import NAMES, SIZED, game_named
from matchbox.feed import ANSWER, NOW, QUESTION, VERSION, seal, unseal
from matchbox.store import MOST_GAMES

LONGEST_LINE = 2000
_LONGEST_WORDS = 60

Json: TypeAlias = Any


class Copy:
    """One of the gadget's histories, as far as it has come across."""

    def __init__(self, name: str) -> None:
        self.game = game_named(name)
        self.total = 0  # on the gadget
        self._start_again()

    @property
    def behind(self) -> bool:
        return self.history.generation < self.total

    def follow(self, total: int, checksum: bytes, have: int, records: bytes) -> None:
        """Take the games after `have`. If the gadget's brain is now another one, start again."""
        self.total, size = total, self.history.record_size
        if have == self.history.generation:
            try:
                for at in range(0, len(records), size):
                    self._replay.add(records[at : at + size])
            except ValueError:
                self._start_again()
        held = self.history.generation
        if held > total or (held == total and self.history.checksum(held) != checksum):
            self._start_again()

    def _start_again(self) -> None:
        self._replay = Replay(self.game)
        self.history = self._replay.history


class Follower:
    def __init__(self) -> None:
        self._saved = {name: Copy(name) for name in NAMES}
        self._spare = {name: Copy(name) for name in NAMES}  # Demo's
        self._shown = self._saved[NAMES[0]]
        self._sight = Sight(self._shown.history, MOST_GAMES, self._shown.game.start)
        self._unchecked = list(SIZED.names)
        self._partial = b""
        self.other_version = False

    def start_again(self) -> None:
        """After a break, in which any of the gadget's brains may have changed."""
        self._unchecked = list(SIZED.names)

    def question(self) -> bytes:
        name, copy = NOW, self._shown
        if not copy.behind and self._unchecked and self._sight.nim:
            name, copy = self._unchecked[0], self._saved[self._unchecked[0]]
        text = QUESTION + VERSION + f" {name} {copy.history.generation}".encode()
        return b"\r" + seal(text) + b"\r"  # the first one ends any noise that came before

    def hear(self, data: bytes) -> bool:
        """Returns whether an answer came with it."""
        *lines, rest = (self._partial + data).split(b"\n")
        self._partial, answered = rest[-LONGEST_LINE:], False
        for line in lines:
            line = line[-LONGEST_LINE:].strip()
            text = unseal(line[max(line.rfind(ANSWER), 0) :]) or b""
            version, _, contents = text.partition(b" ")
            if not version.startswith(ANSWER):
                continue
            self.other_version = version != ANSWER + VERSION
            try:
                if not self.other_version:
                    self._take(*json.loads(contents))
                    answered = True
            except (ValueError, TypeError, RecursionError):
                continue
        return answered

    def progress(self) -> tuple[int, int]:
        """Of the brain on show: the games that have come across, and all of them."""
        return self._shown.history.generation, self._shown.total

    def sight(self) -> Sight:
        sight, history = self._sight, self._shown.history
        if sight.generation > history.generation:
            sight = replace(sight, generation=history.generation, learned=False)
        saved = {name: copy.history for name, copy in self._saved.items()}
        return replace(sight, history=history, charted=charted(history, saved))

    def _take(self, facts: Json, head: Json, other: Json, have: Json, records: Json) -> None:
        name, total, checksum = _head(head)
        sight = _checked(Sight(self._saved[name].history, *facts))
        shown = (self._spare if sight.throwaway else self._saved)[name]
        games = b64decode(records, validate=True)
        if other is not None:
            other, its_total, its_checksum = _head(other)
            self._saved[other].follow(its_total, its_checksum, have, games)
            games = b""
        shown.follow(total, checksum, have, games)
        left = self._shown.game.name
        if shown is not self._shown and left in SIZED.names and left not in self._unchecked:
            self._unchecked.append(left)  # its last games may have come between two answers
        self._shown, self._sight = shown, sight
        for checked in (other, None if sight.throwaway else name):
            if checked in self._unchecked and not self._saved[checked].behind:
                self._unchecked.remove(checked)


def _head(head: Json) -> tuple[str, int, bytes]:
    name, total, checksum = head
    if name not in NAMES or not _among(total, range(MOST_GAMES + 1)):
        raise ValueError("there is no such brain")
    return name, total, b64decode(checksum, validate=True)


def _among(value: object, allowed: range | tuple[int, ...], or_none: bool = False) -> bool:
    return or_none if value is None else type(value) is int and value in allowed


def _play(match: Match, moves: list[int] | tuple[int, ...]) -> None:
    for move in moves:
        if type(move) is not int:
            raise ValueError("it is not a move")
        match.play(move)


def _checked(sight: Sight) -> Sight:
    game, games = sight.game, range(MOST_GAMES + 1)
    sight = replace(sight, words=tuple(sight.words), moves=tuple(sight.moves))
    _play(Match(game, FIRST), sight.moves)
    texts = (sight.mode, sight.phase, sight.opponent, *sight.words)
    if not (
        all(isinstance(t, str) and t.isascii() and t.isprintable() for t in texts)
        and all(len(text) <= _LONGEST_WORDS for text in texts)
        and all(_among(count, games) for count in (sight.limit, sight.generation, sight.taught))
        and _among(sight.position, range(game.start + 1 if sight.nim else 1 << 2 * game.colours))
        and _among(sight.box, range(game.boxes), or_none=True)
        and _among(sight.colour, range(game.colours), or_none=True)
        and _among(sight.row, range(3), or_none=True)
        and _among(sight.seat, (FIRST, SECOND))
        and _among(sight.outcome, (LOSS, DRAW, WIN), or_none=True)
        and all(isinstance(flag, bool) for flag in (sight.learned, sight.locked))
    ):
        raise ValueError("one of the facts is impossible")
    return sight
