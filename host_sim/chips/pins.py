"""GPIO pins, each knowing what is wired to it."""

from collections.abc import Callable

_FALLING, _RISING = 4, 8


class PinClash(AssertionError):
    """The firmware has driven a pin that belongs to something else."""


class Pin:
    def __init__(self, number: int) -> None:
        self.number = number
        self.is_output = self.pulled_up = self.pressed = self.driven_high = False
        self.pressed_level = 0  # what its button joins it to
        self.held: Callable[[], int | None] = lambda: None  # by a resistor, which beats a pull
        self.part = ""  # what a ready-made board has on it
        self._masked = self._pending = False
        self._handler: Callable[[Pin], object] | None = None

    def value(self) -> int:
        if self.is_output:
            return int(self.driven_high)
        if self.pressed:
            return self.pressed_level
        held = self.held()
        return int(self.pulled_up) if held is None else held

    def drive_as(self, *parts: str) -> None:
        """It is about to be driven, in a way that suits only these parts."""
        if self.part and self.part not in parts:
            raise PinClash(f"GP{self.number} was driven for the {parts[0]}, but is the {self.part}")

    def irq(self, handler: Callable[["Pin"], object] | None, trigger: int, *, hard: bool) -> None:
        if handler and not hard:
            raise RuntimeError("schedule queue full")  # what bounce does to a soft handler
        if trigger != _FALLING | _RISING:
            raise NotImplementedError("only an interrupt on both edges is modelled")
        self._handler = handler

    def press(self, pressed: bool) -> None:
        """Press or release the button on this pin."""
        changed, self.pressed = pressed != self.pressed, pressed
        self._pending |= changed
        self.mask(self._masked)

    def mask(self, masked: bool) -> None:
        """While interrupts are off, edges are merged into one, which fires afterwards."""
        self._masked = masked
        if self._pending and not masked:
            self._pending = False
            if self._handler:
                self._handler(self)


class Pins:
    """Stands in for the `machine.Pin` class. As on a Pico, there is one object for each pin."""

    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = _FALLING, _RISING

    def __init__(self) -> None:
        self._pins = [Pin(number) for number in range(30)]

    def __call__(self, number: int, mode: int = -1, pull: int = 0, /, *, value: int = -1) -> Pin:
        if not 0 <= number < len(self._pins):
            raise ValueError("invalid pin")
        pin = self._pins[number]
        if mode == self.OUT:
            pin.drive_as("lights", "buzzer", "motor")
        if mode >= 0:
            pin.is_output, pin.pulled_up = mode == self.OUT, pull == self.PULL_UP
        if value >= 0:
            pin.driven_high = bool(value)
        return pin
