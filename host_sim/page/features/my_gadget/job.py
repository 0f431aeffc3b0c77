"""A job on a real gadget. It runs in the background, and the page shows its latest screen."""

import itertools
import time
from collections.abc import Callable
from typing import Any

from host_sim.usb.background import in_background

PAUSE_S = 0.03
_NUMBERS = itertools.count(1)


class Screen:
    """A template in my_gadget/, and what fills it. One that is `asking` waits for an answer."""

    def __init__(self, name: str, /, asking: bool = False, **values: Any) -> None:  # noqa: ANN401
        self.name, self.asking, self.values = name, asking, values
        self.number = next(_NUMBERS)


class Stopped(Exception):
    """Somebody has said no, or the page is closing."""


class Job:
    def __init__(self, work: Callable[["Job"], Screen]) -> None:
        self.screen = Screen("working", stage="calling")
        self.running = True
        self._work = work
        self._answers: dict[int, str] = {}
        self.stopping = False

    @property
    def is_waiting(self) -> bool:
        """For somebody to answer."""
        screen = self.screen
        return screen.asking and screen.number not in self._answers and not self.stopping

    def start(self) -> None:
        in_background(self._run)

    def answer(self, number: int, choice: str) -> None:
        """By the number of its screen, so that a second click cannot answer the next question."""
        if number == self.screen.number:
            self._answers.setdefault(number, choice)

    def stop(self) -> None:
        """It ends the next time that it shows or asks anything."""
        self.stopping = True

    def show(self, name: str, /, **values: object) -> None:
        if self.stopping:
            raise Stopped
        self.screen = Screen(name, False, **values)

    def ask(self, name: str, /, **values: object) -> str:
        self.screen = Screen(name, True, **values)
        while self.is_waiting:
            time.sleep(PAUSE_S)
        if self.stopping:
            raise Stopped
        return self._answers[self.screen.number]

    def _run(self) -> None:
        last = Screen("trouble", kind="unexpected", details={})  # if there is a mistake in our code
        try:
            last = self._work(self)
        finally:
            self.screen, self.running = last, False
