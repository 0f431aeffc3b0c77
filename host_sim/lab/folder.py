"""An experiment's folder: which files a run writes, and which ones an earlier run left."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from host_sim.lab.plan import Plan
from host_sim.lab.questions.registry import QUESTIONS
from host_sim.own_files import start_of, was_edited
from host_sim.together import replacing_together
from matchbox import VERSION

# Format 2 adds these keys, and a comparison's columns. A run that needs none stays in format 1.
FORMAT = 2
_ADDED = {"compared": "", "sides": 1, "takes": (), "last_bead": "", "blame": "", "empty": ""}
_ADDED |= {"repeat": 0}
RECORD = "experiment.json"  # says what was run, and under "files" what the lab wrote
_ALWAYS = ("brains.csv", "curves.csv", "summary.csv", "findings.txt", "curves-{game}.png")
# A user may have put a file of their own in the place of one that the record lists.
_SIGNS = {
    ".csv": rb"\A(game,pile,teacher|teacher,scale),",
    ".png": rb"Software\0Matplotlib",
    ".txt": rb"\nMethod\r?\n",
}


def files_of(plan: Plan) -> list[str]:
    names = (*_ALWAYS, *QUESTIONS[plan.question].files)
    return sorted({name.format(game=each.kind) for name in names for each in plan.conditions})


@contextmanager
def results_folder(plan: Plan, out: Path) -> Iterator[Path]:
    """Yield a folder for `files_of(plan)`, which then take the place of the last run's.

    Left there, that run's other charts would pass for this one's.
    """
    files, earlier = files_of(plan), _earlier_files(out / RECORD)

    def is_ours(path: Path) -> bool:
        if path.name == RECORD:
            return bool(earlier)
        if was_edited(path, out / RECORD):
            return False
        sign = _SIGNS.get(path.suffix)
        return bool(path.name in earlier and sign and re.search(sign, start_of(path)))

    with replacing_together(out, [*files, RECORD], is_ours, earlier) as folder:
        yield folder
        record = {"format": _format(plan), "matchbox": VERSION, "files": files}
        record |= asdict(plan, dict_factory=_only_what_is_needed)
        (folder / RECORD).write_bytes(json.dumps(record, indent=1).encode() + b"\n")


def _only_what_is_needed(fields: list[tuple[str, object]]) -> dict[str, object]:
    return {name: value for name, value in fields if (name, value) not in _ADDED.items()}


def _format(plan: Plan) -> int:
    record = asdict(plan, dict_factory=_only_what_is_needed)
    keys = set(record).union(*record["conditions"])  # type: ignore[misc]
    return FORMAT if keys & _ADDED.keys() else 1


def _earlier_files(record: Path) -> list[str]:
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        found = json.loads(start_of(record))
        if found["matchbox"]:
            return [name for name in dict.fromkeys(found["files"]) if Path(name).name == name]
    return []
