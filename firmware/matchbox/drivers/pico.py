"""The real chips. Everything else is handed a `Board`, so a simulator can hand in virtual ones."""

import sys

# MicroPython searches the flash before it settles for a built-in module. That takes 4 ms an
# import, and would let a neopixel.py that another project left behind stand in for its own.
_path, sys.path[:] = sys.path[:], [".frozen"]
for _name in sorted(sys.modules):  # that project's boot.py may even have loaded one
    _file = getattr(sys.modules[_name], "__file__", "")
    if _name != "__future__" and _file.split(".")[0] in (_name, "/lib/" + _name):
        del sys.modules[_name]
import array
import binascii
import gc
import io
import json
import os
import random
import select
import time

import machine
import micropython
import neopixel

sys.path[:] = _path
sys.modules.update(array=array, binascii=binascii, json=json)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Clock, File, Folders, MakeI2C, MakePin, MakePWM, MakeStrip

_SMALL_HEAP = 220_000  # bytes; a Pico W's is smaller
_PLENTY = 60_000  # bytes free: enough for any mode, in a heap that is full of holes
# Left alone, garbage sweeps the whole heap, stranding long-lived objects all over it until there
# is no hole big enough for a brain. So it is collected once this many bytes have been allocated.
_GARBAGE, _SMALL_GARBAGE = 60_000, 24_000
_SMALL_WHILE_LOADING = 13_000  # which leaves more behind
_BYTES_A_FRAME = 2500  # more than most allocate, except in training


class Pico:
    def __init__(self) -> None:
        self.Pin: MakePin = machine.Pin  # type: ignore[assignment]  # its stub lacks ClassVar
        self.I2C: MakeI2C = machine.I2C
        self.PWM: MakePWM = machine.PWM
        self.NeoPixel: MakeStrip = neopixel.NeoPixel
        self.clock: Clock = time
        self.os: Folders = os
        self.randbelow = random.randrange
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)

    def open(self, path: str, mode: str) -> "File":
        return open(path, mode)

    def serial_read(self) -> bytes:
        return sys.stdin.buffer.read(1) if self._input.poll(0) else b""

    def serial_has_room(self) -> bool:
        return bool(self._output.poll(0))

    def serial_write(self, data: bytes) -> None:
        sys.stdout.buffer.write(data)

    def allow_ctrl_c(self, allow: bool) -> None:
        micropython.kbd_intr(3 if allow else -1)

    def describe(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())


class Memory:
    """A Pico has no room for the code of every game, nor a Pico W for that of every mode."""

    def __init__(self) -> None:
        self._resident: list[str] = []
        self.is_small = gc.mem_free() + gc.mem_alloc() < _SMALL_HEAP
        self._garbage = _SMALL_GARBAGE if self.is_small else _GARBAGE
        self._frames = 0
        self.loading()

    def started(self) -> None:
        """What has been loaded so far always stays."""
        _drop("matchbox.ui.font_art")
        self._resident = list(sys.modules)

    def loading(self) -> None:
        gc.threshold(_SMALL_WHILE_LOADING if self.is_small else self._garbage)

    def tidy(self) -> None:
        """A collection takes as long as a frame. Made a little early, it seldom falls in one."""
        gc.threshold(self._garbage)
        self._frames += 1
        if self._frames * _BYTES_A_FRAME >= self._garbage:
            self._frames = 0
            gc.collect()

    def is_short(self) -> bool:
        if self.is_small:
            return True
        if gc.mem_free() >= _PLENTY:  # which takes a third of a frame to count
            return False
        gc.collect()
        return gc.mem_free() < _PLENTY

    def drop(self, unwanted: "tuple[str, ...]") -> None:
        for name in list(sys.modules):
            if name.startswith(unwanted) and name not in self._resident:
                _drop(name)
        gc.collect()


def _drop(name: str) -> None:
    package, _, module = name.rpartition(".")
    del sys.modules[name]
    delattr(sys.modules[package], module)
