"""Finding the Pico among the computer's serial ports, and saying why it cannot be reached."""

import re
import string
import sys
from pathlib import Path

from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from host_sim.boards.guides.steps import DOWNLOADS
from host_sim.language.errors import UserError
from host_sim.language.gadget_trouble import LinkTrouble

RASPBERRY_PI, MICROPYTHON = 0x2E8A, 0x0005  # USB vendor and product
ADAFRUIT = 0x239A  # the vendor that CircuitPython gives, even on a Pico
MAKERS = (RASPBERRY_PI, ADAFRUIT)  # whose boards a browser offers
BOOTSEL_DRIVES = ("RPI-RP2", "RP2350")
DRIVE_FOLDERS = ("/Volumes", "/dev/disk/by-label")  # macOS; Linux, mounted or not
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}

GET_MICROPYTHON = (
    f"download the .uf2 file for your board from {DOWNLOADS} and drag it onto the drive that "
    "appears when you plug the Pico in with BOOTSEL held"
)


class NoPico(LinkTrouble):
    """Nothing that could be a Pico is plugged in."""


def find_port(port: str | None) -> str:
    """A name that pyserial can open: for any of mpremote's spellings, or else the one Pico."""
    port = (port or "auto").strip()
    if port == "auto":
        return _the_only_pico()
    if port == "list":
        raise UserError(f"--port needs the name of one port. {_usb_ports()}")
    if port.startswith("id:"):
        for found in comports():
            if (found.serial_number or "").lower() == port[3:].lower():
                return found.device
        raise UserError(f"Nothing with the serial number {port[3:]} is plugged in. {_usb_ports()}")
    if shortcut := re.fullmatch(r"([auc])(\d+)", port):
        return _SHORTCUTS[shortcut[1]] + shortcut[2]
    return port.removeprefix("port:")


def cannot_open(port: str, error: Exception) -> UserError:
    """Explain an error from pyserial, which on Windows has only its text to go by."""
    number, text = getattr(error, "errno", None), str(error)
    busy = ("exclusively lock", "Resource busy", "resource busy", "PermissionError(")
    if any(sign in text for sign in busy):
        return LinkTrouble(
            "busy",
            f"{port} is in use by another program. Close Thonny, `matchbox watch` or any other "
            "terminal that has it open, then try again.",
        )
    if number == 13:
        return LinkTrouble(
            "permission",
            f"You do not have permission to use {port}. On Linux, run `sudo usermod -aG dialout "
            "$USER` (the group is uucp on Arch), then log out and in again.",
        )
    if number == 2 or "FileNotFoundError(" in text:
        return LinkTrouble(
            "no_pico", f"There is no port {port}. Leave out --port to have the Pico found."
        )
    return LinkTrouble(
        "cannot_open",
        f"Cannot open {port}: {text}. Check the name, or unplug the Pico and plug it in again.",
    )


def circuitpython(port: str) -> LinkTrouble:
    return LinkTrouble(
        "circuitpython",
        f"The board on {port} seems to run CircuitPython, and the gadget needs MicroPython. Copy "
        f"any files that you want from its CIRCUITPY drive, then {GET_MICROPYTHON}.",
    )


def in_bootsel() -> bool:
    """Whether a Pico is showing itself as a drive, which has no serial port."""
    if sys.platform == "win32":
        return any(_is_bootsel(Path(f"{letter}:/")) for letter in string.ascii_uppercase[3:])
    return any(Path(place, name).exists() for place in DRIVE_FOLDERS for name in BOOTSEL_DRIVES)


def _is_bootsel(drive: Path) -> bool:
    try:
        text = (drive / "INFO_UF2.TXT").read_text("latin-1")
    except OSError:
        return False
    return any(name in text for name in BOOTSEL_DRIVES)


def _the_only_pico() -> str:
    ours = [found for found in sorted(comports()) if found.vid == RASPBERRY_PI]
    picos = [found for found in ours if found.pid == MICROPYTHON]
    if len(picos) == 1:
        return picos[0].device
    if picos:
        raise LinkTrouble(
            "several",
            f"{len(picos)} Picos are plugged in: {', '.join(map(_named, picos))}. Unplug all but "
            f"one, or choose with --port {picos[0].device}",
        )
    if in_bootsel():
        raise LinkTrouble(
            "bootsel",
            "The Pico is in BOOTSEL mode, showing as a drive. If it has MicroPython, unplug it "
            f"and plug it in without holding BOOTSEL. If it is new, {GET_MICROPYTHON}.",
        )
    if ours:
        raise LinkTrouble(
            "not_micropython",
            f"The board on {ours[0].device} does not seem to run MicroPython: it may hold an "
            f"Arduino or CircuitPython project. If it has MicroPython, add "
            f"--port {ours[0].device}; if not, {GET_MICROPYTHON}.",
        )
    for found in sorted(comports()):
        if found.vid == ADAFRUIT:
            raise circuitpython(found.device)
    raise NoPico(
        "no_pico",
        "No Pico was found. Plug it in with a USB cable that carries data (many only charge). "
        f"If it is new, or held an Arduino or C project, {GET_MICROPYTHON}. If it held a "
        "MicroPython project, a boot.py keeps it hidden for as long as that runs: wait a minute. "
        "One that never ends can only be removed by a file from `matchbox uf2`, which erases "
        "every file, brains included, with no way to back them up.",
    )


def _usb_ports() -> str:
    names = [_named(found) for found in sorted(comports()) if found.vid is not None]
    return f"The USB ports are: {', '.join(names)}." if names else "No USB serial port is in use."


def _named(found: ListPortInfo) -> str:
    return f"{found.device} (id:{found.serial_number})" if found.serial_number else found.device
