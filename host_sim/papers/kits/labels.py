"""Sheets of labels for the boxes of any game, which paints each one."""

from collections.abc import Callable, Sequence
from functools import partial

from reportlab.platypus import Flowable

from host_sim.drawing.beads import Bead
from host_sim.drawing.booklet import WIDTH, Booklet, text
from host_sim.drawing.pen import Pen
from host_sim.language import Language
from matchbox.engine.brain import Brain

# The top of a standard matchbox is about 53 x 36 mm.
LABEL_WIDTH, LABEL_HEIGHT = 48.0, 33.0
ACROSS = int(WIDTH // LABEL_WIDTH)
DOWN = 7  # what US Letter has room for, under a heading

Painter = Callable[[Pen, Brain, int], None]


def rows(booklet: Booklet, paint: Painter, brain: Brain, boxes: Sequence[int]) -> list[Flowable]:
    """Labels edge to edge, so that one cut frees two."""

    def row(some: Sequence[int], pen: Pen) -> None:
        for column, box in enumerate(some):
            paint(pen.moved(column * LABEL_WIDTH, 0), brain, box)

    return [
        booklet.picture(WIDTH, LABEL_HEIGHT, partial(row, boxes[first : first + ACROSS]))
        for first in range(0, len(boxes), ACROSS)
    ]


def colour_key(colours: Sequence[Bead], _: Language) -> Flowable:
    key = ", ".join(f"<b>{bead.mark(_)}</b>&nbsp;{bead.word(_)}" for bead in colours)
    return text(_("Colours: {key}.", key=key))


def sheets(boxes: Sequence[int]) -> list[Sequence[int]]:
    return [boxes[first : first + ACROSS * DOWN] for first in range(0, len(boxes), ACROSS * DOWN)]
