"""The page's papers and spreadsheets, as files for the browser to save.

Each import waits until it is needed, for a quicker start.
"""

import base64
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from host_sim.files.file_names import file_name
from host_sim.files.spreadsheet import Row, csv_bytes, workbook_bytes
from host_sim.language import N_
from host_sim.language.errors import UserError
from host_sim.page.session import Session
from host_sim.papers.kits.options import NAMED_BRAIN, PAPER, Kit, SavedBrains
from host_sim.papers.kits.registry import KITS
from host_sim.saves.saved import read_flash
from host_sim.saves.visits import read_log
from matchbox.drivers.flash import Flash

if TYPE_CHECKING:
    from host_sim.page.features.save_and_print.report import ReportDownload

File = dict[str, str]  # its name, its type, its data in base64, and perhaps a warning
Options = Mapping[str, object]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Papers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._unfinished: ReportDownload | None = None

    def make(self, what: str, options: Options) -> File | None:
        """Raises UserError."""
        session = self._session
        own = not session.view.watching  # a real gadget's log is not sent live
        if what == "games":
            return _games(session, options)
        if what == "visitors" and own:
            return _visitors(session, options)
        if what == "report" and own:
            return self._report(options)
        if what == "kit" and (kit := KITS.get(str(options.get("kit")))):
            return _kit(session, kit, options)
        if what.startswith("experiment_"):
            return _of_experiment(session, what.removeprefix("experiment_"), options)
        return None

    def _report(self, options: Options) -> File:
        from host_sim.page.features.save_and_print.report import ReportDownload

        session, paper = self._session, PAPER.read(options.get("paper"))
        if not (self._unfinished and options.get("carry_on")):
            self._unfinished = ReportDownload(read_flash(session.store), session.language)
        report = self._unfinished
        report.work()
        name = file_name("pdf", "matchbox-report", session.owner, paper, report.language.code)
        file = _pdf(session, name, partial(report.pdf, paper), options)
        self._unfinished = None
        return file


def as_file(name: str, kind: str, data: bytes) -> File:
    return {"name": name, "type": kind, "data": base64.b64encode(data).decode()}


def _games(session: Session, options: Options) -> File:
    from host_sim.papers.report.games_csv import COLUMNS, games_rows

    reading = session.source.look()
    rows = games_rows(reading.saved.values(), reading.titles)
    return _spreadsheet(rows, COLUMNS, options, "matchbox-games", session.owner)


def _visitors(session: Session, options: Options) -> File:
    from host_sim.papers.report.visitors import COLUMNS, Visitors

    reading, log = session.source.look(), read_log(Flash(session.store)).records
    rows = Visitors(reading.saved, log).rows(reading.titles)
    return _spreadsheet(rows, COLUMNS, options, "matchbox-visitors", session.owner)


def _kit(session: Session, kit: Kit, options: Options) -> File:
    wanted = kit.prints_saved and (options.get("saved") or options.get(NAMED_BRAIN))
    reading = session.source.look()
    saved = SavedBrains(reading.saved, "this page", reading.titles) if wanted else None
    name = kit.file_name(options, saved, session.owner)
    return _pdf(session, name, partial(kit.pdf, options, saved), options)


def _of_experiment(session: Session, what: str, options: Options) -> File:
    from host_sim.page.features.experiment import downloads

    _, state = session.language, session.experiments and session.experiments.state
    if not (state and (trial := state.trial) and trial.sides):
        raise UserError(N_("This experiment has no results yet."))
    whose = (state.number, session.owner, downloads.title_of(trial))
    if what == "board":
        paper = PAPER.read(options.get("paper"))
        name = file_name("pdf", "experiment", *whose, paper, _.code)
        return _pdf(session, name, partial(downloads.board_pdf, _, trial, paper), options)
    curves = what == "curves"
    rows = downloads.rows(_, trial, curves, _wants_workbook(options))
    return _spreadsheet(rows, (), options, "experiment", *whose, "chart" if curves else "brains")


def _pdf(session: Session, name: str, make: Callable[[], bytes], options: Options) -> File:
    from host_sim.drawing.lettering.by_browser import ByBrowser

    with ByBrowser(options.get("drawn")) as lettering:
        file = as_file(name, "application/pdf", make())
    return file | {"warning": lettering.warning(session.language)}


def _wants_workbook(options: Options) -> bool:
    return options.get("format") == "xlsx"


def _spreadsheet(
    rows: Iterable[Row], columns: Sequence[str], options: Options, what: str, *about: object
) -> File:
    if _wants_workbook(options):
        return as_file(file_name("xlsx", what, *about), _WORKBOOK, workbook_bytes(rows, columns))
    return as_file(file_name("csv", what, *about), "text/csv", csv_bytes(rows, columns))
