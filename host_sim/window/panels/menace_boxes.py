"""MENACE's matchboxes: one open and turned to match the board, and a shelf of all the others."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect

from host_sim import beads, explain
from host_sim.fonts import BLACK as HEAVY
from host_sim.games.menace.profile import BEADS
from host_sim.window import narration
from host_sim.window.canvas import CENTRE, RIGHT, Canvas, Point, squares
from host_sim.window.panels import marks
from host_sim.window.theme import (
    BRASS,
    GREY,
    INK,
    KRAFT,
    PAPER,
    POISON,
    SOFT,
    TEXT,
    WELL,
    WHITE,
    mix,
)
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from host_sim.words import counted, percent
from matchbox.engine.noughts import VIEWS, mark

_OPEN_WIDTH = 226
_KEY = "Darker purple: more likely.   Dull box: never opened.   Black box: empty."


def caption(ui: Ui, at: Point) -> None:
    ui.text("One box for each board. Each colour of bead stands for a square.", at, 14, SOFT)


def draw(ui: Ui, area: FRect, view: View, counts: list[tuple[int, ...]]) -> None:
    game, choices = view.sight.game, view.choices
    groups: list[list[int]] = [[] for _ in game.rules.start]
    for box in range(game.boxes):
        groups[game.stage(box)].append(box)
    boxes, changes = groups[choices.group], view.changes()
    shelf = FRect(area.x + _OPEN_WIDTH + 16, area.y + 38, area.w - _OPEN_WIDTH - 16, area.h - 38)

    def browse(group: int) -> None:
        choices.group, choices.picked = group, None

    names = [f"Move {n}: {counted(len(g), 'box', 'boxes')}" for n, g in enumerate(groups, 1)]
    ui.tabs("group", FRect(shelf.x, area.y, shelf.w, 30), names, choices.group, browse)

    shown = next((box for box in boxes if ui.hover == f"box {box}"), choices.picked)
    if shown is None:
        recent = (box for box in (view.open_box, *_played(view)) if box in boxes)
        shown = next(recent, None) or boxes[0]
    ui.text(_KEY, (shelf.centerx, shelf.bottom - 6), 12, SOFT, align=CENTRE)
    shelf.h -= 18
    if len(boxes) == 1:  # the first move leaves room for a placard
        placard = FRect(shelf.x + 210, shelf.y + 12, shelf.w - 216, shelf.h - 16)
        _placard(ui, placard)
        shelf.w = 190
    places = dict(zip(boxes, _places(shelf, len(boxes)), strict=True))
    for box, place in places.items():
        ui.add(Spot(f"box {box}", place.inflate(3, 3), partial(setattr, choices, "picked", box)))
        if box == shown:
            ui.box(
                place.inflate(6, 6), BRASS if box == view.open_box else WHITE, place.w * 0.06 + 3
            )
        used = view.past().opened[box] > 0
        picture = small_box(ui.px(place.w), ui.scale, game.label(box), counts[box], used)
        ui.stamp(picture, place.center)
    for box in changes.keys() & places.keys():
        marks.badge(ui, places[box].topright, changes[box][1], 11)
    _opened(ui, FRect(area.topleft, (_OPEN_WIDTH, area.h)), view, shown, counts[shown])


def _placard(ui: Ui, area: FRect) -> None:
    for paragraph in explain.BY_KEY["menace-rules"].paragraphs:
        area.y = ui.paragraph(paragraph, area, 15, SOFT) + 10


def _played(view: View) -> dict[int, tuple[int, Sequence[int]]]:
    """The boxes opened so far in the game on the table, with each one's board and way up."""
    sight, played = view.sight, {}
    position = sight.game.start
    for move in sight.moves if view.live else ():
        if opened := sight.game.box(position):
            played[opened[0]] = (position, opened[1])
        position = sight.game.play(position, move)
    return played


def _places(area: FRect, count: int) -> list[FRect]:
    pitch, across = max(
        (min(area.w / across, area.h / math.ceil(count / across), 170), across)
        for across in range(1, count + 1)
    )
    left = area.centerx - across * pitch / 2
    top = area.centery - math.ceil(count / across) * pitch / 2
    gap = max(pitch * 0.1, 3)
    return [
        FRect(left + n % across * pitch, top + n // across * pitch, pitch, pitch).inflate(
            -gap, -gap
        )
        for n in range(count)
    ]


def _opened(ui: Ui, area: FRect, view: View, box: int, counts: Sequence[int]) -> None:
    sight, total = view.sight, sum(counts)
    position, way = _played(view).get(box, (sight.game.label(box), VIEWS[0]))
    active = box == view.open_box
    side = min(area.w - 20, area.h - 96)
    case = FRect(area.topleft, (area.w, side + 56))
    if active:
        ui.box(case.inflate(7, 7), BRASS, 10)
    ui.box(case, PAPER, 7, KRAFT)
    ui.box(FRect(case.topleft, (case.w, 36)), mix(KRAFT, INK, 0.55), 7)
    ui.text(f"Box {box + 1}", (case.x + 12, case.y + 18), 19, WHITE, HEAVY)
    holds = counted(total, "bead") if total else "empty: it resigns"
    ui.text(holds, (case.right - 12, case.y + 19), 14, TEXT, align=RIGHT)
    grid = FRect(case.centerx - side / 2, case.y + 46, side, side)
    if active and sight.colour is None and view.motion < 1:
        grid.x += 3 * math.sin(view.motion * 10 * math.pi)
    ui.fill(grid.inflate(-2, -2), mix(KRAFT, INK, 0.2))
    cells = squares(grid, 2)
    for square, cell in enumerate(cells):
        ui.fill(cell, PAPER)
        ui.mark(cell.center, mark(position, square), cell.w * 0.3, INK)
    for colour in sight.game.legal_colours(box):
        _square(ui, cells[way[colour]], BEADS[colour], counts[colour], counts)
    change = view.changes().get(box)
    if change:
        marks.badge(ui, cells[way[change[0]]].move(-12, 10).topright, change[1], 13)
    if active and sight.colour is not None:
        cell, bead = cells[way[sight.colour]], BEADS[sight.colour]
        if sight.phase != "lesson":
            ui.fill(cell, PAPER)  # it covers the count and the odds, rather than half of them
            marks.held_bead(ui, cell.center, cell.w * (0.3 + 0.12 * view.motion), bead, "X")
        elif change:
            marks.flying_bead(ui, cell.center, 8, bead, change[1], view.motion)

    turn = VIEWS.index(tuple(way))
    how = "Turned" if turn < len(VIEWS) // 2 else "Mirrored"
    note = narration.openings(view, box)
    note = f"{how} to match the board. {note}" if turn else note
    ui.paragraph(note, FRect(area.x, case.bottom + 6, area.w, 38), 13, SOFT)


def _square(ui: Ui, cell: FRect, bead: beads.Bead, count: int, counts: Sequence[int]) -> None:
    """A bead with its count in it, which is larger the likelier it is, and the odds beneath."""
    centre = (cell.centerx, cell.y + cell.h * 0.41)
    if not count:
        ui.ring(centre, cell.w * 0.2, 1.2, KRAFT)
        ui.label("0", centre, cell.w * 0.22, GREY)
        return
    radius = cell.w * (0.21 + 0.11 * count / max(counts))
    ui.disc(centre, radius + 1, mix(PAPER, INK, 0.5))
    ui.bead(centre, radius, bead.rgb)
    ui.label(str(count), centre, cell.w * 0.27, bead.ink, radius * 1.7)
    odds = percent(count / sum(counts))
    ui.label(odds, (cell.centerx, cell.bottom - cell.h * 0.13), 11, mix(PAPER, INK, 0.75))


@lru_cache(maxsize=512)
def small_box(
    size: int, scale: float, position: int, counts: tuple[int, ...], used: bool
) -> pygame.Surface:
    """A box on the shelf. A square is darker the more likely it is to be picked."""
    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    pen, place = Canvas(surface, scale), FRect(0, 0, size / scale, size / scale)
    total = sum(counts)
    paper = mix(PAPER, WELL, 0.78 if not total else 0 if used else 0.24)
    pen.box(place, mix(paper, INK, 0.3), place.w * 0.06)
    rim = max(place.w * 0.07, 2)
    for square, cell in enumerate(squares(place.inflate(-rim, -rim), max(place.w * 0.015, 0.8))):
        share = counts[square] / total if total and used else 0
        pen.fill(cell, mix(paper, POISON, share**0.8))
        pen.mark(cell.center, mark(position, square), cell.w * 0.36, INK)
        if cell.w > 24 and counts[square]:
            pen.label(
                str(counts[square]), cell.center, cell.w * 0.38, WHITE if share > 0.6 else INK
            )
    return surface
