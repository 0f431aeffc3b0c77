"""One experiment from plan to folder: train, answer the question, write the files, print."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from host_sim.lab import charts, tables
from host_sim.lab.curves import curves_chart
from host_sim.lab.folder import RECORD, earlier_files, replacing_together
from host_sim.lab.plan import Plan
from host_sim.lab.questions import Answer, backwards, enough, square, teachers
from host_sim.lab.tally import Result, measure
from host_sim.lab.training import NIM
from host_sim.lab.words import method
from host_sim.spreadsheet import csv_bytes, row_writer
from matchbox import VERSION

FORMAT = 1  # of the folder as a whole
_ANSWERS = {
    "enough": enough.answer,
    "square": square.answer,
    "backwards": backwards.answer,
    "teachers": teachers.answer,
}
_MOST_PRINTED = 16  # findings


def run_experiment(plan: Plan, out: Path, jobs: int | None = None) -> None:
    with replacing_together(out, earlier_files(out)) as folder:
        with (folder / "brains.csv").open("w", newline="", encoding="utf-8") as file:
            write = row_writer(file, tables.BRAIN_COLUMNS)
            results = measure(plan.conditions, jobs, lambda *brain: write(tables.brain_row(*brain)))
        by_game: dict[str, list[Result]] = {}
        for result in results:
            by_game.setdefault(result.condition.kind, []).append(result)

        with charts.house_style():
            answer = _ANSWERS[plan.question](results)
            pictures = answer.charts | {
                f"curves-{kind}.png": curves_chart(_curves_title(plan, answer, kind), own)
                for kind, own in by_game.items()
            }
        for name, picture in pictures.items():
            (folder / name).write_bytes(picture)
        sheets = answer.tables | {
            "summary.csv": [tables.summary_row(result) for result in results],
            "curves.csv": [row for result in results for row in tables.curve_rows(result)],
        }
        for name, rows in sheets.items():
            (folder / name).write_bytes(csv_bytes(rows))
        methods = [method([result.condition for result in own]) for own in by_game.values()]
        paragraphs = [answer.question, *answer.findings, "Method", *methods]
        text = "\n\n".join(map(textwrap.fill, paragraphs))
        (folder / "findings.txt").write_bytes(f"{text}\n".encode())
        files = sorted(path.name for path in folder.iterdir())
        (folder / RECORD).write_bytes(_record(plan, files))

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(answer.question, style="bold")
    for own, how in zip(by_game.values(), methods, strict=True):
        console.print(f"\n{how}")
        console.print(tables.printed(own))
    if len(answer.findings) <= _MOST_PRINTED:
        console.print("\n\n".join(answer.findings), end="\n\n")
    # A folder's name may hold letters that this console cannot show.
    place = str(out).encode(console.encoding, "replace").decode(console.encoding)
    console.print(f"Saved in {place}: {', '.join(files)}", soft_wrap=True)


def _curves_title(plan: Plan, answer: Answer, kind: str) -> str:
    if plan.question == "enough":
        return answer.question
    return f"Learning curves: {'Nim' if kind == NIM else 'MENACE'}"


def _record(plan: Plan, files: list[str]) -> bytes:
    record = {"format": FORMAT, "matchbox": VERSION, "files": files, **asdict(plan)}
    return json.dumps(record, indent=1).encode() + b"\n"
