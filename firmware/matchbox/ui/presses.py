"""Which presses a mode sees, and when.

Red and green, held together, work the fair lock from every screen, and do nothing else. So either
of them counts as a press only once it cannot be half of that: when it comes up, when another button
joins it, or when it has been held alone for too long. Blue and white count at once.
"""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN, LOCK_HOLD_MS, RED, TOGETHER_MS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.buttons import Buttons


class Presses:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self.ready: list[int] = []  # for the mode, one a frame
        self._half: int | None = None  # red or green, which may yet be half of the lock
        self._half_at = 0
        self._both_at: int | None = None  # when both were last down, until both have come up
        self._lock_at: int | None = None  # when the lock will turn, if both stay down

    def waiting(self) -> bool:
        """Whether the next frame has something new to act on."""
        released = self._half is not None and not self._buttons.down[self._half]
        return released or bool(self.ready) or self._buttons.waiting()

    def look(self, now: int) -> int | None:
        """Once a frame. Returns a button that has just gone down, if there is one."""
        buttons, down = self._buttons, self._buttons.down
        press = None if self.ready else buttons.next_press()
        both, crowded = down[RED] and down[GREEN], down[BLUE] or down[WHITE]
        if press in (BLUE, WHITE):
            self._count_the_half()
            self.ready.append(press)
        elif press is not None and both and (self._both_at is not None or self._half is not None):
            self._half, self._both_at = None, now
            self._lock_at = now + LOCK_HOLD_MS - buttons.held_ms(press)
            buttons.use_hold(RED)
            buttons.use_hold(GREEN)
        elif press is not None:
            self._count_the_half()
            self._half, self._half_at = press, now
        if self._half is not None and (
            crowded or not down[self._half] or now - self._half_at > TOGETHER_MS
        ):
            self._count_the_half()
        if crowded or not both:  # a palm on the gadget is not the lock
            self._lock_at = None
        if self._both_at is not None:  # a finger that slips can press again
            if both:
                self._both_at = now
            elif not (down[RED] or down[GREEN]) or now - self._both_at > TOGETHER_MS:
                self._both_at = None
        return press

    def take(self) -> int | None:
        return self.ready.pop(0) if self.ready else None

    def turn_the_lock(self, now: int) -> bool:
        """True once for each long enough hold."""
        due = self._lock_at is not None and now >= self._lock_at
        if due:
            self._lock_at = None
        return due

    def _count_the_half(self) -> None:
        if self._half is not None:
            self.ready.append(self._half)
            self._half = None
