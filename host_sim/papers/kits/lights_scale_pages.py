"""True-size labels for the gadget's lights and buttons, from the firmware's own layout."""

from collections.abc import Sequence
from functools import partial

from reportlab.platypus import Flowable, KeepTogether

from host_sim.drawing import beads
from host_sim.drawing.booklet import HALF, WIDTH, Booklet, beside, gap, heading, text, title
from host_sim.drawing.pen import BLACK, BOLD, FAINT, INK, SOFT, WASH, Pen
from host_sim.drawing.style import Style
from host_sim.games.registry import PROFILES
from host_sim.language import Language
from host_sim.language.button_words import button_words, mode_words
from host_sim.papers.kits.legend import button, legend, lock_note
from matchbox.controls import BUTTON_NAMES, LEGENDS, MODES, WHITE
from matchbox.drivers import layout
from matchbox.engine.registry import KINDS

_PIECES_A_METRE = 6  # so a piece holds a whole number of pixels at every density
_LANE, _TAB = 12.0, 16.0  # for the strip to lie in, and for glue
_CROWDED = 10.0  # lights that are closer than this have their names turned on end
_BORDER = 5.0  # round a panel overlay
_BAR = range(layout.BAR, layout.BAR + layout.BAR_LIGHTS)


def scale_kit(
    densities: Sequence[int], pitch: float, style: Style, length: int = layout.STRIP_PIXELS
) -> bytes:
    _ = style.language
    booklet = Booklet(_("Scale and legend"), style)
    strip = layout.Layout("strip", length)
    for density in densities:
        _strip(booklet, density, strip)
    _panel(booklet, pitch)
    _buttons(booklet, strip.beads)
    return booklet.pdf()


def _status(_: Language) -> dict[int, str]:
    """The name of each status light, by its slot."""
    modes = {layout.MODE + n: mode_words(mode, _) for n, mode in enumerate(MODES)}
    modes[layout.MODE + MODES.index("train")] = _.pgettext("a mode, in seven letters", "Train")
    return modes | {layout.LOCK: _("Lock"), layout.TROUBLE: _("Trouble")}


def _strip(booklet: Booklet, density: int, strip: layout.Layout) -> None:
    _ = booklet.language
    slots = [slot for slot in strip.slots() if slot != layout.SPARE]
    each, pitch = density // _PIECES_A_METRE, 1000 / density
    story = [
        title(_("Scale for {density} lights a metre", density=density)),
        text(
            _(
                "This is your scale if the lights are <b>{pitch} mm</b> apart. Cut on the dashed "
                "lines, and glue each piece over the tab of the one before, on a length of card or "
                "wood. Lay the lights on the squares, with the data input (DIN) at number 1.",
                pitch=_.number(pitch, 1),
            )
        ),
    ]
    if strip.is_short:
        story.append(
            text(
                _(
                    "A strip of {count} has room for piles of up to {pile} beads. Its "
                    "last eight lights are also the bar, when there is a box, an offer or training "
                    "to show.",
                    count=strip.count,
                    pile=strip.beads,
                )
            )
        )
    elif strip.count > len(slots):
        story.append(
            text(
                _("The gadget uses the first {count} lights. The rest stay dark.", count=len(slots))
            )
        )
    for piece, first in enumerate(range(0, len(slots), each)):
        last = first + each >= len(slots)
        name = chr(ord("A") + piece)
        paint = partial(_piece, slots[first : first + each], strip.is_short, pitch, name, last)
        story += [gap(3), booklet.picture(WIDTH, _height(pitch), paint)]
    booklet.page(*story, ruler=True)


def _height(pitch: float) -> float:
    return 33.0 if pitch < _CROWDED else 26.0


def _piece(
    slots: Sequence[int], short: bool, pitch: float, name: str, last: bool, pen: Pen
) -> None:
    _, status = pen.language, _status(pen.language)
    length, height, middle = len(slots) * pitch, _height(pitch), _LANE + 5.5
    pen.text(3, height / 2, name, 12, BOLD, SOFT)
    pen = pen.moved(8, 0)
    pen.cut(0, 0, length + (0 if last else _TAB), height)
    pen.line((0, _LANE), (length, _LANE), ink=FAINT)
    if not last:
        pen.line((length, 0), (length, height), ink=SOFT)
        glue = _("glue {piece}\non here", piece=chr(ord(name) + 1))
        for line, words in enumerate(glue.splitlines()):
            pen.text(length + _TAB / 2, 11 + 4 * line, words, 8, ink=SOFT)
    for pixel, slot in enumerate(slots):
        x = (pixel + 0.5) * pitch
        pen.box(x - 2.5, _LANE / 2 - 2.5, 5, 5, ink=FAINT, fill=WASH)
        if slot < layout.BEADS:
            pen.text(x, middle, slot + 1, min(24, 1.7 * pitch), BLACK)
        elif slot in status and pitch < _CROWDED:
            pen.text_upwards(x, _LANE + 8, status[slot], 11, BOLD, fit=14)
        elif slot in status:
            pen.text(x, middle, status[slot], 14, BOLD, fit=0.9 * pitch)
        if slot == 0 and pitch < _CROWDED:
            pen.text_upwards(x, height - 7, _("poison"), 9, BOLD, fit=11)
        elif slot == 0:
            pen.text(x, height - 2.8, _("poison"), 8, BOLD)
    _bar(slots, short, pitch, pen)


def _bar(slots: Sequence[int], short: bool, pitch: float, pen: Pen) -> None:
    """A bracket, which may run over several pieces. On a short strip it is under other names."""
    whole, y = (layout.SHARED, _height(pitch) - 4.5) if short else (_BAR, _LANE + 2.5)
    bar = [pixel for pixel, slot in enumerate(slots) if slot in whole]
    if not bar:
        return
    left, right = bar[0] * pitch, (bar[-1] + 1) * pitch
    pen.line((left, y), (right, y), weight=0.4)
    for end, x in ((whole[0], left), (whole[-1], right)):
        if end in slots:
            pen.line((x, y), (x, y - 1.8), weight=0.4)
    if whole[len(whole) // 2] not in slots:
        return
    _, middle, room = pen.language, (left + right) / 2, right - left
    if short:
        pen.text(middle, y + 2.3, _("also the bar"), 8, fit=room)
    else:
        pen.text(middle, y + 3.5, _("Play: latest games (bright: brain won)"), 11, BOLD, fit=room)
        pen.text(middle, y + 8, _("or the open box. Other modes: generation"), 9, fit=room)


def _panel(booklet: Booklet, pitch: float) -> None:
    side = layout.PANEL_SIDE * pitch + 2 * _BORDER
    _, overlays = booklet.language, []
    for board in (False, True):
        games = _.all_of(
            PROFILES[kind.name].game_title(_) for kind in KINDS if kind.needs_board == board
        )
        picture = booklet.picture(side, side, partial(_overlay, pitch, board))
        overlays.append([heading(games), picture])
    booklet.page(
        title(_("Overlays for the {size} panel", size="8 \N{MULTIPLICATION SIGN} 8")),
        text(
            _(
                "These are for lights <b>{pitch} mm</b> apart: {span} mm from the middle of the "
                "first in a row to the middle of the last. If yours differ, divide that distance "
                "by 7, and make these pages again with that size for your panel.",
                pitch=pitch,
                span=7 * pitch,
            )
        ),
        text(
            _(
                "Print on tracing paper or thin plain paper, so that the light glows through. "
                "Number 1 goes at the top left, as visitors see it, however your panel is wired."
            )
        ),
        *([beside(*overlays)] if side <= HALF else [KeepTogether(each) for each in overlays]),
        ruler=True,
    )


def _overlay(pitch: float, board: bool, pen: Pen) -> None:
    _, status = pen.language, _status(pen.language)
    side = layout.PANEL_SIDE * pitch
    pen.cut(0, 0, side + 2 * _BORDER, side + 2 * _BORDER)
    pen = pen.moved(_BORDER, _BORDER)
    squares: dict[int, list[tuple[float, float]]] = {}
    for place, slot in enumerate(layout.Layout("panel").slots(board)):
        row, column = divmod(place, layout.PANEL_SIDE)
        x, y = column * pitch, row * pitch
        if slot == layout.GAP:
            continue
        if board and slot < layout.BEADS:
            squares.setdefault(slot // 4, []).append((x, y))
            continue
        pen.box(x + 0.3, y + 0.3, pitch - 0.6, pitch - 0.6, ink=FAINT, radius=1)
        x, y = x + pitch / 2, y + pitch / 2
        if slot < layout.BEADS:
            pen.text(x, y, slot + 1, 1.4 * pitch, BLACK)
        elif slot in status:
            pen.text(x, y, status[slot], pitch, BOLD, fit=pitch - 0.9)
        else:
            pen.text(x, y, _("bar"), 0.9 * pitch, ink=SOFT, fit=pitch - 0.9)
    for corners in squares.values():
        pen.box(*min(corners), 2 * pitch, 2 * pitch, 0.5, INK, radius=1)
    if board:
        for which in range(WHITE):
            along = (3 * which + 1) * pitch
            button(pen, along, -_BORDER / 2, 2, which)
            button(pen, -_BORDER / 2, along, 2, which)


def _buttons(booklet: Booklet, longest: int) -> None:
    _ = booklet.language
    doing = [*(button_words(each, _) for each in LEGENDS["play"]), _("mode")]

    def tags(width: float, pen: Pen) -> None:
        for which, words in enumerate(doing):
            pen.cut(which * width, 0, width, 1.1 * width)
            x = (which + 0.5) * width
            button(pen, x, 0.38 * width, 0.27 * width, which)
            pen.text(x, 0.8 * width, words, 0.55 * width, BOLD, fit=0.9 * width)
            colour = beads.named(BUTTON_NAMES[which]).word(_)
            pen.text(x, 0.98 * width, colour, 0.44 * width, ink=SOFT)

    def sizes(*widths: float) -> Flowable:
        pictures = [[booklet.picture(4 * w, 1.1 * w, partial(tags, w))] for w in widths]
        return beside(*pictures, widths=[4 * width for width in widths])

    booklet.page(
        title(_("The buttons")),
        *legend(booklet, longest),
        heading(_("Tags to stick beside the buttons, in two sizes")),
        sizes(28, 16),
        gap(10),
        booklet.picture(WIDTH, 1, lambda pen: pen.cut_along((0, 0), (WIDTH, 0))),
        heading(_("For the exhibitor: cut this off, and keep it from visitors")),
        lock_note(_),
    )
