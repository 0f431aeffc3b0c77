"""Settings: blue steps down a list, red and green change the item, and white leaves.

It works with lights alone: white lights count out the item, and cyan ones its value.
"""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN
from matchbox.engine.registry import kind_named
from matchbox.flows import confirming
from matchbox.storage.settings import CHOICES
from matchbox.ui import tunes
from matchbox.ui.colours import CYAN, FULL, ORANGE, WHITE, dim
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Mode, Stage

ITEMS = ("brightness", "sound", "forget", "game", "teacher", "starts", "limit", "selftest")
VALUE_SLOT = 16  # two rows down, on a panel


def run(stage: Stage, saved: SavedData) -> Mode:
    item = 0
    while True:
        name = saved.kind.teacher_setting if ITEMS[item] == "teacher" else ITEMS[item]
        _show(stage, saved, item, name)
        press = yield from stage.ask()
        stage.sound(tunes.TICK)
        if press == BLUE:
            item = (item + 1) % len(ITEMS)
        elif name in CHOICES:
            _turn(stage, saved, name, 1 if press == GREEN else -1)
        elif press != GREEN:
            stage.refuse()
        elif name == "selftest":
            return ("selftest",)
        elif (yield from confirming.forget(stage, saved, "forget")):
            return None


def _show(stage: Stage, saved: SavedData, item: int, name: str) -> None:
    slots, scene = stage.lights.slots, stage.scene
    scene.watch(saved.pupil)
    stage.clear()
    slots[: len(ITEMS)] = [WHITE if light <= item else dim(WHITE, 5) for light in range(len(ITEMS))]
    if name in CHOICES:
        value = saved.settings.values[name]
        for choice in range(len(CHOICES[name])):
            counted = choice <= CHOICES[name].index(value)
            slots[VALUE_SLOT + choice] = dim(CYAN, FULL if counted else 7)
        scene.legend = ("less", "next_item", "more")
        word = text("value." + value) if isinstance(value, str) else value
        how = text("how_to_change", value=word)
    else:
        slots[VALUE_SLOT] = ORANGE
        scene.legend = ("", "next_item", "start")
        how = text("how_to_start")
    stage.say("setting." + ITEMS[item], how=how)


def _turn(stage: Stage, saved: SavedData, name: str, step: int) -> None:
    choices = CHOICES[name]
    index = choices.index(saved.settings.values[name]) + step
    value = choices[index % len(choices)]
    off_the_end = name == "brightness" and not 0 <= index < len(choices)
    only_a_strip = saved.settings.word("lights") == "strip" and not stage.screen.present
    if off_the_end or (name == "game" and kind_named(str(value)).needs_board and only_a_strip):
        stage.refuse()
    else:
        saved.change(name, value)
