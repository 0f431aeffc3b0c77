"""A real gadget's settings as a form. The wiring test finds those that describe its lights."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from host_sim.boards import READY_MADE
from host_sim.boards.wiring import pinout
from host_sim.language import Language
from host_sim.language.notations import NOTATIONS
from host_sim.page.looks.registry import brain_title
from host_sim.page.menus import menus, teacher_options
from host_sim.page.view import View
from host_sim.saves.changing_settings import LOCK, PILE, Value
from matchbox.drivers.wiring import PINS, USABLE_PINS
from matchbox.engine.registry import KINDS, SIZED, Kind
from matchbox.storage.settings import CHOICES, layout_of

_CHOICES: dict[str, Iterable[Value]] = {**CHOICES, PILE: SIZED.sizes, LOCK: ("off", "on")}


class Field(NamedTuple):
    name: str
    title: str
    options: Mapping[Value, str]


def everyday_fields(view: View, _: Language, now: Mapping[str, Value]) -> list[Field]:
    most = max(layout_of(now).beads, int(now[PILE]))
    on_or_off: dict[Value, str] = {"off": _("Off"), "on": _("On")}
    resting = Field("batteries", _("Rest to save the batteries"), on_or_off)
    levels: dict[Value, str] = {level: str(level) for level in CHOICES["brightness"]}
    teachers = {name: option.title for name, option in teacher_options(_).items()}
    return [
        Field("brightness", _("Brightness"), levels),
        _as_on_the_page(view, _, "sound"),
        *([resting] if now["board"] in READY_MADE or now["batteries"] == "on" else []),
        Field("language", _("Language"), {code: each.name for code, each in NOTATIONS.items()}),
        Field(
            "game",
            _.pgettext("a kind of game", "Game"),
            {kind.name: _game_title(_, kind) for kind in KINDS},
        ),
        Field(
            PILE,
            _("Beads in Nim's pile"),
            {size: str(size) for size in SIZED.sizes if size <= most},
        ),
        _as_on_the_page(view, _, "starts"),
        _as_on_the_page(view, _, "limit"),
        *(
            Field(
                kind.teacher_setting,
                _("Teacher: {game}", game=_game_title(_, kind)),
                {name: teachers[name] for name in kind.teachers},
            )
            for kind in KINDS
        ),
        Field(LOCK, _("Fair lock"), on_or_off),
    ]


def wiring_fields(view: View, _: Language) -> list[Field]:
    """For a gadget that is wired by hand."""
    pins: dict[Value, str] = {
        gp: _("{name} (pin {number})", name=pinout.NAMES[pinout.gpio(gp)], number=pinout.gpio(gp))
        for gp in USABLE_PINS
    }
    titles = {
        "lights_pin": _("The lights' data wire"),
        "red_pin": _("Red button"),
        "blue_pin": _("Blue button"),
        "green_pin": _("Green button"),
        "white_pin": _("White button"),
        "sda_pin": _("The screen's SDA wire"),
        "scl_pin": _("The screen's SCL wire"),
        "piezo_pin": _("The piezo's wire"),
    }
    screen = _as_on_the_page(view, _, "display")
    joined = Field("buttons_to", _("The buttons' other wires"), {"ground": "GND", "3v3": "3V3"})
    return [*(Field(name, titles[name], pins) for name in PINS), joined, screen]


def changed(form: Mapping[str, object], now: Mapping[str, Value]) -> dict[str, Value]:
    """A form comes from a browser, so whatever is not one of a setting's choices is left out."""
    return {
        name: value
        for name, choices in _CHOICES.items()
        for value in choices
        if form.get(name) == str(value) and value != now[name]
    }


def _as_on_the_page(view: View, _: Language, name: str) -> Field:
    menu = menus(view, _)[name]
    return Field(name, menu.title, {value: each.title for value, each in menu.options.items()})


def _game_title(_: Language, kind: Kind) -> str:
    return kind.title if kind is SIZED else brain_title(_, kind.names[0])
