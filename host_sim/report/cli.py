"""`matchbox report`."""

from pathlib import Path
from typing import Annotated

import typer

from host_sim.kit.options import PAPER, Paper
from host_sim.options import Out, if_stopped
from host_sim.output import check_output
from host_sim.words import counted

app = typer.Typer()


@app.command()
def report(
    out: Out,
    backup: Annotated[
        Path | None,
        typer.Argument(
            metavar="BACKUP", help="A file from 'matchbox backup'.", show_default="the simulator"
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Use the brains in this simulator folder.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help=PAPER.help)] = Paper.A4,
) -> None:
    """Turn your own brains into pages for a display board, with a CSV of every game."""
    with if_stopped():
        from host_sim.data import load_saved
        from host_sim.report.findings import progress
        from host_sim.report.make import games_file, make_report

        saved = load_saved(backup, data)
        for path in (out, games_file(out)):
            check_output(path, [backup])
        for warning in saved.warnings:
            typer.echo(f"Warning: {warning}", err=True)
        for story in make_report(saved.histories.values(), out, paper):
            typer.echo(f"{story.title}, after {counted(story.games, 'game')}. {progress(story)}")
        typer.echo(f"Wrote {out} and {games_file(out)}.")
