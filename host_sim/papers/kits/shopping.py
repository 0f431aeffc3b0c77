"""How many beads of each colour a kit needs: to fill its boxes, and to pay for its wins."""

from collections.abc import Sequence
from math import ceil

from reportlab.platypus import Flowable

from host_sim.chips.chance import seeded
from host_sim.drawing.beads import Bead
from host_sim.drawing.booklet import Booklet, text
from host_sim.games.reachable_boxes import boxes_in_play
from matchbox.engine.brain import Brain
from matchbox.engine.game import CAREFUL, RANDOM
from matchbox.engine.protocol import RandBelow
from matchbox.engine.teacher import Teacher

_REHEARSALS = 40  # against each of two players
_MARGIN = 1.3  # as a brain can grow fonder of a colour than any rehearsal's did
_ROUND_TO = 5


def in_boxes(brain: Brain, seats: Sequence[int] = ()) -> list[int]:
    """Of each colour. With `seats`, only in the boxes that the brain can open from them."""
    boxes = boxes_in_play(brain.game, seats) if seats else range(brain.game.boxes)
    return [sum(brain.counts(box)[colour] for box in boxes) for colour in range(brain.colours)]


def spares(brain: Brain, games: int, seats: Sequence[int] = ()) -> list[int]:
    """The most extra beads of each colour that any rehearsal needed, and some more.

    The brain takes its `seats` in turn, or keeps its usual one.
    """
    randbelow, seats = seeded("spares"), seats or [brain.game.usual_seat]
    needs = [
        _rehearse(brain.copy(), teacher, games, seats, randbelow)
        for teacher in (Teacher(brain.game, RANDOM), Teacher(brain.game, CAREFUL))
        for _ in range(_REHEARSALS)
    ]
    most = map(max, zip(*needs, strict=True))
    return [ceil(_MARGIN * count / _ROUND_TO) * _ROUND_TO for count in most]


def _rehearse(
    brain: Brain, teacher: Teacher, games: int, seats: Sequence[int], randbelow: RandBelow
) -> list[int]:
    borrowed, most = [0] * brain.colours, [0] * brain.colours
    for played in range(games):
        match = teacher.play(brain, randbelow, seats[played % len(seats)])
        brain.learn(match)
        for box, colour, added, refilled in match.changes():
            borrowed[colour] += added
            for each in brain.game.legal_colours(box) if refilled else ():
                borrowed[each] += 1
        most = list(map(max, most, borrowed))
    return most


def swatch(booklet: Booklet, bead: Bead, words: object, radius: float = 2.8) -> Flowable:
    return booklet.picture(
        2 * radius, 2 * radius, lambda pen: pen.dot(radius, radius, radius, bead, words)
    )


def shopping_list(
    booklet: Booklet,
    brain: Brain,
    colours: Sequence[Bead],
    games: int,
    width: float,
    seats: Sequence[int] = (),
) -> Flowable:
    _ = booklet.language
    needed, spare = in_boxes(brain, seats), spares(brain, games, seats)
    rows: list[Sequence[object]] = [(_("Colour"), _("Dot"), _("In boxes"), _("Spare"), _("To get"))]
    for bead, boxed, extra in zip(colours, needed, spare, strict=True):
        counts = map(_.number, (boxed, extra, boxed + extra))
        rows.append((bead.word(_), swatch(booklet, bead, bead.mark(_)), *counts))
    totals = sum(needed), sum(spare), sum(needed) + sum(spare)
    rows.append((_("Total"), "", *map(_.number, totals)))
    return booklet.table(rows, [width * share for share in (0.22, 0.15, 0.22, 0.21, 0.2)])


def spares_note(booklet: Booklet, games: int) -> Flowable:
    _ = booklet.language
    note = _(
        "The spares are its prizes, and whatever is taken away joins them. They last {games} "
        "games for at least 19 groups in 20, careless or careful. <b>If a colour runs "
        "out,</b> mark a spare of another colour with its letter.",
        games=games,
    )
    return text(note, 9)
