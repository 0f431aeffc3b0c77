"""settings.txt as people really type it. A bad line costs only that line, and is named."""

from __future__ import annotations

from matchbox.settings import CHOICES, DEFAULTS, FORMAT
from matchbox.wiring import MAX_BYTES, PINS, SETTINGS_FILE, USABLE_PINS, i2c_bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.settings import Settings, Value

_SAME_AS = {"yes": "on", "true": "on", "1": "on", "no": "off", "false": "off", "0": "off"}


def read(settings: Settings, data: bytes) -> None:
    if len(data) > MAX_BYTES:
        _refuse(settings, "is too long", f"the most is {MAX_BYTES} bytes; using the defaults")
        return
    text = plain(data)
    _read_lines(settings, text)
    if not text and len(data) > 3:  # more than a BOM, and not one character of text
        settings.unreadable = True
        settings.troubles.append((SETTINGS_FILE, "was damaged", "using the defaults"))


def plain(data: bytes) -> bytes:
    """A file as ASCII with Unix line ends. A BOM, UTF-16's zeros and curly quotes drop out."""
    try:
        clean = len(data.decode()) == len(data) and b"\0" not in data
    except UnicodeError:
        clean = False
    if not clean:
        for curly in (b"\x18 ", b"\x19 ", b"\x1c ", b"\x1d "):  # as UTF-16 spells them
            data = data.replace(curly, b"")
        data = bytes(byte for byte in data if 0 < byte < 127)
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def entry(line: bytes) -> tuple[str, str]:
    """A plain line as (name, value), tidied. The name is empty for a blank line or a comment."""
    # In bytes, because MicroPython searches every name it knows each time that it makes a str.
    comment = line.find(b"#")
    line = (line[:comment] if comment >= 0 else line).strip().lower().replace(b":", b"=")
    if not line or line[:1] in b";[":
        return "", ""
    equals = line.find(b"=") if b"=" in line else len(line)
    name = line[:equals].strip(b"\"' \t").replace(b"-", b" ")
    if b" " in name:
        name = b"_".join(name.split())
    return name.decode() or "=", line[equals + 1 :].strip(b"\"' \t,;").decode()


def whole_number(value: str) -> int | None:
    """A whole number as people type it: 28, GP28, 1,000 or 250.0."""
    if not value.isdigit():
        value = value[:-2] if value.endswith(".0") else value
        value = value.lstrip("gpio ").replace(",", "").replace(" ", "")
    return int(value) if value.isdigit() and len(value) < 9 else None


def _choose_pins(typed: dict[str, str]) -> dict[str, int]:
    """The pins that were asked for, except that one which cannot work keeps its default."""
    pins = dict(PINS)
    for name in PINS:
        pin = whole_number(typed.get(name, ""))
        if pin is not None and pin in USABLE_PINS:
            pins[name] = pin
    while True:
        used = list(pins.values())
        wrong = [name for name in PINS if used.count(pins[name]) > 1]
        if not wrong and i2c_bus(pins["sda_pin"], pins["scl_pin"]) is None:
            wrong = ["sda_pin", "scl_pin"]
        if not wrong:
            return pins
        for name in wrong:
            pins[name] = PINS[name]


def understand(name: str, text: str) -> Value | None:
    """What a tidied value means for a setting, or None if it is not one of its choices."""
    choices = CHOICES[name]
    as_written = int(text) if text.isdigit() and len(text) < 9 else text
    if as_written in choices:  # the usual case, and much quicker at boot
        return as_written
    word = text.replace("-", "").replace(" ", "")
    for value in (word, _SAME_AS.get(word), whole_number(text)):
        if value is not None and value in choices:
            return value
    return None


def _read_lines(settings: Settings, data: bytes) -> None:
    typed: dict[str, str] = {}
    lines: dict[str, int] = {}
    for line, content in enumerate(data.split(b"\n")):
        name, text = entry(content)
        if name == "format":
            if (whole_number(text) or 0) > FORMAT:
                _refuse(
                    settings, "is too new", "it is from a newer release, and will not be changed"
                )
        elif name in CHOICES:
            if name in typed and understand(name, typed[name]) != understand(name, text):
                _note(settings, line, f"{name} twice", "the last one counts")
            typed[name], lines[name] = text, line
        elif name:
            _note(settings, line, name[:16] + "?", "there is no such setting")
    pins = _choose_pins(typed)
    for name in typed:
        value = understand(name, typed[name])
        if value is None:
            why = f"'{typed[name][:20]}' is not one of its choices"
        elif name in pins and pins[name] != value:
            why = f"GP{value} is in use, or cannot do that job"
        else:
            settings.values[name] = value
            continue
        _note(settings, lines[name], f"bad {name}", f"{why}; using {DEFAULTS[name]}")


def _note(settings: Settings, line: int, what: str, detail: str) -> None:
    if len(settings.troubles) < len(CHOICES):
        settings.troubles.append((f"{SETTINGS_FILE} line {line + 1}:", what, detail))


def _refuse(settings: Settings, what: str, detail: str) -> None:
    settings.frozen = True
    settings.troubles.append((SETTINGS_FILE, what, detail))
