"""The kit for Nim with cups and beans: a new brain of any size, or a saved one as it is now."""

from collections.abc import Sequence
from xml.sax.saxutils import escape

from reportlab.platypus import Flowable, KeepTogether

from host_sim.drawing.booklet import HALF, WIDTH, Booklet, beside, gap, heading, steps, text, title
from host_sim.drawing.lettering.runs import printed_title
from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, Pen
from host_sim.drawing.style import Style
from host_sim.games.nim.profile import BEADS
from host_sim.games.reachable_boxes import boxes_in_play
from host_sim.language import Language
from host_sim.papers.explaining import explained
from host_sim.papers.kits import labels, tally
from host_sim.papers.kits.mat import pile_mat
from host_sim.papers.kits.shopping import shopping_list, spares_note
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST, SECOND, WIN
from matchbox.engine.protocol import Game
from matchbox.engine.rule_set import RuleSet

LESSON_GAMES = 15  # that fit in a lesson, by hand
_GAMES = 2 * LESSON_GAMES  # that the tally sheet and the spare beans allow for
_MAT_ACROSS = 8
_COUNTS_ACROSS = 14
_COUNTS_NAME = 32.0  # a width


def nim_kit(brain: Brain, style: Style, generation: int | None = None, called: str = "") -> bytes:
    """`generation` is given for a saved brain, and what it is `called` for a named one.

    A new brain keeps the seat that can win, and gets only the cups that it can open from there.
    One that has learned is copied whole, so it needs both seats to use them all.
    """
    _, game = style.language, brain.game
    seats = (game.usual_seat, FIRST + SECOND - game.usual_seat)[: 2 if generation else 1]
    cups = boxes_in_play(game, seats)
    called = called and printed_title(called, game.name, _)
    facts = {"name": called or "Nim", "pile": game.start, "generation": generation}
    if generation is None:
        booklet = Booklet(_("{name}, pile of {pile}", **facts), style)
    else:
        booklet = Booklet(_("{name}, pile of {pile}, generation {generation}", **facts), style)
    booklet.page(
        title(_.ngettext("A brain made of {n} cup", "A brain made of {n} cups", len(cups)), 26),
        text(_introduction(_, generation, called), 13),
        _making(booklet, brain, cups, seats),
        *_playing(booklet, RuleSet.of(game), seats),
    )
    _labels(booklet, brain, cups)
    _tally(booklet, game, cups)
    return booklet.pdf()


def _introduction(_: Language, generation: int | None, called: str) -> str:
    if generation:
        state = _.ngettext(
            "This is a copy of a brain that has learned from {n} game.",
            "This is a copy of a brain that has learned from {n} games.",
            generation,
        )
    else:
        state = _("Nobody tells it how to win. How long can you keep beating it?")
    return f"<b>{escape(called)}.</b> {state}" if called else state


def _making(booklet: Booklet, brain: Brain, cups: list[int], seats: Sequence[int]) -> Flowable:
    _, game = booklet.language, brain.game
    unused = [box for box in range(game.boxes) if box not in cups]
    order = [
        _(
            "Stand the cups in order. There is no cup 1: with one counter there is nothing "
            "to choose."
        )
    ]
    if unused:
        order.append(
            _(
                "Nor is there a cup {cups}, as the brain can never face that pile.",
                cups=_.one_of(map(game.label, unused)),
            )
        )
    needs_spares = brain.rules.rewards[WIN] or brain.rules.refill
    return beside(
        [
            heading(_("Beans")),
            shopping_list(booklet, brain, BEADS[: game.colours], _GAMES, HALF, seats),
            *([spares_note(booklet, _GAMES)] if needs_spares else []),
        ],
        [
            heading(_("Making it")),
            text(
                _.ngettext(
                    "You need <b>{n} cup</b> or matchbox, and <b>{pile} counters</b>, such as "
                    "coins. Use beads, or marked dried beans: they must all feel the same.",
                    "You need <b>{n} cups</b> or matchboxes, and <b>{pile} counters</b>, such as "
                    "coins. Use beads, or marked dried beans: they must all feel the same.",
                    len(cups),
                    pile=game.start,
                ),
                10,
            ),
            *steps(
                _("Cut out the labels and stick one on each cup."),
                _(
                    "Fill each cup from its label. <b>{red}2</b> in a dot means 2 red beans.",
                    red=BEADS[0].mark(_),
                ),
                " ".join(order),
                size=10,
            ),
        ],
        above=2,
    )


def _playing(booklet: Booklet, rules: RuleSet, seats: Sequence[int]) -> list[Flowable]:
    _ = booklet.language
    taking = _(
        "Lay out {pile} counters. Take turns to remove {takes}.",
        pile=rules.pile,
        takes=_.one_of(rules.takes),
    )
    ending = {
        "loses": _("<b>Whoever takes the last one loses.</b>"),
        "wins": _("<b>Whoever takes the last one wins.</b>"),
    }[rules.last_bead]
    starter = {
        (FIRST,): _("The brain goes first."),
        (SECOND,): _("You go first."),
        (FIRST, SECOND): _("The brain goes first in the first game, and then you swap each time."),
        (SECOND, FIRST): _("You go first in the first game, and then you swap each time."),
    }[tuple(seats)]
    empty = {
        "refill": _("<b>If a cup is now empty</b>, give it one bean of each colour on its label."),
        "resign": _(
            "<b>An empty cup stays empty.</b> If the brain needs it, it gives up and has lost."
        ),
    }[rules.empty]
    meanings = _.all_of(
        _("<b>{colour} takes {beads}</b>", colour=bead.word(_), beads=take)
        for bead, take in zip(BEADS, rules.takes, strict=False)
    )
    return [
        heading(_("The game")),
        text(f"{taking} {ending} {starter}"),
        heading(_("On the brain's turn")),
        *steps(
            _("Count the counters that are left, and pick up the cup with that number."),
            _(
                "Shake it and draw one bean without looking: {meanings}. Do what the bean says, "
                "even if it is silly.",
                meanings=meanings,
            ),
            _("Leave the bean in front of its cup until the game is over."),
        ),
        heading(_("After the game, pay every cup that has a bean in front of it")),
        booklet.table(_payments(_, rules), (60, 58, 74), 7.5, 11),
        text(empty),
        booklet.notice(
            _(
                "<b>Play your best.</b> If you let the brain win with a bad move, it learns that "
                "the bad move is good."
            )
            if rules.win
            else _("<b>Play your best.</b> This brain learns nothing from a game that it wins.")
        ),
        beside(explained("luck", size=9.5, language=_), explained("michie", size=9.5, language=_))
        if rules.win
        else KeepTogether(explained("michie", language=_)),
    ]


def _payments(_: Language, rules: RuleSet) -> list[tuple[str, str, str]]:
    back, none = (
        _.pgettext("a bean, to its cup", "goes back in"),
        _.pgettext("no more beans", "none"),
    )
    rows = [
        (_("The brain"), _("The bean in front"), _("More beans of that colour")),
        (_("won"), back, _("add {beads}", beads=rules.win) if rules.win else none),
    ]
    if not rules.loss:
        return [*rows, (_("lost"), back, none)]
    more = _("take out {beads}, or all that there are", beads=-rules.loss - 1)
    penalty = (_.pgettext("a bean", "is taken away"), more if rules.loss < -1 else none)
    if rules.blame == "all":
        return [*rows, (_("lost"), *penalty)]
    return [
        *rows,
        (_("lost: the last cup used"), *penalty),
        (_("lost: every other cup"), back, none),
    ]


def _labels(booklet: Booklet, brain: Brain, cups: list[int]) -> None:
    _ = booklet.language
    how = _(
        "Put a counter on each circle, and take them from the high end. The biggest number that "
        "is still covered is the cup to use."
    )
    mat = pile_mat(booklet, RuleSet.of(brain.game), _MAT_ACROSS)
    booklet.page(
        title(_("Labels")),
        text(_("Cut along the dashed lines. Each label fits a paper cup or a matchbox.")),
        *labels.rows(booklet, _label, brain, cups),
        gap(8),
        KeepTogether([heading(_("The pile")), text(how), *mat]),
    )


def _label(pen: Pen, brain: Brain, box: int) -> None:
    _ = pen.language
    pen.cut(0, 0, labels.LABEL_WIDTH, labels.LABEL_HEIGHT)
    pen.text(11.5, 14, brain.game.label(box), 44, BLACK, fit=18)
    pen.text(11.5, 24, _.pgettext("counters that remain", "left"), 10, ink=SOFT, fit=19)
    pen.line((22.5, 3), (22.5, 30), ink=FAINT)
    for colour in brain.game.legal_colours(box):
        bead, y, take = BEADS[colour], 6.7 + 9.8 * colour, brain.game.every_move[colour]
        pen.dot(29, y, 4.4, bead, f"{bead.mark(_)}{brain.counts(box)[colour]}")
        pen.text(34.7, y, _("take {beads}", beads=take), 10, BOLD, align="left", fit=12)


def _tally(booklet: Booklet, game: Game, cups: list[int]) -> None:
    _ = booklet.language
    counts = []
    for first in range(0, len(cups), _COUNTS_ACROSS):
        boxes = cups[first : first + _COUNTS_ACROSS]
        rows: list[list[object]] = [[_("Cup"), *map(game.label, boxes)]]
        for colour, take in enumerate(game.every_move):
            cells = ["" if colour in game.legal_colours(box) else "\N{EN DASH}" for box in boxes]
            name = _("{colour} (take {beads})", colour=BEADS[colour].word(_), beads=take)
            rows.append([name, *cells])
        width = (WIDTH - _COUNTS_NAME) / min(len(cups), _COUNTS_ACROSS)
        counts.append(booklet.table(rows, [_COUNTS_NAME, *[width] * len(boxes)], 7, 9))
    question = _(
        "At the end, count the beans in each cup and ring its favourite. How many counters do "
        "the favourites leave you? Does any cup have no good move?"
    )
    booklet.page(
        *tally.top(_("Tick one box for each game."), _),
        *tally.ticks(booklet, (_("Brain won"), _("Brain lost")), _GAMES, LESSON_GAMES, 7),
        heading(_("The brain's score")),
        text(
            _("Go up 1 when it wins and down 1 when it loses. When does the line start to climb?")
        ),
        tally.graph(booklet, _GAMES, range(-20, 21), 0, 98),
        KeepTogether([heading(_("What did it learn?")), text(question), *counts]),
    )
