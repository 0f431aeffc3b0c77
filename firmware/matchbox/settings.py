"""settings.txt, which people edit: its names and values."""

from __future__ import annotations

from matchbox.engine.game import ONE_SEAT_TEACHERS, STARTS
from matchbox.engine.nim import Nim
from matchbox.layout import ARRANGEMENTS
from matchbox.wiring import MAX_BYTES, PINS, USABLE_PINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Value = int | str
    Trouble = tuple[str, str, str]  # two short lines for the OLED, and more for the serial port

FORMAT = 1
LIMITS = (250, 1000)

# The values that each setting can take. The first is its default, except for brightness.
CHOICES: dict[str, tuple[Value, ...]] = {
    "brightness": (1, 2, 3, 4, 5),
    "sound": ("on", "off"),
    "game": ("nim", "menace"),
    "teacher": Nim.teachers,
    "menace_teacher": ONE_SEAT_TEACHERS,
    "starts": STARTS,
    "limit": LIMITS,
    "lights": ARRANGEMENTS,
    "display": ("ssd1306", "sh1106", "none"),
}
DEFAULTS: dict[str, Value] = {name: CHOICES[name][0] for name in CHOICES}
DEFAULTS["brightness"] = 3
for _name in PINS:
    CHOICES[_name], DEFAULTS[_name] = USABLE_PINS, PINS[_name]

WIRING = ("lights", "display") + tuple(PINS)  # these belong to one gadget, not its brains


def tidy_values(data: bytes) -> dict[str, Value] | None:
    """What a file says, if it is all plain `name = value` lines and moves no pin."""
    found, names = {}, {name.encode(): name for name in CHOICES}
    for line in data.lower().splitlines():
        key, equals, text = line.split(b"#")[0].partition(b"=")
        key, text = key.strip(b" \t"), text.strip(b" \t")
        if (key or equals) and (key != b"format" or text != str(FORMAT).encode()):
            name = names.get(key, "")
            for value in (PINS[name],) if name in PINS else CHOICES.get(name, ()):
                if name not in found and str(value).encode() == text:
                    found[name] = value
                    break
            else:
                return None
    return found


class Settings:
    """`values` always holds every setting. `frozen` means that the file must not be rewritten."""

    def __init__(self, data: bytes | None) -> None:
        self.values = dict(DEFAULTS)
        self.troubles: list[Trouble] = []
        self.exists = data is not None
        self.frozen = self.unreadable = False
        self.unsaved: list[str] = []  # those whose write has failed
        data = data or b""
        found = tidy_values(data) if len(data) <= MAX_BYTES else None
        if found is None:
            from matchbox.settings_typed import read  # slow to load, and seldom needed

            read(self, data)
        else:
            self.values.update(found)

    def number(self, name: str) -> int:
        return int(self.values[name])

    def word(self, name: str) -> str:
        return str(self.values[name])
