"""The languages, each with one catalogue here. docs/translating.md says how to add one."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
SOURCE = "en"  # what the code is written in, which needs no catalogue
NO_BREAK = "\u00a0"


class Notation(NamedTuple):
    """How a language writes its own name, plurals, numbers and lists."""

    name: str
    plurals: str  # as gettext's Plural-Forms
    decimal: str
    thousands: str
    percent: str
    # The word before a list's last item: the first whose pattern matches the start of that item.
    ands: dict[str, str]
    ors: dict[str, str]
    grouped_from: int = 1000
    semicolon: str = "; "


NOTATIONS = {
    "en": Notation(
        "English", "nplurals=2; plural=(n != 1);", ".", ",", "%", {"and": ""}, {"or": ""}
    ),
    "es": Notation(
        "Español",
        "nplurals=2; plural=(n != 1);",
        ",",
        NO_BREAK,
        f"{NO_BREAK}%",
        {"e": "h?i(?![aeo])", "y": ""},
        {"u": r"h?o|8|11\b", "o": ""},
        grouped_from=10_000,
    ),
    "fr": Notation(
        "Français",
        "nplurals=2; plural=(n > 1);",
        ",",
        NO_BREAK,
        f"{NO_BREAK}%",
        {"et": ""},
        {"ou": ""},
        semicolon=f"{NO_BREAK}; ",
    ),
}
TRANSLATED = tuple(code for code in NOTATIONS if code != SOURCE)
