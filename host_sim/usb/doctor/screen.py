"""The doctor's test of the OLED, which finds out which of the two chips it has."""

from host_sim.boards.wiring import pinout
from host_sim.language import Language
from host_sim.language.gadget_trouble import LinkTrouble
from host_sim.saves import changing_settings
from host_sim.usb.doctor import ready_made
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Choice, Conversation, Finding, Note
from matchbox.storage.settings import CHOICES

_CHIPS = [str(chip) for chip in CHOICES["display"] if chip != "none"]
_POWER, _SIGNALS = ("OLED VCC", "OLED GND"), ("OLED SDA", "OLED SCL")


def check_screen(checkup: Checkup, _: Language) -> Conversation:
    probes = checkup.probes
    sda, scl = checkup.settings.number("sda_pin"), checkup.settings.number("scl_pin")
    in_use = checkup.settings.word("display") != "none"
    if not (in_use or _could_have_one(checkup)):
        yield Note(_("This gadget has no screen."))
        return
    low = probes.grounded([sda, scl])  # with SDA held low, anything would seem to answer
    pins = {"sda": checkup.pin(sda), "scl": checkup.pin(scl)}
    if not low and probes.screen_answers(sda, scl):
        unused = _("A screen is fitted, but the settings say that there is none. Use it?")
        if in_use or (yield from checkup.agrees("screen.use", unused)):
            yield from _find_the_chip(checkup, _, sda, scl)
    elif not in_use:
        yield Note(_("None is fitted, as the settings say."))
    elif not low and probes.screen_answers(sda, scl, in_software=True):
        yield _i2c_fault(checkup, _)
    elif checkup.model:
        text = _("The screen does not answer. Press it into its socket, if it has one.")
        yield ready_made.perhaps_another_board(checkup, _, text, ready_made.seating(checkup, _))
    elif not low and probes.screen_answers(scl, sda, in_software=True):
        text = _("SDA and SCL are swapped. Move SDA's wire to {sda}, and SCL's to {scl}.", **pins)
        yield checkup.fault(text, *_SIGNALS)
    elif not checkup.attended:
        yield Note(_("None answers, which is right if none is fitted."))
    elif not (yield from checkup.agrees("screen.fitted", _("No screen answers. Is one fitted?"))):
        yield Note(_("The gadget works without one."))
    elif len(low) == 1:
        leg = "SDA" if low == [sda] else "SCL"
        text = _(
            "Check the {leg} wire to {pin}: something joins it to ground.",
            leg=leg,
            pin=checkup.pin(low[0]),
        )
        yield checkup.fault(text, f"OLED {leg}")
    else:
        text = _(
            "It does not answer. Check VCC to {power}, and GND; then SDA to {sda}, and SCL to "
            "{scl}. Go by the names printed on the screen, as their order varies.",
            power=checkup.edge_pin(pinout.THREE_VOLTS),
            **pins,
        )
        yield checkup.fault(text, *_POWER, *_SIGNALS)


def _could_have_one(checkup: Checkup) -> bool:
    """Its pins may be driven only if they are free."""
    try:
        changing_settings.check_pins(checkup.settings.values | {"display": _CHIPS[0]})
    except LinkTrouble:
        return False
    return not checkup.model or checkup.model.screen is not None


def _i2c_fault(checkup: Checkup, _: Language) -> Finding:
    text = _(
        "The screen is wired correctly: it answers when MicroPython works its pins slowly, but "
        "not through the Pico's I2C hardware. If it has long wires, try shorter ones. Otherwise "
        "back up, and put another release of MicroPython on the Pico."
    )
    return checkup.fault(text)


def _stops_answering(checkup: Checkup, _: Language, sda: int, scl: int, chip: str) -> Finding:
    if checkup.probes.show(sda, scl, chip, in_software=True):
        return _i2c_fault(checkup, _)
    if checkup.model:
        text = _("It answers, then stops. Press it into its socket, if it has one.")
        return checkup.fault(f"{text} {ready_made.power(checkup, _)}")
    text = _(
        "It answers, then stops. Press in SDA and SCL, then VCC to {power}, and GND.",
        power=checkup.edge_pin(pinout.THREE_VOLTS),
    )
    return checkup.fault(text, *_SIGNALS, *_POWER)


def _find_the_chip(checkup: Checkup, _: Language, sda: int, scl: int) -> Conversation:
    """Both chips answer alike, so only a person can tell which one's picture is whole."""
    power = checkup.edge_pin(pinout.THREE_VOLTS)
    question = _("Does the screen show words, in a frame with all four edges?")
    for chip in sorted(_CHIPS, key=lambda chip: chip != checkup.settings.word("display")):
        if not checkup.probes.show(sda, scl, chip):
            yield _stops_answering(checkup, _, sda, scl, chip)
            return
        if (yield from checkup.agrees("screen.picture", question)):
            yield checkup.set_up(_("The screen works."), {"display": chip})
            return
        question = _("Here is another way of drawing. Does the frame have all four edges now?")
    if checkup.model:
        text = _(
            "The gadget needs a screen with 128 x 64 dots, which is twice as wide as it is high. "
            "Some of these boards come with a square one, which it cannot use."
        )
        yield checkup.fault(text)
        return
    shape = yield from checkup.ask(
        "screen.shape",
        _("What shape is the screen's glass?"),
        Choice("usual", _("Like a postage stamp: up to twice as wide as it is high")),
        Choice("thin", _("Long and thin: three or four times as wide as it is high")),
    )
    if shape == "thin":
        text = _(
            "This screen has 128 x 32 dots, and the gadget needs one with 128 x 64. Swap it for "
            "one of those, or leave it off: Nim is whole without a screen."
        )
        yield checkup.fault(text)
    else:
        text = _(
            "It answers, but neither way of drawing works. Check VCC to {power}, and GND. If they "
            "are right, it is broken, or is not an SSD1306 or SH1106 with 128 x 64 dots.",
            power=power,
        )
        yield checkup.fault(text, *_POWER)
