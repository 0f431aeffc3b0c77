"""From saved histories to the two files of a report."""

from codecs import BOM_UTF8
from pathlib import Path

from host_sim.errors import UserError
from host_sim.games.registry import MAIN
from host_sim.kit.booklet import Booklet
from host_sim.kit.lettering.runs import printed_title
from host_sim.lab.tally import measure
from host_sim.own_files import is_our_pdf, start_of
from host_sim.report.games_csv import games_csv
from host_sim.report.pages import add_brains
from host_sim.report.story import Story
from host_sim.saved import Saved
from host_sim.together import replacing_together


def games_file(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-games.csv")


def make_report(saved: Saved, out: Path, booklet: Booklet) -> list[Story]:
    """Add the brains to `booklet`, write it and their CSV, and return those that are in them."""
    titles = {
        key: printed_title(title, key, booklet.language) for key, title in saved.titles.items()
    }
    every = [
        Story(history, titles.get(name, ""), saved.abandoned.get(name, 0), booklet.language)
        for name, history in saved.histories.items()
    ]
    stories = [story for story in every if story.games]
    if not stories:
        raise UserError(
            "These brains have not played any games yet, so there is nothing to report. "
            "Run 'matchbox' and play or train first. For a gadget's brains, run "
            "'matchbox backup FILE', then 'matchbox report FILE --out report.pdf'."
        )
    unplayed = [story.title for story in every if story.profile is MAIN and not story.games]
    with replacing_together(out.parent, [out.name, games_file(out).name], _is_ours) as folder:
        typical = measure([story.condition for story in stories])
        add_brains(booklet, stories, typical, unplayed)
        (folder / out.name).write_bytes(booklet.pdf())
        (folder / games_file(out).name).write_bytes(
            games_csv(saved.histories.values(), saved.titles)
        )
    return stories


def write_pages(booklet: Booklet, out: Path) -> None:
    with replacing_together(out.parent, [out.name], is_our_pdf) as folder:
        (folder / out.name).write_bytes(booklet.pdf())


def _is_ours(path: Path) -> bool:
    heading = games_csv([])
    return is_our_pdf(path) or start_of(path).removeprefix(BOM_UTF8).startswith(heading)
