"""What the doctor says of a button that fails, on a breadboard or on a ready-made board."""

from host_sim.language import Language
from host_sim.usb.doctor import ready_made
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Conversation, Finding
from host_sim.usb.doctor.probes import Press
from matchbox.controls import BUTTON_NAMES


def stuck(checkup: Checkup, _: Language, name: str) -> Finding:
    button, to_ground = checkup.button(name), checkup.settings.word("buttons_to") == "ground"
    if checkup.probes.is_pico_2() and not to_ground:
        text = _(
            "The {colour} button reads as pressed all the time. Early Pico 2s have a flaw that "
            "does this to buttons of this kind. Use a Pico H instead.",
            colour=button,
        )
        return checkup.fault(text)
    if checkup.model or not to_ground:
        text = _(
            "The {colour} button reads as pressed all the time. Check that nothing is holding it "
            "down, such as a sticker.",
            colour=button,
        )
        return checkup.fault(text)
    text = _(
        "The {colour} button reads as pressed all the time, so {pin} is joined to ground. "
        "Its two wires must not touch, or share a column of the breadboard.",
        colour=button,
        pin=_its_pin(checkup, name),
    )
    return checkup.fault(text, f"{name} 1", f"{name} 2")


def misplaced(checkup: Checkup, _: Language, name: str, press: Press) -> Finding:
    button, right = checkup.button(name), _its_pin(checkup, name)
    if checkup.model:
        text = _(
            "In place of the {colour} button, another one answered. Test again, and press one at "
            "a time.",
            colour=button,
        )
    elif len(press.pins) > 1:
        text = _(
            "The {colour} button presses {first} and {second} together, so their wires touch. It "
            "should reach only {pin}.",
            colour=button,
            first=checkup.pin(press.pins[0]),
            second=checkup.pin(press.pins[1]),
            pin=right,
        )
    elif press.pins == [checkup.settings.number(f"{name}_pin")]:
        text = _(
            "The {colour} button's other wire goes to {wrong}. Move it to {pin}.",
            colour=button,
            wrong="3V3" if press.level else "GND",
            pin="GND" if press.level else "3V3",
        )
        return checkup.fault(text, f"{name} 2")
    else:
        text = _(
            "The {colour} button's wire is on {wrong}. Move it to {pin}.",
            colour=button,
            wrong=checkup.pin(press.pins[0]),
            pin=right,
        )
    return checkup.fault(text, f"{name} 1")


def silent(checkup: Checkup, _: Language, names: list[str]) -> Conversation:
    if len(names) < len(BUTTON_NAMES):
        yield from (_one_silent(checkup, _, name) for name in names)
    elif checkup.model:
        none = _("No button answers.")
        yield ready_made.perhaps_another_board(checkup, _, none, ready_made.seating(checkup, _))
    else:
        text = _("No button answers. Check the wire from a GND pin to the rail they share.")
        yield checkup.fault(text, *[f"{name} 2" for name in names])


def _one_silent(checkup: Checkup, _: Language, name: str) -> Finding:
    if checkup.model:
        text = _("The {colour} button does not answer.", colour=checkup.button(name))
        return checkup.fault(f"{text} {ready_made.seating(checkup, _)}")
    text = _(
        "The {colour} button does not answer. Press it firmly into the board, then check its "
        "wire to {pin} and its wire to ground.",
        colour=checkup.button(name),
        pin=_its_pin(checkup, name),
    )
    return checkup.fault(text, f"{name} 1", f"{name} 2")


def _its_pin(checkup: Checkup, name: str) -> str:
    return checkup.pin(checkup.settings.number(f"{name}_pin"))
