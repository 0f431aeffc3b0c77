"""What each group's machine won in each round, as the teacher types it, kept in the drawer.

The file, in format 1, is {"format": 1, "groups": [[1, 3, null, null], ...]}.
"""

import json
import unicodedata

from host_sim.errors import cause
from host_sim.exhibit.experiment.drawer import Drawer
from host_sim.lesson.kit import MOST_GROUPS, USUAL_GROUPS
from host_sim.lesson.machine import GAMES_A_ROUND, ROUNDS

FILE, _FORMAT, _MOST_BYTES = "class.json", 1, 4096
_WINS = {str(wins): wins for wins in range(GAMES_A_ROUND + 1)}

Group = list[int | None]


class Results:
    """A damaged file, or a later release's, is `unreadable`. Only `clear` replaces it."""

    def __init__(self, drawer: Drawer) -> None:
        self._drawer, self.lasting = drawer, drawer.lasting
        self.groups = [_no_results() for _ in range(USUAL_GROUPS)]
        self.mistyped: dict[tuple[int, int], str] = {}  # by group and round
        self.unreadable = False
        self.fault = ""  # why the last save failed
        try:
            if FILE in drawer.names():
                self.groups = _groups_in(drawer.read(FILE, _MOST_BYTES))
        except (ValueError, RecursionError, OSError):
            self.unreadable = True

    @property
    def can_add(self) -> bool:
        return len(self.groups) < MOST_GROUPS

    @property
    def can_remove(self) -> bool:
        """Only an empty last row goes, so that a slip of the finger loses nothing."""
        return len(self.groups) > 1 and self.groups[-1] == _no_results()

    def in_round(self, round_: int) -> list[int]:
        """From the groups that have finished it."""
        return [wins for group in self.groups if (wins := group[round_]) is not None]

    def gains(self) -> list[int]:
        """From the first round to its latest, for each group that has both."""
        gains = []
        for first, *later in self.groups:
            finished = [wins for wins in later if wins is not None]
            if first is not None and finished:
                gains.append(finished[-1] - first)
        return gains

    def enter(self, group: int, round_: int, typed: str) -> None:
        if group in range(len(self.groups)) and round_ in range(ROUNDS):
            typed = unicodedata.normalize("NFKC", typed).strip()
            self.groups[group][round_] = _WINS.get(typed)
            self.mistyped.pop((group, round_), None)
            if typed and typed not in _WINS:
                self.mistyped[group, round_] = typed
            self._save()

    def add_group(self) -> None:
        if self.can_add:
            self.groups.append(_no_results())
            self._save()

    def remove_group(self) -> None:
        if self.can_remove:
            self.groups.pop()
            for round_ in range(ROUNDS):
                self.mistyped.pop((len(self.groups), round_), None)
            self._save()

    def clear(self) -> None:
        self.groups = [_no_results() for _ in self.groups]
        self.mistyped, self.unreadable = {}, False
        self._save()

    def _save(self) -> None:
        if self.lasting and not self.unreadable:
            kept = json.dumps({"format": _FORMAT, "groups": self.groups})
            try:
                self._drawer.write(FILE, f"{kept}\n".encode())
                self.fault = ""
            except OSError as error:
                self.fault = cause(error)


def _no_results() -> Group:
    return [None] * ROUNDS


def _groups_in(data: bytes) -> list[Group]:
    match json.loads(data):
        case {"format": version, "groups": list(groups)} if version == _FORMAT:
            if 1 <= len(groups) <= MOST_GROUPS and all(map(_is_a_group, groups)):
                return groups
    raise ValueError("not a class's results")


def _is_a_group(group: object) -> bool:
    return (
        isinstance(group, list)
        and len(group) == ROUNDS
        and all(wins is None or repr(wins) in _WINS for wins in group)
    )
