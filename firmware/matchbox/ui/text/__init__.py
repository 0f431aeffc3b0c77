"""The gadget's words. Code holds only identifiers, and the files here have whole sentences.

A language has a main file, such as fr.py. What that lacks is sought in a file named after the
identifier's first word, so `trouble.error` is in trouble_fr.py, and a game can bring its own
words. Only the main file and the latest of the others are in memory.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    Blocks = list[bytes]
    Trouble = tuple[str, Mapping[str, object]]

ENGLISH = "en"
_FORMS: dict[object, str] = {0: ".zero", 1: ".one"}
_MOST_REMEMBERED = 12


class Words:
    def __init__(self) -> None:
        self.language, self.signs_only = "", False
        self.use(ENGLISH)

    def use(self, language: str, signs_only: bool = False) -> None:
        """With `signs_only`, sentences are blank: the memory that they would take holds signs."""
        if language != self.language or signs_only != self.signs_only:
            self.language, self.signs_only = language, signs_only
            self._main: Blocks = []
            self._other: Blocks = []
            self._remembered: dict[str, str] = {}  # as a search takes a Pico a millisecond or two

    def load(self, topic: str) -> None:
        """Before its first sentence is asked for."""
        self._other = _read(("sign" if self.signs_only else topic) + "_" + self.language)

    def text(self, message: str, **details: object) -> str:
        if self.signs_only and not message.startswith("sign."):
            return ""
        form = _FORMS.get(details.get("count"))
        name = message + form if form else message
        sentence = self._remembered.get(name)
        if sentence is None:
            sentence = self._search(message, name)
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[name] = sentence
        return sentence.format(**details) if details else sentence

    def _search(self, message: str, name: str) -> str:
        """What has no translation stays in English."""
        if not self.signs_only:
            self._main = self._main or _read(self.language)
        found = _find(self._other, message, name) or _find(self._main, message, name)
        if found:
            return found
        topic, self._other = message.split(".")[0] + "_", []
        for file in (topic + self.language, topic + ENGLISH, ENGLISH):
            blocks = _read(file)
            if found := _find(blocks, message, name):
                if file == topic + self.language:
                    self._other = blocks
                return found
        raise KeyError(message)


WORDS = Words()  # the gadget keeps this to its setting
text = WORDS.text


def lines(message: str, **details: object) -> list[str]:
    return text(message, **details).split("\n")


def brain_name(key: str, title: str) -> str:
    """A named brain's title; or its number, if the font lacks too much of the title."""
    if WORDS.signs_only:
        return ""
    from matchbox.ui.font import is_legible

    title = title.replace("&", "+")
    return title if is_legible(title) else text("named", number=key.split("-")[1])


def trouble_lines(trouble: Trouble) -> list[str]:
    """Two short lines for the screen, and a longer one with more."""
    return lines("trouble." + trouble[0], **trouble[1])


def trouble_sentence(trouble: Trouble, language: str = ENGLISH) -> str:
    """For the terminal or the page, whatever language the gadget is in."""
    message = "trouble." + trouble[0]
    found = _sentence(_read("trouble_" + language), message)
    found = found or _sentence(_read("trouble_" + ENGLISH), message)
    if not found:
        raise KeyError(message)
    return "{} {} ({})".format(*found.format(**trouble[1]).split("\n"))


def _read(file: str) -> Blocks:
    """Its sentences, as MicroPython searches bytes much faster than a str. The module is let go."""
    name = __name__ + "." + file
    try:
        blocks: tuple[str, ...] = __import__(name, None, None, ("SENTENCES",)).SENTENCES
    except ImportError:
        return []
    finally:
        sys.modules.pop(name, None)
        globals().pop(file, None)
    return [block.encode() for block in blocks]


def _find(blocks: Blocks, message: str, form: str) -> str:
    return (form != message and _sentence(blocks, form)) or _sentence(blocks, message)


def _sentence(blocks: Blocks, message: str) -> str:
    label = f"\n{message}: ".encode()
    for block in blocks:
        if (start := block.find(label)) >= 0:
            break
    else:
        return ""
    end = block.find(b"\n", start + 1)
    while block[end + 1 : end + 2] == b" ":  # an indented line belongs to the one above
        end = block.find(b"\n", end + 1)
    return block[start + len(label) : end].replace(b"\n    ", b"\n").decode()
