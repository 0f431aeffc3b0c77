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
import struct
import time

import machine
import micropython
import neopixel

sys.path[:] = _path
sys.modules.update(array=array, binascii=binascii, json=json, struct=struct)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
    """What stays in the heap. Code is in three layers, and a layer goes when it is replaced.

    the program   all that is loaded at the start, which stays
    the game      whatever `load_game` loads, until another game is chosen
    the mode      whatever else has been loaded since, until another mode needs the room

    Code that is still in use, such as the serial feed's, lives on until its last user has gone.
    """

    def __init__(self) -> None:
        self._is_small = gc.mem_free() + gc.mem_alloc() < _SMALL_HEAP
        self._garbage = _SMALL_GARBAGE if self._is_small else _GARBAGE
        self._frames = self._program = 0
        self._kept: list[str] = []  # the program's modules, and then the game's
        self._game = self._mode = ""
        self._loading()

    def started(self) -> None:
        _drop("matchbox.ui.font_art")
        self._kept = list(sys.modules)
        self._program = len(self._kept)

    def load_game(self, name: str, load: "Callable[[], None]") -> None:
        self._loading()
        if name != self._game:
            del self._kept[self._program :]
            if self._game:
                self._drop_the_rest()
            load()
            self._kept += [each for each in sys.modules if each not in self._kept]
            self._game = name

    def make_room(self, mode: str) -> None:
        self._loading()
        if mode != self._mode and self._is_short():
            self._drop_the_rest()
        self._mode = mode

    def tidy(self) -> None:
        """A collection takes as long as a frame. Made a little early, it seldom falls in one."""
        gc.threshold(self._garbage)
        self._frames += 1
        if self._frames * _BYTES_A_FRAME >= self._garbage:
            self._frames = 0
            gc.collect()

    def restart(self) -> None:
        sys.exit()  # MicroPython answers with a soft reset, which the USB port survives

    def _loading(self) -> None:
        gc.threshold(_SMALL_WHILE_LOADING if self._is_small else self._garbage)

    def _is_short(self) -> bool:
        if self._is_small:
            return True
        if gc.mem_free() >= _PLENTY:  # which takes a third of a frame to count
            return False
        gc.collect()
        return gc.mem_free() < _PLENTY

    def _drop_the_rest(self) -> None:
        unwanted = [name for name in sys.modules if name not in self._kept and "matchbox." in name]
        for name in sorted(unwanted, reverse=True):  # a package goes after its modules
            _drop(name)
        gc.collect()


def _drop(name: str) -> None:
    package, _, module = name.rpartition(".")
    del sys.modules[name]
    delattr(sys.modules[package], module)
