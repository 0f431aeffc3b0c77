"""Runs under MicroPython: a Pico, with its USB serial port on stdin and stdout.

    run_pico.py IMAGE LOG BENCH

The unix port ends at a soft reset, so this stands in for the REPL: raw mode, raw paste, and the
reset that starts main.py. Each flash write goes through to IMAGE, and what could be seen or heard
goes to LOG. BENCH is JSON that says how it is wired and what goes wrong; see bench.py.
"""

# MicroPython has no pathlib.
# ruff: noqa: PTH123, PTH208
import json
import os
import select
import sys

import chips
import vfs

image, log = open(sys.argv[1], "r+b"), open(sys.argv[2], "a")  # noqa: SIM115 (open for good)
writes = open(sys.argv[1] + ".writes", "wb")  # noqa: SIM115
bench = json.loads(sys.argv[3])
flash = chips.Flash(list(chips.iter_blocks(image)))
clock = chips.install(flash)
waiting = select.poll()
waiting.register(sys.stdin, select.POLLIN)
send = sys.stdout.buffer.write
RAW = b"raw REPL; CTRL-B to exit\r\n>"
WINDOW = 1024


def note(*event):
    log.write(json.dumps(event) + "\n")
    log.flush()


class PowerCut(BaseException):
    """Nothing but the image survives."""


def count_down(name):
    if name in bench:
        bench[name] -= 1
        if bench[name] < 0:
            raise PowerCut


def before_write(block, data):
    count_down("writes_left")
    image.seek(block * chips.BLOCK)
    image.write(data)
    image.flush()
    writes.write(block.to_bytes(2, "big") + data)
    writes.flush()
    note("write")


flash.before_write = before_write


class Watchdog:
    """Once started it cannot be stopped, even by a soft reset."""

    bites_at = None

    def __init__(self, id=0, timeout=5000):
        self.timeout = timeout
        self.feed()

    def feed(self):
        Watchdog.bites_at = clock.us + 1000 * self.timeout


def hard_reset():
    note("hard reset")
    raise PowerCut


class Strip(chips.NeoPixel):
    def __init__(self, pin, count, bpp, timing):
        super().__init__(pin, count, bpp, timing)
        self.pin = pin.number

    def write(self):
        if self.buf != Strip.wire:
            Strip.wire = bytes(self.buf)
            note("lights", self.pin, Strip.wire.hex())


class Bus:
    def __init__(self, *, sda, scl):
        self.wires = [sda.number, scl.number]

    def writeto(self, address, data):
        if self.wires + [address] != bench.get("oled"):  # noqa: RUF005
            raise OSError(19)
        if len(data) > 1 and "loose" in bench:
            raise OSError(5)
        if not in_main:
            note("i2c", bytes(data).hex())
        return len(data)


def hardware_bus(number, *, sda, scl, **options):
    if (sda.number % 4, scl.number % 4) != (2 * number, 2 * number + 1):
        raise ValueError("bad SDA or SCL pin")
    return Bus(sda=sda, scl=scl)


class Piezo(chips.PWM):
    def __init__(self, pin):
        super().__init__(pin)
        self.freq = lambda hertz: note("tone", pin.number, hertz)


def person():
    """Presses the next buttons on the list once the Pico has been polling for a while."""
    for _ in range(100):
        yield
    pins = bench["presses"].pop(0) if bench.get("presses") else []
    chips.Pin.grounded |= set(pins)
    for _ in range(40):
        yield
    chips.Pin.grounded -= set(pins)
    while True:
        yield


def idle():
    """A fifth of a second after it starts, the gadget waits for the computer, to spare the CPU."""
    for _ in range(50):
        yield
    note("running")
    while True:
        waiting.poll(bench.get("rest_ms", -1))
        yield


class UntilCtrlC:
    """Any sleep in boot.py outlasts the computer's patience."""

    def __next__(self):
        while receive() != b"\x03":
            pass
        raise KeyboardInterrupt


def run(code, names, on_sleep):
    """Returns the error that ended it, if any."""
    clock.on_sleep = on_sleep.__next__
    try:
        exec(code, names)
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        return error
    finally:
        clock.on_sleep = None


def soft_reset(start):
    global in_main
    for name in list(sys.modules):
        if name not in BUILT_IN:
            del sys.modules[name]
    for _, folder in vfs.mount():
        if folder != "/":
            vfs.umount(folder)
    names = {}
    if "boot.py" in os.listdir():
        with open("boot.py") as file:
            if run(file.read(), names, UntilCtrlC()):
                return names
    if start and "main.py" in os.listdir():
        in_main = True
        with open("main.py") as file:
            code = file.read()
        error = run(code, {"__name__": "__main__"}, idle())
        in_main = False
        if isinstance(error, SystemExit):
            note("soft reset")
            return soft_reset(start)
        if error:
            sys.print_exception(error)
        note("ended", repr(error))
    elif start:
        note("ended", "there is no main.py")
    return names


def receive():
    if byte := sys.stdin.buffer.read(1):
        return byte
    raise PowerCut


def pasted():
    send(b"R\x01" + WINDOW.to_bytes(2, "little") + b"\x01")
    code = bytearray()
    while (byte := receive()) not in b"\x03\x04":
        code += byte
        if not len(code) % WINDOW:
            send(b"\x01")
    send(b"\x04")
    return code.decode() if byte == b"\x04" else "raise KeyboardInterrupt"


def execute(code, names):
    count_down("commands_left")
    clock.us += 1000 * bench.get("command_ms", 0)
    note("command")
    if Watchdog.bites_at and clock.us > Watchdog.bites_at:
        hard_reset()
    error = run(code, names, person())
    send(b"\x04")
    if error:
        sys.print_exception(error)
    send(b"\x04>")


def repl():
    names, raw, line = soft_reset(start=True), False, b""
    while True:
        byte = receive()
        if byte == b"\x01" and raw and line == b"\x05A":
            execute(pasted(), names)
        elif byte in b"\x01\x02":
            raw = byte == b"\x01"
            send(RAW if raw else b"\r\n>>> ")
        elif byte == b"\x04":
            send(b"MPY: soft reboot\r\n")
            names = soft_reset(start=not raw)
            send(RAW if raw else b">>> ")
        elif byte != b"\x03":
            line += byte
            continue
        line = b""


in_main = False
BUILT_IN = list(sys.modules)
chips.Pin.grounded = set(bench.get("grounded", ()))
chips.NeoPixel, chips.I2C, chips.SoftI2C, chips.PWM = Strip, hardware_bus, Bus, Piezo
chips.WDT, chips.reset = Watchdog, hard_reset
try:  # noqa: SIM105 (MicroPython has no contextlib)
    repl()
except PowerCut:
    pass
