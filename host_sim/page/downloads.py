"""The page's papers and spreadsheets, as files for the browser to save.

Each import waits until it is needed, for a quicker start.
"""

import base64
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from host_sim.errors import UserError
from host_sim.exhibit.session import Session
from host_sim.file_names import file_name
from host_sim.kit.options import NAMED_BRAIN, PAPER, Kit, SavedBrains
from host_sim.kit.registry import KITS
from host_sim.language import N_
from host_sim.spreadsheet import Row, csv_bytes, workbook_bytes
from host_sim.visits import read_log
from matchbox.drivers.flash import Flash
from matchbox.engine.history import History

File = dict[str, str]  # its name, its type, its data in base64, and perhaps a warning
Options = Mapping[str, object]
Brains = Callable[[], Mapping[str, History]]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def papers(session: Session, brains: Brains, what: str, options: Options) -> File | None:
    """Raises UserError."""
    if what == "games":
        from host_sim.report.games_csv import COLUMNS, games_rows

        rows = games_rows(brains().values(), session.source.look().titles)
        return _spreadsheet(rows, COLUMNS, options, "matchbox-games", session.owner)
    if what == "visitors" and not session.view.watching:  # a real gadget's log is not sent live
        from host_sim.report import visitors

        log = read_log(Flash(session.store)).records
        rows = visitors.Visitors(brains(), log).rows(session.source.look().titles)
        return _spreadsheet(rows, visitors.COLUMNS, options, "matchbox-visitors", session.owner)
    if what == "kit" and (kit := KITS.get(str(options.get("kit")))):
        return _kit(session, brains, kit, options)
    if what.startswith("experiment_"):
        return _of_experiment(session, what.removeprefix("experiment_"), options)
    return None


def as_file(name: str, kind: str, data: bytes) -> File:
    return {"name": name, "type": kind, "data": base64.b64encode(data).decode()}


def _kit(session: Session, brains: Brains, kit: Kit, options: Options) -> File:
    wanted = kit.prints_saved and (options.get("saved") or options.get(NAMED_BRAIN))
    saved = SavedBrains(brains(), "this page", session.source.look().titles) if wanted else None
    name = kit.file_name(options, saved, session.owner)
    return _pdf(session, name, partial(kit.pdf, options, saved), options)


def _of_experiment(session: Session, what: str, options: Options) -> File:
    from host_sim.exhibit.experiment import files

    _, bench = session.language, session.experiments and session.experiments.bench
    if not (bench and (trial := bench.trial) and trial.sides):
        raise UserError(N_("This experiment has no results yet."))
    whose = (bench.number, session.owner, files.title_of(trial))
    if what == "board":
        paper = PAPER.read(options.get("paper"))
        name = file_name("pdf", "experiment", *whose, paper, _.code)
        return _pdf(session, name, partial(files.board_pdf, _, trial, paper), options)
    curves = what == "curves"
    rows = files.rows(_, trial, curves, _wants_workbook(options))
    return _spreadsheet(rows, (), options, "experiment", *whose, "chart" if curves else "brains")


def _pdf(session: Session, name: str, make: Callable[[], bytes], options: Options) -> File:
    from host_sim.kit.lettering.by_browser import ByBrowser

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
