"""Snapshots over USB. The gadget speaks only when asked, never waits, and takes no commands.

    computer   #mb2 BRAIN HAVE CRC     a comment, should MicroPython's prompt be listening instead
    gadget     =mb2 JSON CRC
    computer   #mb2 face HEARD CRC     asks for the lights and the screen
    computer   #mb2 more CRC           the gadget stops after 256 bytes, until it is asked again

CRC is the CRC-32, in hex, of all before its space. BRAIN is `now` for the one on show, or the name
of another size of the same game, and HAVE is how many of its games the computer holds. An answer is

    [snapshot, head of the history on show, head of BRAIN's or null for the same, HAVE, records]

where a head is [name, generations, checksum], with its RuleSet too for a named brain. The records,
in base 64, are the next few games.
The snapshot holds only the fields, and the settings, that differ from a new Snapshot's.

HEARD is the number of the last answer about the face that arrived, or 0. The answer is

    {"face": its number, "lights": [[piece, base 64]...], "rows": [[row, as in ui/drawing.py]...]}

A question in any other version is answered with `=mb2 []`, which says what this one is.
"""

from __future__ import annotations

import json
from binascii import crc32

from matchbox.engine.registry import game_named
from matchbox.remote.lights_and_screen import FaceSender, base64
from matchbox.remote.snapshot import Snapshot, take_snapshot
from matchbox.storage.paged_history import PagedHistory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.drivers.serial import SerialPort
    from matchbox.engine.history import History
    from matchbox.storage.saved_data import SavedData
    from matchbox.storage.settings import Value
    from matchbox.ui.stage import Stage

QUESTION, ANSWER, VERSION = b"#mb", b"=mb", b"2"
NOW, FACE, MORE = "now", b"face", b"more"
_RECORD_BYTES = 320  # in one answer
_TRUST_MS = 1000  # a computer that shows that it heard an answer is trusted to read the next
_KEEP_MS = 3000  # a brain that was read only for the computer, once it stops asking


def seal(text: bytes) -> bytes:
    return text + f" {crc32(text):08x}".encode()


def unseal(line: bytes) -> bytes | None:
    return line[:-9] if seal(line[:-9]) == line else None


class Feed:
    def __init__(self, port: SerialPort, stage: Stage, saved: SavedData) -> None:
        self._port, self._stage, self._saved = port, stage, saved
        self._face = FaceSender(stage)
        self._trusted_until = 0
        self._other: History | None = None  # a brain that is not in use...
        self._reading: Generator[None, None, None] | None = None  # ...read a page a frame
        self._wanted_at = 0

    def work(self, line: bytes | None) -> None:
        """Once a frame, with the line that has come in, if any."""
        self._read_on()
        words = ((line and unseal(line)) or b"").split(b" ", 2)
        if words[0].startswith(QUESTION):
            if self._shows_that_it_reads(words[1:]):
                self._trusted_until = self._stage.now + _TRUST_MS
            self._port.allow(drained=self._stage.now < self._trusted_until)
            if not self._port.sending():  # a flood queues nothing
                try:
                    self._answer(words[0][len(QUESTION) :], words[1:])
                except MemoryError:  # the computer will ask again
                    pass

    def _shows_that_it_reads(self, question: list[bytes]) -> bool:
        number = self._face.number
        return question == [MORE] or (number > 0 and question == [FACE, str(number).encode()])

    def _answer(self, version: bytes, question: list[bytes]) -> None:
        if version != VERSION:
            answer: object = []
        elif len(question) != 2 or not question[1].isdigit():
            return
        elif question[0] == FACE:
            answer = self._face.news(int(question[1]))
        else:
            answer = self._about_a_brain(question[0], int(question[1]))
        self._port.say(_line(answer).decode())

    def _about_a_brain(self, wanted: bytes, have: int) -> list[object]:
        now = take_snapshot(self._stage, self._saved)
        history = self._history(wanted)
        other = _head(history) if history and history is not now.history else None
        head = _head(now.history)
        if now.title:
            head.append(self._saved.brains.rules)
        answer = [_news(now, self._saved.settings.defaults), head, other, have, ""]
        if history and have < history.generation:
            most = _RECORD_BYTES // history.record_size * history.record_size
            answer[-1] = base64(bytes(next(history.records(have))[:most]))
        return answer

    def _history(self, wanted: bytes) -> History | None:
        """None if there is no such brain, or it is still being read."""
        brains = self._saved.brains
        if wanted == NOW.encode():
            return self._stage.scene.history
        for name in brains.kind.names:
            if wanted != name.encode():
                continue
            if name == brains.pupil.game.name:
                return brains.pupil.history
            self._wanted_at = self._stage.now
            if self._other and self._other.game.name == name:
                return None if self._reading else self._other
            self._let_go()
            self._other = PagedHistory(self._saved.flash, game_named(name))
            self._reading = brains.read_history(self._other)
        return None

    def _read_on(self) -> None:
        if not self._other:
            return
        in_use = self._other.game.name == self._saved.brains.pupil.game.name  # and so may change
        try:
            if in_use or self._stage.now - self._wanted_at > _KEEP_MS:
                self._let_go()
            elif self._reading:
                next(self._reading)
        except StopIteration:
            self._reading = None
        except MemoryError:  # the game matters more than its audience
            self._let_go()

    def _let_go(self) -> None:
        if self._reading:
            self._reading.close()  # it has a file open
        self._reading = self._other = None


def _line(answer: object) -> bytes:
    return seal(ANSWER + VERSION + b" " + json.dumps(answer, separators=(",", ":")).encode())


def _news(now: Snapshot, defaults: dict[str, Value]) -> object:
    news = _differences(now.__dict__, Snapshot(now.history, defaults).__dict__)
    if "settings" in news:
        news["settings"] = _differences(dict(now.settings), dict(defaults))
    return news


def _differences(values: dict[str, object], usual: dict[str, object]) -> dict[str, object]:
    return {name: values[name] for name in usual if values[name] != usual[name]}


def _head(history: History) -> list[object]:
    generation = history.generation
    return [history.game.name, generation, base64(history.checksum(generation))]
