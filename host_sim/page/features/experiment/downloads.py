"""A finished trial's downloads."""

from functools import partial

from host_sim.drawing.style import Paper, Style
from host_sim.files.file_names import file_name
from host_sim.language import N_, Language
from host_sim.language.errors import UserError
from host_sim.page.downloads import File, Options, as_pdf, as_spreadsheet, wants_workbook
from host_sim.page.features.experiment.state import State
from host_sim.papers.kits.options import PAPER
from host_sim.science.experiment.account import Account
from host_sim.science.experiment.data import brain_rows, curve_rows
from host_sim.science.experiment.trial import Trial


def download(_: Language, state: State, owner: str, what: str, options: Options) -> File:
    """`what` is "board", "curves" or "brains". Raises UserError."""
    if not ((trial := state.trial) and trial.sides):
        raise UserError(N_("This experiment has no results yet."))
    title = trial.words["title"] or trial.words["question"]
    whose = (state.number, owner, title)
    if what == "board":
        paper = PAPER.read(options.get("paper"))
        name = file_name("pdf", "experiment", *whose, paper, _.code)
        return as_pdf(_, name, partial(board_pdf, _, trial, paper), options)
    account = Account(_, trial.comparison)
    if what == "curves":
        rows = curve_rows(account, title, wants_workbook(options))
        return as_spreadsheet(rows, (), options, "experiment", *whose, "chart")
    return as_spreadsheet(brain_rows(account, title), (), options, "experiment", *whose, "brains")


def board_pdf(_: Language, trial: Trial, paper: Paper) -> bytes:
    from host_sim.drawing.booklet import Booklet
    from host_sim.papers.experiment_pages import add_experiment  # ReportLab is slow to load

    booklet = Booklet(_("My results"), Style(paper, language=_))
    add_experiment(booklet, trial.words, [trial.comparison])
    return booklet.pdf()
