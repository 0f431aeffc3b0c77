"""The kit for Martin Gardner's Hexapawn machine."""

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import HALF, WIDTH, Booklet, beside, gap, heading, steps, text, title
from host_sim.drawing.pen import BOLD, FAINT, Pen
from host_sim.drawing.style import Style
from host_sim.games.hexapawn.label import arrows, board, label
from host_sim.games.hexapawn.profile import BEADS
from host_sim.games.hexapawn.shapes import centre
from host_sim.papers.explaining import explained
from host_sim.papers.kits import labels, tally
from host_sim.papers.kits.shopping import in_boxes, swatch
from matchbox.engine.brain import Brain
from matchbox.engine.hexapawn import Hexapawn

_GAMES = 40  # on the tally sheet
_EXAMPLE, _EXAMPLE_SIDE = 0, 40.0  # a box, and the width of its pictures
_BOARD = 96.0  # to play on, with coins


def hexapawn_kit(style: Style) -> bytes:
    _, brain = style.language, Brain(Hexapawn())
    booklet = Booklet(_("Hexapawn, {boxes} boxes", boxes=brain.game.boxes), style)
    _building(booklet, brain)
    _playing(booklet, brain)
    _labels(booklet, brain)
    _tally(booklet)
    return booklet.pdf()


def _building(booklet: Booklet, brain: Brain) -> None:
    _, boxes = booklet.language, brain.game.boxes
    rows = [
        (bead.word(_), swatch(booklet, bead, bead.mark(_)), count)
        for bead, count in zip(BEADS, in_boxes(brain), strict=True)
    ]
    booklet.page(
        title(_("Build a Hexapawn machine"), 28),
        text(_("{boxes} boxes of beads that learn until nobody can beat them.", boxes=boxes), 14),
        beside(
            [
                heading(_("Shopping list")),
                booklet.table(
                    [
                        (_("Colour"), _("Dot"), _("Beads")),
                        *rows,
                        (_("Total"), "", sum(brain.beads)),
                    ],
                    [HALF / 3] * 3,
                ),
                text(
                    _(
                        "You also need <b>{boxes} matchboxes or paper cups</b>, scissors, glue, "
                        "and six coins or buttons for pawns: three dark and three light.",
                        boxes=boxes,
                    )
                ),
                text(
                    _(
                        "Get beads of <b>one size and shape</b>, and keep them away from small "
                        "children. Folded slips of paper with the letters on will do instead."
                    )
                ),
            ],
            [
                heading(_("Making it")),
                *steps(
                    _("Cut out the labels and stick one on each box."),
                    _("Put in one bead for each dot along the top of its label."),
                    _("Set the boxes out in three rows, one for each of the machine's moves."),
                ),
                *explained("gardner", language=_),
            ],
        ),
        beside(
            explained("throwing-away", "mirrors", language=_), explained("safe-beads", language=_)
        ),
    )


def _playing(booklet: Booklet, brain: Brain) -> None:
    _ = booklet.language

    def start(pen: Pen) -> None:
        board(pen.moved(0, 7), _BOARD, 0)
        for x, y in map(centre, (0, 1, 2, 6, 7, 8)):
            pen.circle(x * _BOARD / 3, 7 + y * _BOARD / 3, 10, ink=FAINT)
        pen.text(_BOARD / 2, 3, _("The machine's side"), 11, BOLD)
        pen.text(_BOARD / 2, _BOARD + 11, _("Your side"), 11, BOLD)

    beside_it = WIDTH - _BOARD - 8
    booklet.page(
        title(_("How to play Hexapawn")),
        beside(
            [booklet.picture(_BOARD, _BOARD + 14, start)],
            [
                heading(_("The rules")),
                *steps(
                    _("Put a pawn on each circle. <b>You always move first.</b>"),
                    _("A pawn <b>steps</b> one square straight ahead, if that square is free."),
                    _("Or it <b>captures</b> a pawn that is one square ahead diagonally."),
                    _(
                        "You <b>win</b> by reaching the far row, or by leaving the other player "
                        "with no move."
                    ),
                ),
                gap(3),
                _example(booklet, brain, beside_it),
            ],
            widths=(_BOARD, beside_it),
            above=0,
        ),
        heading(_("On the machine's turn")),
        *steps(
            _("<b>Find the box</b> for this move that has a picture just like the board."),
            _("<b>Shake it and draw one bead</b> without looking."),
            _("<b>Follow the arrow</b> that has that bead's colour and letter, in that picture."),
            _("<b>Leave the bead on the lid</b> until the game is over."),
            size=11.5,
        ),
        text(_("If the box is empty, the machine <b>gives up</b>, and you have won."), 11.5),
        heading(_("After the game")),
        booklet.notice(
            _(
                "<b>If the machine lost, throw away the last bead that it drew.</b> Put the other "
                "beads back in their boxes. If it won, put them all back."
            )
        ),
        text(
            _(
                "It only learns when it loses, so try your best to beat it. Try different first "
                "moves, and come back to any trick that worked."
            ),
            11.5,
        ),
    )


def _example(booklet: Booklet, brain: Brain, width: float) -> Flowable:
    """A box's picture, and the board after its last arrow has been followed."""
    _, game = booklet.language, brain.game
    position = game.label(_EXAMPLE)
    moves = game.moves(position)
    drawn = BEADS[len(moves) - 1]

    def paint(pen: Pen) -> None:
        after, under = pen.moved(width - _EXAMPLE_SIDE, 0), (_EXAMPLE_SIDE / 2, _EXAMPLE_SIDE + 4)
        board(pen, _EXAMPLE_SIDE, position)
        arrows(pen, _EXAMPLE_SIDE, moves, [bead.mark(_) for bead in BEADS])
        gives = _("Box {box} gives {bead}...", box=_EXAMPLE + 1, bead=drawn.one(_))
        pen.text(*under, gives, 8.5, fit=_EXAMPLE_SIDE + 4)
        board(after, _EXAMPLE_SIDE, game.play(position, moves[-1]))
        after.text(*under, _("...so it makes that move."), 8.5, fit=_EXAMPLE_SIDE)

    return booklet.picture(width, _EXAMPLE_SIDE + 7, paint)


def _labels(booklet: Booklet, brain: Brain) -> None:
    _ = booklet.language
    booklet.page(
        title(_("Labels")),
        text(_("Cut along the dashed lines. Each label fits a matchbox.")),
        gap(2),
        *labels.rows(booklet, label, brain, range(brain.game.boxes)),
        gap(5),
        text(_("The black pawns are the machine's, and the white ones are yours.")),
        labels.colour_key(BEADS, _),
        ruler=True,
    )


def _tally(booklet: Booklet) -> None:
    _ = booklet.language
    booklet.page(
        *tally.top(_("Tick one box for each game. Can you still win after 30 games?"), _),
        *tally.ticks(booklet, (_("Machine won"), _("Machine lost")), _GAMES, 20, 7),
        heading(_("Is it learning?")),
        text(_("Go up one when the machine wins, and down one when it loses.")),
        tally.graph(booklet, _GAMES, range(-10, 31), 0, 140),
    )
