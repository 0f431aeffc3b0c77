"""The kit for Nim with cups and beans: a new brain of any size, or a saved one as it is now."""

from xml.sax.saxutils import escape

from reportlab.platypus import Flowable, KeepTogether

from host_sim.games.nim.profile import BEADS
from host_sim.kit import labels, tally
from host_sim.kit.booklet import (
    HALF,
    WIDTH,
    Booklet,
    beside,
    explained,
    gap,
    heading,
    steps,
    text,
    title,
)
from host_sim.kit.options import Style
from host_sim.kit.pen import BLACK, BOLD, FAINT, SOFT, WASH, Pen
from host_sim.kit.shopping import shopping_list
from host_sim.kit.typed import printed_title
from host_sim.words import counted, listed
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST
from matchbox.engine.rule_set import RuleSet

LESSON_GAMES = 15  # that fit in a lesson, by hand
_GAMES = 2 * LESSON_GAMES  # that the tally sheet and the spare beans allow for
_MAT_ACROSS = 8
_COUNTS_ACROSS = 14
_EMPTY = {
    "refill": "<b>If a cup is now empty</b>, give it one bean of each colour on its label.",
    "resign": "<b>An empty cup stays empty.</b> If the brain needs it, it gives up and has lost.",
}


def nim_kit(brain: Brain, style: Style, generation: int | None = None, called: str = "") -> bytes:
    """`generation` is given for a saved brain, and what it is `called` for a named one."""
    called = called and printed_title(called, brain.game.name)
    name = f"{called or 'Nim'}, pile of {brain.game.start}"
    if generation is not None:
        name += f", generation {generation}"
    booklet = Booklet(name, style)
    _rules(booklet, brain, generation, called)
    _labels(booklet, brain)
    _tally(booklet, brain)
    return booklet.pdf()


def _rules(booklet: Booklet, brain: Brain, generation: int | None, called: str) -> None:
    game, rules = brain.game, RuleSet.of(brain.game)
    beads = BEADS[: game.colours]
    cups = counted(game.boxes, "cup")
    if not generation:
        state = "Nobody tells it how to win. How long can you keep beating it?"
    else:
        state = f"This is a copy of a brain that has learned from {counted(generation, 'game')}."
    if called:
        state = f"<b>{escape(called)}.</b> {state}"
    starter = "The brain goes first" if game.usual_seat == FIRST else "You go first"
    meanings = listed(
        f"<b>{bead.name} takes {take}</b>" for bead, take in zip(beads, rules.takes, strict=True)
    )
    booklet.page(
        title(f"A brain made of {cups}", 30),
        text(state, 14),
        gap(3),
        beside(
            [
                heading("Beans"),
                shopping_list(booklet, brain, beads, _GAMES, HALF),
                text(
                    f"The spares are its prizes for {_GAMES} games against a careful player. "
                    "Use beads, or one kind "
                    "of dried bean marked with a colour or a letter: they must all feel the same.",
                    9,
                ),
            ],
            [
                heading("Making it"),
                text(
                    f"You need <b>{cups}</b> or matchboxes, and <b>{game.start} counters</b> for "
                    "the pile. Coins or buttons will do."
                ),
                *steps(
                    "Cut out the labels and stick one on each cup.",
                    "Fill each cup from its label. <b>R2</b> in a dot means 2 red beans.",
                    "Stand the cups in order. There is no cup 1: with one counter left there is "
                    "nothing to choose.",
                ),
            ],
        ),
        heading("The game"),
        text(
            f"Lay out {game.start} counters. Take turns to remove {listed(rules.takes, 'or')}. "
            f"<b>Whoever takes the last one {rules.last_bead}.</b> {starter}."
        ),
        heading("On the brain's turn"),
        *steps(
            "Count the counters that are left, and pick up the cup with that number.",
            f"Shake it and draw one bean without looking: {meanings}. Do what the bean says, even "
            "if it is silly.",
            "Leave the bean in front of its cup until the game is over.",
        ),
        heading("After the game, pay every cup that has a bean in front of it"),
        booklet.table(
            [
                ("The brain", "The bean in front", "More beans of that colour"),
                ("won", "goes back in", f"add {rules.win}" if rules.win else "none"),
                *_after_a_loss(rules),
            ],
            (56, 68, 68),
            8,
            11,
        ),
        text(_EMPTY[rules.empty]),
        booklet.notice(
            "<b>Play your best.</b> If you let the brain win with a bad move, it learns that "
            "the bad move is good."
        ),
        beside(explained("luck"), explained("michie"))
        if rules.win
        else KeepTogether(explained("michie")),
    )


def _after_a_loss(rules: RuleSet) -> list[tuple[str, str, str]]:
    kept = ("goes back in", "none")
    more = f"take out {-rules.loss - 1}, or all that there are" if rules.loss < -1 else "none"
    penalty = ("is taken away", more) if rules.loss else kept
    if rules.blame == "last" and rules.loss:
        return [("lost: the last cup used", *penalty), ("lost: every other cup", *kept)]
    return [("lost", *penalty)]


def _labels(booklet: Booklet, brain: Brain) -> None:
    pile = brain.game.start
    last = "poison" if RuleSet.of(brain.game).last_bead == "loses" else "winner"
    mat = [_mat(booklet, number, pile, last) for number in range(1, pile + 1, _MAT_ACROSS)]
    how = (
        "Put a counter on each circle, and take them from the high end. The biggest number that "
        "is still covered is the cup to use."
    )
    booklet.page(
        title("Labels"),
        text("Cut along the dashed lines. Each label fits a paper cup or a matchbox."),
        *labels.rows(booklet, _label, brain, range(brain.game.boxes)),
        gap(8),
        KeepTogether([heading("The pile"), text(how), *mat]),
    )


def _label(pen: Pen, brain: Brain, box: int) -> None:
    pen.cut(0, 0, labels.LABEL_WIDTH, labels.LABEL_HEIGHT)
    pen.text(11.5, 14, brain.game.label(box), 44, BLACK, fit=18)
    pen.text(11.5, 24, "left", 10, ink=SOFT)
    pen.line((22.5, 3), (22.5, 30), ink=FAINT)
    for colour in brain.game.legal_colours(box):
        bead, y = BEADS[colour], 6.7 + 9.8 * colour
        pen.dot(29, y, 4.4, bead, f"{bead.letter}{brain.counts(box)[colour]}")
        pen.text(35, y, f"take {brain.game.every_move[colour]}", 10, BOLD, align="left")


def _mat(booklet: Booklet, first: int, pile: int, last: str) -> Flowable:
    pitch = WIDTH / _MAT_ACROSS

    def paint(pen: Pen) -> None:
        for column, number in enumerate(range(first, min(first + _MAT_ACROSS, pile + 1))):
            x = (column + 0.5) * pitch
            pen.circle(x, 11, 10, 0.9 if number == 1 else 0.3, fill=WASH)
            pen.text(x, 24, number, 14, BOLD)  # below the circle, where no counter hides it
            if number == 1:
                pen.text(x, 11, last, 11, BOLD, SOFT)

    return booklet.picture(WIDTH, 33, paint)


def _tally(booklet: Booklet, brain: Brain) -> None:
    game = brain.game
    counts = []
    for first in range(0, game.boxes, _COUNTS_ACROSS):
        boxes = range(first, min(first + _COUNTS_ACROSS, game.boxes))
        rows: list[list[object]] = [["Cup", *map(game.label, boxes)]]
        for colour, bead in enumerate(BEADS[: game.colours]):
            cells = ["" if colour in game.legal_colours(box) else "\N{EN DASH}" for box in boxes]
            rows.append([f"{bead.name} (take {game.every_move[colour]})", *cells])
        width = (WIDTH - 27) / min(game.boxes, _COUNTS_ACROSS)
        counts.append(booklet.table(rows, [27, *[width] * len(boxes)], 7, 9))
    question = (
        "At the end, count the beans in each cup and ring its favourite. How many counters do "
        "the favourites leave you? Does any cup have no good move?"
    )
    booklet.page(
        *tally.top("Tick one box for each game."),
        *tally.ticks(booklet, ("Brain won", "Brain lost"), _GAMES, LESSON_GAMES, 7),
        heading("The brain's score"),
        text("Go up 1 when it wins and down 1 when it loses. When does the line start to climb?"),
        tally.graph(booklet, _GAMES, range(-20, 21), 0, 105),
        KeepTogether([heading("What did it learn?"), text(question), *counts]),
    )
