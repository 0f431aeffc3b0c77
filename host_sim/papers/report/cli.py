"""`matchbox report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from host_sim.drawing.style import Paper, Style
from host_sim.files.writing import check_output
from host_sim.language import ENGLISH, language
from host_sim.language.errors import UserError
from host_sim.language.languages import SOURCE
from host_sim.papers.kits.options import LANG, PAPER, LanguageCode
from host_sim.terminal.flags import Out, if_stopped
from host_sim.terminal.talk import tell

if TYPE_CHECKING:
    from host_sim.drawing.booklet import Booklet

app = typer.Typer()
_ENGLISH = LanguageCode(SOURCE)


def _words(text: str) -> Any:  # noqa: ANN401 (as typer.Option)
    return typer.Option(metavar="TEXT", help=text, rich_help_panel="With --lab", show_default=False)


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
    lang: Annotated[LanguageCode, typer.Option(case_sensitive=False, help=LANG.help)] = _ENGLISH,
    lab: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Print the experiment that 'matchbox lab' saved in this folder. Your own brains "
            "follow it only if you give BACKUP or --data.",
        ),
    ] = None,
    title: Annotated[str, _words("The experiment's title.")] = "",
    question: Annotated[str, _words("Your question.")] = "",
    prediction: Annotated[str, _words("What you expected. Usually lines to write on.")] = "",
    conclusion: Annotated[str, _words("What you found. Usually lines to write on.")] = "",
) -> None:
    """Turn your own brains, or a lab experiment, into pages for a display board."""
    words = {"title": title, "question": question}
    words |= {"prediction": prediction, "conclusion": conclusion}
    for name, text in words.items():
        if text and lab is None:
            raise UserError(f"--{name} is for an experiment's pages. Add --lab, or leave it out.")
    with if_stopped():
        from host_sim.drawing.booklet import Booklet
        from host_sim.drawing.lettering.by_computer import ByComputer
        from host_sim.papers.report.make import write_pages

        _ = language(lang.value)
        booklet = Booklet(_("My results"), Style(paper, language=_))
        with ByComputer() as lettering:
            if lab is not None:
                from host_sim.papers.report.lab_pages import add_lab

                _warn(add_lab(booklet, lab, words))
            if lab is not None and backup is None and data is None:
                write_pages(booklet, out)
                written = [out]
            else:
                written = _report_brains(booklet, out, backup, data)
        _warn(lettering.warnings())
        typer.echo(f"Wrote {ENGLISH.all_of(written)}.")


def _report_brains(
    booklet: "Booklet", out: Path, backup: Path | None, data: Path | None
) -> list[Path]:
    from host_sim.papers.report.findings import headline, progress
    from host_sim.papers.report.make import make_report, report_files
    from host_sim.saves.data_folder import load_saved

    saved, files = load_saved(backup, data), report_files(out)
    for path in files:
        check_output(path, [backup])
    _warn(saved.warnings)
    for story in make_report(saved, out, booklet):
        tell(f"{headline(story, ENGLISH)}. {progress(story, ENGLISH)}")
    return files


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)
