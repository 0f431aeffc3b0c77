"""Plain controls for training, and for the settings that change how a brain is taught."""

from functools import partial

from pygame import FRect

from host_sim.fonts import BOLD
from host_sim.window.canvas import columns
from host_sim.window.local import LocalGadget
from host_sim.window.menus import LOCKED, MENUS
from host_sim.window.theme import BRASS, EDGE, FAINT, RAISED, SOFT, TEXT, WELL
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from matchbox.controls import BLUE, GREEN, RED
from matchbox.storage.settings import LIMITS

HEIGHT = 152


def draw(ui: Ui, area: FRect, view: View) -> None:
    inside, sight, gadget = ui.card(area), view.sight, view.gadget
    assert gadget
    locked = LOCKED if sight.locked else ""
    ui.heading("Let a teacher train it", (inside.x, inside.y + 10))
    ask = partial(setattr, view.choices, "dialog", "forget")
    top = FRect(inside.topleft, (inside.w, 22))
    spare = "This spare brain is never saved. Choose a tab to go back to a saved one."
    barred = locked or (spare if sight.throwaway else "")
    ui.link(Spot("forget", top, ask, "Start again from zero.", barred), "Forget this brain")

    row = FRect(inside.x, inside.y + 30, inside.w, 40)
    if sight.training:
        stop = Spot("stop", row, gadget.stop, "What it has learned so far is kept.")
        ui.button(stop, "Stop", BRASS, 17)
    else:
        _starters(ui, row, view, gadget)

    teacher, starts, speed = columns(FRect(inside.x, inside.bottom - 48, inside.w, 48), 3, 8)
    busy = "Stop the training first." if sight.training else ""
    _chooser(ui, teacher, view, "teacher" if sight.nim else "menace_teacher", locked or busy)
    fixed = "" if sight.game.either_seat else "MENACE only has boxes for going first."
    _chooser(ui, starts, view, "starts", locked or fixed)
    _chooser(ui, speed, view, "speed", "")


def _starters(ui: Ui, area: FRect, view: View, gadget: LocalGadget) -> None:
    shelf = gadget.sim.gadget.saved
    limit, barred = shelf.limit(), ""
    if view.sight.locked:
        barred = LOCKED
    elif shelf.pupil.brain.is_dead():
        barred = "Its first box is empty, so it cannot play. Forget this brain to start afresh."
    elif shelf.pupil.history.generation >= limit:
        barred = f"It stops learning at generation {limit:,}. Try the demo, or forget this brain."
        barred += " Options has a higher limit." if limit < max(LIMITS) else ""
    *cells, last = columns(area, 4, 8)
    starters = (
        ("train one", RED, "1 game", "One game against the teacher, slowly."),
        ("train ten", BLUE, "10 games", "Ten quick games against the teacher."),
        ("train all", GREEN, f"Up to {limit:,}", "Every game up to the generation limit."),
    )
    for cell, (name, button, text, hint) in zip(cells, starters, strict=True):
        ui.button(Spot(name, cell, partial(gadget.train, button), hint, barred), text)
    hint = "Watch a spare brain learn from zero. The saved one is not touched."
    ui.button(Spot("demo", last, gadget.demo, hint), "Demo")


def _chooser(ui: Ui, area: FRect, view: View, name: str, barred: str) -> None:
    menu = MENUS[name]
    value = view.sight.settings[name]
    if name == "starts" and not view.sight.game.either_seat:
        value = "brain"
    opener = partial(setattr, view.choices, "menu", name)
    pointed = ui.add(Spot(name.removeprefix("menace_"), area, opener, "", barred))
    ui.box(area, RAISED if pointed else WELL, 8, EDGE)
    ui.text(menu.title, (area.x + 10, area.y + 14), 12, SOFT)
    ui.text(menu.options[value][0], (area.x + 10, area.y + 32), 15, FAINT if barred else TEXT, BOLD)
    ui.chevron((area.right - 16, area.centery), (0, -1), FAINT if barred else SOFT)
