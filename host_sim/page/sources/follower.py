"""The computer's half of the feed: what to ask a real gadget next, and what its answers mean.

A line that is wrong in any way is dropped whole.
"""

import json
from base64 import b64decode
from copy import copy

from host_sim.page.sources.displays import Displays, DisplaysCopy
from host_sim.page.sources.reading_snapshots import Json, among, snapshot_from
from host_sim.page.sources.source import Reading
from host_sim.saves.checked_records import Replay
from matchbox.engine.first_lesson import four_beads
from matchbox.engine.protocol import Game
from matchbox.engine.registry import MOST_GAMES, NAMED, NAMES, game_named, kind_of
from matchbox.engine.rule_set import PLAY, RuleSet
from matchbox.remote.feed import ANSWER, FACE, NOW, QUESTION, VERSION, seal, unseal
from matchbox.remote.snapshot import Snapshot
from matchbox.storage.settings import DEFAULTS

LONGEST_LINE = 4000
_LESSON = four_beads()


class Copy:
    """One of the gadget's histories, as far as it has come across."""

    def __init__(self, game: Game) -> None:
        self.game = game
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
        self._saved = {name: Copy(game_named(name)) for name in NAMES}
        self._spare = {name: Copy(game_named(name)) for name in NAMES}  # Demo's and the story's
        self._spare[_LESSON.name] = Copy(_LESSON)
        self._shown = self._saved[NAMES[0]]
        self._now = Snapshot(self._shown.history, DEFAULTS)
        self._unchecked = set(NAMES)
        self._partial = b""
        self._displays = DisplaysCopy()
        self.face_is_next = False  # the two kinds of question take turns
        self.other_release = False

    def start_again(self) -> None:
        """After a break, in which any of the gadget's brains may have changed."""
        self._unchecked = set(NAMES)
        self._displays = DisplaysCopy()

    def line(self, text: bytes) -> bytes:
        """The first return ends any noise that came before."""
        return b"\r" + seal(QUESTION + VERSION + b" " + text) + b"\r"

    def question(self) -> bytes:
        """The brain on show comes first, and then the other sizes of its game."""
        if self.face_is_next:
            return self.line(FACE + f" {self._displays.heard}".encode())
        name, wanted = NOW, self._shown
        others = [each for each in kind_of(wanted.game).names if each in self._unchecked]
        if others and not wanted.behind and len(kind_of(wanted.game).names) > 1:
            name, wanted = others[0], self._saved[others[0]]
        return self.line(f"{name} {wanted.history.generation}".encode())

    def hear(self, data: bytes) -> bool:
        """Returns whether an answer came with it."""
        *lines, rest = (self._partial + data).split(b"\n")
        self._partial, answered = rest[-LONGEST_LINE:], False
        for line in lines:
            line = line[-LONGEST_LINE:].strip()
            text = unseal(line[max(line.rfind(ANSWER), 0) :]) or b""
            start, _, contents = text.partition(b" ")
            if not start.startswith(ANSWER):
                continue
            self.other_release = start != ANSWER + VERSION
            try:
                if not self.other_release:
                    self._take(json.loads(contents))
                    answered = True
            except (ValueError, TypeError, LookupError, RecursionError):
                continue
        return answered

    def reading(self) -> Reading:
        now, history = copy(self._now), self._shown.history
        now.history = history
        if now.generation > history.generation:
            now.generation, now.learned = history.generation, False
        titles = {now.chosen: now.title} if now.title else {}
        saved = {name: self._saved[name].history for name in (*NAMES, *titles)}
        return Reading(now, saved, fetched=(history.generation, self._shown.total), titles=titles)

    def displays(self) -> Displays | None:
        return self._displays.displays(self._now)

    def _take(self, answer: Json) -> None:
        self.face_is_next = not isinstance(answer, dict)
        if isinstance(answer, dict):
            self._displays.take(answer["face"], answer["lights"], answer["rows"])
        else:
            self._take_brain(*answer)

    def _take_brain(self, facts: Json, head: Json, other: Json, have: Json, records: Json) -> None:
        in_the_story = dict(facts).get("mode") == "story"
        name, total, checksum = _head(
            head[:3], (_LESSON.name, NAMES[0]) if in_the_story else NAMES + NAMED
        )
        key = facts.get("chosen", name) if in_the_story else name  # of the saved brain
        saved = self._named_copy(key, *head[3:]) if key in NAMED else self._saved[key]
        now = snapshot_from(facts, (self._spare[name] if in_the_story else saved).history)
        if saved is not self._saved.get(key):
            self._saved[key], self._spare[key] = saved, Copy(saved.game)
        is_spare = in_the_story or now.mode == "demo"
        shown = (self._spare if is_spare else self._saved)[name]
        games = b64decode(records, validate=True)
        if other is not None:
            other, its_total, its_checksum = _head(other, NAMES)
            self._saved[other].follow(its_total, its_checksum, have, games)
            games = b""
        shown.follow(total, checksum, have, games)
        if shown is not self._shown:
            self._unchecked.add(self._shown.game.name)  # its last games may have been missed
        self._shown, self._now = shown, now
        for checked in (other, None if is_spare else name):
            if checked and not self._saved[checked].behind:
                self._unchecked.discard(checked)

    def _named_copy(self, key: str, plain: Json) -> Copy:
        """A key may have passed to a brain with other rules."""
        rules, known = RuleSet.from_plain(plain).check(PLAY), self._saved.get(key)
        return known if known and RuleSet.of(known.game) == rules else Copy(rules.game(key))


def _head(head: Json, names: tuple[str, ...]) -> tuple[str, int, bytes]:
    name, total, checksum = head
    if name not in names or not among(total, range(MOST_GAMES + 1)):
        raise ValueError("there is no such brain")
    return name, total, b64decode(checksum, validate=True)
