"""The menus that change the page's own gadget."""

from dataclasses import dataclass

from host_sim.boards import READY_MADE
from host_sim.language import Language
from host_sim.page.looks.registry import look_of
from host_sim.page.refusals import Action
from host_sim.page.setting_words import Option, Options, Setting, Value, setting_words
from host_sim.page.view import View
from matchbox.engine.game import FIRST


@dataclass(frozen=True)
class Menu:
    setting: str
    title: str
    options: Options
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


def menus(view: View, _: Language) -> dict[str, Menu]:
    """By the name of the control that opens each."""
    settings, words = view.gadget.settings, setting_words(_)
    fittings = () if settings["board"] in READY_MADE else ("lights", "display")
    taught_by = view.kind.teacher_setting
    teachers: Options = {
        name: Option(each.title, each.meaning or look_of(view, _).careful_teacher())
        for name, each in words[taught_by].options.items()
    }
    teacher = _.pgettext("who trains the brain", "Teacher")
    fixed = "brain" if view.game.usual_seat == FIRST else "visitor"
    first = settings["starts"] if view.game.either_seat else fixed
    speeds: Options = {
        50: Option(_("Slow"), _("Time to talk through each step.")),
        100: Option(_("Normal"), _("As on a real gadget.")),
        250: Option(_("Fast"), _("For when you know the story.")),
        1000: Option(_("Very fast"), _("Straight to the result.")),
    }
    # Which chip a screen has makes no difference here, so only My gadget names them.
    chip = "ssd1306" if settings["display"] == "none" else settings["display"]
    screens: Options = {chip: Option(_("On")), "none": Option(_("Off"))}
    words = words | {"display": Setting(words["display"].title, screens)}
    return {
        "teacher": Menu(taught_by, teacher, teachers, settings[taught_by]),
        "starts": Menu("starts", *words["starts"], first),
        "speed": Menu("speed", _("Speed"), speeds, view.gadget.speed),
        **{
            name: Menu(name, *words[name], settings[name])
            for name in ("sound", "limit", "welcome", "board", *fittings)
        },
    }
