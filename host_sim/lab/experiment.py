"""One experiment from plan to folder: train, answer the question, write the files, print."""

import textwrap
from pathlib import Path

from rich.console import Console

from host_sim.lab import charts, tables
from host_sim.lab.curves import curves_chart
from host_sim.lab.folder import files_of, results_folder
from host_sim.lab.plan import Plan
from host_sim.lab.questions.registry import QUESTIONS
from host_sim.lab.tally import grouped, measure
from host_sim.lab.words import method
from host_sim.spreadsheet import csv_bytes, row_writer

_MOST_PRINTED = 16  # findings


def run_experiment(plan: Plan, out: Path, jobs: int | None = None) -> None:
    with results_folder(plan, out) as folder:
        with (folder / "brains.csv").open("w", newline="", encoding="utf-8") as file:
            write = row_writer(file, tables.BRAIN_COLUMNS)
            results = measure(plan.conditions, jobs, lambda *brain: write(tables.brain_row(*brain)))
        by_game = grouped(results, "kind")

        with charts.house_style():
            answer = QUESTIONS[plan.question].answer(results)
            files = dict(answer.charts)
            for own in by_game:
                first = own[0].condition
                # A question with no chart of its own is answered by the curves.
                title = (
                    f"Learning curves: {first.profile.name}" if answer.charts else answer.question
                )
                files[f"curves-{first.kind}.png"] = curves_chart(title, own)
        files |= {name: csv_bytes(rows) for name, rows in answer.tables.items()}
        files["summary.csv"] = csv_bytes(map(tables.summary_row, results))
        files["curves.csv"] = csv_bytes(row for each in results for row in tables.curve_rows(each))
        methods = [method([result.condition for result in own]) for own in by_game]
        paragraphs = [answer.question, *answer.findings, "Method", *methods]
        files["findings.txt"] = "\n\n".join(map(textwrap.fill, paragraphs)).encode() + b"\n"
        for name, data in files.items():
            (folder / name).write_bytes(data)

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(answer.question, style="bold")
    for own, how in zip(by_game, methods, strict=True):
        console.print(f"\n{how}")
        console.print(tables.printed(own))
    if len(answer.findings) <= _MOST_PRINTED:
        console.print("\n\n".join(answer.findings), end="\n\n")
    # A folder's name may hold letters that this console cannot show.
    place = str(out).encode(console.encoding, "replace").decode(console.encoding)
    console.print(f"Saved in {place}: {', '.join(files_of(plan))}", soft_wrap=True)
