"""Settings: blue steps down a list, red and green change the item, and white leaves.

It works with lights alone: white lights count out the item, and cyan ones its value.
A gadget that has named brains has one more item, the last, for choosing among them.
"""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN
from matchbox.engine.registry import SIZED, kind_named
from matchbox.flows import confirming
from matchbox.ui import tunes
from matchbox.ui.colours import CYAN, FULL, ORANGE, WHITE, dim
from matchbox.ui.text import WORDS, brain_name, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Mode, Stage

ITEMS = (
    "brightness",
    "sound",
    "forget",
    "game",
    "teacher",
    "starts",
    "limit",
    "selftest",
    "language",
    "welcome",
)
VALUE_SLOT = 16  # two rows down, on a panel
_CHANGING = ("less", "next_item", "more")


def run(stage: Stage, saved: SavedData, first: str = "") -> Mode:
    items = ITEMS + ("brain",) if saved.brains.offers_named else ITEMS
    item = items.index(first) if first in items else 0
    while True:
        name = saved.brains.kind.teacher_setting if items[item] == "teacher" else items[item]
        keys = saved.brains.named_keys() if name == "brain" else ()
        named = [key for key in keys if saved.brains.fits(key)]
        stage.scene.watch(saved.brains.pupil)
        stage.clear()
        stage.scene.value = None
        _count(stage, 0, item, len(items), WHITE, 5)
        how = _show_brain(stage, saved, named) if name == "brain" else _show(stage, saved, name)
        stage.say("setting." + items[item], how=how)
        press = yield from stage.ask()
        stage.sound(tunes.TICK)
        if press == BLUE:
            item = (item + 1) % len(items)
        elif name == "brain":
            brains = [SIZED.names[SIZED.sizes.index(saved.chosen.pile)]] + named
            place = _place(saved, named) + (1 if press == GREEN else -1)
            saved.brains.choose(brains[place % len(brains)])
        elif name in saved.settings.choices:
            _turn(stage, saved, name, 1 if press == GREEN else -1)
            WORDS.use(saved.settings.word("language"), WORDS.signs_only)
        elif press != GREEN:
            stage.refuse()
        elif name == "selftest":
            return ("selftest",)
        elif (yield from confirming.forget(stage, saved, "forget")):
            return None


def _count(stage: Stage, first: int, chosen: int, among: int, colour: int, faint: int) -> None:
    """A light for each choice, bright up to the chosen one."""
    for light in range(among):
        stage.lights.slots[first + light] = dim(colour, FULL if light <= chosen else faint)


def _show(stage: Stage, saved: SavedData, name: str) -> str:
    """Light an item's value, and return how to work it."""
    if name not in saved.settings.choices:
        stage.lights.slots[VALUE_SLOT] = ORANGE
        stage.scene.legend = ("", "next_item", "start")
        return text("setting.to_start")
    stage.scene.value = value = saved.settings.values[name]
    choices = saved.settings.choices[name]
    _count(stage, VALUE_SLOT, choices.index(value), len(choices), CYAN, 7)
    stage.scene.legend = _CHANGING
    if isinstance(value, str):  # a game's name is among its own words
        value = text(value + ".name" if name == "game" else "setting.value." + value)
    return text("setting.to_change", value=value)


def _show_brain(stage: Stage, saved: SavedData, named: list[str]) -> str:
    """The first light stands for the standard brains."""
    _count(stage, VALUE_SLOT, _place(saved, named), 1 + len(named), CYAN, 7)
    stage.scene.value = _place(saved, named)
    stage.scene.legend = _CHANGING
    if saved.brains.title:
        return text(
            "setting.to_choose", name=brain_name(saved.brains.pupil.game.name, saved.brains.title)
        )
    return text("setting.to_choose", name=text("setting.standard_brain"))


def _place(saved: SavedData, named: list[str]) -> int:
    return named.index(saved.brains.pupil.game.name) + 1 if saved.brains.title else 0


def _turn(stage: Stage, saved: SavedData, name: str, step: int) -> None:
    choices = saved.settings.choices[name]
    index = choices.index(saved.settings.values[name]) + step
    value = choices[index % len(choices)]
    off_the_end = name == "brightness" and not 0 <= index < len(choices)
    only_a_strip = saved.layout.is_strip and not stage.screen.present
    if off_the_end or (name == "game" and kind_named(str(value)).needs_board and only_a_strip):
        stage.refuse()
    else:
        saved.change(name, value)
