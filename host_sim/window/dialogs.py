"""What opens over the whole window: the explanations, the options, and the question to forget."""

from functools import partial

import pygame
from pygame import FRect

from host_sim import explain
from host_sim.fonts import BLACK, BOLD
from host_sim.window import figures, keys
from host_sim.window.canvas import LEADING, columns
from host_sim.window.local import LocalGadget
from host_sim.window.menus import LOCKED, MENUS
from host_sim.window.panels.header import BRAINS
from host_sim.window.theme import BRASS, CARD, FAINT, INK, RAISED, SOFT, TEXT, WARNING, WELL
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from host_sim.words import counted

_OPTIONS = ("lights", "display", "sound", "limit")
_KEYS = "keys"


def draw(ui: Ui, window: FRect, view: View) -> None:
    ui.surface.fill((80, 80, 88), special_flags=pygame.BLEND_RGB_MULT)
    name = view.choices.dialog
    area = FRect((0, 0), {"help": (1020, 600), "options": (560, 350), "forget": (520, 236)}[name])
    area.center = window.center
    close = partial(setattr, view.choices, "dialog", "")
    ui.spots = [
        Spot("outside", window, close, keys=keys.KEYS[name] if name != "forget" else ()),
        Spot("dialog", area),
    ]
    ui.box(area, CARD, 16, FAINT)
    cross = Spot("close", FRect(area.right - 50, area.y + 16, 34, 34), close)
    ui.button(cross, "")
    ui.mark(cross.area.center, "X", 7, TEXT)
    if name == "help":
        _help(ui, area, view)
    elif view.gadget:
        (_options if name == "options" else _forget)(ui, area.inflate(-56, -48), view, view.gadget)


def _help(ui: Ui, area: FRect, view: View) -> None:
    topics = {each.key: each.title for each in explain.about("nim" if view.sight.nim else "menace")}
    topics[_KEYS] = "Keys"
    order = list(topics)
    topic = view.choices.topic if view.choices.topic in topics else order[0]
    shelf = FRect(area.x + 14, area.y + 14, 262, area.h - 28)
    ui.box(shelf, WELL, 10)
    ui.text("HOW IT WORKS", (shelf.x + 18, shelf.y + 28), 13, BRASS, BLACK)
    for row, (key, title) in enumerate(topics.items()):
        item = FRect(shelf.x + 8, shelf.y + 52 + row * 39, shelf.w - 16, 36)
        if ui.add(Spot(f"topic {key}", item, partial(view.explain, key))) or key == topic:
            ui.box(item, TEXT if key == topic else RAISED, 7)
        ui.text(title, (item.x + 10, item.centery), 16, INK if key == topic else SOFT, BOLD)

    page = FRect(shelf.right + 40, area.y + 100, area.right - shelf.right - 84, area.h - 176)
    below = FRect(page.x, page.bottom - figures.HEIGHT, page.w, figures.HEIGHT)
    if figures.draw(ui, below, topic, view.sight.nim):
        page.h -= figures.HEIGHT
    ui.text(topics[topic], (page.x, area.y + 58), 34, TEXT, BLACK)
    if topic == _KEYS:
        _keys(ui, page)
    else:
        _paragraphs(ui, page, explain.BY_KEY[topic].paragraphs)
    here = order.index(topic)
    feet = columns(FRect(page.right - 240, area.bottom - 62, 240, 40), 2, 10)
    for foot, name, step in zip(feet, ("previous", "next"), (-1, 1), strict=True):
        turn = partial(view.explain, order[(here + step) % len(order)])
        arrows = keys.KEYS[name] + keys.KEYS["later" if step > 0 else "earlier"]
        ui.button(Spot(name, foot, turn, keys=arrows), name.title(), BRASS if step > 0 else RAISED)
    ui.text(f"{here + 1} of {len(order)}", (page.x, feet[0].centery), 14, SOFT)


def _paragraphs(ui: Ui, page: FRect, paragraphs: tuple[str, ...]) -> None:
    def height(size: int) -> float:
        return sum((len(ui.wrap(each, size, page.w)) + 0.6) * size * LEADING for each in paragraphs)

    size = next(size for size in range(24, 9, -1) if height(size) <= page.h)
    top = page.y
    for paragraph in paragraphs:
        top = ui.paragraph(paragraph, FRect(page.x, top, page.w, page.h), size)
        top += 0.6 * size * LEADING


def _keys(ui: Ui, page: FRect) -> None:
    rows = (len(keys.GUIDE) + 1) // 2
    halves = columns(page, 2, 16)
    for index, (controls, meaning) in enumerate(keys.GUIDE):
        half = halves[index // rows]
        left, middle = half.x, page.y + 16 + index % rows * page.h / rows
        for name in map(keys.key_name, controls):
            cap = FRect(left, middle - 13, max(ui.measure(name, 13, BOLD) + 14, 26), 26)
            ui.box(cap, RAISED, 6, FAINT)
            ui.label(name, cap.center, 13, TEXT)
            left = cap.right + 4
        ui.text(meaning, (half.x + 104, middle), 15, SOFT, room=half.w - 104)


def _options(ui: Ui, area: FRect, view: View, gadget: LocalGadget) -> None:
    ui.text("Options", (area.x, area.y + 12), 26, TEXT, BLACK)
    for row, name in enumerate(_OPTIONS):
        menu, top = MENUS[name], area.y + 52 + row * 52
        values = list(menu.options)

        def choose(index: int, name: str = name, values: list[int | str] = values) -> None:
            if values[index] != view.sight.settings[name]:
                gadget.change(name, values[index])

        ui.text(str(row + 1), (area.x, top + 19), 13, FAINT, BOLD)
        ui.text(menu.title, (area.x + 20, top + 19), 17)
        ui.tabs(
            name,
            FRect(area.right - 290, top, 290, 38),
            [title for title, _ in menu.options.values()],
            values.index(view.sight.settings[name]),
            choose,
            LOCKED if view.sight.locked else "",
            keys.NUMBERS[row],
        )
    note = "New lights or a new screen restart the gadget. Its brains are kept."
    ui.text(note, (area.x, area.bottom - 16), 14, SOFT)


def _forget(ui: Ui, area: FRect, view: View, gadget: LocalGadget) -> None:
    def answer(forget: bool) -> None:
        view.choices.dialog = ""
        if forget:
            gadget.forget()

    games = counted(gadget.sim.gadget.saved.pupil.history.generation, "game")
    ui.text("Forget this brain?", (area.x, area.y + 12), 26, TEXT, BLACK)
    warning = (
        f"The {BRAINS[gadget.chosen]} brain will lose all that it learned from {games}, and start "
        "again at generation 0. This cannot be undone. The other brains are kept."
    )
    ui.paragraph(warning, FRect(area.x, area.y + 44, area.w, 80), 17, SOFT)
    keep, forget = columns(FRect(area.x, area.bottom - 44, area.w, 44), 2, 12)
    ui.button(Spot("keep", keep, partial(answer, False), keys=keys.KEYS["new game"]), "Keep it (N)")
    barred = LOCKED if view.sight.locked else ""
    ui.button(Spot("yes", forget, partial(answer, True), "", barred), "Forget it (Y)", WARNING)
