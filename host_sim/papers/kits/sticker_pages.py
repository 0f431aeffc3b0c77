"""For a ready-made board: true-size numbers for its lights, and stickers for its buttons."""

from collections.abc import Sequence
from functools import partial

from reportlab.platypus import Flowable

from host_sim.boards import READY_MADE
from host_sim.boards.drawings import light_places, numbered_edges
from host_sim.drawing.booklet import WIDTH, Booklet, gap, heading, text, title
from host_sim.drawing.pen import BOLD, FAINT, INK, SOFT, WASH, Pen
from host_sim.drawing.style import Style
from host_sim.papers.kits.legend import button
from host_sim.papers.kits.pocket_card import button_name, colour_key, light_mark, pocket_card
from matchbox.controls import BUTTON_NAMES
from matchbox.storage.settings import defaults_of, layout_of

STICKER = 9.0  # across; a cap is about 12
# Where the places are not known exactly, a frame is printed for each of these lengths of row.
ROW_LENGTHS = range(38, 49, 2)
_SETS = 3  # of whatever is small enough to be lost or cut badly
_TOP, _SIDE = 4.0, 5.0  # of a frame


def sticker_kit(boards: Sequence[str], style: Style) -> bytes:
    booklet = Booklet(style.language("Stickers and pocket card"), style)
    for board in boards:
        booklet.page(*_labels(booklet, board), ruler=True)
        booklet.page(*pocket_card(booklet, board))
    return booklet.pdf()


def _labels(booklet: Booklet, board: str) -> list[Flowable]:
    _, model = booklet.language, READY_MADE[board]
    if model.is_measured:
        how = _(
            "Cut out one square, lay it over the lights with 1 at the top left, and tape its "
            "edges. Use thin white paper, so that each light can shine through its own number."
        )
        numbers = booklet.picture(WIDTH, 31, partial(_overlays, board=board))
    else:
        how = _(
            "Measure from the middle of the first light to the middle of the last in the top row. "
            "Cut out the frame with the nearest length, and stick it round the lights."
        )
        numbers = booklet.picture(WIDTH, 86, partial(_frames, board=board))
    return [
        title(_("Stickers for the {board}", board=model.title), 20),
        text(
            _(
                "Switch it off first. Use plain paper or paper labels, and never foil. "
                "The picture shows where everything goes."
            )
        ),
        gap(2),
        booklet.picture(WIDTH, model.size[1] + 1, partial(_in_place, board=board)),
        heading(_("Buttons")),
        text(_("Cut out one set, and stick each on its button. The others are spares.")),
        text(colour_key(_)),
        booklet.picture(WIDTH, STICKER + 3, _stickers),
        heading(_("Lights")),
        text(how),
        gap(1),
        numbers,
    ]


def _in_place(pen: Pen, board: str) -> None:
    model, _ = READY_MADE[board], pen.language
    pen = pen.moved((WIDTH - model.size[0]) / 2, 0)
    width, height = model.size
    pen.box(0, 0, width, height, 0.3, fill=WASH, radius=3 if model.screen else height / 3)
    if model.screen:
        (x, y), (width, height) = model.screen
        pen.box(x - width / 2 - 2, y - height / 2 - 2, width + 4, height + 4, ink=SOFT, radius=1)
        pen.text(x, y, _("Screen"), 8, ink=SOFT, fit=width)
    roles = list(model.roles(defaults_of(board)).values())
    for each in model.buttons:
        (x, y), side = each.centre, each.width - 1
        rounding = side / 2 if each.is_round else 1.5
        pen.box(x - side / 2, y - side / 2, side, side, ink=SOFT, fill=FAINT, radius=rounding)
        if each in roles:
            button(pen, x, y, STICKER / 2, roles.index(each))
        above = each not in roles or (each.is_round and each.width < 2 * STICKER)
        level = y + (side / 2 + 2) * (-1 if above else 1)
        pen.text(x, level, button_name(_, each), 7, BOLD, fit=side)
    shape, (left, top) = layout_of(defaults_of(board)), model.first_light
    across = (model.last_light[0] - left) / (shape.across - 1)
    if model.is_measured:
        _overlay(pen.moved(left, top), board, cut=False)
    else:
        _frame(pen.moved(left, top), board, across, cut=False)
        for x, y in light_places(board):
            pen.box(x - 1, y - 1, 2, 2, 0.12, SOFT)


def _stickers(pen: Pen) -> None:
    side = STICKER + 2
    for each in range(_SETS):
        for which in range(len(BUTTON_NAMES)):
            left = each * WIDTH / _SETS + which * (side + 2)
            button(pen, left + side / 2, 1 + side / 2, STICKER / 2, which)


def _overlays(pen: Pen, board: str) -> None:
    for each in range(_SETS):
        _overlay(pen.moved(4 + each * WIDTH / _SETS, 4), board, cut=True)


def _overlay(pen: Pen, board: str, cut: bool) -> None:
    """From the middle of the first light. It has no holes: the lights are too small to cut for."""
    places = light_places(board)
    (left, top), (right, bottom), margin = places[0], places[-1], 3.2
    edges = (-margin, -margin, right - left + 2 * margin, bottom - top + 2 * margin)
    if cut:
        pen.cut(*edges)
    else:
        pen.box(*edges, fill=(255, 255, 255))
    for (x, y), slot in zip(places, layout_of(defaults_of(board)).picture(), strict=True):
        pen.circle(x - left, y - top, 2.25, 0.12, FAINT)
        light_mark(pen, x - left, y - top, slot, 7)


def _frames(pen: Pen, board: str) -> None:
    _, shape = pen.language, layout_of(defaults_of(board))
    for at, length in enumerate(ROW_LENGTHS):
        here = pen.moved(_SIDE + 3 + at % 3 * WIDTH / 3, _TOP + 3 + at // 3 * 43)
        _frame(here, board, length / (shape.across - 1), cut=True)
        here.line((0, 7), (0, 9), (0, 8), (length, 8), (length, 7), (length, 9), ink=SOFT)
        here.text(length / 2, 12, f"{length} mm", 11, BOLD)
        here.text(length / 2, 18, _("Cut this part away."), 7.5, ink=SOFT, fit=length)


def _frame(pen: Pen, board: str, pitch: float, cut: bool) -> None:
    """From the middle of the first light. It is open below, where the Pico is."""
    shape = layout_of(defaults_of(board))
    near = -pitch / 2 - 0.3
    right, bottom = (shape.across - 1) * pitch - near, (shape.down - 0.5) * pitch
    corners = [
        (near, bottom),
        (near, near),
        (right, near),
        (right, bottom),
        (right + _SIDE, bottom),
    ]
    corners += [(right + _SIDE, near - _TOP), (near - _SIDE, near - _TOP), (near - _SIDE, bottom)]
    if cut:
        pen.line(*corners, corners[0], weight=0.15, ink=INK, dash=(1, 1))
    else:
        pen.shape(*corners, fill=(255, 255, 255))
    above, beside = numbered_edges(shape.across, shape.beads)
    for column, number in enumerate(above):
        pen.text(column * pitch, near - _TOP / 2, number, 6, BOLD, fit=pitch - 0.6)
    for row, number in enumerate(beside, 1):
        pen.text(near - _SIDE / 2, row * pitch, number, 6, BOLD)
    for row, slot in enumerate(shape.picture()[shape.across - 1 :: shape.across]):
        if slot >= shape.beads:
            light_mark(pen, right + _SIDE / 2, row * pitch, slot, 6)
