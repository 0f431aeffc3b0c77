"""An SSD1306 or SH1106 that decodes the bytes sent to it, and the I2C bus that carries them."""

from random import Random

from host_sim.chips.clock import Clock
from host_sim.chips.pins import Pin

WIDTH, PAGES = 128, 8
NO_ANSWER, NO_DEVICE, TIMED_OUT = 5, 19, 110

_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_OWN_ARGUMENTS = {"ssd1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}, "sh1106": {0xAD: 1}}
_PUMP_ON = {"ssd1306": (0x8D, 0x14), "sh1106": (0xAD, 0x8B)}
_COLUMNS = {"ssd1306": 128, "sh1106": 132}


class Oled:
    """Only page addressing is modelled: it is the one kind that both chips have."""

    def __init__(self, chip: str, address: int = 0x3C) -> None:
        self.chip, self.address = chip, address
        self._arguments = _ARGUMENTS | _OWN_ARGUMENTS[chip]
        self.plug_in()

    def plug_in(self) -> None:
        """Power it up: off, and with noise in its memory."""
        noise = Random(0)
        self.plugged = True
        self._memory = [bytearray(noise.randbytes(_COLUMNS[self.chip])) for _ in range(PAGES)]
        self._on = self._mirrored = self._flipped = False
        self._pump = self.chip == "sh1106"
        self._page = self._column = 0

    def unplug(self) -> None:
        self.plugged = False

    @property
    def pages(self) -> list[bytes]:
        """What can be seen: 8 pages of 128 columns, each with its top pixel in bit 0."""
        if not (self.plugged and self._on and self._pump):
            return [bytes(WIDTH)] * PAGES
        margin = (_COLUMNS[self.chip] - WIDTH) // 2
        pages = [bytes(page[margin : margin + WIDTH]) for page in self._memory]
        # The usual modules are mounted so that both scans have to be reversed.
        if not self._mirrored:
            pages = [page[::-1] for page in pages]
        if not self._flipped:
            pages = [
                bytes(int(f"{column:08b}"[::-1], 2) for column in page) for page in pages[::-1]
            ]
        return pages

    def receive(self, data: bytes) -> None:
        if data[:1] == b"\x40":
            page = self._memory[self._page]
            ink = data[1 : 1 + len(page) - self._column]
            page[self._column : self._column + len(ink)] = ink
            self._column += len(ink)
            return
        at = 1
        while at < len(data):
            end = at + 1 + self._arguments.get(data[at], 0)
            self._obey(data[at], data[at + 1 : end])
            at = end

    def _obey(self, command: int, arguments: bytes) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif command & 0xF8 == 0xB0:
            self._page = command & 7
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command in (0xA0, 0xA1):
            self._mirrored = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._flipped = command == 0xC8
        elif command == _PUMP_ON[self.chip][0] and arguments:
            self._pump = arguments[0] == _PUMP_ON[self.chip][1]
        elif command == 0x20 and arguments not in (b"", b"\2"):
            raise NotImplementedError("only page addressing is modelled")


class Bus:
    """The two wires, and what can go wrong on them."""

    def __init__(self, clock: Clock, sda: int, scl: int, oled: Oled | None) -> None:
        self.clock, self.pins, self.oled = clock, (sda, scl), oled
        self.clock_stuck = False
        self.transfers = 0
        self.faults: dict[int, int] = {}  # transfer number -> error number, or 0 to stop half way

    def level(self) -> int | None:
        """A display module has the pull-up resistors."""
        return 1 if self.oled and self.oled.plugged else None


class I2C:
    def __init__(
        self, bus: Bus, number: int, *, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000
    ) -> None:
        if sda.number % 4 != 2 * number or scl.number % 4 != 2 * number + 1:
            raise ValueError("bad SDA or SCL pin")
        sda.drive_as("screen")
        scl.drive_as("screen")
        self._bus, self._freq, self._timeout = bus, freq, timeout
        self._connected = (sda.number, scl.number) == bus.pins

    def writeto(self, address: int, data: bytes) -> int:
        bus = self._bus
        oled = bus.oled if self._connected else None
        fault = bus.faults.pop(bus.transfers, None)
        bus.transfers += 1
        byte_us = 9_000_000 / self._freq
        if bus.clock_stuck or fault == TIMED_OUT or byte_us * (len(data) + 1) > self._timeout:
            bus.clock.sleep_us(self._timeout)  # the limit is on the whole transfer
            raise OSError(TIMED_OUT, "ETIMEDOUT")
        if fault or not oled or not oled.plugged or address != oled.address:
            bus.clock.sleep_us(int(byte_us))
            raise OSError(fault or (NO_ANSWER if data else NO_DEVICE), "no answer")
        if fault == 0:  # a byte refused in mid-data gives a short count, not an error
            data = data[: len(data) // 2]
        bus.clock.sleep_us(int(byte_us * (len(data) + 1)))
        oled.receive(data)
        return len(data)
