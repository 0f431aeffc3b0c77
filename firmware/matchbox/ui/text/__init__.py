"""The gadget's words. Code holds only identifiers; a language's file has the whole sentences."""

from __future__ import annotations

from matchbox.ui.font import is_legible
from matchbox.ui.text.en import SENTENCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


def text(message: str, **details: object) -> str:
    """Where there are two forms, the first is for a `count` of 1."""
    sentence = SENTENCES[message]
    if not isinstance(sentence, str):
        sentence = sentence[0 if details["count"] == 1 else 1]
    return sentence.format(**details)


def lines(message: str, **details: object) -> list[str]:
    return text(message, **details).split("\n")


def brain_name(key: str, title: str) -> str:
    """A named brain's title; or its number, if the font lacks too much of the title."""
    return title if is_legible(title) else text("named", number=key.split("-")[1])


def trouble_lines(trouble: tuple[str, Mapping[str, object]]) -> list[str]:
    """Two short lines for the screen, and a longer one with more."""
    return lines("trouble." + trouble[0], **trouble[1])


def trouble_sentence(trouble: tuple[str, Mapping[str, object]]) -> str:
    return "{} {} ({})".format(*trouble_lines(trouble))
