"""MENACE's part of the report: two of its boxes at a few generations."""

from collections import Counter

from host_sim.drawing.pen import BOLD, INK, SOFT, Pen
from host_sim.games.menace.label import board
from host_sim.language import Language
from host_sim.papers.report.measured_history import Story
from matchbox.engine.brain import Brain

TOPICS: tuple[str, ...] = ("menace-rules", "resigning")
_MARGIN = 24.0  # for the name of a row
_BOARD = 28.0


def height(story: Story) -> float:
    return 7 + (_BOARD + 4) * len(_shown(story))


def _shown(story: Story) -> list[int]:
    """The first box, and the later one that was opened most."""
    slots = (slot for match in story.matches for slot in match.drawn[1:] if slot is not None)
    opened = Counter(slot // story.game.colours for slot in slots)
    return [0, *(box for box, _ in opened.most_common(1))]


def draw(story: Story, width: float, pen: Pen) -> None:
    _, pitch = pen.language, (width - _MARGIN) / max(len(story.snapshots), 5)
    for column, generation in enumerate(story.snapshots):
        x = _MARGIN + (column + 0.5) * pitch
        pen.text(x, 3, _("Generation {generation}", generation=generation), 8.5, BOLD)
    for row, box in enumerate(_shown(story)):
        top = 7 + row * (_BOARD + 4)
        pen.text(0, top + _BOARD / 2 - 2, _("Box {box}", box=box + 1), 10, BOLD, INK, "left")
        why = _("opened most next") if box else _("the first move")
        pen.text(0, top + _BOARD / 2 + 2.5, why, 8, ink=SOFT, align="left", fit=_MARGIN + 1)
        for column, brain in enumerate(story.snapshots.values()):
            left = _MARGIN + (column + 0.5) * pitch - _BOARD / 2
            counts = [str(count) for count in brain.counts(box)]
            board(pen.moved(left, top), _BOARD, story.game.label(box), counts)


def caption(story: Story) -> str:
    _, game, first = story.language, story.game, story.brain.counts(0)
    slots = (slot for match in story.matches for slot in match.drawn if slot is not None)
    opened = {slot // game.colours for slot in slots}
    opening = _("The first is empty.")
    if total := sum(first):
        opening = _(
            "The chances for its first move are now {centre} for the centre, {corner} for a "
            "corner, {edge} for an edge.",
            centre=_.percent(first[4] / total),
            corner=_.percent((sum(first[::2]) - first[4]) / total),
            edge=_.percent(sum(first[1::2]) / total),
        )
    used = _("It has drawn from {some} of its {all} boxes.", some=len(opened), all=game.boxes)
    return " ".join([used, opening, _("Each dot counts the beads for its square.")])


def large_size(brain: Brain) -> tuple[float, float]:
    return _BOARD, _BOARD


def draw_large(brain: Brain, pen: Pen) -> None:
    board(pen, _BOARD, brain.game.label(0), [str(count) for count in brain.counts(0)])


def large_caption(_: Language) -> str:
    return _("This is the box for the first move. Each dot counts the beads for its square.")
