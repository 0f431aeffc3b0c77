"""Every kept trial, by number. A file that cannot be read is left as it is, and never reused."""

import re

from host_sim.errors import cause
from host_sim.exhibit.experiment.drawer import Drawer
from host_sim.experiment.trial import MOST_BYTES, FromLaterRelease, Trial, trial_from

MOST_TRIALS = 30
_NAME = re.compile(r"([1-9][0-9]{0,5})\.json")


class Notebook:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer, self.lasting = drawer, drawer.lasting
        self.trials: dict[int, Trial] = {}  # oldest first
        self.damaged: list[int] = []
        self.newer: list[int] = []
        self.fault = ""  # why the last save failed
        self._unsaved: set[int] = set()
        self._highest = 0
        try:
            names = map(_NAME.fullmatch, drawer.names())
        except OSError as error:
            # With no way to tell which numbers are taken, nothing may be written.
            self.lasting, self.fault = False, cause(error)
            return
        for number in sorted(int(name[1]) for name in names if name):
            self._read(number)

    @property
    def full(self) -> bool:
        return len(self.trials) >= MOST_TRIALS

    def add(self, trial: Trial) -> int:
        self._highest += 1
        self.trials[self._highest] = trial
        self.save(self._highest)
        return self._highest

    def delete(self, number: int) -> None:
        del self.trials[number]
        self.save(number)

    def save(self, changed: int) -> None:
        """That one, and any whose saving failed before."""
        if not self.lasting:
            return
        self._unsaved.add(changed)
        try:
            for number in sorted(self._unsaved):
                if trial := self.trials.get(number):
                    self._drawer.write(f"{number}.json", trial.to_bytes())
                else:
                    self._drawer.remove(f"{number}.json")
                self._unsaved.remove(number)
            self.fault = ""
        except OSError as error:
            self.fault = cause(error)

    def _read(self, number: int) -> None:
        self._highest = number
        try:
            self.trials[number] = trial_from(self._drawer.read(f"{number}.json", MOST_BYTES + 1))
        except FromLaterRelease:
            self.newer.append(number)
        except (ValueError, OSError):
            self.damaged.append(number)
