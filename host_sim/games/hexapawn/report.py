"""Hexapawn's part of the report: every box, and when it lost each of its beads."""

from collections.abc import Mapping, Sequence
from math import ceil

from host_sim.drawing.pen import BOLD, SOFT, Pen
from host_sim.games.hexapawn.label import arrows, board
from host_sim.language import Language
from host_sim.papers.report.measured_history import Story
from matchbox.engine.brain import Brain

TOPICS: tuple[str, ...] = ("hexapawn-rules", "throwing-away", "safe-beads")
_ACROSS = 7
_BOARD, _ROW, _PITCH = 20.0, 23.0, 27.0


def height(story: Story) -> float:
    return large_size(story.brain)[1]


def draw(story: Story, width: float, pen: Pen) -> None:
    losses: dict[int, list[int]] = {}
    for generation, match in enumerate(story.matches, 1):
        for box, *_change in match.changes():
            losses.setdefault(box, []).append(generation)
    _boxes(story.brain, width, pen, losses)


def caption(story: Story) -> str:
    _ = story.language
    began, left = sum(story.snapshots[0].beads), sum(story.brain.beads)
    return _(
        "It has thrown away {lost} of its {beads} beads. A dotted arrow has lost its bead. Under "
        "a box's number are the generations at which that happened.",
        lost=began - left,
        beads=began,
    )


def large_size(brain: Brain) -> tuple[float, float]:
    return _PITCH * _ACROSS, _ROW * ceil(brain.game.boxes / _ACROSS)


def draw_large(brain: Brain, pen: Pen) -> None:
    _boxes(brain, _PITCH * _ACROSS, pen, {})


def large_caption(_: Language) -> str:
    return _("Each arrow is a move. A dotted arrow has no beads left.")


def _boxes(brain: Brain, width: float, pen: Pen, losses: Mapping[int, Sequence[int]]) -> None:
    game, pitch = brain.game, width / _ACROSS
    for box in range(game.boxes):
        row, column = divmod(box, _ACROSS)
        there, position = pen.moved((column + 1) * pitch - _BOARD, row * _ROW + 1), game.label(box)
        there.text(-1, 1.5, box + 1, 10, BOLD, align="right")
        for line, generation in enumerate(losses.get(box, ())):
            there.text(-1, 6.5 + 3.4 * line, generation, 7, ink=SOFT, align="right")
        board(there, _BOARD, position)
        dots = [{0: None, 1: ""}.get(count, str(count)) for count in brain.counts(box)]
        arrows(there, _BOARD, game.moves(position), dots)
