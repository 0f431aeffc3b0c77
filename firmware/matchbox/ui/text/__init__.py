"""The gadget's words. Code holds only identifiers; a language's file has the whole sentences."""

from __future__ import annotations

from matchbox.ui.font import is_legible
from matchbox.ui.text.en import SENTENCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

_BLOCK = SENTENCES.encode()  # MicroPython searches bytes much faster than a str


def text(message: str, **details: object) -> str:
    sentence = _find(message + ".one") if details.get("count") == 1 else None
    sentence = sentence or _find(message)
    if not sentence:
        raise KeyError(message)
    return sentence.format(**details)


def _find(message: str) -> str | None:
    label = f"\n{message}: ".encode()
    start = _BLOCK.find(label)
    if start < 0:
        return None
    end = _BLOCK.find(b"\n", start + 1)
    while _BLOCK[end + 1 : end + 2] == b" ":  # an indented line belongs to the one above
        end = _BLOCK.find(b"\n", end + 1)
    return _BLOCK[start + len(label) : end].replace(b"\n    ", b"\n").decode()


def lines(message: str, **details: object) -> list[str]:
    return text(message, **details).split("\n")


def brain_name(key: str, title: str) -> str:
    """A named brain's title; or its number, if the font lacks too much of the title."""
    title = title.replace("&", "+")
    return title if is_legible(title) else text("named", number=key.split("-")[1])


def trouble_lines(trouble: tuple[str, Mapping[str, object]]) -> list[str]:
    """Two short lines for the screen, and a longer one with more."""
    return lines("trouble." + trouble[0], **trouble[1])


def trouble_sentence(trouble: tuple[str, Mapping[str, object]]) -> str:
    return "{} {} ({})".format(*trouble_lines(trouble))
