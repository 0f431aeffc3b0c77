"""MENACE's part of the report: two of its boxes at a few generations."""

from collections import Counter

from host_sim.games.menace.label import board
from host_sim.kit.pen import BOLD, INK, SOFT, Pen
from host_sim.language import Language
from host_sim.report.story import Story
from host_sim.words import percent
from matchbox.engine.brain import Brain

TOPICS: tuple[str, ...] = ("menace-rules", "resigning")
_MARGIN = 24.0  # for the name of a row
_BOARD, _LARGE_BOARD = 28.0, 54.0


def height(story: Story) -> float:
    return 7 + (_BOARD + 4) * len(_shown(story))


def _shown(story: Story) -> list[int]:
    """The first box, and the later one that was opened most."""
    slots = (slot for match in story.matches for slot in match.drawn[1:] if slot is not None)
    opened = Counter(slot // story.game.colours for slot in slots)
    return [0, *(box for box, _ in opened.most_common(1))]


def draw(story: Story, width: float, pen: Pen) -> None:
    pitch = (width - _MARGIN) / max(len(story.snapshots), 5)
    for column, generation in enumerate(story.snapshots):
        x = _MARGIN + (column + 0.5) * pitch
        pen.text(x, 3, f"Generation {generation:,}", 8.5, BOLD)
    for row, box in enumerate(_shown(story)):
        top = 7 + row * (_BOARD + 4)
        pen.text(0, top + _BOARD / 2 - 2, f"Box {box + 1}", 10, BOLD, INK, "left")
        why = "opened most next" if box else "the first move"
        pen.text(0, top + _BOARD / 2 + 2.5, why, 8, ink=SOFT, align="left")
        for column, brain in enumerate(story.snapshots.values()):
            left = _MARGIN + (column + 0.5) * pitch - _BOARD / 2
            counts = [str(count) for count in brain.counts(box)]
            board(pen.moved(left, top), _BOARD, story.game.label(box), counts)


def caption(story: Story) -> str:
    game, first = story.game, story.brain.counts(0)
    slots = (slot for match in story.matches for slot in match.drawn if slot is not None)
    opened = {slot // game.colours for slot in slots}
    opening = "The first is empty."
    if sum(first):
        places = {"the centre": first[4], "a corner": sum(first[::2]) - first[4]}
        places["an edge"] = sum(first[1::2])
        odds = ", ".join(f"{percent(n / sum(first))} for {place}" for place, n in places.items())
        opening = f"The chances for its first move are now {odds}."
    return (
        f"It has drawn from {len(opened)} of its {game.boxes} boxes. {opening} "
        "Each dot counts the beads for its square."
    )


def large_height(brain: Brain) -> float:
    return _LARGE_BOARD


def draw_large(brain: Brain, width: float, pen: Pen) -> None:
    board(pen, _LARGE_BOARD, brain.game.label(0), [str(count) for count in brain.counts(0)])


def large_caption(_: Language) -> str:
    return _("This is the box for the first move. Each dot counts the beads for its square.")
