"""Numbered circles on which to lay out a pile of counters."""

from functools import partial

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import WIDTH, Booklet
from host_sim.drawing.pen import BOLD, SOFT, WASH, Pen
from matchbox.engine.rule_set import RuleSet


def pile_mat(booklet: Booklet, rules: RuleSet, across: int) -> list[Flowable]:
    _ = booklet.language
    last = _("poison") if rules.last_bead == "loses" else _("winner")
    pitch = WIDTH / across
    radius = pitch / 2 - 2

    def row(first: int, pen: Pen) -> None:
        for column, number in enumerate(range(first, min(first + across, rules.pile + 1))):
            x, y = (column + 0.5) * pitch, radius + 1
            pen.circle(x, y, radius, 0.9 if number == 1 else 0.3, fill=WASH)
            pen.text(x, y + radius + 3.6, number, 14, BOLD)  # where no counter hides it
            if number == 1:
                pen.text(x, y, last, 11, BOLD, SOFT, fit=2 * radius - 3)

    firsts = range(1, rules.pile + 1, across)
    return [booklet.picture(WIDTH, 2 * radius + 13, partial(row, first)) for first in firsts]
