"""The cover's pages: how to make it, and its four pieces at their true size."""

from collections.abc import Callable
from functools import partial

from reportlab.platypus import Flowable

from host_sim.boards.wiring import tabletop
from host_sim.drawing.booklet import WIDTH, Booklet, beside, gap, heading, steps, text, title
from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, Pen
from host_sim.drawing.style import Style
from host_sim.language.button_words import button_words
from host_sim.papers.kits.cover_shape import LARGE_SCREEN, TAB, Cover
from host_sim.papers.kits.folding import Piece, Point, bounds, middle, rectangle
from host_sim.papers.kits.legend import button
from matchbox.controls import LEGENDS, WHITE
from matchbox.drivers.wiring import PINS

_CUT = 0.3
_BACKWARDS, _FORWARDS = (2.5, 1.5), (0.01, 1.2)  # dashes, and dots
_PICTURE_WIDTH = 135


def cover_kit(style: Style) -> bytes:
    _ = style.language
    cover = Cover(tabletop.plan(_, PINS))
    booklet = Booklet(_("Cover for the gadget"), style)
    _instructions(booklet, cover)
    hood, left, right, cheek = (cover.pieces[letter] for letter in "ABCD")
    booklet.page(
        heading(_("A: the back, the top and the front")),
        _piece(booklet, hood, partial(_hood_words, cover)),
        ruler=True,
    )
    booklet.page(
        heading(_("B: the left end, with an arch for the USB cable")),
        _piece(booklet, left, partial(_letter, "B", cover.height)),
        heading(_("C: the right end, with a slot for the lights' lead")),
        _piece(booklet, right, partial(_letter, "C", cover.height)),
        heading(_("D: the small wall beside the red button")),
        _piece(booklet, cheek, partial(_letter, "D", cover.height - cover.deck)),
        ruler=True,
    )
    return booklet.pdf()


def _instructions(booklet: Booklet, cover: Cover) -> None:
    _ = booklet.language
    booklet.page(
        title(_("Cover for the gadget")),
        text(
            _(
                "It keeps fingers away from the wires of the tabletop gadget, and keeps small "
                "parts in. Print pages 2 and 3 on thin card, or glue them to a cereal box. You "
                "need scissors, a ruler, glue, tape, and an adult with a craft knife."
            )
        ),
        beside(
            [booklet.picture(_PICTURE_WIDTH, 102, partial(_folded, cover))],
            [booklet.picture(50, 72, _key)],
            widths=(_PICTURE_WIDTH, 50),
        ),
        gap(3),
        *steps(
            _("Run an empty ballpoint pen along each dashed and dotted line, to score it."),
            _(
                "Cut along the solid lines. Cut out the four squares for the buttons, and the "
                "slit to their left. Cut out the window only if you have a screen: for a 1.3 "
                "inch one, cut on the grey line round it."
            ),
            _(
                "Fold down the back and the front of A. Push in the corner with the four "
                "squares, so that it makes a low step."
            ),
            _(
                "Fold the tabs. Glue D into the gap beside the step, with its tabs hidden inside. "
                "Then glue B and C over the tabs at the ends of A."
            ),
            _(
                "Unplug the gadget. Tape the screen under its window, with its pins towards "
                "the back. Tape the terminal block down behind the breadboard, on the right."
            ),
            _(
                "Bend the wires towards the back, away from the buttons and the yellow fuse. "
                "Plug the USB cable into the Pico, and lower the cover over it."
            ),
            _("Tape the cover's two feet and both cables to the tray that the gadget stands on."),
        ),
        text(_("<b>Check:</b> each button clicks, and you can see no bare metal.")),
        booklet.notice(
            _(
                "<b>An adult must stay with the gadget while it is plugged in.</b> It is not a "
                "toy. The buttons' caps can be pulled off and swallowed, so keep it from children "
                "under three. Never use foil or metallic card. Unplug it if anything gets hot."
            )
        ),
    )


def _key(pen: Pen) -> None:
    _ = pen.language
    lines = {
        _("Cut"): (),
        _("Fold away from you"): _BACKWARDS,
        _("Fold towards you"): _FORWARDS,
    }
    for row, (words, dash) in enumerate(lines.items()):
        y = 20 + 14 * row
        pen.line((0, y), (40, y), weight=_CUT, dash=dash)
        pen.text(0, y + 4, words, 10, align="left", fit=50)


def _folded(cover: Cover, pen: Pen) -> None:
    seen = cover.seen(_PICTURE_WIDTH)
    for shapes in seen.values():
        for shape in shapes:
            _outline(pen, shape)
    for which, hole in enumerate(seen["deck"][1:]):
        button(pen, *middle(hole), 2.4, which)
    for letter, face, right, down in (("A", "front", -22, -6), ("C", "right end", 8, -6)):
        x, y = middle(seen[face][0])
        pen.text(x + right, y + down, letter, 14, BLACK)
    pen.text(*middle(seen["cheek"][0]), "D", 14, BLACK)


def _piece(booklet: Booklet, piece: Piece, words: Callable[[Pen], None]) -> Flowable:
    (left, top), (_right, bottom) = bounds(at for face in piece.faces for at in face.corners)

    def paint(pen: Pen) -> None:
        pen = pen.moved(-left, 2 - top)
        for edge in piece.cuts():
            pen.line(*edge, weight=_CUT)
        for forwards, dash in ((False, _BACKWARDS), (True, _FORWARDS)):
            for edge in piece.folds(forwards):
                pen.line(*edge, weight=_CUT, dash=dash)
        for face in piece.faces:
            for hole in face.holes:
                _outline(pen, hole)
                pen.line(hole[0], hole[2], ink=FAINT)
                pen.line(hole[1], hole[3], ink=FAINT)
            if face.name == TAB and not pen.ink_saver:
                pen.wash(*face.corners, ink=SOFT)
        words(pen)

    return booklet.picture(WIDTH, bottom - top + 6, paint)


def _hood_words(cover: Cover, pen: Pen) -> None:
    _ = pen.language
    frame = rectangle(*cover.screen, *LARGE_SCREEN)
    pen.line(*frame, frame[0], ink=FAINT)
    x, room = cover.beside / 2, cover.beside - 12
    pen.text(x, cover.depth - 26, "Matchbox Brain", 30, BLACK, fit=room)
    pen.text(x, cover.depth - 14, _("Can you beat a box of beads?"), 15, fit=room)
    for which, cap in enumerate(cover.caps):
        x, y = cover.button_at(cap)
        button(pen, x, y + 13, 3.6, which)
        words = _("mode") if which == WHITE else button_words(LEGENDS["play"][which], _)
        pen.text(x, y + 21, words, 11, BOLD, fit=16)


def _letter(letter: str, bottom: float, pen: Pen) -> None:
    pen.text(4, bottom - 4, letter, 9, BOLD, SOFT)


def _outline(pen: Pen, corners: list[Point]) -> None:
    pen.line(*corners, corners[0], weight=_CUT)
