"""From saved histories to the files of a report."""

from codecs import BOM_UTF8
from functools import partial
from pathlib import Path

from host_sim.errors import UserError
from host_sim.games.registry import MAIN
from host_sim.kit.booklet import Booklet
from host_sim.kit.lettering.runs import printed_title
from host_sim.lab.cores import measure_on_cores
from host_sim.own_files import is_our_pdf, start_of, was_edited
from host_sim.report.findings import whole_score
from host_sim.report.games_csv import games_csv
from host_sim.report.pages import add_brains
from host_sim.report.story import Story
from host_sim.report.visitors import COLUMNS, Visitors
from host_sim.saved import Saved
from host_sim.spreadsheet import csv_bytes
from host_sim.together import replacing_together


def report_files(pdf: Path) -> list[Path]:
    """The pages, the games that were learned from, and the games with people."""
    return [pdf, *(pdf.with_name(f"{pdf.stem}-{name}.csv") for name in ("games", "visitors"))]


def make_report(saved: Saved, out: Path, booklet: Booklet) -> list[Story]:
    """Add the brains to `booklet`, write it and the CSVs, and return the brains that are in it."""
    _ = booklet.language
    titles = {key: printed_title(title, key, _) for key, title in saved.titles.items()}
    every = [
        Story(history, titles.get(name, ""), saved.abandoned.get(name, 0), _)
        for name, history in saved.histories.items()
    ]
    stories = [story for story in every if story.games]
    visitors = Visitors(saved.histories, saved.visits)
    if not stories and not visitors.games:
        raise UserError(
            "These brains have not played any games yet, so there is nothing to report. "
            "Run 'matchbox' and play or train first. For a gadget's brains, run "
            "'matchbox backup FILE', then 'matchbox report FILE --out report.pdf'."
        )
    for story in stories:
        story.later = visitors.past_the_limit(story.game.name)
    unplayed = [story.title for story in every if story.profile is MAIN and not story.games]
    names = [path.name for path in report_files(out)]
    with replacing_together(out.parent, names, partial(_is_ours, out)) as folder:
        typical = measure_on_cores([story.condition for story in stories])
        add_brains(booklet, stories, typical, unplayed, whole_score(visitors, _))
        contents = (
            booklet.pdf(),
            games_csv(saved.histories.values(), saved.titles),
            csv_bytes(visitors.rows(saved.titles), COLUMNS),
        )
        for name, data in zip(names, contents, strict=True):
            (folder / name).write_bytes(data)
    return stories


def write_pages(booklet: Booklet, out: Path) -> None:
    with replacing_together(out.parent, [out.name], is_our_pdf) as folder:
        (folder / out.name).write_bytes(booklet.pdf())


def _is_ours(pdf: Path, path: Path) -> bool:
    if path == pdf:
        return is_our_pdf(path)
    headings = games_csv([]), csv_bytes([], COLUMNS)
    return start_of(path).removeprefix(BOM_UTF8).startswith(headings) and not was_edited(path, pdf)
