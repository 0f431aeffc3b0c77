"""The settings that the window offers, in plain words. Their values are the firmware's."""

from dataclasses import dataclass

from matchbox.engine.nim_strategy import CAREFUL_FROM
from matchbox.storage.settings import LIMITS

LOCKED = "The fair lock is on. To release it, hold the 1 and 3 keys together."


@dataclass(frozen=True)
class Menu:
    title: str
    options: dict[int | str, tuple[str, str]]  # value -> its name, and what it means


_RANDOM = ("Random", "Plays any move at all.")
_PERFECT = ("Perfect", "Never makes a mistake.")

MENUS = {
    "teacher": Menu(
        "Teacher",
        {
            "self": ("Itself", "Both sides use the same boxes."),
            "random": _RANDOM,
            "careful": ("Careful", f"Perfect once {CAREFUL_FROM} or fewer are left."),
            "perfect": _PERFECT,
        },
    ),
    "menace_teacher": Menu(
        "Teacher",
        {
            "careful": ("Careful", "Wins or blocks when it can."),
            "random": _RANDOM,
            "perfect": _PERFECT,
        },
    ),
    "starts": Menu(
        "Who starts",
        {
            "auto": ("Automatic", "The brain gets the side that can win."),
            "brain": ("The brain", "It always moves first."),
            "visitor": ("You", "You, or the teacher, move first."),
            "alternate": ("Take turns", "It changes after every game."),
        },
    ),
    "speed": Menu(
        "Speed",
        {
            50: ("Slow", "Time to talk through each step."),
            100: ("Normal", "As on a real gadget."),
            250: ("Fast", "For when you know the story."),
            1000: ("Very fast", "Straight to the result."),
        },
    ),
    "lights": Menu(
        "Lights", {"strip": ("Strip", ""), "panel": ("Panel", ""), "zigzag": ("Zig-zag", "")}
    ),
    "display": Menu(
        "Screen", {"ssd1306": ("SSD1306", ""), "sh1106": ("SH1106", ""), "none": ("None", "")}
    ),
    "sound": Menu("Sound", {"on": ("On", ""), "off": ("Off", "")}),
    "limit": Menu("Nim stops learning at", {limit: (f"{limit:,} games", "") for limit in LIMITS}),
}
