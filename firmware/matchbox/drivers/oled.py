"""A 128 x 64 SSD1306 or SH1106, which may be missing, slow to start or unplugged at any time.

One page of 8 pixel rows is sent per call, taking 3 ms, so the lights and buttons never wait long.
"""

from __future__ import annotations

from matchbox.drivers.layout import SCREEN_ROWS
from matchbox.drivers.wiring import count_held, i2c_bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.drivers.board import I2C, Board

    Row = str | tuple[object, ...]  # see ui/drawing.py

ADDRESSES = (0x3C, 0x3D)
_RETRY_MS = 500
_SOON_MS = 40  # after one failure, which may only be a bouncing button holding up the bus
_RENEW_MS = 2000  # a display that was replugged between two writes has silently gone blank
_TIMEOUT_US = 6000  # twice the longest transfer; a stuck bus costs this much per retry
_COMMANDS, _DATA = b"\0", b"\x40"
_OFF, _ON = b"\xae", b"\xaf"
# Clock, 64 rows, no offset, first line 0, pins at the top, row wiring, contrast, plain picture.
_SETUP = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\x81\x7f\xa4\xa6"
# The charge pump (and page addressing, the SH1106's only kind), and the first visible column.
_CHIPS = {"ssd1306": (b"\x8d\x14\x20\x02\xd9\xf1", 0), "sh1106": (b"\xad\x8b\xd9\x22", 2)}


class Oled:
    """Shows `rows`, as `draw` draws each. They are filled in whether or not it is `present`.

    Unless its pins are `trusted` to be its own, it waits to feel a display's resistors on them.
    """

    def __init__(
        self, board: Board, sda: int, scl: int, chip: str, draw: Callable[[Row], bytes]
    ) -> None:
        self._board, self._pins, self._draw = board, (sda, scl), draw
        self.trusted = True
        self._resting = False
        self.rows: list[Row] = [""] * SCREEN_ROWS
        self.present = False
        self._chip = _CHIPS.get(chip)
        self._i2c: I2C | None = None
        self._address = ADDRESSES[0]
        self._sent: list[Row | None] = [None] * SCREEN_ROWS
        self._row = self._setup_at = 0
        self._rows_until_on = 0

    def work(self, now: int) -> bool:
        """Do the next small job, if there is one."""
        if not self._chip or self._resting:
            return False
        try:
            if now >= self._setup_at:
                self._set_up(now, self._chip[0])
            elif self.present and self._sent != self.rows:
                self._send_a_row(self._chip[1])
            else:
                return False
        except OSError:
            if not self.present:
                self._address ^= ADDRESSES[0] ^ ADDRESSES[1]
            self._setup_at = now + (_SOON_MS if self.present else _RETRY_MS)
            self.present = False
        return True

    def rest(self, resting: bool) -> None:
        """Switched off, it takes next to no power. It wakes showing the rows as they are then."""
        self._resting, self._setup_at = resting, 0
        if resting:
            self.stop()

    def stop(self) -> None:
        try:
            if self.present:
                self._send(_COMMANDS + _OFF)
        except OSError:
            pass

    def _set_up(self, now: int, setup: bytes) -> None:
        self._send(_COMMANDS + _SETUP + setup)
        self.present = True
        self._setup_at = now + _RENEW_MS
        self._sent = [None] * SCREEN_ROWS
        self._rows_until_on = SCREEN_ROWS  # it wakes with noise in its memory

    def _send_a_row(self, column: int) -> None:
        while self._sent[self._row] == self.rows[self._row]:
            self._row = (self._row + 1) % SCREEN_ROWS
        row = self._row
        self._send(_COMMANDS + bytes((0xB0 + row, column, 0x10)))
        self._send(_DATA + self._draw(self.rows[row]))
        self._sent[row] = self.rows[row]
        self._row = (row + 1) % SCREEN_ROWS  # in turn, so that a busy row cannot starve the others
        self._rows_until_on -= 1
        if not self._rows_until_on:
            self._send(_COMMANDS + _ON)

    def _send(self, data: bytes) -> None:
        self._i2c = self._i2c or self._open()
        if self._i2c.writeto(self._address, data) != len(data):  # a refused byte does not raise
            raise OSError("the display stopped answering")

    def _open(self) -> I2C:
        board, (sda, scl) = self._board, self._pins
        if not (self.trusted or count_held(board, self._pins, 1) == len(self._pins)):
            raise OSError("nothing is on its pins")
        pins = {"sda": board.Pin(sda), "scl": board.Pin(scl)}
        return board.I2C(i2c_bus(sda, scl), freq=400_000, timeout=_TIMEOUT_US, **pins)
