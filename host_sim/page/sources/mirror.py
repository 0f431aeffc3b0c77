"""A real gadget as the page's source."""

from dataclasses import replace
from typing import Protocol

from host_sim.page.sources.displays import Displays
from host_sim.page.sources.follower import Follower
from host_sim.page.sources.source import Link, Reading
from matchbox.drivers.serial import BUFFER
from matchbox.remote.feed import MORE

_PAUSE_MS = 40  # after an answer, which leaves the gadget some frames to itself
_ASK_AGAIN_MS = 1500
SILENT_MS = 6000


class Wire(Protocol):
    """None of these may wait."""

    unplugged: bool

    def send(self, data: bytes) -> None: ...
    def receive(self) -> bytes: ...
    def close(self) -> None: ...


class Mirror:
    def __init__(self, wire: Wire) -> None:
        self._wire, self._follower = wire, Follower()
        self._ask_in_ms = self._silent_ms = 0.0
        self._in_touch = False
        self._received = 0  # bytes since the last question

    def advance(self, ms: float) -> None:
        self._ask_in_ms -= ms
        self._silent_ms += ms
        data = self._wire.receive()
        self._received += len(data)
        if self._follower.hear(data):
            if not self._in_touch:
                self._follower.start_again()
            self._in_touch, self._silent_ms, self._received = True, 0, 0
            held, total = self._follower.reading().fetched
            self._ask_in_ms = 0 if held < total or self._follower.face_is_next else _PAUSE_MS
        if self._wire.unplugged:
            self._in_touch, self._silent_ms = False, 0
        elif self._silent_ms > SILENT_MS:
            self._in_touch = False
        if self._ask_in_ms <= 0:
            self._ask(self._follower.question())
        elif self._received >= BUFFER:
            self._ask(self._follower.line(MORE))

    def look(self) -> Reading:
        return replace(self._follower.reading(), link=self._link())

    def displays(self) -> Displays | None:
        """Never an old picture, which would pass for a live one."""
        return None if self._link() else self._follower.displays()

    def send(self, command: str, *arguments: object) -> None:
        raise ValueError("a real gadget takes no commands: only its buttons work it")

    def close(self) -> None:
        self._wire.close()

    def _ask(self, question: bytes) -> None:
        self._wire.send(question)
        self._ask_in_ms, self._received = _ASK_AGAIN_MS, 0

    def _link(self) -> Link:
        if self._wire.unplugged:
            return "unplugged"
        if self._follower.other_release:
            return "other_release"
        if self._in_touch:
            return ""
        return "silent" if self._silent_ms > SILENT_MS else "calling"
