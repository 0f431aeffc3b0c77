"""The USB serial port, used so that the gadget never waits for the computer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board

BUFFER = 256  # bytes, on their way to the computer
_CTRL_C = b"\3"
_BYTES_A_FRAME = 32
_MOST_UNSENT = 2048
_LONGEST_LINE = 64  # room for any question


class SerialPort:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._queue = self._heard = b""
        self._sent = 0  # of the queue
        self.allowance: int | None = None  # bytes that may yet be sent; see `allow`
        self._drained = False

    def say(self, text: str) -> None:
        """Queue a line. If nobody is reading and the queue is full, the line is dropped."""
        if len(self._queue) - self._sent < _MOST_UNSENT:
            self._queue, self._sent = self._queue[self._sent :] + text.encode() + b"\r\n", 0

    def allow(self, drained: bool) -> None:
        """The computer has shown that it is awake. Send a buffer's worth, and then wait for it.

        While it sleeps with the port open, the poll promises room that is not there, and one
        byte too many can hang the Pico. If it is known to have `drained` the buffer, they all go
        in one write, which is far less work.
        """
        self.allowance, self._drained = BUFFER, drained

    def sending(self) -> bool:
        return bool(self._queue)

    def send(self, most: int) -> bool:
        """Send up to `most` bytes of the queue. Returns whether any went."""
        board, queue, start = self._board, self._queue, self._sent
        if self.allowance is not None:
            most = self.allowance if self._drained else min(most, self.allowance)
        at, end = start, min(start + most, len(queue))
        # A full buffer stalls a write for 500 ms, and a poll only promises room for a byte.
        while at < end and board.serial_has_room():
            piece = queue[at : end if self._drained else at + 1]
            board.serial_write(piece)
            at += len(piece)
        if self.allowance is not None:
            self.allowance -= at - start
        self._queue, self._sent = (queue, at) if at < len(queue) else (b"", 0)
        return at > start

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
