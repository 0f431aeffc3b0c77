"""The settings.txt of a new gadget: every setting, with a comment that explains it."""

from __future__ import annotations

from matchbox.drivers.wiring import PINS
from matchbox.engine.registry import KINDS
from matchbox.storage.settings import CHOICES, DEFAULTS, FORMAT, WIRING


def meanings() -> list[tuple[str, str]]:
    """Each setting and what it is for, in the order of a new file."""
    before = [
        ("brightness", "how bright the lights are"),
        ("sound", "the piezo"),
        ("game", ", or ".join([kind.title for kind in KINDS])),
    ]
    teachers = [(kind.teacher_setting, "who trains " + kind.brain_title) for kind in KINDS]
    after = [
        ("starts", "who moves first in Nim"),
        ("limit", "where a Nim brain stops learning"),
        ("language", "the words on the screen"),
        ("welcome", "what a new visitor meets"),
        ("board", "what the Pico is plugged into"),
        ("batteries", "dim when nobody is there"),
        ("buttons_to", "what a pressed button joins its pin to"),
        ("lights", "how the lights are arranged"),
        ("lights_order", "how the lights take colours"),
        ("strip_length", "lights on a strip"),
        ("panel_start", "a panel's first light"),
        ("panel_lines", "how a panel is wired"),
        ("display", "the chip in the OLED"),
        ("lights_pin", "data wire of the lights"),
        ("red_pin", "button 1"),
        ("blue_pin", "button 2"),
        ("green_pin", "button 3"),
        ("white_pin", "mode button"),
        ("sda_pin", "OLED data"),
        ("scl_pin", "OLED clock"),
        ("piezo_pin", "piezo"),
    ]
    return before + teachers + after


def choices_in_words(name: str) -> str:
    if name in PINS:
        return "a GP number"
    if name == "lights_order":
        return "r, g, b and any w, in any order"
    if name == "strip_length":
        return f"{CHOICES[name][0]} to {CHOICES[name][-1]}"
    return ", ".join([str(choice) for choice in CHOICES[name]])


def template() -> bytes:
    lines = ["# Matchbox Brain. Edit, save, then unplug it and plug it in.", f"format = {FORMAT}"]
    for name, meaning in meanings():
        if name == "board":
            lines.append("# The board decides the rest. To overrule it, add a line: name = value")
        # No wiring is spelled out, so this file can never put one board's pins on another.
        setting = f"# {name}" if name in WIRING else f"{name} = {DEFAULTS[name]}"
        lines.append(f"{setting}  # {meaning}: {choices_in_words(name)}")
    return ("\r\n".join(lines) + "\r\n").encode()
