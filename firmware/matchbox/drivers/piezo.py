"""A passive piezo that plays short tunes without holding anything up.

On a board with a motor, the low notes are felt too: a refusal, a warning, and losing a game.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import PWM, Board

_FELT_HERTZ = 530  # and below


class Piezo:
    """Its pin is left alone until the first note. That follows a press, which shows that the
    buttons are where the settings say, and so that this is the board they are for.
    """

    def __init__(self, board: Board, pin: int, motor_pin: int | None = None) -> None:
        self.trusted = True  # if not, a press shows nothing of the kind, and it stays silent
        self._board, self._pin, self._motor_pin = board, pin, motor_pin
        self._pwm: PWM | None = None
        self._tune: tuple[int, ...] = ()
        self._next = self._next_at = 0

    def play(self, tune: tuple[int, ...]) -> None:
        """Start a tune of hertz, milliseconds, hertz, milliseconds... 0 Hz is a rest."""
        self._tune = tune if self.trusted else ()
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
                self._pwm = self._pwm or self._board.PWM(self._board.Pin(self._pin))
                self._pwm.freq(hertz)
                self._pwm.duty_u16(32768)
                self._shake(hertz <= _FELT_HERTZ)

    def hush(self) -> None:
        """Cut the note short. A tone would otherwise drone through a flash erase."""
        if self._pwm:
            self._pwm.duty_u16(0)
            self._shake(False)

    def stop(self) -> None:
        self.hush()
        if self._pwm:
            self._pwm.deinit()  # which can leave the pin high
            self._board.Pin(self._pin, self._board.Pin.OUT, value=0)

    def _shake(self, on: bool) -> None:
        if self._motor_pin is not None:
            self._board.Pin(self._motor_pin, self._board.Pin.OUT, value=on)
