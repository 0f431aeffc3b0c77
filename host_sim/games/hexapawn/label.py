"""A board of Hexapawn on paper, and the label that shows one on a box."""

from collections.abc import Iterable, Sequence

from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, Pen
from host_sim.games.hexapawn import shapes
from host_sim.games.hexapawn.profile import BEADS
from host_sim.games.hexapawn.shapes import Point
from host_sim.papers.kits.labels import LABEL_HEIGHT, LABEL_WIDTH
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST, SECOND
from matchbox.engine.hexapawn import mirror, owner

_BOARD = 22.0  # of the two on a label


def board(pen: Pen, side: float, position: int) -> None:
    """The brain's pawns are solid, and the other player's hollow."""
    cell = side / 3
    pen.box(0, 0, side, side, weight=0.15, ink=SOFT)
    for along in (cell, 2 * cell):
        pen.line((along, 0), (along, side), weight=0.15, ink=FAINT)
        pen.line((0, along), (side, along), weight=0.15, ink=FAINT)
    for square in range(9):
        if owner(position, square) == SECOND:
            pen.solid(*_scaled(shapes.pawn(square), cell))
        elif owner(position, square) == FIRST:
            pen.shape(*_scaled(shapes.pawn(square), cell), weight=min(cell / 30, 0.5))


def arrows(pen: Pen, side: float, moves: Sequence[int], dots: Sequence[str | None]) -> None:
    """Each colour's arrow, with its words in black on white, which any printer can manage.

    One with None has lost its bead.
    """
    cell = side / 3
    for move, bead, words in zip(moves, BEADS, dots, strict=False):
        outline = _scaled(shapes.arrow(move), cell)
        if words is None:
            pen.line(*outline, outline[0], weight=0.15, ink=SOFT, dash=(0.3, 0.45))
        else:
            pen.shape(*outline, weight=0.15, fill=bead.rgb)
    for move, bead, words in zip(moves, BEADS, dots, strict=False):
        if words:
            [(x, y)], radius = _scaled([shapes.tail(move)], cell), 0.18 * cell
            ring = SOFT if pen.ink_saver else bead.rgb
            pen.erase(x, y, radius)
            pen.circle(x, y, radius, 0.2 * radius, ring)
            pen.text(x, y, words, 4.9 * radius, BOLD, fit=1.5 * radius)


def label(pen: Pen, brain: Brain, box: int) -> None:
    """Its board both ways round, so that nobody has to imagine a mirror."""
    _, game = pen.language, brain.game
    letters = [BEADS[colour].mark(_) for colour in game.legal_colours(box)]
    pen.cut(0, 0, LABEL_WIDTH, LABEL_HEIGHT)
    pen.text(2, 4.7, box + 1, 17, BLACK, align="left")
    pen.text(17.5, 4.9, _("move {move}", move=game.stage(box) + 1), 7.5, BOLD, fit=14)
    for place, letter in enumerate(letters):
        pen.dot(LABEL_WIDTH + 1.1 - 5.1 * (len(letters) - place), 4.7, 2.3, BEADS[place], letter)
    positions = dict.fromkeys((game.label(box), mirror(game.label(box))))
    margin = (LABEL_WIDTH - len(positions) * _BOARD) / (len(positions) + 1)
    for place, position in enumerate(positions):
        opened = game.box(position)
        assert opened
        there = pen.moved(margin + place * (_BOARD + margin), 9.3)
        board(there, _BOARD, position)
        arrows(there, _BOARD, opened[1], letters)


def _scaled(points: Iterable[Point], cell: float) -> list[Point]:
    return [(x * cell, y * cell) for x, y in points]
