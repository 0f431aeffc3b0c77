"""A board of noughts and crosses, and the label that shows one on a box."""

from collections.abc import Sequence

from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, Pen
from host_sim.games.menace.marks import mark
from host_sim.games.menace.profile import BEADS
from host_sim.papers.kits.labels import LABEL_HEIGHT, LABEL_WIDTH
from matchbox.engine.brain import Brain
from matchbox.engine.noughts import VIEWS

UPRIGHT = VIEWS[0]
_FROM_BEHIND = [3 * row + column for row in range(3) for column in (2, 1, 0)]


def board(
    pen: Pen,
    side: float,
    position: int,
    dots: Sequence[str] | None = None,
    view: Sequence[int] = UPRIGHT,
) -> None:
    """A position. With `dots`, each free square has its bead, with those words in it."""
    cell = side / 3
    for along in (cell, 2 * cell):
        pen.line((along, 0), (along, side), weight=side / 130, ink=FAINT)
        pen.line((0, along), (side, along), weight=side / 130, ink=FAINT)
    for place, square in enumerate(view):
        x, y = (place % 3 + 0.5) * cell, (place // 3 + 0.5) * cell
        reach, weight = 0.26 * cell, 0.12 * cell
        if mark(position, square) == "X":
            pen.line((x - reach, y - reach), (x + reach, y + reach), weight=weight)
            pen.line((x - reach, y + reach), (x + reach, y - reach), weight=weight)
        elif mark(position, square) == "O":
            pen.circle(x, y, 1.1 * reach, weight)
        elif dots:
            pen.dot(x, y, 0.42 * cell, BEADS[square], dots[square])


def label(pen: Pen, brain: Brain, box: int) -> None:
    """Nobody can see through a matchbox, so the view from behind is printed as well."""
    _, position = pen.language, brain.game.label(box)
    letters = [bead.mark(_) for bead in BEADS]
    counted = [f"{letter}{count}" for letter, count in zip(letters, brain.counts(box), strict=True)]
    pen.cut(0, 0, LABEL_WIDTH, LABEL_HEIGHT)
    board(pen.moved(2, 2.4), 28.2, position, counted)
    pen.text(39.3, 5.2, box + 1, 19, BLACK)
    pen.text(39.3, 10.2, _("move {move}", move=brain.game.stage(box) + 1), 7.5, BOLD, fit=15)
    pen.text(39.3, 15, _("from behind"), 6, ink=SOFT, fit=15.5)
    board(pen.moved(32.4, 17), 13.8, position, letters, _FROM_BEHIND)
