"""Each kind of trouble with a real gadget, in words for somebody who has no terminal."""

from typing import Any, Literal, NamedTuple

from host_sim.language import Language

ERASER = "https://datasheets.raspberrypi.com/soft/flash_nuke.uf2"


class Advice(NamedTuple):
    title: str
    text: str
    guide: Literal["", "micropython", "start_afresh"] = ""  # steps to show beneath it
    worth_repeating: bool = True


def advice(_: Language, kind: str, details: dict[str, Any]) -> Advice:
    """`kind` is a LinkTrouble's. One that has no words here is given its `cause`."""
    match kind:
        case "no_pico":
            text = _(
                "Try another USB cable, as many only charge. A Pico that is new, or that held an "
                "Arduino project, cannot be seen until it has MicroPython. One that held a "
                "MicroPython project may take a minute to appear."
            )
            return Advice(_("No Pico was found"), text, "micropython")
        case "bootsel":
            text = _(
                "If it already has MicroPython, unplug it, and plug it in without holding BOOTSEL."
            )
            return Advice(_("The Pico is showing as a drive"), text, "micropython")
        case "not_micropython" | "circuitpython":
            text = _(
                "It seems to run CircuitPython, or an Arduino project. If it shows a drive called "
                "CIRCUITPY, copy the files that you want from that first."
            )
            return Advice(_("This board does not have MicroPython"), text, "micropython")
        case "too_old":
            text = _(
                "It has version {found}, and {needed} or later is needed. If it has brains, back "
                "them up first.",
                **details,
            )
            return Advice(_("This Pico's MicroPython is too old"), text, "micropython")
        case "several":
            return Advice(_("More than one Pico is plugged in"), _("Unplug all but one of them."))
        case "busy" | "permission" | "cannot_open":
            text = _(
                "Close Thonny, and any other program or tab that may be using it. Then unplug it "
                "and plug it in again. On Linux, your account must be in the dialout group."
            )
            return Advice(_("The Pico cannot be opened"), text)
        case "no_answer":
            text = _(
                "Unplug it, plug it in again, and wait a few seconds. If it held another project, "
                "that may be refusing to stop: open it in the free program Thonny, press Stop, and "
                "rename its boot.py and main.py."
            )
            return Advice(_("The Pico does not answer"), text)
        case "disconnected":
            text = _(
                "Nothing is lost. Unplug it, plug it in again, and press Try again to finish the "
                "job."
            )
            return Advice(_("The Pico stopped answering"), text)
        case "not_whole":
            text = _("Try again. If this keeps happening, try another cable.")
            return Advice(_("Something did not arrive whole"), text)
        case "python_error":
            text = _("It said {error}. Unplug it, plug it in and try again.", **details)
            return Advice(_("MicroPython met an error"), text)
        case "no_room":
            text = _("Its largest files are {files}.", **details) + " " + make_room(_)
            return Advice(_("The Pico is too full"), text, "start_afresh")
        case "flash_full":
            return Advice(_("The Pico is too full"), make_room(_), "start_afresh")
        case "flash_fault":
            text = _("Try again. If this keeps happening, start afresh.")
            return Advice(_("The Pico's memory has a fault"), text, "start_afresh")
        case "locked":
            return _nothing_changed(_, locked(_))
        case "too_new" | "off_limits":
            text = _(
                "The gadget holds files that this page cannot safely change. They may come from a "
                "later release, so get the newest copy of this page."
            )
            return _nothing_changed(_, text)
        case "no_place":
            text = _(
                "The gadget already has {most} named brains. To choose which stay, back it up, "
                "open that backup on this page, delete some in My brains, and restore from a new "
                "backup.",
                **details,
            )
            return _nothing_changed(_, text)
        case "short_strip":
            text = _(
                "The gadget has too few lights for that pile: it has room for {most} beads.",
                **details,
            )
            return _nothing_changed(_, text)
        case "pin_twice":
            text = _("Two parts would both be on GP{pin}. Give each a pin of its own.", **details)
            return _nothing_changed(_, text)
        case "screen_pins":
            text = _(
                "The Pico cannot use GP{sda} for SDA with GP{scl} for SCL. Choose an even GP "
                "number for SDA, and the next one up for SCL.",
                **details,
            )
            return _nothing_changed(_, text)
        case "bad_backup":
            text = _(
                "That file cannot be used: {cause}. Choose a backup, whose name ends in .matchbox.",
                cause=_.error(details["error"]),
            )
            return _nothing_changed(_, text)
    cause = _.error(details["error"]) if "error" in details else ""
    return Advice(_("That did not work"), cause or _("Reload the page, and try again."))


def locked(_: Language) -> str:
    """Visitors may read it, so it does not say how the lock comes off."""
    return _("The gadget's fair lock is on. Take it off at the gadget, then connect again.")


def make_room(_: Language) -> str:
    return _("Delete files that you do not need with the free program Thonny, or start afresh.")


def _nothing_changed(_: Language, text: str) -> Advice:
    return Advice(_("Nothing was changed"), text, worth_repeating=False)
