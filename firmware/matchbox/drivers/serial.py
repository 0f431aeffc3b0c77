"""The USB serial port, used so that the gadget never waits for the computer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board

_CTRL_C = b"\3"
_BYTES_A_FRAME = 32
_MOST_UNSENT = 2048
_LONGEST_LINE = 400  # room for a new brain's title and rules


class SerialPort:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._unsent = self._heard = b""

    def say(self, text: str) -> None:
        """Queue a line. If nobody is reading and the queue is full, the line is dropped."""
        if len(self._unsent) < _MOST_UNSENT:
            self._unsent += text.encode() + b"\r\n"

    def sending(self) -> bool:
        return bool(self._unsent)

    def send(self, most: int) -> bool:
        """Send up to `most` bytes of the queue. Returns whether any went."""
        board, sent = self._board, 0
        # A full buffer stalls a write for 500 ms, and a poll only promises room for a byte.
        while sent < min(len(self._unsent), most) and board.serial_has_room():
            board.serial_write(self._unsent[sent : sent + 1])
            sent += 1
        self._unsent = self._unsent[sent:]
        return sent > 0

    def listen(self) -> bytes | None:
        """Returns a line, if one has come in."""
        board = self._board
        # Input is always read, because Ctrl-C stops working once its 512-byte buffer is full.
        for _ in range(_BYTES_A_FRAME):
            byte = board.serial_read()
            if not byte:
                break
            if byte == _CTRL_C:  # it came during a save
                raise KeyboardInterrupt
            if byte in b"\r\n":
                line, self._heard = self._heard, b""
                if line:
                    return line
            else:
                self._heard = self._heard[1 - _LONGEST_LINE :] + byte
        return None
