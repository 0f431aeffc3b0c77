"""A folding card that says what a ready-made board's buttons do, and what its lights mean."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from host_sim.boards import READY_MADE, Button
from host_sim.chips.memory_flash import MemoryFlash
from host_sim.chips.strip import Pixel
from host_sim.drawing import beads
from host_sim.drawing.beads import Rgb
from host_sim.drawing.booklet import WIDTH, Booklet, gap, heading, text, title
from host_sim.drawing.pen import BOLD, FAINT, INK, REGULAR, SOFT, Pen, colour
from host_sim.games.registry import PROFILES
from host_sim.language import Language
from host_sim.language.button_words import button_words, mode_words
from host_sim.papers.kits import sign_meanings
from host_sim.papers.kits.legend import button, lock_words, story_words, white_words
from host_sim.papers.kits.sign_meanings import Meaning, Part
from host_sim.simulator import Simulator
from matchbox.controls import IDLE_MS, LEGENDS, MODES, RED, REST_MS, SIZES, WHITE
from matchbox.drivers import layout
from matchbox.drivers.lights import DIMMEST
from matchbox.engine.registry import KINDS
from matchbox.storage.settings import SETTINGS_FILE, defaults_of, layout_of
from matchbox.ui import colours

PANEL = (WIDTH / 2, 114.0)
_PADDING = 4.0
_INSIDE = PANEL[0] - 2 * _PADDING
_SMALL = 8.0  # points
_DOT = 0.95  # from one light of a sign to the next
_DARK: Rgb = (24, 26, 32)
# How each of the firmware's colours is printed, and the bead whose letter an ink saver gives it.
_INKS: dict[int, tuple[Rgb, str]] = {
    colours.RED: ((255, 70, 60), "red"),
    colours.BLUE: ((70, 140, 255), "blue"),
    colours.GREEN: ((40, 215, 110), "green"),
    colours.POISON: ((200, 100, 255), "violet"),
    colours.GOLD: ((255, 205, 40), "yellow"),
    colours.ORANGE: ((255, 140, 20), "orange"),
    colours.CYAN: ((40, 205, 215), ""),
    colours.BEAD: ((245, 230, 195), ""),
    colours.WHITE: ((255, 255, 255), ""),
}


def pocket_card(booklet: Booklet, board: str) -> list[Flowable]:
    _ = booklet.language
    panels = [[_buttons(booklet, board), _lights(booklet, board)]]
    if not READY_MADE[board].screen:
        panels.append([_in_play(booklet), _in_settings(booklet)])
    style = _plain(_PADDING, "TOP")
    style += [("BOX", (0, 0), (-1, -1), 0.15 * mm, colour(INK), 1, (4, 4))]
    style += [("INNERGRID", (0, 0), (-1, -1), 0.15 * mm, colour(FAINT))]
    return [
        title(_("Pocket card"), 16),
        text(_("Cut along the dashes, and fold along the grey lines.")),
        Table(panels, PANEL[0] * mm, PANEL[1] * mm, style=style),
    ]


def colour_key(_: Language) -> str:
    return _("1 is red, 2 is blue, 3 is green and M is white.")


def button_name(_: Language, which: Button) -> str:
    names = {"Left": _("Left"), "Right": _("Right"), "Up": _("Up"), "Down": _("Down")}
    return (names | {"Joystick": _("Joystick")}).get(which.name, which.name)


def light_mark(pen: Pen, x: float, y: float, slot: int, size: float) -> None:
    """A bead's number, the trouble light's exclamation mark, or the lock's padlock."""
    if slot < layout.BEADS or slot == layout.TROUBLE:
        pen.text(x, y, slot + 1 if slot < layout.BEADS else "!", size, BOLD)
    elif slot == layout.LOCK:
        unit = size / 7
        pen.box(x - 0.55 * unit, y - 1.1 * unit, 1.1 * unit, 1.6 * unit, radius=0.5 * unit)
        pen.box(x - 0.6 * unit, y + 0.1 * unit, 1.2 * unit, 0.6 * unit, 0.6 * unit)


def _buttons(booklet: Booklet, board: str) -> list[Flowable]:
    _, model, settings = booklet.language, READY_MADE[board], defaults_of(board)
    names = [button_name(_, each) for each in model.roles(settings).values()]

    def head(pen: Pen, which: int) -> None:
        button(pen, 2.6, 2.6, 2.4, which)
        pen.text(6, 2.6, names[which], _SMALL, BOLD, align="left", fit=15)

    heads = [booklet.picture(21, 5.2, partial(head, which=which)) for which in range(WHITE + 1)]
    rows: list[Sequence[object]] = [[heads[WHITE], *heads[:WHITE]]]
    for mode in MODES:
        doing = [button_words(each, _) for each in LEGENDS[mode]]
        if LEGENDS[mode] == SIZES:
            doing = [size if int(size) <= layout_of(settings).beads else "" for size in doing]
        rows.append([mode_words(mode, _), *doing])
    resting = _(
        "After {seconds} s alone, it rests to save its batteries. Any button wakes it.",
        seconds=(IDLE_MS + REST_MS) / 1000,
    )
    games = [_(profile.buttons) for profile in PROFILES.values() if profile.buttons]
    return [
        title("Matchbox Brain", 15),
        text(f"<b>{model.title}</b><br/>{colour_key(_)}", _SMALL),
        booklet.table(rows, [_INSIDE / 4] * 4, 6.2, _SMALL),
        *(
            text(words, _SMALL)
            for words in (f"{white_words(_)} {story_words(_)}", *games, lock_words(_), resting)
        ),
    ]


def _lights(booklet: Booklet, board: str) -> list[Flowable]:
    _, shape = booklet.language, layout_of(defaults_of(board))
    turn = _(
        "<b>Your turn.</b> Each light is a bead, and each button takes them as far as its colour. "
        "Whoever takes the purple one loses."
    )
    if READY_MADE[board].screen:
        box = _("<b>Its turn.</b> The last three lights are its box: more beads, more light.")
    else:
        box = _("<b>Its turn.</b> The box has a row for each colour of bead. It draws one.")
    squares = _("<b>A board game.</b> The buttons pick what is lit in their colours.")
    pitch = 23 / shape.down

    def paint(pen: Pen, pixels: list[Pixel]) -> None:
        pen.box(0, 0, shape.across * pitch + 1, shape.down * pitch + 1, fill=_DARK, radius=1)
        for at, pixel in enumerate(pixels):
            x, y = (0.5 + (each + 0.5) * pitch for each in divmod(at, shape.across)[::-1])
            _light(pen, x, y, pitch * 0.42, pixel)

    width = shape.across * pitch + 1
    rows = [
        [booklet.picture(width, 25.5, partial(paint, pixels=pixels)), text(words, _SMALL)]
        for pixels, words in zip(examples(board), (turn, box, squares), strict=True)
    ]
    widths = [(width + 3) * mm, (_INSIDE - width - 3) * mm]
    notes = (
        _("Between games, each light shows the colour that its box likes best."),
        _("Orange means no. An orange light that stays on, at the !, means trouble."),
    )
    return [
        heading(_("Lights"), 11),
        Table(rows, widths, style=_plain(0, "MIDDLE")),
        gap(1),
        *(text(words, _SMALL) for words in notes),
    ]


def examples(board: str) -> list[list[Pixel]]:
    """The real firmware's lights: on the visitor's turn, at an open box, and in a board game."""

    def started(game: str) -> Simulator:
        settings = f"board = {board}\ngame = {game}\nstarts = visitor\n"
        sim = Simulator(MemoryFlash({SETTINGS_FILE: settings.encode()}), oled=False)
        sim.press(RED)
        sim.until(lambda: sim.scene.phase == "visitor")
        sim.run(400)
        return sim

    sim = started(KINDS[0].name)
    turn = sim.strip.seen
    sim.press(RED)
    sim.until(lambda: sim.scene.odds)
    sim.run(400)
    return [turn, sim.strip.seen, started(KINDS[1].name).strip.seen]


def _light(pen: Pen, x: float, y: float, radius: float, pixel: Pixel) -> None:
    if not any(pixel):
        pen.circle(x, y, 0.12, 0.12, FAINT if pen.ink_saver else SOFT)
        return
    seen = [(channel / max(pixel)) ** 0.5 for channel in pixel]  # without the driver's gamma
    ink, bead = _INKS[min(_INKS, key=lambda each: dist(seen, _hue(each)))]
    faint = max(pixel) <= 2 * DIMMEST
    if faint:
        radius, ink = radius * 0.6, (ink[0] * 2 // 3, ink[1] * 2 // 3, ink[2] * 2 // 3)
    pen.circle(x, y, radius, 0.12, INK if pen.ink_saver else ink, ink)
    if pen.ink_saver and bead and not faint:
        pen.text(x, y, beads.named(bead).mark(pen.language), radius * 3.6, BOLD)


def _hue(paint: int) -> list[float]:
    channels = paint.to_bytes(3)
    return [channel / max(channels) for channel in channels]


def _in_play(booklet: Booklet) -> list[Flowable]:
    _ = booklet.language
    return [heading(_("Signs"), 11), _key(booklet, sign_meanings.in_play(_))]


def _in_settings(booklet: Booklet) -> list[Flowable]:
    _ = booklet.language
    sign, numbers = sign_meanings.troubles(_)
    causes = " · ".join(
        f"<b>{number}</b>\N{NO-BREAK SPACE}{why}" for number, why in numbers.items()
    )
    trouble = [[_sign(booklet, sign), text(_("<b>Trouble:</b> {causes}.", causes=causes), 7)]]
    return [
        heading(_("Settings"), 11),
        text(_("Blue goes to the next. Red and green change it, and white leaves."), _SMALL),
        _key(booklet, sign_meanings.in_settings(_)),
        gap(2),
        Table(trouble, [17.5 * mm, (_INSIDE - 17.5) * mm], style=_plain(0, "TOP")),
    ]


def _key(booklet: Booklet, meanings: list[Meaning]) -> Flowable:
    """In two columns."""
    cells: list[list[object]] = [[_sign(booklet, s), text(words, 7)] for s, words in meanings]
    half = (len(cells) + 1) // 2
    cells.append(["", ""])
    rows = [cells[at] + cells[half + at] for at in range(half)]
    widths = [17.5 * mm, (_INSIDE / 2 - 17.5) * mm] * 2
    style = [*_plain(0, "MIDDLE"), ("RIGHTPADDING", (1, 0), (1, -1), mm)]
    return Table(rows, widths, 7.1 * mm, style=style)


def _sign(booklet: Booklet, parts: list[Part]) -> Flowable:
    columns = sum(len(rows[0]) + 1 for rows, _paint in parts) - 1

    def paint(pen: Pen) -> None:
        pen.box(0, 0, 16, 6.6, 0.12, FAINT if pen.ink_saver else _DARK, _DARK, radius=0.8)
        left = 8 - (columns - 1) * _DOT / 2
        for rows, tint in parts:
            ink = INK if pen.ink_saver else _INKS[tint][0]
            for y, row in enumerate(rows):
                for x in (x for x, dot in enumerate(row) if dot == ord("#")):
                    spot = (left + x * _DOT, 1.4 + y * _DOT)
                    pen.line(spot, (spot[0] + 0.01, spot[1]), weight=_DOT * 0.92, ink=ink)
            left += (len(rows[0]) + 1) * _DOT

    return booklet.picture(16, 6.6, paint)


def _plain(padding: float, level: str) -> list[Any]:
    everywhere = (0, 0), (-1, -1)
    sides = ("LEFT", "RIGHT", "TOP", "BOTTOM")
    return [
        ("VALIGN", *everywhere, level),
        ("FONT", *everywhere, REGULAR),
        *((f"{side}PADDING", *everywhere, padding * mm) for side in sides),
    ]
