"""What the experimenter writes: four pieces of text, each with its limit and its size in print."""

import re
import unicodedata
from typing import NamedTuple


class Piece(NamedTuple):
    longest: int  # characters
    points: int  # the size of its type on the board
    heavy: bool = False


PIECES = {
    "title": Piece(80, 48, heavy=True),
    "question": Piece(200, 28),
    "prediction": Piece(400, 28),
    "conclusion": Piece(600, 28),
}

# Control codes other than a new line, and halves of characters, which no file can hold.
_UNPRINTABLE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff]")


def tidied(text: str) -> str:
    """The same words, with each accent joined to its letter, as fonts expect."""
    return unicodedata.normalize("NFC", printable(text)).strip()


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text.replace("\r\n", "\n"))
