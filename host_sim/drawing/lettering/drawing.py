"""What is asked of whoever draws the words that Lato cannot print, and what comes back."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from typing import NamedTuple, Self

from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfgen.canvas import Canvas

STAND_IN = "[?]"
# In ems: a line's picture, and from its top to its letters' feet. Arabic and Thai need this much.
HEIGHT, BASELINE = 1.9, 1.25
MOST_NAMED = 30  # letters, in a warning

_IN_USE: ContextVar["Lettering"] = ContextVar("lettering")


class Wanted(NamedTuple):
    """One paragraph. Sizes are in pixels."""

    words: str
    bold: bool
    em: int
    width: int = 0  # at which its lines break, if they do
    right_to_left: bool = False


class Line:
    """A line of words as a JPEG. ReportLab gets it as it is, since a browser has no Pillow."""

    def __init__(self, jpeg: bytes) -> None:
        across, down = (readJPEGInfo(BytesIO(jpeg)) or (0, 0))[:2]
        self._jpeg, self.ems = jpeg, HEIGHT * across / down

    def draw(self, canvas: Canvas, left: float, feet: float, width: float, size: float) -> None:
        with see_through(canvas):
            canvas.drawImage(self, left, feet - (HEIGHT - BASELINE) * size, width, HEIGHT * size)

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self._jpeg)

    def __str__(self) -> str:
        """ReportLab tells pictures apart by this."""
        return hashlib.sha256(self._jpeg).hexdigest()


@contextmanager
def see_through(canvas: Canvas) -> Iterator[None]:
    """So that the white of a line's picture does not hide the lines above and below it."""
    canvas.saveState()
    canvas.setBlendMode("Multiply")
    yield
    canvas.restoreState()


class Lettering(ABC):
    """Make any paper that has typed words inside `with` one of these, and then read `missing`."""

    def __init__(self) -> None:
        self.missing: dict[str, None] = {}  # the letters that were not printed, in order

    def __enter__(self) -> Self:
        self._token = _IN_USE.set(self)
        return self

    def __exit__(self, *_error: object) -> None:
        _IN_USE.reset(self._token)

    @staticmethod
    def in_use() -> "Lettering":
        return _IN_USE.get()

    @abstractmethod
    def lacking(self, words: str) -> str:
        """The letters that it already knows it cannot draw."""

    @abstractmethod
    def draw(self, wanted: Wanted) -> list[Line]:
        """No lines at all, if it cannot."""
