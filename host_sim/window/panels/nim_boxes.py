"""Nim's matchboxes, four to a row or eight, so that the pattern they learn lines up in columns."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect

from host_sim.fonts import BLACK as HEAVY
from host_sim.fonts import BOLD
from host_sim.games.nim.profile import BEADS
from host_sim.window import narration
from host_sim.window.canvas import CENTRE, RIGHT, Canvas, Point
from host_sim.window.panels import marks
from host_sim.window.theme import BLACK, BRASS, CARD, GREY, INK, PAPER, SOFT, TEXT, WHITE, mix
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from matchbox.engine.nim import TAKES
from matchbox.engine.tint import FULL, tint

_PATTERN = len(TAKES) + 1
_MOST_ROWS = 6


def caption(ui: Ui, at: Point) -> None:
    left, middle = at
    left += ui.text("One box for each size of pile.", at, 14, SOFT) + 14
    for bead, take in zip(BEADS, TAKES, strict=True):
        ui.bead((left + 6, middle), 6, bead.rgb)
        left += ui.text(f"{bead.name} takes {take}", (left + 16, middle), 14, SOFT) + 28


def draw(ui: Ui, area: FRect, view: View, counts: list[tuple[int, ...]]) -> None:
    game, opened, changes = view.sight.game, view.open_box, view.changes()
    places = _places(area, len(counts))
    for box, place in enumerate(places):
        if box == opened and view.sight.colour is None and view.motion < 1:
            place = place.move(3 * math.sin(view.motion * 10 * math.pi), 0)
        pile, picked = game.label(box), box == view.choices.picked
        spot = Spot(f"box {box}", places[box], partial(setattr, view.choices, "picked", None))
        if ui.add(spot) or picked:
            spot.title = f"Box {pile}: used when {pile} beads are left"
            spot.hint = narration.nim_box(view, box, counts[box])
        if box == opened or spot.title:
            ui.box(place.inflate(7, 7), BRASS if box == opened else TEXT, 7)
        legal = len(game.legal_colours(box))
        picture = matchbox(ui.px(place.w), ui.px(place.h), ui.scale, pile, counts[box][:legal])
        picture.set_alpha(255 if box == opened or spot.title else round(255 - 85 * view.shade))
        ui.stamp(picture, place.center)
    for box, (colour, added, _) in changes.items():
        radius = min(places[box].h * 0.15, 10)
        corner = places[box].move(radius * 0.2, radius * 0.4).topleft
        marks.changed(ui, corner, radius, BEADS[colour], added)
    if opened is not None and view.sight.colour is not None:
        _action(ui, places[opened], view, view.sight.colour, changes.get(opened))


def _action(
    ui: Ui, place: FRect, view: View, colour: int, change: tuple[int, int, bool] | None
) -> None:
    row, bead = _row(place, colour), BEADS[colour]
    home = (row.x + row.w * 0.4, row.centery)
    if view.sight.phase != "lesson":
        lift = view.motion * (2 - view.motion)
        centre = (home[0], home[1] + (place.top - 6 - home[1]) * lift)
        marks.held_bead(ui, centre, 5 + round(10 * lift), bead, str(TAKES[colour]))
    elif change:
        marks.flying_bead(ui, home, 5, bead, change[1], view.motion)


def _places(area: FRect, count: int) -> list[FRect]:
    groups = math.ceil(count / _PATTERN / _MOST_ROWS)
    across = groups * _PATTERN
    rows = math.ceil(count / across)
    gap, aisle = (14, 0) if groups == 1 else (7, 12)
    width = (area.w - 6 - gap * (across - 1) - aisle * (groups - 1)) / across
    drop = 12 if rows <= 3 else 5
    height = min((area.h - drop * (rows - 1)) / rows, width * 0.58)
    top = area.centery - (rows * (height + drop) - drop) / 2
    return [
        FRect(
            area.x + 3 + column * (width + gap) + column // _PATTERN * aisle,
            top + row * (height + drop),
            width,
            height,
        )
        for row, column in (divmod(box, across) for box in range(count))
    ]


def _sleeve(place: FRect) -> FRect:
    return FRect(place.topleft, (place.w * (0.33 if place.w > 130 else 0.41), place.h))


def _row(place: FRect, colour: int) -> FRect:
    """The part of the tray where the beads of one colour lie."""
    rim, left = 1.5 + place.h * 0.055, _sleeve(place).right + place.w * 0.025
    height = (place.h - 2 * rim) / len(TAKES)
    return FRect(left, place.y + rim + colour * height, place.right - left - rim - 5, height)


@lru_cache(maxsize=256)
def _shell(
    width: int, height: int, scale: float, pile: int, favourite: int, level: int
) -> pygame.Surface:
    """Half open: a sleeve in the colour of its favourite move, and an empty tray."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    pen, place = Canvas(surface, scale), FRect(0, 0, width / scale, height / scale)
    sureness = 0.35 + 0.65 * level / FULL if level else 0
    colour = mix(GREY, BEADS[favourite].rgb, sureness)
    card = mix(PAPER, BEADS[favourite].rgb, 0.2 * sureness)
    sleeve, tray = _sleeve(place), place.inflate(0, -place.h * 0.05)
    pen.box(tray, mix(card, INK, 0.3), 4)
    pen.box(tray.inflate(-place.h * 0.06, -place.h * 0.06), card, 3)
    pen.fill(
        FRect(sleeve.right - 2, tray.y + 1, 2 + place.w * 0.018, tray.h - 2), mix(card, INK, 0.3)
    )
    pen.box(sleeve, colour, 4, mix(colour, WHITE, 0.18))
    striker = FRect(sleeve.x + 3, sleeve.bottom - 2 - place.h * 0.07, sleeve.w - 6, place.h * 0.06)
    pen.box(striker, mix(colour, BLACK, 0.45), 1)
    size = min(place.h * 0.46, sleeve.w * 0.58)
    pen.text(str(pile), (sleeve.centerx, place.h * 0.32), size, WHITE, HEAVY, CENTRE)
    verdict = f"take {TAKES[favourite]}" if level else "?"
    small = min(max(place.h * 0.2, 11), 15)
    pen.label(verdict, (sleeve.centerx, place.h * 0.69), small, WHITE, sleeve.w - 3)
    return surface


@lru_cache(maxsize=256)
def matchbox(
    width: int, height: int, scale: float, pile: int, counts: tuple[int, ...]
) -> pygame.Surface:
    favourite, level = tint(counts)
    surface = _shell(width, height, scale, pile, favourite if level else 0, level).copy()
    pen, place = Canvas(surface, scale), FRect(0, 0, width / scale, height / scale)
    for index, count in enumerate(counts):
        row = _row(place, index)
        size = min(row.h * 0.98, row.w * 0.28, 17)
        ink = INK if count else mix(PAPER, CARD, 0.55)
        pen.text(str(count), row.midright, size, ink, BOLD, RIGHT)
        row.w -= pen.measure(str(max(*counts, 10)), size, BOLD) + 2
        _heap(pen, row, count, max(counts), index)
    return surface


def _heap(pen: Canvas, row: FRect, count: int, most: int, colour: int) -> None:
    """Every bead while they fit. Then they crowd together, and at last only keep in proportion."""
    radius = min(row.h * 0.44, row.w * 0.22, 7.5)
    span = row.w - 2 * radius
    layers = 2 if row.h > 20 and most * 1.6 * radius > span + 2 * radius else 1
    fits = layers * (int(span / (radius * (1.1 if span > 40 else 0.7))) + 1)
    shown = math.ceil(count * fits / most) if most > fits else count
    pitch = min(2.1 * radius / layers, span / max(min(most, fits) - 1, 1))
    for bead in range(shown):
        sag = (bead % 2 - 0.5) * (row.h - 2 * radius - 1) * (layers - 1)
        pen.bead((row.x + radius + bead * pitch, row.centery + sag), radius, BEADS[colour].rgb)
