"""The whole lesson as one PDF, to be printed once: the teacher's pages, and then each group's."""

from host_sim.drawing.booklet import Booklet
from host_sim.drawing.style import Style
from host_sim.papers.lesson import cut_outs, pupils_sheet, teachers_pages


def lesson_papers(groups: int, style: Style) -> bytes:
    _ = style.language
    booklet = Booklet(_("Can cups learn?"), style)
    teachers_pages.add(booklet, groups)
    for group in range(1, groups + 1):
        cut_outs.add(booklet, group)
        pupils_sheet.add(booklet, group)
    return booklet.pdf()
