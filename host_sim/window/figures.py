"""A row of boxes under an explanation. The engine fills them, with one seeded brain."""

from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise

from pygame import FRect, Surface

from host_sim.chance import seeded
from host_sim.window.canvas import CENTRE, Canvas, columns
from host_sim.window.panels.menace_boxes import small_box
from host_sim.window.panels.nim_boxes import matchbox
from host_sim.window.theme import SOFT
from matchbox.engine.brain import Brain
from matchbox.engine.game import LOSS, SELF, WIN
from matchbox.engine.nim import PILES, SMALLEST_BOX, TAKES, Nim, is_checkpoint
from matchbox.engine.noughts import VIEWS, Noughts, mark
from matchbox.engine.teacher import Teacher

HEIGHT = 140
_CAPTION, _GAP = 28, 14
_EXAMPLE = 7  # the box that the explanations speak of
_GENERATIONS = (0, 20, 50, 100)

Picture = Callable[[Canvas, FRect], Surface]
Row = list[tuple[Picture, str]]


def draw(ui: Canvas, area: FRect, topic: str, nim: bool) -> bool:
    """Returns whether the topic has a figure."""
    row = (_nim_figures() if nim else _menace_figures()).get(topic)
    if not row:
        return False
    area = area.inflate(min(len(row) * 220 - area.w, 0), 0).move_to(x=area.x)
    for cell, (picture, caption) in zip(columns(area, len(row), _GAP), row, strict=True):
        room = FRect(cell.topleft, (cell.w, cell.h - _CAPTION))
        image = picture(ui, room)
        ui.stamp(image, (room.centerx, room.bottom - image.height / ui.scale / 2))
        ui.text(caption, (cell.centerx, room.bottom + 16), 16, SOFT, align=CENTRE, room=cell.w)
    return True


def _nim_box(pile: int, counts: tuple[int, ...], ui: Canvas, room: FRect) -> Surface:
    return matchbox(ui.px(room.w), ui.px(room.w * 0.5), ui.scale, pile, counts)


def _board(position: int, beads: int, ui: Canvas, room: FRect) -> Surface:
    counts = tuple(beads if mark(position, square) == " " else 0 for square in range(9))
    return small_box(ui.px(min(room.size)), ui.scale, position, counts, True)


@cache
def _nim_figures() -> dict[str, Row]:
    game = Nim(PILES[0])
    brain, teacher, randbelow = Brain(game), Teacher(game, SELF), seeded(1)

    def box(pile: int, blue: int = 0) -> Picture:
        counts = list(brain.counts(pile - SMALLEST_BOX))
        counts[1] += blue
        return partial(_nim_box, pile, tuple(counts))

    rewards = game.rules.rewards
    choosing = [(box(_EXAMPLE), f"A new box {_EXAMPLE}")]
    learning = [
        (box(_EXAMPLE), "It picks blue"),
        (box(_EXAMPLE, rewards[WIN]), "If it wins"),
        (box(_EXAMPLE, rewards[LOSS]), "If it loses"),
    ]
    growing = []
    for before, generation in pairwise((0, *_GENERATIONS)):
        for _ in range(generation - before):
            brain.learn(teacher.play(brain, randbelow))
        growing.append((box(_EXAMPLE), f"Generation {generation}"))
    pattern = [
        (box(pile), "A checkpoint" if is_checkpoint(pile) else "A favourite")
        for pile in range(_EXAMPLE - 1, _EXAMPLE + len(TAKES))
    ]
    return {
        "choosing": choosing,
        "learning": learning,
        "luck": growing,
        "generations": growing,
        "tints": pattern,
    }


@cache
def _menace_figures() -> dict[str, Row]:
    game = Noughts()
    stairs = game.rules.start
    firsts = {game.stage(box): game.label(box) for box in reversed(range(game.boxes))}
    turned = [game.play(game.play(game.start, view[0]), view[1]) for view in VIEWS]
    return {
        "symmetry": [(partial(_board, position, stairs[1]), "") for position in turned],
        "staircase": [
            (partial(_board, firsts[move], beads), f"Move {move + 1}")
            for move, beads in enumerate(stairs)
        ],
    }
