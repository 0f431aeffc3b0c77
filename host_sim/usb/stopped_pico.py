"""A Pico whose program is stopped, so that it can run ours. Leaving starts it again."""

import ast
import io
import re
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from host_sim.language.gadget_trouble import LAST_RESORT, LinkTrouble
from host_sim.usb.ports import cannot_open, circuitpython, find_port

ANSWER_S = 5  # for a running program to stop
SILENCE_S = 20  # for anything else; the slowest job, a flash erase, takes under a second
BOOT_S = 2  # for a boot.py to finish, before it is interrupted
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"
_LINK_ERRORS = (TransportError, OSError, struct.error)
_OS_ERROR = re.compile(r"OSError: (?:\[Errno )?(-?\d+)")
# MicroPython prefers a file on the flash to its own module of that name, and boot.py shares its
# variables with us. So whatever another project left behind is put out of reach.
_CLEAN_SLATE = """\
import builtins
builtins.globals().clear()
import sys
path, sys.path[:] = sys.path[:], ['.frozen']
for name in ('array', 'binascii', 'machine', 'neopixel', 'os', 'time'):
    if getattr(sys.modules.get(name), '__file__', '').split('.')[0] in (name, '/lib/' + name):
        del sys.modules[name]
    try:
        sys.modules[name] = __import__(name)
    except ImportError:
        pass
sys.path[:] = path
print(repr(sys.implementation.name))
"""
_ABOUT = """\
import sys
i = sys.implementation
print((tuple(i.version[:3]), getattr(i, '_mpy', 0) & 255, getattr(i, '_machine', ''), sys.platform))
"""


class Disconnected(LinkTrouble):
    """Not an OSError, or the store would take a pulled cable for a damaged file."""

    def __init__(self) -> None:
        super().__init__(
            "disconnected",
            "The Pico stopped answering. Unplug it, plug it in again, and run the same command "
            "again to finish the job.",
        )


@dataclass(frozen=True)
class About:
    version: tuple[int, ...]
    mpy_version: int
    machine: str
    platform: str


class Pico:
    def __init__(self, port: str) -> None:
        self.port = port
        self._transport = _open(port)
        self._in_step = False  # false while an answer is still on its way
        self._gone = False
        self.slow_to_boot = False  # which only a boot.py can make it

    def stop(self) -> None:
        """Interrupt whatever is running, and reset MicroPython without starting main.py."""
        for _ in range(2):  # a Pico that is just starting can miss the first Ctrl-C
            with suppress(*_LINK_ERRORS), redirect_stdout(io.StringIO()):
                self._transport.enter_raw_repl(soft_reset=False, timeout_overall=ANSWER_S)
                self._in_step = self._reset()
            if self._in_step:
                break
        else:
            self._gone = True
            raise LinkTrouble(
                "no_answer",
                f"No MicroPython answers on {self.port}. Close Thonny, unplug the Pico, plug it "
                "in and try again. Another project's boot.py or main.py may be ignoring Ctrl-C: "
                f"try Thonny's Stop button, and then rename that file. {LAST_RESORT}",
            )
        if self.run(_CLEAN_SLATE) == ["circuitpython"]:
            raise circuitpython(self.port)

    def _reset(self) -> bool:
        """Even this reset runs boot.py, which may take long, or never end."""
        self._transport.serial.write(b"\x04")
        if not self._hears(b"soft reboot\r\n", ANSWER_S):
            return False
        start = time.monotonic()
        while not self._hears(_RAW_PROMPT, BOOT_S):
            if time.monotonic() - start > SILENCE_S:
                return False
            self._transport.serial.write(b"\x03")
        self.slow_to_boot = time.monotonic() - start > BOOT_S
        return True

    def _hears(self, line_end: bytes, seconds: float) -> bool:
        """Line by line, as mpremote would wait for as long as a program keeps printing."""
        heard, end = b"", time.monotonic() + seconds
        while not heard.endswith(line_end) and time.monotonic() < end:
            line = self._transport.read_until(1, b"\n", timeout_overall=seconds)
            heard = heard[-len(line_end) :] + line
        return heard.endswith(line_end)

    def about(self) -> About:
        return About(*self.run(_ABOUT)[0])

    def run(self, code: str) -> list[Any]:
        """The Python values that the code prints, one to a line. Its OSErrors are raised here."""
        values, error = self.attempt(code)
        if error:
            raise error
        return values

    def attempt(self, code: str) -> tuple[list[Any], OSError | None]:
        """As `run`, but keeping what was printed before an OSError."""
        if not self._in_step:
            raise Disconnected
        self._in_step = False
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
                output, traceback = self._transport.exec_raw(code, timeout=SILENCE_S)
            values = [ast.literal_eval(line) for line in output.decode().splitlines()]
        except (*_LINK_ERRORS, ValueError, SyntaxError):
            self._gone = True
            raise Disconnected from None
        self._in_step = True
        if not traceback:
            return values, None
        last_line = traceback.decode("ascii", "replace").strip().splitlines()[-1]
        if number := _OS_ERROR.match(last_line):
            return values, OSError(int(number[1]), last_line)
        raise LinkTrouble(
            "python_error",
            f"MicroPython on the Pico said {last_line!a}. Unplug it, plug it in and try again. "
            f"If it says so again, run `matchbox install`. {LAST_RESORT}",
            error=ascii(last_line),
        )

    def restart(self) -> None:
        """A soft reset, which unlike a hard one keeps the port for whoever uses it next."""
        transport = self._transport
        with suppress(*_LINK_ERRORS), redirect_stdout(io.StringIO()):
            if not self._gone:
                if not self._in_step:
                    transport.enter_raw_repl(soft_reset=False, timeout_overall=ANSWER_S)
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")
                transport.read_until(1, b"soft reboot", timeout_overall=ANSWER_S)

    def close(self) -> None:
        with suppress(OSError):  # mpremote's own close gives up if the port has vanished
            self._transport.serial.close()


@contextmanager
def stopped_pico(port: str | None) -> Iterator[Pico]:
    pico = Pico(find_port(port))
    try:
        pico.stop()
        yield pico
    finally:
        try:
            pico.restart()
        finally:
            pico.close()


def _open(port: str) -> Any:  # noqa: ANN401 (mpremote has no types)
    try:
        try:
            transport = SerialTransport(port, timeout=ANSWER_S)
        except TransportError:
            serial.serial_for_url(port, exclusive=True).close()  # mpremote hides the reason
            raise
        if not port.startswith("rfc2217:"):  # which has no such setting
            transport.serial.write_timeout = ANSWER_S
    except (*_LINK_ERRORS, ValueError, re.error) as error:
        raise cannot_open(port, error) from None
    return transport
