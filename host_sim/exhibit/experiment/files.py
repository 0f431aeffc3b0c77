"""A finished trial's downloads."""

import base64
from collections.abc import Mapping
from contextlib import suppress

from host_sim.exhibit.experiment.bench import Bench
from host_sim.experiment.account import Account
from host_sim.experiment.data import brains_csv, curves_csv
from host_sim.experiment.trial import Trial
from host_sim.experiment.writing import PIECES, tidied
from host_sim.kit.options import Paper, Style
from host_sim.language import Language

_MOST_LINES = 400  # of one piece of writing
_MOST_NAMED = 30  # letters


# For scripts/lettering.js, in points: the column and the lines of kit/booklet.py.
LAYOUT = {"width": 544, "leading": 1.3, "pieces": {n: p._asdict() for n, p in PIECES.items()}}


def download(
    bench: Bench, _: Language, what: str, options: Mapping[str, object]
) -> tuple[str, str, bytes] | None:
    """The name, type and contents of a file about the trial on show, if it has finished."""
    trial, name = bench.trial, f"experiment-{bench.number}"
    if not trial or not trial.sides:
        return None
    if what == "experiment_board":
        pdf, bench.unprinted = board_pdf(_, trial, options)
        bench.changes += 1
        return f"{name}.pdf", "application/pdf", pdf
    curves = what == "experiment_curves"
    name += "-chart.csv" if curves else "-brains.csv"
    return name, "text/csv", spreadsheet(_, trial, curves)


def spreadsheet(_: Language, trial: Trial, curves: bool) -> bytes:
    make = curves_csv if curves else brains_csv
    return make(Account(_, trial.comparison), trial.words["title"] or trial.words["question"])


def board_pdf(_: Language, trial: Trial, options: Mapping[str, object]) -> tuple[bytes, str]:
    """The pages, and any letters that they could not show.

    The options are "paper", and what scripts/lettering.js gives: "drawn" and "unseen".
    """
    from host_sim.experiment.board import Board  # ReportLab takes a browser a second to load
    from host_sim.experiment.lettering import Lettering
    from host_sim.kit.booklet import Booklet

    paper = Paper.LETTER if options.get("paper") == Paper.LETTER.value else Paper.A4
    booklet, lettering = (
        Booklet(_("My results"), Style(paper, language=_)),
        Lettering(_jpegs(options.get("drawn"))),
    )
    Board(_, booklet, trial.words, lettering).add([trial.comparison])
    missing = "".join(lettering.missing.values()) + tidied(str(options.get("unseen", "")))
    return booklet.pdf(), " ".join(list(dict.fromkeys(missing))[:_MOST_NAMED])


def _jpegs(drawn: object) -> dict[str, list[bytes]]:
    found = {}
    for name, lines in drawn.items() if isinstance(drawn, dict) else ():
        with suppress(ValueError, TypeError):
            if len(lines) <= _MOST_LINES:
                found[name] = [base64.b64decode(line) for line in lines]
    return found
