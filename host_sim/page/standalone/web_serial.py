"""As much of pyserial as mpremote and host_sim.usb use, made from Web Serial.

The ports belong to the page (usb.js), because a worker made from a data: URL may have none.
Each wait sets the calling job aside, so the page's own gadget carries on.
"""

import asyncio
import itertools
import json
import time
from typing import Any, NamedTuple, Self

from js import usb  # a MessagePort, from workers/python.js
from pyodide.ffi import run_sync

from host_sim.language.gadget_trouble import LinkTrouble

_REPLY_S = 10


class ListPortInfo(NamedTuple):
    device: str
    vid: int | None
    pid: int | None
    serial_number: None = None  # which a browser keeps to itself


class _Page:
    """What usb.js has said. It has at most one port open."""

    def __init__(self) -> None:
        self.received = bytearray()
        self.lost = ""  # the reason, once the open port has failed
        self._numbers = itertools.count()
        self._replies: dict[int, dict[str, Any]] = {}
        self._news: asyncio.Future[None] | None = None
        usb.onmessage = lambda event: self._hear(json.loads(event.data))

    def tell(self, **message: object) -> None:
        usb.postMessage(json.dumps(message))

    def ask(self, **request: object) -> Any:  # noqa: ANN401 (anything that JSON can hold)
        number, deadline = next(self._numbers), time.monotonic() + _REPLY_S
        self.tell(number=number, **request)
        while number not in self._replies:
            if not self.wait_for_news(deadline):
                raise OSError("the browser did not answer")
        reply = self._replies.pop(number)
        if "error" in reply:
            raise OSError(reply["error"])
        return reply.get("answer")

    def wait_for_news(self, deadline: float) -> bool:
        """False if the time was already up."""
        if (seconds := deadline - time.monotonic()) <= 0:
            return False
        self._news = asyncio.get_event_loop().create_future()
        run_sync(asyncio.wait([self._news], timeout=seconds))
        return True

    def _hear(self, message: dict[str, Any]) -> None:
        if "number" in message:
            self._replies[message["number"]] = message
        self.received += bytes(message.get("received", ()))
        self.lost = message.get("lost", self.lost)
        if self._news and not self._news.done():
            self._news.set_result(None)


_PAGE = _Page()


class SerialBase:
    def __init__(self, name: str, baudrate: int, timeout: float | None) -> None:
        self._name, self._baudrate = name, baudrate
        self.timeout = _REPLY_S if timeout is None else timeout
        self._is_open = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self) -> None:
        _PAGE.received.clear()
        _PAGE.lost = ""
        _PAGE.ask(open=self._name, baudRate=self._baudrate)
        self._is_open = True

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            _PAGE.ask(close=True)

    def isOpen(self) -> bool:
        return self._is_open

    def inWaiting(self) -> int:
        if not _PAGE.received:
            self._check()
        return len(_PAGE.received)

    def read(self, size: int = 1) -> bytes:
        deadline = time.monotonic() + self.timeout
        while len(_PAGE.received) < size:
            self._check()
            if not _PAGE.wait_for_news(deadline):
                break
        data = bytes(_PAGE.received[:size])
        del _PAGE.received[:size]
        return data

    def write(self, data: bytes) -> int:
        self._check()
        _PAGE.tell(write=list(data))
        return len(data)

    def _check(self) -> None:
        if _PAGE.lost:
            raise OSError(_PAGE.lost)


def serial_for_url(
    name: str,
    baudrate: int = 115200,
    *,
    timeout: float | None = None,
    do_not_open: bool = False,
    **_: object,
) -> SerialBase:
    port = SerialBase(name, baudrate, timeout)
    if not do_not_open:
        port.open()
    return port


def comports() -> list[ListPortInfo]:
    """Those that are plugged in, of the ones that the visitor has let this page use."""
    listed = _PAGE.ask(list=True)
    if listed["refusal"]:
        raise LinkTrouble("no_pico", "The browser gave no port.", refusal=listed["refusal"])
    return [
        ListPortInfo(name, about.get("usbVendorId"), about.get("usbProductId"))
        for name, about in listed["ports"].items()
    ]
