"""The ready-made questions. Every answer is computed from the results."""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from host_sim.science.typed_values import Flags

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from host_sim.files.spreadsheet import Row
    from host_sim.science.condition import Condition
    from host_sim.science.tally import Result


@dataclass(frozen=True)
class Answer:
    question: str
    findings: list[str]
    charts: dict[str, bytes] = field(default_factory=dict)  # by file name
    tables: dict[str, list[Row]] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    name: str
    module: str  # has its `answer`. It may need matplotlib, which planning does without
    games: tuple[str, ...]  # that it plays, unless --game chooses one
    any_game: bool = False  # whether --game may choose any other
    usual: Flags = field(default_factory=Flags)  # where it differs from the lab's own choices
    every_teacher: bool = False
    tints: bool = False  # whether it needs every box's tint along the way
    files: tuple[str, ...] = ()  # its own charts and tables; "{game}" is each game played
    check: Callable[[Sequence[Condition]], None] | None = None  # refuses what it cannot answer

    def answer(self, results: Sequence[Result]) -> Answer:
        answer: Answer = import_module(self.module).answer(results)
        return answer
