"""Writing settings.txt: a new one that explains itself, or one line of somebody's own."""

from __future__ import annotations

from matchbox import wiring
from matchbox.settings import CHOICES, DEFAULTS, FORMAT
from matchbox.settings_typed import entry, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.settings import Value

MEANINGS = (
    ("brightness", "how bright the lights are"),
    ("sound", "the piezo"),
    ("game", "Nim, or noughts and crosses"),
    ("teacher", "who trains a Nim brain"),
    ("menace_teacher", "who trains MENACE"),
    ("starts", "who moves first in Nim"),
    ("limit", "where a Nim brain stops learning"),
    ("lights", "how the lights are arranged"),
    ("display", "the chip in the OLED"),
    ("lights_pin", "data wire of the lights"),
    ("red_pin", "button 1"),
    ("blue_pin", "button 2"),
    ("green_pin", "button 3"),
    ("white_pin", "mode button"),
    ("sda_pin", "OLED data"),
    ("scl_pin", "OLED clock"),
    ("piezo_pin", "piezo"),
)


def choices_in_words(name: str) -> str:
    if name in wiring.PINS:
        return "a GP number"
    return ", ".join([str(choice) for choice in CHOICES[name]])


def template() -> bytes:
    lines = ["# Matchbox Brain. Edit, save, then unplug it and plug it in.", f"format = {FORMAT}"]
    for name, meaning in MEANINGS:
        lines.append(f"{name} = {DEFAULTS[name]}  # {meaning}: {choices_in_words(name)}")
    return ("\r\n".join(lines) + "\r\n").encode()


def edited(data: bytes | None, name: str, value: Value) -> bytes:
    """The file with one setting changed. Comments and other lines stay as they were typed."""
    data = data or template()
    if b"\0" in data:  # UTF-16 cannot be edited a byte at a time
        data = plain(data)
    lines = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip().split(b"\n")
    setting = f"{name} = {value}".encode()
    found = [at for at in range(len(lines)) if entry(plain(lines[at]))[0] == name]
    for at in found:
        comment = lines[at].find(b"#")
        lines[at] = setting + (b"  " + lines[at][comment:] if comment >= 0 else b"")
    return b"\r\n".join(lines if found else lines + [setting]) + b"\r\n"
