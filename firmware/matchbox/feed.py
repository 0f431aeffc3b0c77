"""Answers `matchbox watch` over USB. The gadget speaks only when asked, and never waits.

    computer   #mb1 BRAIN HAVE CRC     a comment, should MicroPython's prompt be listening instead
    gadget     =mb1 JSON CRC

CRC is the CRC-32, in hex, of all before its space. BRAIN is `now` for the one on the scene, or a
Nim brain's name, and HAVE is how many of its games the computer holds. The JSON is

    [facts, head of the scene's history, head of BRAIN's or null for the same, HAVE, records]

where a head is [game, generations, checksum], and the records, in base 64, are the next few games.
"""

from __future__ import annotations

import json
from binascii import b2a_base64, crc32

from matchbox.engine.game import VISITOR
from matchbox.engine.registry import SIZED, game_named
from matchbox.loading import load_history
from matchbox.store import SavedBrain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.console import Console
    from matchbox.engine.history import History
    from matchbox.shelf import Shelf
    from matchbox.stage import Scene, Stage

QUESTION, ANSWER, VERSION = b"#mb", b"=mb", b"1"
NOW = "now"
_RECORD_BYTES = 320  # in one answer
_KEEP_MS = 3000  # a brain that was read only for the computer, once it stops asking


def seal(text: bytes) -> bytes:
    return text + f" {crc32(text):08x}".encode()


def unseal(line: bytes) -> bytes | None:
    return line[:-9] if seal(line[:-9]) == line else None


def facts(scene: Scene, shelf: Shelf) -> list[object]:
    """What a window needs, apart from histories. Changing the order needs a new VERSION."""
    match = scene.match
    return [
        scene.limit or shelf.limit(),
        scene.position,
        scene.generation,
        scene.mode,
        scene.phase,
        scene.words,
        scene.box,
        scene.colour,
        scene.row,
        bool(scene.changes),
        scene.taught,
        tuple(match.moves) if match else (),
        match.seat if match else 0,
        match.opponent if match else VISITOR,
        match.outcome if match else None,
        shelf.chosen.locked,
    ]


def _head(history: History) -> tuple[str, int, str]:
    generation = history.generation
    return history.game.name, generation, _text(history.checksum(generation))


def _text(data: bytes) -> str:
    return b2a_base64(data).decode().strip()


class Feed:
    def __init__(self, console: Console, stage: Stage, shelf: Shelf) -> None:
        self._console, self._stage, self._shelf = console, stage, shelf
        self._other: History | None = None  # a brain that is not in use...
        self._reading: Iterator[None] | None = None  # ...which comes from flash a page a frame
        self._wanted_at = 0

    def work(self, line: bytes | None) -> None:
        """Once a frame, with the line that has come in, if any."""
        try:
            if self._reading:
                next(self._reading)
            elif self._other and self._stage.now - self._wanted_at > _KEEP_MS:
                self._other = None
        except StopIteration:
            self._reading = None
        except MemoryError:  # the game matters more than its audience
            self._reading = self._other = None
        if line and not self._console.sending():  # so a flood of questions queues nothing
            self._answer((unseal(line) or b"").split())

    def _answer(self, question: list[bytes]) -> None:
        if not question or not question[0].startswith(QUESTION):
            return
        contents: list[object] = []  # all that another version is told is which this is
        if question[0] == QUESTION + VERSION:
            if len(question) != 3 or not question[2].isdigit():
                return
            scene, have = self._stage.scene, int(question[2])
            history = self._history(question[1])
            other = _head(history) if history and history is not scene.history else None
            records = b""
            if history and have < history.generation:
                most = _RECORD_BYTES - _RECORD_BYTES % history.record_size
                records = bytes(next(history.records(have))[:most])
            contents = [
                facts(scene, self._shelf),
                _head(scene.history),
                other,
                have,
                _text(records),
            ]
        text = json.dumps(contents, separators=(",", ":"))
        self._console.say(seal(ANSWER + VERSION + b" " + text.encode()).decode())

    def _history(self, wanted: bytes) -> History | None:
        """None if there is no such brain, or it is still being read."""
        saved = self._shelf.saved
        if self._other and self._other.game.name == saved.game.name and not self._reading:
            self._other = None  # it is in use now, and may learn
        if wanted == NOW.encode():
            return self._stage.scene.history
        for name in SIZED.names:
            if wanted != name.encode():
                continue
            if name == saved.game.name:
                return saved.history
            self._wanted_at = self._stage.now
            if self._other and self._other.game.name == name:
                return None if self._reading else self._other
            if not self._reading:  # which is never cut short, as it has a file open
                other = SavedBrain(self._shelf.flash, game_named(name))
                self._other, self._reading = other.history, load_history(other)
        return None
