"""Lettering for a command, from whichever of the computer's fonts have the letters.

matplotlib finds them, joins the letters and puts them in order. It is slow to load, so it waits.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from host_sim.drawing import fonts
from host_sim.drawing.lettering.drawing import (
    BASELINE,
    HEIGHT,
    MOST_NAMED,
    STAND_IN,
    Lettering,
    Line,
    Wanted,
)

if TYPE_CHECKING:
    from matplotlib.font_manager import FontPath
    from matplotlib.ft2font import FT2Font

_QUALITY = 85
_INK = 20
_SUBPIXELS = 64  # FreeType's unit
_DIRECTIONS = {False: "\N{LEFT-TO-RIGHT MARK}", True: "\N{RIGHT-TO-LEFT MARK}"}


class ByComputer(Lettering):
    def __init__(self) -> None:
        super().__init__()
        self._found: dict[tuple[str, bool], FontPath | None] = {}  # by letter and boldness

    def lacking(self, words: str) -> str:
        return "".join(letter for letter, font in self._fonts(words, False).items() if not font)

    def draw(self, wanted: Wanted) -> list[Line]:
        from matplotlib.font_manager import get_font

        lato = fonts.FULL_BOLD if wanted.bold else fonts.FULL_REGULAR
        others = filter(None, self._fonts(wanted.words, wanted.bold).values())
        font = get_font([lato, *dict.fromkeys(others)])
        font.set_size(wanted.em, 72)
        lines = _wrapped(font, wanted.words, wanted.width) if wanted.width else [wanted.words]
        mark = _DIRECTIONS[wanted.right_to_left]
        return [_picture(font, mark + line, wanted.em) for line in lines]

    def warnings(self) -> list[str]:
        if not self.missing:
            return []
        letters = [f"{letter} (U+{ord(letter):04X})" for letter in self.missing]
        named = ", ".join(letters[:MOST_NAMED]) + (" and more" if letters[MOST_NAMED:] else "")
        return [
            f"No font on this computer can print {named}. The pages have {STAND_IN} for each, "
            'or a number such as "My brain 1" for a name that is mostly these. '
            "Install a font that has them, or print from the page that 'matchbox' opens."
        ]

    def _fonts(self, words: str, bold: bool) -> dict[str, "FontPath | None"]:
        """The first font that has each letter, among those that can be seen."""
        letters = [letter for letter in dict.fromkeys(words) if _is_visible(letter)]
        sought = {letter for letter in letters if (letter, bold) not in self._found}
        self._found |= {(letter, bold): None for letter in sought}
        for path, font in _installed(bold) if sought else ():
            here = {letter for letter in sought if _has(font, letter)}
            self._found |= {(letter, bold): path for letter in here}
            if not (sought := sought - here):
                break
        return {letter: self._found[letter, bold] for letter in letters}


def _installed(bold: bool) -> Iterator[tuple["FontPath", "FT2Font"]]:
    """Those most like Lato come first."""
    from matplotlib.font_manager import FontEntry, FontPath, fontManager, get_font, weight_dict

    def unlikeness(font: FontEntry) -> tuple[object, ...]:
        weight = weight_dict.get(str(font.weight)) or int(font.weight)
        plain = font.style == font.stretch == "normal" and "Mono" not in font.name
        return not plain, abs(weight - (700 if bold else 400)), "Sans" not in font.name, font.fname

    for entry in sorted(fontManager.ttflist, key=unlikeness):
        if not entry.name.startswith("Last Resort"):  # which has a box for every letter
            path = FontPath(entry.fname, entry.index)
            with suppress(OSError, RuntimeError):  # it has been removed, or is damaged
                yield path, get_font(path)


def _has(font: "FT2Font", letter: str) -> bool:
    """A font of coloured emoji may list one, yet have no outline for it."""
    if not font.get_char_index(ord(letter)):
        return False
    font.load_char(ord(letter))
    return len(font.get_path()[0]) > 0


def _is_visible(letter: str) -> bool:
    joins_or_selects = unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
    return not (joins_or_selects or letter.isspace())


def _wrapped(font: "FT2Font", paragraph: str, width: int) -> list[str]:
    """Between words, or between the letters of one that is too long, as Chinese ones are."""

    def fits(words: str) -> bool:
        font.set_text(words.strip())
        return font.get_width_height()[0] <= width * _SUBPIXELS

    lines = [""]
    for word in re.findall(r"\S+\s*", paragraph):
        for part in [word] if fits(word) else word:
            clings = unicodedata.category(part[0]) in ("Mn", "Mc", "Po", "Pe", "Zs")
            if (clings and len(part) == 1 and fits(lines[-1])) or fits(lines[-1] + part):
                lines[-1] += part
            else:
                lines.append(part)
    return [line.strip() for line in lines if line.strip()]


def _picture(font: "FT2Font", words: str, em: int) -> Line:
    from PIL import Image

    font.set_text(words)
    font.draw_glyphs_to_bitmap()
    letters, margin = Image.fromarray(font.get_image()), em // 25
    rise = letters.height - font.get_descent() // _SUBPIXELS
    paper = Image.new("L", (letters.width + 2 * margin, round(HEIGHT * em)), 255)
    paper.paste(_INK, (margin, round(BASELINE * em) - rise + 1), letters)
    jpeg = BytesIO()
    paper.save(jpeg, "JPEG", quality=_QUALITY)
    return Line(jpeg.getvalue())
