"""Settings: blue steps down a list, red and green change the item, and white leaves.

It works with lights alone: white lights count out the item, and cyan ones its value.
"""

from __future__ import annotations

from matchbox.colours import CYAN, ORANGE, WHITE, dim
from matchbox.controls import BLUE, GREEN
from matchbox.modes import forget
from matchbox.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

ITEMS = ("brightness", "sound", "forget", "game", "teacher", "starts", "limit", "selftest")
VALUE_SLOT = 16  # two rows down, on a panel
_TITLES = {"forget": "FORGET", "starts": "WHO STARTS", "selftest": "SELF-TEST"}
_WORDS = {
    "nim": "Nim",
    "menace": "Noughts and crosses",
    "self": "myself",
    "auto": "so that I can win",
    "brain": "I do",
    "visitor": "you do",
    "alternate": "we take turns",
}


def run(stage: Stage, shelf: Shelf) -> Flow:
    item = 0
    while True:
        name = shelf.teacher_setting() if ITEMS[item] == "teacher" else ITEMS[item]
        _show(stage, shelf, item, name)
        press = yield from stage.ask()
        stage.tick()
        if press == BLUE:
            item = (item + 1) % len(ITEMS)
        elif name in CHOICES:
            _turn(stage, shelf, name, 1 if press == GREEN else -1)
        elif press != GREEN:
            stage.refuse()
        elif name == "selftest":
            from matchbox.modes import selftest

            yield from selftest.run(stage, shelf)
            return
        elif (yield from forget.confirm(stage, shelf, "FORGET?", "Lose all I have learned?")):
            return


def _show(stage: Stage, shelf: Shelf, item: int, name: str) -> None:
    slots, scene = stage.lights.slots, stage.scene
    scene.watch(shelf.saved)
    stage.clear()
    slots[: len(ITEMS)] = [WHITE if light <= item else dim(WHITE, 5) for light in range(len(ITEMS))]
    title = _TITLES.get(name) or ITEMS[item].upper()
    if name in CHOICES:
        value = shelf.settings.values[name]
        for choice in range(len(CHOICES[name])):
            slots[VALUE_SLOT + choice] = dim(
                CYAN, 32 if choice <= CHOICES[name].index(value) else 7
            )
        scene.legend = ("less", "next item", "more")
        stage.say(
            title, f"< {_WORDS.get(str(value), value)} >", "1, 3: change   2: next", "White: leave"
        )
    else:
        slots[VALUE_SLOT] = ORANGE
        scene.legend = ("", "next item", "start")
        what = "Start this brain again." if name == "forget" else "Check every part."
        stage.say(title, what, "3: start   2: next", "White: leave")


def _turn(stage: Stage, shelf: Shelf, name: str, step: int) -> None:
    choices = CHOICES[name]
    index = choices.index(shelf.settings.values[name]) + step
    value = choices[index % len(choices)]
    off_the_end = name == "brightness" and not 0 <= index < len(choices)
    no_board = shelf.settings.values["lights"] == "strip" and not stage.screen.present
    if off_the_end or (value == "menace" and no_board):
        stage.refuse()
        return
    shelf.change(name, value)
    if name == "brightness":
        stage.lights.set_brightness(int(value))
