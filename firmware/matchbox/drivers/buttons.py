"""Four buttons. A press counts on its first edge, and its bounce is ignored."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board

BOUNCE_MS = 20
_QUEUE = 8


class Buttons:
    """Polled, with an interrupt as well so that a tap during a save or an import is not lost.

    Only one that fits inside a single erase, when interrupts are off, still can be.
    """

    def __init__(self, board: Board, pins: list[int], pressed: int = 0) -> None:
        """`pressed` is what a pin reads while its button is down."""
        self._ticks_ms, self._ticks_diff = board.clock.ticks_ms, board.clock.ticks_diff
        # Buttons to ground are best: an early RP2350's input can stick high against a pull-down.
        pull, self._pressed = board.Pin.PULL_DOWN if pressed else board.Pin.PULL_UP, pressed
        self._pins = [board.Pin(pin, board.Pin.IN, pull) for pin in pins]
        board.clock.sleep_ms(1)  # for the pulls to charge the wires
        self.down = [pin.value() == pressed for pin in self._pins]
        self._changed_at = [self._ticks_ms()] * len(pins)
        self._holding = [False] * len(pins)  # a button stuck down since power-on is not held
        self._presses = bytearray(_QUEUE)
        self._put = self._got = 0
        self._sampling = False
        self._edges = board.Pin.IRQ_FALLING | board.Pin.IRQ_RISING
        for pin in self._pins:
            # A soft handler would flood MicroPython's 8-slot queue with one bouncing press.
            pin.irq(self.poll, self._edges, hard=True)

    def poll(self, _pin: object = None) -> None:
        """Look at every button. As the interrupt handler, this must not allocate."""
        if self._sampling:
            return
        self._sampling = True
        for button in range(4):
            down = self._pins[button].value() == self._pressed
            if down != self.down[button] and not 0 <= self._age(button) < BOUNCE_MS:
                self.down[button] = self._holding[button] = down
                self._changed_at[button] = self._ticks_ms()
                if down:
                    self._queue(button)
        self._sampling = False

    def tap(self, button: int) -> None:
        """A press that no finger made."""
        self._sampling = True  # which keeps the interrupt handler out of the queue
        self._queue(button)
        self._sampling = False

    def waiting(self) -> bool:
        return self._put != self._got

    def next_press(self) -> int | None:
        if self._put == self._got:
            return None
        button = self._presses[self._got]
        self._got = (self._got + 1) % _QUEUE
        return button

    def held_ms(self, button: int) -> int:
        """How long a button has been down; 0 if it is up, or its hold has been used."""
        return self._age(button) if self._holding[button] else 0

    def use_hold(self, button: int) -> None:
        self._holding[button] = False

    def stop(self) -> None:
        for pin in self._pins:
            pin.irq(None, self._edges, hard=False)

    def _queue(self, button: int) -> None:
        if (self._put + 1) % _QUEUE != self._got:
            self._presses[self._put] = button
            self._put = (self._put + 1) % _QUEUE

    def _age(self, button: int) -> int:
        return self._ticks_diff(self._ticks_ms(), self._changed_at[button])
