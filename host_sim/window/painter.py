"""Where each panel goes, and repainting only those whose subject has changed."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from functools import partial

import pygame
from pygame import FRect

from host_sim.exhibit.sources.simulated import Face
from host_sim.window import dialogs, popups
from host_sim.window.panels import brain, chart, device, game, header, training, watching
from host_sim.window.theme import WALL
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui

WIDTH, HEIGHT = 1280, 720  # in layout units, at the least
_MARGIN, _GAP, _HEADER, _SIDE = 16, 10, 56, 440
_CHART_STEPS = 250  # in a run of training; any more would move the lines by less than is seen


@dataclass(frozen=True)
class Attention:
    """By name: the spot that is pointed at, and the one that has just refused to work."""

    hover: str = ""
    lingering: bool = False
    refused: str = ""


class Painter:
    def __init__(self, view: View) -> None:
        self.ui = Ui(pygame.Surface((1, 1)), 1, "")
        self.areas: dict[str, FRect] = {}
        self.lively = True  # whether the last frame changed more than the gadget's lights
        self._view = view
        self._subjects: dict[str, object] = {}
        self._spots: dict[str, list[Spot]] = {}
        self._setting: object = None
        self._covered = False  # by a menu or a dialog
        self._behind_hint: popups.Patch | None = None

    def paint(self, surface: pygame.Surface, attention: Attention) -> bool:
        """Returns whether the picture has changed."""
        view = self._view
        face = view.gadget.face() if view.gadget else None
        arrangement = face.arrangement if face else None
        setting = (surface, surface.size, arrangement, attention, astuple(view.choices))
        subjects = self._subjects_of(face)
        stale = {name for name, now in subjects.items() if now != self._subjects.get(name)}
        self.lively = setting != self._setting or bool(stale - {"device"})
        if not self.lively and (not stale or view.choices.dialog):
            return False

        scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        window = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.ui = ui = Ui(surface, scale, attention.hover)
        if setting != self._setting or self._covered:
            self.areas, self._spots, stale = _lay_out(window, arrangement), {}, set(subjects)
            surface.fill(WALL)
        elif self._behind_hint:
            surface.blit(*self._behind_hint)
        self._setting, self._subjects = setting, subjects
        for name, area in self.areas.items():
            if name in stale:
                ui.spots = self._spots[name] = []
                surface.set_clip(ui.pixels(area))
                self._panel(name, face)(ui, area, view)
                surface.set_clip(None)
        ui.spots = [spot for spots in self._spots.values() for spot in spots]
        self._cover(window, attention)
        return True

    def _subjects_of(self, face: Face | None) -> dict[str, object]:
        """For each panel, a value that changes whenever its picture would."""
        view = self._view
        steady = plotted = sight = view.sight
        if sight.phase == "training":
            steady = replace(sight, generation=0, charted=())
            plotted = replace(
                steady, generation=sight.generation * _CHART_STEPS // (sight.limit or 1)
            )
        subjects: dict[str, object] = dict.fromkeys(("header", "game", "side"), steady)
        subjects |= {"brain": (sight, view.motion, view.shade), "chart": plotted}
        return subjects | {"device": (face, steady)} if face else subjects

    def _panel(self, name: str, face: Face | None) -> Callable[[Ui, FRect, View], None]:
        if name == "device" and face:
            return partial(device.draw, face=face, side=_SIDE)
        side = training if face else watching
        panels = {"header": header, "game": game, "side": side, "brain": brain, "chart": chart}
        draw: Callable[[Ui, FRect, View], None] = panels[name].draw
        return draw

    def _cover(self, window: FRect, attention: Attention) -> None:
        """Whatever lies on top of the panels."""
        ui, view, choices = self.ui, self._view, self._view.choices
        self._covered = bool(choices.dialog or choices.menu)
        if choices.dialog:
            dialogs.draw(ui, window, view)
        elif choices.menu:
            popups.menu(ui, window, view)
        spot = ui.find(attention.refused)
        if not (spot and spot.barred):
            spot = ui.find(attention.hover)
            if not (spot and (spot.title or attention.lingering)):
                spot = ui.find(f"box {choices.picked}")
        self._behind_hint = popups.hint(ui, window, spot) if spot else None


def _lay_out(window: FRect, arrangement: str | None) -> dict[str, FRect]:
    """With no arrangement of lights, there is no gadget to draw: it is on the table."""
    # On a very wide or tall screen the exhibit stretches a little, and then keeps its shape.
    body = FRect(0, 0, min(window.w, WIDTH * 1.2) - 2 * _MARGIN, min(window.h, HEIGHT * 1.25))
    body.center = window.center
    areas = {"header": _cut(body, _HEADER, gap=0)}
    body.h -= _MARGIN - 2
    side = FRect(body.topleft, (_SIDE, body.h))
    main = FRect(side.right + _GAP, body.y, body.w - _SIDE - _GAP, body.h)
    if arrangement:
        areas["device"] = _cut(side, device.HEIGHT)
    if arrangement == "strip":  # which runs over the top of both columns
        areas["device"].union_ip(_cut(main, device.STRIP_HEIGHT))
    areas["game"] = _cut(side, side.h - (training if arrangement else watching).HEIGHT - _GAP)
    areas["brain"] = _cut(main, main.h - max(main.h * 0.3, 186) - _GAP)
    return areas | {"side": side, "chart": main}


def _cut(area: FRect, height: float, gap: float = _GAP) -> FRect:
    """Take a piece off the top of an area."""
    piece = FRect(area.topleft, (area.w, height))
    area.y, area.h = piece.bottom + gap, area.h - height - gap
    return piece
