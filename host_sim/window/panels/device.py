"""The gadget itself, drawn from what its chips were sent: lights, screen and four buttons."""

from functools import lru_cache, partial

import numpy as np
import pygame
from pygame import FRect

from host_sim import beads
from host_sim.beads import Rgb
from host_sim.chips.oled import PAGES, WIDTH
from host_sim.exhibit.sources.simulated import Face
from host_sim.fonts import BOLD
from host_sim.window.canvas import Canvas, Point, columns
from host_sim.window.theme import (
    BLACK,
    BRASS,
    FAINT,
    INK,
    KRAFT,
    PAPER,
    SOFT,
    TEXT,
    WHITE,
    mix,
)
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from matchbox.controls import BUTTON_NAMES, MODES
from matchbox.drivers import layout

HEIGHT, STRIP_HEIGHT = 230, 54
_CASE, _CASE_EDGE, _BOARD = (38, 43, 54), (66, 74, 92), (8, 9, 12)
_UNLIT, _PHOSPHOR = (34, 36, 42), (196, 232, 255)
_HINTS = (
    "The gadget's red button. Hold red and green together for the fair lock.",
    "The gadget's blue button.",
    "The gadget's green button.",
    f"Steps through the gadget's modes: {', '.join(MODES)}. Hold it for settings.",
)


def draw(ui: Ui, body: FRect, view: View, face: Face, side: float) -> None:
    """A strip runs right across the top of `body`, and the case is `side` wide."""
    case = FRect(body.topleft, (side, HEIGHT))
    if face.arrangement == "strip":
        case.y, case.h = case.y + STRIP_HEIGHT + 10, HEIGHT - STRIP_HEIGHT - 10
        for wire, colour in enumerate(((190, 60, 55), (70, 160, 90), (215, 215, 215))):
            ui.fill(FRect(case.x + 26 + 6 * wire, case.y - 10, 3, 10), colour)
        _strip(ui, FRect(body.topleft, (body.w, STRIP_HEIGHT)), view, face)
        ui.plate(case, _CASE, 14, _CASE_EDGE)
        _screen(ui, FRect(case.x + 12, case.y + 12, 268, case.h - 24), face)
        for button in range(4):
            area = FRect(case.x + 290, case.y + 9 + button * 37, case.w - 298, 37)
            _button(ui, area, view, face, button)
    else:
        ui.plate(case, _CASE, 20, _CASE_EDGE)
        _panel(ui, FRect(case.x + 10, case.y + 17, 144, 144), face)
        _screen(ui, FRect(case.x + 160, case.y + 17, 270, 144), face)
        row = FRect(case.x + 10, case.y + 176, case.w - 18, 42)
        for button, area in enumerate(columns(row, 4, 0)):
            _button(ui, area, view, face, button)


def _strip(ui: Ui, area: FRect, view: View, face: Face) -> None:
    """The strip on its printed scale."""
    ui.plate(area, mix(PAPER, KRAFT, 0.25), 7)
    tape = FRect(area.x + 3, area.y + 3, area.w - 6, 33)
    ui.box(tape, _BOARD, 5)
    cells = columns(tape.inflate(-8, 0), len(face.pixels), 0)
    _lights(ui, tape, [cell.center for cell in cells], 7, face)
    slots, line = layout.slots("strip"), tape.bottom + 8.5
    for cell, slot in zip(cells, slots, strict=True):
        if slot < layout.BEADS:
            ui.label(str(slot + 1), (cell.centerx, line), 11, INK)
    for text, first, count in (
        ("mode: " + view.sight.mode, layout.MODE, layout.MODE_LIGHTS),
        (
            "latest results" if view.sight.mode == "play" else "generation",
            layout.BAR,
            layout.BAR_LIGHTS,
        ),
        ("lock", layout.LOCK, 1),
        ("!", layout.TROUBLE, 1),
    ):
        span = cells[slots.index(first)].union(cells[slots.index(first + count - 1)])
        ui.label(text, (span.centerx, line), 11, INK)


def _panel(ui: Ui, area: FRect, face: Face) -> None:
    ui.box(area, _BOARD, 8, _CASE_EDGE)
    pitch = (area.w - 8) / layout.PANEL_SIDE
    centres = []
    for pixel in range(len(face.pixels)):
        row, column = divmod(layout.place(face.arrangement, pixel), layout.PANEL_SIDE)
        centres.append((area.x + 4 + (column + 0.5) * pitch, area.y + 4 + (row + 0.5) * pitch))
    _lights(ui, area, centres, 6.5, face)


def _lights(ui: Ui, area: FRect, centres: list[Point], radius: float, face: Face) -> None:
    clip, chip = ui.surface.get_clip(), _chip(ui.px(2 * radius))
    ui.surface.set_clip(ui.pixels(area))
    for centre in centres:
        ui.stamp(chip, centre)
    for centre, pixel in zip(centres, face.pixels, strict=True):
        if any(pixel):
            ui.stamp(_shine(chip.width, pixel, face.peak), centre, pygame.BLEND_RGB_ADD)
    ui.surface.set_clip(clip)


@lru_cache(maxsize=2)
def _chip(size: int) -> pygame.Surface:
    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    pen = Canvas(surface, size)
    pen.box(FRect(0, 0, 1, 1), _UNLIT, 0.14)
    pen.disc((0.5, 0.5), 0.39, mix(_UNLIT, WHITE, 0.05))
    return surface


@lru_cache(maxsize=512)
def _shine(chip: int, pixel: Rgb, peak: int) -> pygame.Surface:
    """The light of one LED. Its duty is scaled up, as even a tenth of full power dazzles."""
    red, green, blue = (round(255 * min(channel / peak, 1) ** 0.5) for channel in pixel)
    colour, reach = (red, green, blue), 1.7
    surface = pygame.Surface((chip + 2 * round(chip * (reach - 0.5)),) * 2, depth=32)
    pen, middle = Canvas(surface, chip), (surface.width / chip / 2,) * 2
    pen.disc(middle, 0.39, mix(BLACK, colour, 0.55))
    pen.glow(middle, reach, mix(BLACK, colour, 0.9))
    pen.glow(middle, 0.5, mix(BLACK, WHITE, (max(colour) / 255) ** 3 * 0.3))
    return surface


def _screen(ui: Ui, area: FRect, face: Face) -> None:
    if face.pages is None:
        ui.box(area, mix(_CASE, BLACK, 0.25), 8)
        ui.text("No screen is fitted", area.center, 14, FAINT, align=0.5)
        return
    ui.box(area, BLACK, 8, _CASE_EDGE)
    ui.stamp(_oled(b"".join(face.pages), ui.px(2 * WIDTH)), area.center)


@lru_cache(maxsize=2)
def _oled(pages: bytes, width: int) -> pygame.Surface:
    bytes_by_column = np.frombuffer(pages, np.uint8).reshape(PAGES, WIDTH).T
    lit = np.unpackbits(bytes_by_column, axis=1, bitorder="little")
    small = pygame.Surface(lit.shape, depth=32)
    pygame.surfarray.blit_array(small, lit[..., None] * np.array(_PHOSPHOR, np.uint8))
    # Whole pixels first, so that any last shrinking only softens their edges.
    large = pygame.transform.scale_by(small, -(-width // WIDTH))
    size = (width, width * small.height // WIDTH)
    return large if large.size == size else pygame.transform.smoothscale(large, size)


def _button(ui: Ui, area: FRect, view: View, face: Face, button: int) -> None:
    assert view.gadget
    sim, name = view.gadget.sim, BUTTON_NAMES[button]
    spot = Spot(name, area, partial(sim.down, button), _HINTS[button])
    spot.release = partial(sim.up, button)
    pointed, down = ui.add(spot), face.down[button]
    bead, centre = beads.named(name), (area.x + 18, area.centery)
    ui.disc(centre, 17, BRASS if down else SOFT if pointed else _BOARD)
    ui.bead(centre, 13.5 if down else 15, bead.rgb)
    ui.label(str(button + 1) if name != "white" else "M", centre, 15, bead.ink)
    legend = "mode" if name == "white" else view.sight.legend[button]
    ui.text(legend, (area.x + 41, area.centery), 14, TEXT, BOLD, room=area.w - 43)
