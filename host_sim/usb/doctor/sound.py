"""The doctor's test of the piezo."""

from host_sim.language import Language
from host_sim.usb.doctor import ready_made
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Choice, Conversation, Note


def check_sound(checkup: Checkup, _: Language) -> Conversation:
    checkup.need_somebody()
    pin, answer = checkup.settings.number("piezo_pin"), "again"
    of_a_piezo = (
        Choice("one_note", _("One note, or a rasp")),
        Choice("none", _("No piezo is fitted")),
    )
    while answer == "again":
        checkup.probes.play_scale(pin)
        answer = yield from checkup.ask(
            "sound",
            _("Did you hear a rising scale?"),
            Choice("yes", _("Yes")),
            Choice("nothing", _("Nothing")),
            *(() if checkup.model else of_a_piezo),
            Choice("again", _("Play it again")),
        )
    if answer == "yes":
        yield checkup.fine(_("The buzzer works.") if checkup.model else _("The piezo works."))
        if checkup.settings.word("sound") == "off":
            yield Note(_("The gadget itself stays silent, because its sound setting is off."))
    elif checkup.model:
        yield checkup.fault(f"{ready_made.power(checkup, _)} {ready_made.seating(checkup, _)}")
    elif answer == "nothing":
        text = _(
            "Check the resistor from {pin} to the piezo, and the wire from the piezo's other leg "
            "to GND.",
            pin=checkup.pin(pin),
        )
        yield checkup.fault(text, "piezo 1", "piezo 2")
    elif answer == "one_note":
        yield checkup.fault(_("That is an active buzzer, which has one note. Use a passive piezo."))
    else:
        yield Note(_("The gadget works without one."))
