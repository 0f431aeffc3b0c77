"""The settings that the page offers, in plain words. Their values are the firmware's."""

from dataclasses import dataclass
from typing import NamedTuple

from host_sim.boards import READY_MADE
from host_sim.boards.drawings import drawing
from host_sim.language import Language
from host_sim.page.looks.registry import look_of
from host_sim.page.refusals import Action
from host_sim.page.view import View
from matchbox.engine.game import FIRST
from matchbox.storage.settings import CHOICES, defaults_of, layout_of

Value = int | str


class Option(NamedTuple):
    title: str
    meaning: str = ""
    picture: str = ""  # an <svg>


@dataclass(frozen=True)
class Menu:
    setting: str
    title: str
    options: dict[Value, Option]
    value: Value

    def choice(self, value: Value) -> Action:
        """The speed is not one of the gadget's settings, and the fair lock leaves it free."""
        return {
            "do": "speed" if self.setting == "speed" else "set",
            "name": self.setting,
            "value": value,
        }

    @property
    def next_value(self) -> Value:
        values = list(self.options)
        return values[(values.index(self.value) + 1) % len(values)]


def teacher_options(_: Language, careful: str = "") -> dict[Value, Option]:
    """`careful` says what that teacher does, which depends on the game."""
    return {
        "self": Option(_("Itself"), _("Both sides use the same boxes.")),
        "random": Option(_("Random"), _("Plays any move at all.")),
        "careful": Option(_("Careful"), careful),
        "perfect": Option(_("Perfect"), _("Never makes a mistake.")),
    }


def board_options(_: Language) -> dict[Value, Option]:
    meanings = {
        "breadboard": _("The one that you build, with a strip or a panel of lights."),
        "zip96": _("A game pad with 96 lights and no screen."),
        "bitdoglab": _(
            "25 lights and a screen. Piles of up to {most}.",
            most=layout_of(defaults_of("bitdoglab")).beads,
        ),
    }
    return {
        name: Option(
            READY_MADE[name].title if name in READY_MADE else _("Breadboard"),
            meaning,
            drawing(name),
        )
        for name, meaning in meanings.items()
    }


def menus(view: View, _: Language) -> dict[str, Menu]:
    """By the name of the control that opens each."""
    settings = view.gadget.settings

    def menu(setting: str, title: str, words: dict[Value, Option]) -> Menu:
        options = {value: words[value] for value in CHOICES[setting]}
        return Menu(setting, title, options, settings[setting])

    teachers = teacher_options(_, look_of(view, _).careful_teacher())
    starts: dict[Value, Option] = {
        "auto": Option(_("Automatic"), _("The brain gets the side that can win.")),
        "brain": Option(_("The brain"), _("It always moves first.")),
        "visitor": Option(_("You"), _("You, or the teacher, move first.")),
        "alternate": Option(_("Take turns"), _("It changes after every game.")),
    }
    speeds: dict[Value, Option] = {
        50: Option(_("Slow"), _("Time to talk through each step.")),
        100: Option(_("Normal"), _("As on a real gadget.")),
        250: Option(_("Fast"), _("For when you know the story.")),
        1000: Option(_("Very fast"), _("Straight to the result.")),
    }
    limits: dict[Value, Option] = {
        limit: Option(_.ngettext("{n} game", "{n} games", int(limit))) for limit in CHOICES["limit"]
    }
    lights: dict[Value, Option] = {
        "strip": Option(_("Strip")),
        "panel": Option(_("Panel")),
        "zigzag": Option(_("Zig-zag")),
    }
    screens: dict[Value, Option] = {
        "ssd1306": Option("SSD1306"),
        "sh1106": Option("SH1106"),
        "none": Option(_.pgettext("no screen", "None")),
    }
    fittings = {
        "lights": menu("lights", _("Lights"), lights),
        "display": menu("display", _("Screen"), screens),
    }
    fixed = "brain" if view.game.usual_seat == FIRST else "visitor"
    first = settings["starts"] if view.game.either_seat else fixed
    return {
        "teacher": menu(
            view.kind.teacher_setting, _.pgettext("who trains the brain", "Teacher"), teachers
        ),
        "starts": Menu("starts", _("Who starts"), starts, first),
        "speed": Menu("speed", _("Speed"), speeds, view.gadget.speed),
        "sound": menu("sound", _("Sound"), {"on": Option(_("On")), "off": Option(_("Off"))}),
        "limit": menu("limit", _("Nim stops learning after"), limits),
        "board": menu("board", _("Gadget"), board_options(_)),
    } | ({} if settings["board"] in READY_MADE else fittings)
