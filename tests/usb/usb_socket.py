"""The computer's one USB socket, for the bench's Picos."""

import os
import select
from contextlib import suppress
from pathlib import Path
from threading import Lock

from serial.tools.list_ports_common import ListPortInfo

from host_sim.usb.ports import MICROPYTHON, RASPBERRY_PI
from tests.usb.bench import BenchPico


def ports_at(path):
    """In place of pyserial's list, which has only real hardware."""
    port = ListPortInfo(str(path), skip_link_detection=True)
    port.vid, port.pid = RASPBERRY_PI, MICROPYTHON
    return [port] if Path(path).exists() else []


class UsbSocket:
    """`path` leads to the port of whichever Pico is plugged in."""

    def __init__(self, micropython, folder):
        self.path, self.pico, self.number = folder / "usb", None, None
        self._micropython, self._folder, self._count = micropython, folder, 0
        self._in_use = Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pull()

    def plug_in(self, chip, **bench):
        self.pull()
        self.number = self._count = self._count + 1
        self.pico = BenchPico(self._micropython, self._folder / f"usb-{self.number}", chip, **bench)
        self.path.symlink_to(self.pico.port)
        self._end = os.open(self.pico.port, os.O_RDWR | os.O_NOCTTY)

    def plug_in_again(self, **bench):
        self.pull()
        self.plug_in(self.pico.chip(), **bench)

    def pull(self):
        if self.number:
            self.number = None
            with self._in_use:
                os.close(self._end)
            self.path.unlink()
            self.pico.unplug()

    def exchange(self, sent):
        """For a browser, which has no other way to the port."""
        with self._in_use, suppress(OSError):
            if self.number:
                os.write(self._end, sent)
                if not select.select([self._end], [], [], 0.002)[0]:
                    return b""
                return os.read(self._end, 65536) or None
        return None
