"""The doctor's test of the buttons, which learns their pins and polarity as they are pressed."""

from host_sim.language import Language
from host_sim.language.gadget_trouble import LinkTrouble
from host_sim.saves import changing_settings
from host_sim.usb.doctor import button_faults
from host_sim.usb.doctor.checkup import Asking, Checkup
from host_sim.usb.doctor.conversation import Choice, Conversation, Prompt, Values
from host_sim.usb.doctor.probes import PRESS_S, Press
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.wiring import USABLE_PINS

_JOINED_TO = ("ground", "3v3")  # by the level that a press reads as


def check_buttons(checkup: Checkup, _: Language) -> Conversation:
    answer = "again"
    while answer == "again":
        stuck, wrong, presses = yield from _try_each(checkup, _)
        learned = _settings_for(checkup, presses) if stuck or wrong else None
        answer = (yield from _ask_to_keep(checkup, _)) if learned else ""
    if learned and answer == "keep":
        yield checkup.set_up(_("The four buttons work."), learned)
        return
    for name in stuck:
        yield button_faults.stuck(checkup, _, name)
    checkup.need_somebody()
    for name in wrong:
        if presses[name].pins and name not in stuck:
            yield button_faults.misplaced(checkup, _, name, presses[name])
    silent = [name for name in wrong if not presses[name].pins and name not in stuck]
    yield from button_faults.silent(checkup, _, silent)


def _try_each(
    checkup: Checkup, _: Language
) -> Asking[tuple[list[str], list[str], dict[str, Press]]]:
    """Those that are stuck, those that are not as the settings say, and what each press did."""
    probes, level = checkup.probes, _JOINED_TO.index(checkup.settings.word("buttons_to"))
    pins = {name: checkup.settings.number(f"{name}_pin") for name in BUTTON_NAMES}
    candidates = _candidates(checkup, list(pins.values()))
    # An early RP2350's inputs stick against a pull-down, so it cannot try the other polarity.
    levels = [level] if probes.is_pico_2() else [level, 1 - level]
    held = {each: probes.held(candidates, each) for each in levels}
    watched = {each: [pin for pin in candidates if pin not in held[each]] for each in levels}
    stuck = [name for name in pins if pins[name] in held[level]]
    # If most seem stuck, they may only be the other polarity, with resistors of their own.
    may_be_inverted = len(stuck) > len(pins) / 2 and len(levels) > 1
    wrong, presses = [], {}
    for name, pin in pins.items():
        if checkup.attended and (may_be_inverted or name not in stuck):
            yield Prompt(_prompt(checkup, _, name), name)
            presses[name] = press = probes.next_press(watched)
            if not press.let_go and press.pins == [pin]:
                stuck += [name] * (name not in stuck)
            elif (press.pins, press.level) == ([pin], level):
                button = checkup.button(name)
                yield checkup.fine(_("The {colour} button works.", colour=button))
            else:
                wrong.append(name)
            if not press.let_go:
                watched[press.level] = [p for p in watched[press.level] if p not in press.pins]
    return stuck, wrong, presses


def _candidates(checkup: Checkup, in_use: list[int]) -> list[int]:
    """On a breadboard any spare pin, to find a misplaced wire. Never a board's other parts."""
    if model := checkup.model:
        return sorted({*checkup.settings.profile.inputs, *in_use} - model.others.keys())
    return [pin for pin in USABLE_PINS if pin != checkup.settings.number("lights_pin")]


def _prompt(checkup: Checkup, _: Language, name: str) -> str:
    if checkup.button(name) == "Joystick":
        return _("Push the joystick in until it clicks (within {count} seconds).", count=PRESS_S)
    return _(
        "Press the {colour} button, and let go (within {count} seconds).",
        colour=checkup.button(name),
        count=PRESS_S,
    )


def _settings_for(checkup: Checkup, presses: dict[str, Press]) -> Values | None:
    """If each button has a pin of its own that it may use, and they share one polarity."""
    clean = [press for press in presses.values() if len(press.pins) == 1 and press.let_go]
    if len(clean) < len(BUTTON_NAMES) or len({press.level for press in clean}) > 1:
        return None
    found: Values = {f"{name}_pin": press.pins[0] for name, press in presses.items()}
    found["buttons_to"] = _JOINED_TO[clean[0].level]
    try:
        changing_settings.check_pins(checkup.settings.values | found)
    except LinkTrouble:
        return None
    return found


def _ask_to_keep(checkup: Checkup, _: Language) -> Asking[str]:
    choices = [
        Choice("keep", _("Set the gadget up to match them")),
        Choice("again", _("I pressed a wrong one: start again")),
    ]
    if not checkup.model:
        choices.append(Choice("move", _("Show me which wires to move")))
    text = _("All four buttons answer, but not as the gadget expects. What next?")
    return (yield from checkup.ask("buttons.keep", text, *choices))
