"""Paragraphs that may hold typed words."""

from types import SimpleNamespace
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph, Spacer

from host_sim.drawing.lettering.drawing import BASELINE, HEIGHT, Line, see_through
from host_sim.drawing.lettering.runs import (
    Text,
    drawn,
    given_up,
    runs,
    runs_leftwards,
    to_be_drawn,
    with_stand_ins,
)

_LEADING = 1.45  # ems, which is more than Lato needs


def paragraph(markup: str, style: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    """One of our own sentences, which may have a name in it."""
    whole = Paragraph(markup, style)
    fragments = [
        _fragment(parsed, run)
        for parsed in whole.frags
        for run in runs(parsed.text, parsed.fontName, parsed.fontSize)
    ]
    kind = _WithPictures if any(hasattr(each, "cbDefn") for each in fragments) else Paragraph
    return kind(markup, whole.style, bullet, fragments)


def writing(typed: str, style: ParagraphStyle, width: float) -> list[Flowable]:
    """Text that is all someone's own, for a column of `width` points."""
    story: list[Flowable] = []
    close = style.clone(style.name, spaceAfter=0)
    for words in with_stand_ins(typed).split("\n"):
        # A picture among text cannot be broken, and a letter may be an em and a quarter wide.
        too_long = any(len(part) * style.fontSize * 1.25 > width for part in to_be_drawn(words))
        leftwards = runs_leftwards(words)
        if not words.strip():
            story.append(Spacer(0, style.leading))
        elif not too_long and not leftwards:
            story.append(paragraph(escape(words), close))
        elif lines := drawn(words, style.fontName, style.fontSize, width):
            story += [_DrawnLine(line, style.fontSize, width, leftwards) for line in lines]
        else:
            story.append(paragraph(escape(given_up(words)), close))
    story[-1].spaceAfter = style.spaceAfter
    return story


def _fragment(parsed: Any, run: Text | Line) -> Any:  # noqa: ANN401 (ReportLab's ParaFrag)
    if isinstance(run, Text):
        return parsed.clone(text=run.words, fontName=run.font)
    size = parsed.fontSize
    # What ReportLab makes of an <img>, which it could not read without Pillow.
    picture = SimpleNamespace(
        kind="img",
        image=run,
        width=run.ems * size,
        height=HEIGHT * size,
        valign=(BASELINE - HEIGHT) * size,
    )
    return parsed.clone(text="", cbDefn=picture)


class _WithPictures(Paragraph):
    def draw(self) -> None:
        with see_through(self.canv):
            super().draw()


class _DrawnLine(Flowable):
    def __init__(self, line: Line, size: float, widest: float, leftwards: bool) -> None:
        super().__init__()
        self._line, self._size, self.hAlign = line, size, "RIGHT" if leftwards else "LEFT"
        self.width, self.height = min(line.ems * size, widest), _LEADING * size

    def draw(self) -> None:
        self._line.draw(self.canv, 0, self.height - self._size, self.width, self._size)
