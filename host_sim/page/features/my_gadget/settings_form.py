"""A real gadget's settings as a form. The wiring test finds those that describe its lights."""

from collections.abc import Mapping

from host_sim.boards import READY_MADE
from host_sim.language import ENGLISH, Language
from host_sim.page.setting_words import Setting, setting_words
from host_sim.saves.changing_settings import LOCK, PILE, Value
from matchbox.drivers.wiring import PINS
from matchbox.engine.registry import KINDS
from matchbox.storage.settings import layout_of


def everyday_fields(_: Language, now: Mapping[str, Value]) -> dict[str, Setting]:
    on_batteries = now["board"] in READY_MADE or now["batteries"] == "on"
    names = ("brightness", "sound", *["batteries"] * on_batteries, "language", "game", PILE)
    names += ("welcome", "starts", "limit", *(kind.teacher_setting for kind in KINDS), LOCK)
    fields = {name: setting_words(_)[name] for name in names}
    most, (title, piles) = max(layout_of(now).beads, int(now[PILE])), fields[PILE]
    return fields | {PILE: Setting(title, {n: piles[n] for n in piles if int(n) <= most})}


def wiring_fields(_: Language) -> dict[str, Setting]:
    """For a gadget that is wired by hand."""
    return {name: setting_words(_)[name] for name in (*PINS, "buttons_to", "display")}


def changed(form: Mapping[str, object], now: Mapping[str, Value]) -> dict[str, Value]:
    """A form comes from a browser, so whatever is not one of a setting's choices is left out."""
    return {
        name: value
        for name, setting in setting_words(ENGLISH).items()
        for value in setting.options
        if form.get(name) == str(value) and value != now[name]
    }
