"""The USB cable to a real gadget. A thread does the waiting, and reconnects after any break."""

from collections import deque
from contextlib import suppress
from threading import Event, Thread

import serial

from host_sim.errors import UserError
from host_sim.link.ports import cannot_open, find_port

_POLL_S, _RETRY_S, _WRITE_S = 0.01, 0.5, 1
_CHUNK, _MOST_CHUNKS = 4096, 64
_FAULTS = (OSError, ValueError)  # pyserial's own errors are OSErrors


class Cable:
    """Raises UserError if the port cannot be opened to begin with."""

    def __init__(self, port: str | None) -> None:
        self.unplugged = False
        self._port = port
        self._outgoing: deque[bytes] = deque(maxlen=1)  # only the latest question matters
        self._incoming: deque[bytes] = deque(maxlen=_MOST_CHUNKS)
        self._closing = Event()
        self._thread = Thread(target=self._run, args=(self._open(),), daemon=True)
        self._thread.start()

    def send(self, data: bytes) -> None:
        self._outgoing.append(data)

    def receive(self) -> bytes:
        return b"".join([self._incoming.popleft() for _ in range(len(self._incoming))])

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_WRITE_S)

    def _open(self) -> serial.SerialBase:
        name = find_port(self._port)
        try:
            # MicroPython ignores the rate, except that 1200 restarts it into BOOTSEL mode.
            return serial.serial_for_url(
                name, 115200, timeout=_POLL_S, write_timeout=_WRITE_S, exclusive=True
            )
        except _FAULTS as error:
            raise cannot_open(name, error) from error

    def _run(self, port: serial.SerialBase) -> None:
        while True:
            with suppress(*_FAULTS), port:
                self.unplugged = False
                self._carry(port)
            self.unplugged = True
            while not self._closing.wait(_RETRY_S):
                with suppress(UserError, OSError):
                    port = self._open()
                    break
            else:
                return

    def _carry(self, port: serial.SerialBase) -> None:
        while not self._closing.is_set():
            if self._outgoing:
                port.write(self._outgoing.popleft())
            if data := port.read(_CHUNK):
                self._incoming.append(data)
