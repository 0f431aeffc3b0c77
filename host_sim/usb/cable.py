"""The USB cable to a running gadget. It waits in the background, and reconnects after any break."""

import time
from collections import deque
from contextlib import suppress

import serial

from host_sim.language.errors import UserError
from host_sim.usb.background import in_background
from host_sim.usb.ports import cannot_open, find_port

_POLL_S, _RETRY_S, _WRITE_S = 0.01, 0.5, 1
_CHUNK, _MOST_CHUNKS = 4096, 64
_FAULTS = (OSError, ValueError)  # pyserial's own errors are OSErrors


class Cable:
    """Raises UserError if the port cannot be opened to begin with, unless it is `patient`."""

    def __init__(self, port: str | None, patient: bool = False) -> None:
        self.unplugged = False
        self.closed = False  # a moment after `close`, when the port is free for others
        self._port = port
        self._outgoing: deque[bytes] = deque(maxlen=1)  # only the latest question matters
        self._incoming: deque[bytes] = deque(maxlen=_MOST_CHUNKS)
        self._closing = False
        opened = None if patient else self._open()
        in_background(lambda: self._run(opened))

    def send(self, data: bytes) -> None:
        self._outgoing.append(data)

    def receive(self) -> bytes:
        return b"".join([self._incoming.popleft() for _ in range(len(self._incoming))])

    def close(self) -> None:
        self._closing = True

    def _open(self) -> serial.SerialBase:
        name = find_port(self._port)
        try:
            # MicroPython ignores the rate, except that 1200 restarts it into BOOTSEL mode.
            return serial.serial_for_url(
                name, 115200, timeout=_POLL_S, write_timeout=_WRITE_S, exclusive=True
            )
        except _FAULTS as error:
            raise cannot_open(name, error) from error

    def _run(self, opened: serial.SerialBase | None) -> None:
        try:
            while opened or not self._closing:
                with suppress(UserError, *_FAULTS), opened or self._open() as port:
                    self.unplugged = False
                    self._carry(port)
                opened, self.unplugged = None, True
                if not self._closing:
                    time.sleep(_RETRY_S)
        finally:
            self.closed = True

    def _carry(self, port: serial.SerialBase) -> None:
        while not self._closing:
            if self._outgoing:
                port.write(self._outgoing.popleft())
            if data := port.read(_CHUNK):
                self._incoming.append(data)
