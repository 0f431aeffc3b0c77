"""What each group's machine won in each round, as the teacher types it, kept in the store.

The file, in format 1, is {"format": 1, "groups": [[1, 3, null, null], ...]}.
"""

import json
import re
import unicodedata
from collections.abc import MutableMapping
from itertools import dropwhile

from host_sim.papers.lesson.kit import MOST_GROUPS, USUAL_GROUPS
from host_sim.papers.lesson.machine import GAMES_A_ROUND, ROUNDS

FILE, _FORMAT, _MOST_BYTES = "class.json", 1, 4096
_GROUP = re.compile("group|grupo|team|quip|name|nom", re.IGNORECASE)
_LABEL = re.compile(rf"{_GROUP.pattern}|round|ronda|manche|wins|victo|\d\W*$", re.IGNORECASE)
_WHOLE = re.compile(r"0*(\d)(?:[.,]0*)?")  # a spreadsheet may write 3 as 3.0 or 3,00
_LONGEST = 8  # letters of a mistyped result that are shown
_WINS = {str(wins): wins for wins in range(GAMES_A_ROUND + 1)}

Group = list[int | None]
Cell = tuple[int, int]  # a group and a round


class Results:
    """A damaged file, or a later release's, is `unreadable`, and takes nothing until `clear`."""

    def __init__(self, work: MutableMapping[str, bytes]) -> None:
        self._work = work
        self.groups = [_no_results() for _ in range(USUAL_GROUPS)]
        self.mistyped: dict[Cell, str] = {}
        self.unreadable = False
        self._before: dict[Cell, int | None] = {}  # what each held when typing in it began
        try:
            if FILE in work:
                self.groups = _groups_in(work[FILE][:_MOST_BYTES])
        except (ValueError, RecursionError):
            self.unreadable = True

    @property
    def has_anything(self) -> bool:
        return self.unreadable or any(group != _no_results() for group in self.groups)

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

    def enter(self, group: int, round_: int, typed: str, afresh: bool = True) -> None:
        """What is not a result is marked, and the cell counts as it did before this typing."""
        if group in range(len(self.groups)) and round_ in range(ROUNDS):
            cell, typed, wins = (group, round_), _tidied(typed), _wins_in(typed)
            if afresh or cell not in self._before:
                self._before[cell] = self.groups[group][round_]
            self.mistyped.pop(cell, None)
            if typed and wins is None:
                self.mistyped[cell], wins = typed[:_LONGEST], self._before[cell]
            self.groups[group][round_] = wins
            self._save()

    def would_replace(self, block: dict[Cell, str]) -> bool:
        """What is not a result leaves its cell as it was."""
        return any(
            self.groups[group][round_] not in (None, _wins_in(typed))
            for (group, round_), typed in block.items()
            if group < len(self.groups) and (_wins_in(typed) is not None or not _tidied(typed))
        )

    def fill(self, block: dict[Cell, str]) -> None:
        """With as many more groups as it needs."""
        for (group, round_), typed in block.items():
            self.groups += [_no_results() for _ in range(len(self.groups), group + 1)]
            self.enter(group, round_, typed)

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
        kept = json.dumps({"format": _FORMAT, "groups": self.groups})
        self._work[FILE] = f"{kept}\n".encode()


def block_in(pasted: str, group: int, round_: int) -> dict[Cell, str] | None:
    """Cells copied from a spreadsheet or a list, less their headings. None if they do not fit."""
    divider = next((each for each in "\t;," if each in pasted), None)
    if divider == "," and all(_wins_in(line) is not None for line in pasted.split()):
        divider = "\t"  # they are decimal commas, in one column
    rows = [line.split(divider) or [""] for line in pasted.rstrip("\r\n").splitlines()]
    body = list(dropwhile(_are_labels, rows)) or rows
    heading = rows[-len(body) - 1] if len(body) < len(rows) else []
    rows = [row[1:] for row in body] if _starts_with_names(heading, body, group, round_) else body
    if group not in range(MOST_GROUPS - len(rows) + 1) or round_ < 0:
        return None
    block = {
        (group + down, round_ + across): typed
        for down, row in enumerate(rows)
        for across, typed in enumerate(row)
        if typed.strip() or round_ + across < ROUNDS
    }
    return block if all(each < ROUNDS for _, each in block) else None


def _starts_with_names(heading: list[str], rows: list[list[str]], group: int, round_: int) -> bool:
    """Whether the first column says which group each row is."""
    if any(len(row) < 2 for row in rows):
        return False
    first = [_tidied(row[0]) for row in rows]
    if _are_labels(first) or (heading and _GROUP.search(heading[0])):
        return True
    if all(len(row) > ROUNDS - round_ for row in rows):  # there is no room for it as results
        numbers = [str(group + place + 1) for place in range(len(rows))]
        return _are_words(first) or (round_ == 0 and first == numbers)
    return _are_words(first) and len(set(first)) == len(first) > 2


def _are_labels(cells: list[str]) -> bool:
    """Such as "Round 2". A word such as "absent" is none, and keeps its place among the results."""
    return _are_words(cells) and any(_LABEL.search(cell) for cell in cells)


def _are_words(cells: list[str]) -> bool:
    words = [cell for cell in map(_tidied, cells) if cell]
    return bool(words) and all(any(letter.isalpha() for letter in cell) for cell in words)


def _tidied(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().strip('"')


def _wins_in(typed: str) -> int | None:
    found = _WHOLE.fullmatch(_tidied(typed))
    return _WINS.get(found[1]) if found else None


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
