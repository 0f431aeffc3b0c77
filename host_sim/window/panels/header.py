"""The name, the choice of brain, and the ways out to the explanations and options."""

from functools import partial

from pygame import FRect

from host_sim.fonts import BLACK
from host_sim.games.nim.profile import BEADS
from host_sim.window.menus import LOCKED
from host_sim.window.theme import BRASS, KRAFT, PAPER, SOFT, TEXT, WALL
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from matchbox.engine.nim import PILES
from matchbox.engine.registry import SIZED

BRAINS = {name: f"Nim {pile}" for name, pile in zip(SIZED.names, PILES, strict=True)}
BRAINS["menace-304"] = "Noughts and crosses"


def draw(ui: Ui, area: FRect, view: View) -> None:
    choices, gadget, middle = view.choices, view.gadget, area.centery
    ui.fill(area, WALL)
    _emblem(ui, FRect(area.x, middle - 14, 46, 28))
    width = ui.text("Matchbox Brain", (area.x + 58, middle - 1), 25, TEXT, BLACK)
    ui.text("learning, with nothing hidden", (area.x + 70 + width, middle + 3), 14, SOFT)

    tabs = FRect(area.x + 450, middle - 18, 420, 36)
    names = list(BRAINS)
    shown = view.sight.game.name

    def choose(index: int) -> None:
        if gadget and (names[index] != shown or view.sight.throwaway):
            gadget.choose(names[index])

    barred = LOCKED if view.sight.locked else ""
    barred = barred if gadget else "This window only watches. Choose on the gadget itself."
    ui.tabs("brain", tabs, list(BRAINS.values()), names.index(shown), choose, barred)

    def escape() -> None:
        if choices.picked is None and view.live:
            choices.full_screen = False
        choices.picked = choices.travel = None

    ui.key("close", escape)
    flip = partial(setattr, choices, "full_screen", not choices.full_screen)
    corner = FRect(area.right - 36, middle - 17, 36, 34)
    ui.button(Spot("full screen", corner, flip, "Full screen, or back."), "")
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        ui.stroke(corner.center, ((7 * x, 3 * y), (7 * x, 7 * y), (3 * x, 7 * y)), 1.8, TEXT)
    right = corner.x - 8
    if gadget:
        options = partial(setattr, choices, "dialog", "options")
        hint = "Lights, screen, sound and the generation limit."
        ui.button(Spot("options", FRect(right - 90, corner.y, 90, 34), options, hint), "Options")
        right -= 98
    opener = partial(view.explain, choices.topic)
    hint = "Short explanations, and all the keys."
    ui.button(Spot("help", FRect(right - 128, corner.y, 128, 34), opener, hint), "How it works")


def _emblem(ui: Ui, area: FRect) -> None:
    ui.box(area.inflate(0, -4), PAPER, 3, KRAFT)
    ui.box(FRect(area.topleft, (20, area.h)), BRASS, 3)
    for bead, (x, y) in zip(BEADS, ((27.5, 10), (37.5, 12), (31, 19)), strict=True):
        ui.bead((area.x + x, area.y + y), 4.6, bead.rgb)
