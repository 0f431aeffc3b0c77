"""Matchbox Brain. MicroPython runs this file at power-on.

It is the only file that touches the real chips. Everything else is handed a `Board`, so the
desktop simulator can hand over virtual ones instead.
"""

import sys

# MicroPython searches the flash before it settles for a built-in module, at 4 ms an import.
_path, sys.path[:] = sys.path[:], [".frozen"]
import array
import binascii
import gc
import io
import os
import random
import select
import time

import machine
import micropython
import neopixel

sys.path[:] = _path
sys.modules.update(array=array, binascii=binascii)

from matchbox.wiring import first_light

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.board import Board, Clock, File, Folders, MakeI2C, MakePin, MakePWM, MakeStrip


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

    def unload(self, prefixes: "tuple[str, ...]") -> None:
        for module in [name for name in sys.modules if name.startswith(prefixes)]:
            del sys.modules[module]
            package, _, name = module.rpartition(".")
            delattr(sys.modules[package], name)

    def describe(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())


def limit_garbage(heap: int) -> None:
    """Left alone, garbage sweeps the whole heap, stranding long-lived objects all over it until
    there is no hole big enough for a MENACE brain. So it only gets half of what is spare.
    """
    gc.threshold(max((heap - 125_000) // 2, 12_000))


def main(board: "Board") -> None:
    strip = first_light(board)  # before the rest is loaded, which takes a moment
    try:
        heap = gc.mem_free()  # nearly all of it. Asking takes 7 ms
        if heap < 200_000:  # a Pico W needs it from the start; it slows the boot
            limit_garbage(heap)
        from matchbox.gadget import Gadget

        gadget = Gadget(board)
        limit_garbage(heap)
        gadget.run()
    finally:
        strip.fill((0, 0, 0))
        board.clock.sleep_ms(1)  # the last frame has to latch first
        strip.write()


if __name__ == "__main__":
    main(Pico())
