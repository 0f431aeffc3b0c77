"""The ready-made questions. Each module turns results into an Answer, computed from the data."""

from dataclasses import dataclass, field

from host_sim.spreadsheet import Row


@dataclass(frozen=True)
class Answer:
    question: str
    findings: list[str]
    charts: dict[str, bytes] = field(default_factory=dict)  # by file name
    tables: dict[str, list[Row]] = field(default_factory=dict)
