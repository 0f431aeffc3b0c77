"""Printing what someone typed, in whatever script.

Lato has only Latin letters. Text that needs more is printed as the browser drew it, a picture for
each line. With no browser there is a spare font, and for letters beyond that a stand-in, which
is always reported.
"""

import hashlib
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable

from host_sim.experiment.writing import PIECES
from host_sim.kit.booklet import WIDTH, text
from host_sim.kit.pen import BLACK, REGULAR
from host_sim.kit.typed import STAND_IN, lacking

_SPARE = "Spare"


class Lettering:
    def __init__(
        self, drawn: Mapping[str, Sequence[bytes]] | None = None, spare_font: Path | None = None
    ) -> None:
        """`drawn` has the JPEGs of each piece's lines, which are as wide as the page's column."""
        self._drawn, self._spare_font = drawn or {}, spare_font
        self.missing: dict[str, str] = {}  # by piece, the letters that got the stand-in

    def set(self, name: str, words: str) -> list[Flowable]:
        """One of PIECES, ready for a page."""
        piece = PIECES[name]
        font = BLACK if piece.heavy else REGULAR
        if lacking(font, words):
            if lines := _lines(self._drawn.get(name, ())):
                return lines
            if self._spare_font:
                registerFont(TTFont(_SPARE, str(self._spare_font)))
                font = min(font, _SPARE, key=lambda each: len(lacking(each, words)))
        if missing := lacking(font, words):
            self.missing[name] = missing
        shown = "".join(STAND_IN if letter in missing else letter for letter in words)
        lines_of_text = escape(shown).replace("\n", "<br/>")
        return [text(f'<font name="{font}">{lines_of_text}</font>', piece.points)]


def _lines(jpegs: Sequence[bytes]) -> list[Flowable]:
    """None at all, if any is not the picture of a line."""
    try:
        return [_Line(jpeg) for jpeg in jpegs]
    except Exception:  # ReportLab has no one error for a picture that it cannot read
        return []


class _Line(Flowable):
    """It hands ReportLab the JPEG as it is, since a browser has no Pillow to decode one."""

    def __init__(self, jpeg: bytes) -> None:
        super().__init__()
        across, down = (readJPEGInfo(BytesIO(jpeg)) or (0, 0))[:2]
        if not 0 < down < across:
            raise ValueError("a line is wider than it is tall")
        self._jpeg, self.width, self.height = jpeg, WIDTH * mm, WIDTH * mm * down / across

    def draw(self) -> None:
        self.canv.drawImage(self, 0, 0, self.width, self.height)

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self._jpeg)

    def __str__(self) -> str:
        """ReportLab tells pictures apart by this."""
        return hashlib.sha256(self._jpeg).hexdigest()
