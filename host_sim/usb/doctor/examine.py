"""The doctor's round: the program and saved data first, then each part and its wires."""

from collections.abc import Collection
from functools import partial

from host_sim.language import Language
from host_sim.usb.doctor.buttons import check_buttons
from host_sim.usb.doctor.checkup import Checkup, Unattended
from host_sim.usb.doctor.conversation import Conversation, Finding, Step
from host_sim.usb.doctor.lights import check_lights
from host_sim.usb.doctor.probes import Probes
from host_sim.usb.doctor.screen import check_screen
from host_sim.usb.doctor.software import check_data, check_program
from host_sim.usb.doctor.sound import check_sound
from host_sim.usb.doctor.which_board import know_the_board
from host_sim.usb.pico_files import PicoFiles
from host_sim.usb.stopped_pico import Pico

_ON_PINS = ("lights", "buttons", "screen", "sound")
PARTS = ("program", "data", *_ON_PINS)


def examine(
    pico: Pico,
    _: Language,
    attended: bool = True,
    writing: bool = True,
    parts: Collection[str] = PARTS,
) -> Conversation:
    """No firmware need be installed. Unattended, it asks nothing and writes nothing."""
    storage = PicoFiles(pico)
    checkup = Checkup(Probes(pico), storage, _, attended, writing)
    tests = {
        "program": (_("Program"), partial(check_program, pico=pico, storage=storage)),
        "data": (_("Brains and settings"), partial(check_data, storage=storage)),
        "lights": (_("Lights"), partial(check_lights)),
        "buttons": (_("Buttons"), partial(check_buttons)),
        "screen": (_("Screen"), partial(check_screen)),
        "sound": (_("Sound"), partial(check_sound)),
    }
    for part in (part for part in PARTS if part in parts):
        title, test = tests[part]
        checkup.part = part
        yield Step(part, title)
        try:
            if part in _ON_PINS:
                yield from know_the_board(checkup, _)
            yield from test(checkup, _)
        except Unattended:
            yield Finding(part, "untested", _("Not tested, as that needs somebody at the gadget."))
