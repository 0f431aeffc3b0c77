"""A piezo, and the PWM slice that drives it."""

from collections import deque

from host_sim.chips.clock import Clock
from host_sim.chips.pins import Pin


class Piezo:
    def __init__(self, clock: Clock, pin: int) -> None:
        self.pin = pin
        self.hertz = 0  # 0 while silent
        self.notes: deque[tuple[int, int]] = deque(maxlen=256)  # each change: milliseconds, hertz
        self._clock = clock

    def drive(self, pin: Pin, hertz: int) -> None:
        if pin.number == self.pin and hertz != self.hertz:
            self.hertz = hertz
            self.notes.append((self._clock.ms, hertz))


class PWM:
    def __init__(self, piezo: Piezo, pin: Pin) -> None:
        pin.drive_as("buzzer")
        self._piezo, self._pin = piezo, pin
        self._hertz = self._duty = 0

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        self._piezo.drive(self._pin, self._hertz if duty else 0)

    def deinit(self) -> None:
        self._piezo.drive(self._pin, 0)
        self._pin.driven_high = True  # the slice only halts, and may do so with the pin high
