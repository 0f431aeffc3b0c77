"""A group's page for the scissors: labels, paper beads, counters and a card for each job."""

from functools import partial

from host_sim.drawing.booklet import WIDTH, Booklet, gap, heading, text
from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, WASH, Pen
from host_sim.language import Language
from host_sim.papers.kits.labels import LABEL_HEIGHT, LABEL_WIDTH
from host_sim.papers.lesson.layout import cards, headline
from host_sim.papers.lesson.machine import BEADS, CUPS, GAME, RULES

_BEAD_HEIGHT, _COUNTER_HEIGHT = 17.0, 20.0


def add(booklet: Booklet, group: int) -> None:
    _ = booklet.language
    cups_height = LABEL_HEIGHT + len(BEADS) * _BEAD_HEIGHT
    booklet.page(
        headline(_("Build your machine"), _("Group {group}", group=group)),
        text(
            _(
                "Cut along the dashed lines. Stick a label on each cup, and put in the paper beads "
                "that were under it. If you have real beads or beans, put in one of each colour on "
                "the label instead."
            )
        ),
        gap(1),
        booklet.picture(WIDTH, cups_height, partial(_cups, group)),
        heading(_("Counters, if you have no coins or buttons")),
        booklet.picture(WIDTH, _COUNTER_HEIGHT, _counters),
        heading(_("Take one job each, and pass the cards to the left after every round")),
        cards([[heading(job, 16), text(duty, 11)] for job, duty in _jobs(_)]),
    )


def _jobs(_: Language) -> list[tuple[str, str]]:
    return [
        (
            _("Player"),
            _(
                "You play against the machine. <b>Always try to win:</b> if you can leave just "
                "one counter, do it. The machine learns nothing if you are kind."
            ),
        ),
        (
            _("Robot arm"),
            _(
                "You move for the machine. Find the right cup and <b>draw a bead with your eyes "
                "shut</b>. Do what it says, even if it is silly."
            ),
        ),
        (
            _("Trainer"),
            _(
                "You look after the beads. When the machine loses, <b>throw away the last bead "
                "that it drew</b>. Every other bead goes back in its own cup."
            ),
        ),
        (
            _("Scorer"),
            _(
                "You lay out the counters and <b>write down who won</b>. After each round, tell "
                "the teacher how many games the machine won."
            ),
        ),
    ]


def _cups(group: int, pen: Pen) -> None:
    """A column for each cup, so that every cut runs straight across the page."""
    for column, cup in enumerate(CUPS):
        here = pen.moved(column * LABEL_WIDTH, 0)
        _label(here, cup)
        for row, take in enumerate(GAME.moves(cup)):
            _bead(here.moved(0, LABEL_HEIGHT + row * _BEAD_HEIGHT), take, cup, group)


def _label(pen: Pen, cup: int) -> None:
    _ = pen.language
    pen.cut(0, 0, LABEL_WIDTH, LABEL_HEIGHT)
    pen.text(11.5, 7, _("Cup"), 11, ink=SOFT, fit=19)
    pen.text(11.5, 19, cup, 48, BLACK)
    pen.line((22.5, 3), (22.5, 30), ink=FAINT)
    for row, take in enumerate(GAME.moves(cup)):
        y = 7.5 + 9 * row
        pen.dot(28.5, y, 3.7, BEADS[take], take)
        pen.text(33.5, y, BEADS[take].word(_), 10, align="left", fit=13)


def _bead(pen: Pen, take: int, cup: int, group: int) -> None:
    """It says where it belongs, in case it ends up on the floor."""
    _ = pen.language
    pen.cut(0, 0, LABEL_WIDTH, _BEAD_HEIGHT)
    pen.dot(9, _BEAD_HEIGHT / 2, 6, BEADS[take], take)
    pen.text(18, 6.3, _("Take {beads}", beads=take), 13, BOLD, align="left", fit=28)
    home = _("cup {cup}, group {group}", cup=cup, group=group)
    pen.text(18, 11.8, home, 8, ink=SOFT, align="left", fit=28)


def _counters(pen: Pen) -> None:
    width = WIDTH / RULES.pile
    for column in range(RULES.pile):
        pen.cut(column * width, 0, width, _COUNTER_HEIGHT)
        for radius in (7.5, 5.5):
            pen.circle((column + 0.5) * width, _COUNTER_HEIGHT / 2, radius, 0.5, fill=WASH)
