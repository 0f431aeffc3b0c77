"""A passive piezo that plays short tunes without holding anything up."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board


class Piezo:
    def __init__(self, board: Board, pin: int) -> None:
        self._board, self._pin = board, pin
        self._pwm = board.PWM(board.Pin(pin))
        self._pwm.duty_u16(0)
        self._tune: tuple[int, ...] = ()
        self._next = self._next_at = 0

    def play(self, tune: tuple[int, ...]) -> None:
        """Start a tune of hertz, milliseconds, hertz, milliseconds... 0 Hz is a rest."""
        self._tune = tune
        self._next = self._next_at = 0

    def work(self, now: int) -> None:
        if not self._tune or now < self._next_at:
            return
        if self._next == len(self._tune):
            self._tune = ()
        self.hush()
        if self._tune:
            hertz = self._tune[self._next]
            self._next_at = now + self._tune[self._next + 1]
            self._next += 2
            if hertz:  # a rest is duty 0: freq(0) raises
                self._pwm.freq(hertz)
                self._pwm.duty_u16(32768)

    def hush(self) -> None:
        """Cut the note short. A tone would otherwise drone through a flash erase."""
        self._pwm.duty_u16(0)

    def stop(self) -> None:
        self.hush()
        self._pwm.deinit()  # which can leave the pin high
        self._board.Pin(self._pin, self._board.Pin.OUT, value=0)
