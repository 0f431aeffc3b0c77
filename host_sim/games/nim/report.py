"""Nim's part of the report: each box's favourite move at a few generations."""

from host_sim.drawing.beads import TUB, Bead
from host_sim.drawing.pen import BOLD, FAINT, SOFT, Pen
from host_sim.games.nim.allowed_moves import winning_takes
from host_sim.language import Language
from host_sim.papers.report.measured_history import Story
from matchbox.engine.brain import Brain
from matchbox.engine.tint import FULL, tint

TOPICS: tuple[str, ...] = ("learning", "strength")
_MARGIN = 24.0  # for the name of a row
_ROW, _SMALL_ROW = 7.2, 4.4
_LARGE_BOX, _LARGE_ROW, _LARGE_NOTE, _MOST_LARGE = 16.0, 25.0, 8.0, 48
_GREY = (226, 226, 229)


def height(story: Story) -> float:
    return _ROW * len(story.snapshots) + _SMALL_ROW * (story.game.colours + 2) + 3


def draw(story: Story, width: float, pen: Pen) -> None:
    _, game = pen.language, story.game
    pitch = (width - _MARGIN) / game.boxes
    lefts = [_MARGIN + box * pitch for box in range(game.boxes)]
    piles = [game.label(box) for box in range(game.boxes)]

    def figures(y: float, name: str, values: list[int] | list[str]) -> float:
        pen.text(0, y + _SMALL_ROW / 2, name, 8.5, ink=SOFT, align="left", fit=_MARGIN)
        for left, value in zip(lefts, values, strict=True):
            pen.text(left + pitch / 2, y + _SMALL_ROW / 2, value, 8.5, fit=0.8 * pitch)
        return y + _SMALL_ROW

    y = figures(0, _("Box"), piles)
    for generation, brain in story.snapshots.items():
        middle = y + _ROW / 2
        name = _("Generation {generation}", generation=generation)
        pen.text(0, middle, name, 8.5, BOLD, align="left", fit=_MARGIN - 1)
        for box, left in enumerate(lefts):
            colour, level = tint(brain.counts(box), brain.rules)
            shade = _tinted(TUB[colour], level)
            pen.box(left + 0.3, y + 0.5, pitch - 0.6, _ROW - 1, 0.1, FAINT, shade.rgb, radius=0.7)
            if level:
                pen.text(left + pitch / 2, middle, game.every_move[colour], 10, BOLD, shade.ink)
        y += _ROW
    winning = [_.one_of(takes) or "-" for takes in winning_takes(game).values()]
    y = figures(y + 0.5, _("Winning move"), winning)
    pen.line((0, y + 0.7), (width, y + 0.7), ink=FAINT)
    y += 1.5
    for colour, bead in enumerate(TUB[: game.colours]):
        counts = [story.brain.counts(box)[colour] for box in range(game.boxes)]
        y = figures(y, _("{colour} beads now", colour=bead.word(_)).capitalize(), counts)


def _tinted(bead: Bead, level: int) -> Bead:
    red, green, blue = (
        grey + (own - grey) * level // FULL for grey, own in zip(_GREY, bead.rgb, strict=True)
    )
    return Bead(bead.name, (red, green, blue))


def caption(story: Story) -> str:
    right = wrong = winnable = 0
    for box, winning in enumerate(winning_takes(story.game).values()):
        if winning:
            colour, level = tint(story.brain.counts(box), story.brain.rules)
            winnable += 1
            right += level > 0 and story.game.every_move[colour] in winning
            wrong += level > 0 and story.game.every_move[colour] not in winning
    _ = story.language
    counts = _.ngettext("{n} box has a winning move.", "{n} boxes have a winning move.", winnable)
    return (
        counts
        + " "
        + _(
            "Favouring it now: {right}. Favouring a losing move: {wrong}. Still undecided: {rest}. "
            "Each box is coloured and numbered with its favourite move, or grey if it has none. "
            "A dash marks a checkpoint, where no move wins against a perfect player.",
            right=right,
            wrong=wrong,
            rest=winnable - right - wrong,
        )
    )


def _large_across(brain: Brain) -> int:
    """A multiple of four, so that the usual game's pattern stands in columns."""
    return 12 if brain.game.boxes <= 24 else 24


def large_size(brain: Brain) -> tuple[float, float]:
    boxes, across = min(brain.game.boxes, _MOST_LARGE), _large_across(brain)
    note = _LARGE_NOTE if brain.game.boxes > _MOST_LARGE else 0
    return _LARGE_BOX * min(max(boxes, 7), across), _LARGE_ROW * -(-boxes // across) + note


def draw_large(brain: Brain, pen: Pen) -> None:
    """Of a big pile, only the boxes nearest the end of the game, where learning starts."""
    game, pitch = brain.game, _LARGE_BOX
    for box in range(min(game.boxes, _MOST_LARGE)):
        row, column = divmod(box, _large_across(brain))
        corner = pen.moved(column * pitch, row * _LARGE_ROW)
        colour, level = tint(brain.counts(box), brain.rules)
        shade = _tinted(TUB[colour], level)
        corner.text(pitch / 2, 3.6, game.label(box), 18)
        corner.box(0.6, 7.6, pitch - 1.2, pitch - 1.2, 0.2, FAINT, shade.rgb, radius=1.5)
        if level:
            take = game.every_move[colour]
            corner.text(pitch / 2, 7 + pitch / 2, take, 24, BOLD, shade.ink, fit=pitch - 2)
    if game.boxes > _MOST_LARGE:
        _, (width, height) = pen.language, large_size(brain)
        note = _("The boxes go on up to {pile}.", pile=game.start)
        pen.text(0, height - _LARGE_NOTE / 2, note, 24, align="left", fit=width)


def large_caption(_: Language) -> str:
    return _(
        "Each box is under the size of its pile. It shows how many beads the brain likes to take "
        "from there, or is grey if it has no favourite."
    )
