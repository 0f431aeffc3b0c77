"""What a finished trial's downloads hold."""

from host_sim.files.spreadsheet import Row
from host_sim.language import Language
from host_sim.papers.kits.options import Paper, Style
from host_sim.science.experiment.account import Account
from host_sim.science.experiment.data import brain_rows, curve_rows
from host_sim.science.experiment.trial import Trial


def title_of(trial: Trial) -> str:
    return trial.words["title"] or trial.words["question"]


def rows(_: Language, trial: Trial, curves: bool, workbook: bool) -> list[Row]:
    account, title = Account(_, trial.comparison), title_of(trial)
    return curve_rows(account, title, workbook) if curves else brain_rows(account, title)


def board_pdf(_: Language, trial: Trial, paper: Paper) -> bytes:
    from host_sim.drawing.booklet import Booklet
    from host_sim.papers.experiment_board import add_experiment  # ReportLab is slow to load

    booklet = Booklet(_("My results"), Style(paper, language=_))
    add_experiment(booklet, trial.words, [trial.comparison])
    return booklet.pdf()
