"""Pages for a display board. Each is set in the largest type that fits, and fills its sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from host_sim.drawing.booklet import WIDTH, Booklet, heading, text, title, typed
from host_sim.drawing.chart import LOOKS, Chart, Line, hex_colour
from host_sim.drawing.pdf_chart import PdfChart, PdfKey
from host_sim.drawing.pen import BOLD, FAINT, INK, REGULAR, WASH, Pen, colour, width_of
from host_sim.science.experiment.write_up import PIECES

_ACCENT = LOOKS[0].colour
_TITLE, _LARGEST_SECTION = 36, 28  # points
_NAMES, _PADDING = 44.0, 2.5  # millimetres: a table's first column at least, and round its cells


class Stretch(NamedTuple):
    """A picture that takes a share of the room left on its page, by its `least` height."""

    least: float
    paint: Callable[[float, Pen], None]  # is told its height


Part = Flowable | Stretch
Contents = Callable[[float], Iterable[Part]]  # of a page, for a size of type


class BoardPages:
    """`words` has whichever of writing.PIECES were typed. The rest get room for a pen.

    `sizes` are those that the type may have, in points, from the largest down.
    """

    def __init__(self, booklet: Booklet, words: Mapping[str, str], sizes: Sequence[float]) -> None:
        self.booklet, self._words, self._sizes = booklet, words, sizes

    def page(self, name: str, story: Contents) -> None:
        self._add([_title(name)], story)

    def fits(self, name: str, story: Contents, size: float) -> bool:
        return self._spare([_title(name), self._underline(), *story(size)]) >= 0

    def opening(self, name: str, question: str, more: Contents) -> None:
        """`name` and `question` are for someone who has not typed their own."""
        _ = self.booklet.language

        def story(size: float) -> Iterable[Part]:
            yield from self._writing("question", _("My question"), size, 2, question)
            yield from self._writing("prediction", _("My prediction"), size, 3)
            yield from more(size)

        if own := self._words.get("title"):
            self._add(typed(own, PIECES["title"].points, heavy=True, ink=_ACCENT), story)
        else:
            self.page(name, story)

    def closing(self, more: Contents = lambda size: ()) -> None:
        _ = self.booklet.language

        def story(size: float) -> Iterable[Part]:
            yield from self.conclusion(size)
            yield from self._writing("", _("What surprised me, and what I would try next"), size, 3)
            yield from more(size)

        self.page(_("What I found out"), story)

    def conclusion(self, size: float) -> list[Part]:
        _ = self.booklet.language
        return self._writing("conclusion", _("My conclusion"), size, 5)

    def key(self, lines: Sequence[Line], size: float) -> Flowable:
        key = PdfKey(lines, WIDTH, size)
        return self.booklet.picture(WIDTH, key.height, key.draw)

    def _writing(
        self, piece: str, name: str, size: float, lines: int, usual: str = ""
    ) -> list[Part]:
        if words := self._words.get(piece) or usual:
            return [section(name, size), *typed(words, PIECES[piece].points)]
        pitch = 5 + 0.35 * size  # millimetres: room for a child's handwriting
        return [section(name, size), Stretch(lines * pitch, partial(_rule, pitch))]

    def _add(self, head: list[Flowable], story: Contents) -> None:
        """What is too long for the smallest type runs on."""
        for size in self._sizes:
            parts = [*head, self._underline(), *story(size)]
            spare = self._spare(parts)
            if spare >= 0:
                break
        stretchy = sum(part.least for part in parts if isinstance(part, Stretch))

        def placed(part: Part) -> Flowable:
            if not isinstance(part, Stretch):
                return part
            height = part.least * (1 + max(spare, 0) / stretchy)
            return self.booklet.picture(WIDTH, height, partial(part.paint, height))

        self.booklet.page(*map(placed, parts))

    def _spare(self, parts: Iterable[Part]) -> float:
        return self.booklet.height - sum(map(_height, parts))

    def _underline(self) -> Flowable:
        ends = (0.5, 1), (WIDTH - 0.5, 1)
        return self.booklet.picture(WIDTH, 4, lambda pen: pen.line(*ends, weight=1, ink=_ACCENT))


def section(name: str, size: float) -> Flowable:
    made = heading(_accented(name), min(1.25 * size, _LARGEST_SECTION))
    made.spaceBefore = 0.7 * size
    return made


def plain(words: str, size: float, bold: bool = False) -> Flowable:
    return text(f"<b>{escape(words)}</b>" if bold else escape(words), size)


def chart_part(chart: Chart, least: float, size: float, along: str) -> Stretch:
    return Stretch(least, lambda height, pen: PdfChart(chart, WIDTH, height, size, along).draw(pen))


def figures(rows: Sequence[Sequence[str]], size: float, width: float = WIDTH) -> Flowable:
    """A table with headings above and names down the left. A figure never wraps or is crowded."""
    (corner, *headings), *body = rows
    needs = [  # for each point of type
        max(
            *(width_of(word, BOLD, 0.75) for word in name.split()),
            *(width_of(row[column], REGULAR, 1) for row in body),
        )
        for column, name in enumerate(headings, 1)
    ]
    room = width - _NAMES - 2 * _PADDING * len(needs)
    size = min(size, room / sum(needs))
    spare = (room - size * sum(needs)) / (len(needs) + 2)
    widths = [size * need + 2 * _PADDING + spare for need in needs]
    centred = (f'<para alignment="center"><b>{escape(name)}</b></para>' for name in headings)
    cells: list[list[Any]] = [[plain(corner, 0.75 * size, bold=True)]]
    cells[0] += [text(name, 0.75 * size) for name in centred]
    cells += [[plain(name, 0.9 * size, bold=True), *rest] for name, *rest in body]
    everywhere, head = ((0, 0), (-1, -1)), ((0, 0), (-1, 0))
    style: list[Any] = [
        ("FONT", *everywhere, REGULAR, size, 1.3 * size),
        ("TEXTCOLOR", *everywhere, colour(INK)),
        ("ALIGN", *everywhere, "CENTER"),
        ("VALIGN", *everywhere, "MIDDLE"),
        ("BACKGROUND", *head, colour(WASH)),
        ("LINEBELOW", *everywhere, 0.5, colour(FAINT)),
        *[(f"{side}PADDING", *everywhere, size / 5) for side in ("TOP", "BOTTOM")],
        *[(f"{side}PADDING", *everywhere, _PADDING * mm / 2) for side in ("LEFT", "RIGHT")],
    ]
    columns = [each * mm for each in (width - sum(widths), *widths)]
    return Table(cells, columns, style=style, repeatRows=1, spaceBefore=size / 2, spaceAfter=size)


def _height(part: Part) -> float:
    if isinstance(part, Stretch):
        return part.least
    _width, height = part.wrap(WIDTH * mm, float("inf"))
    return float(height + part.getSpaceBefore() + part.getSpaceAfter()) / mm


def _accented(words: str) -> str:
    return f'<font color="{hex_colour(_ACCENT)}">{escape(words)}</font>'


def _title(name: str) -> Flowable:
    return title(_accented(name), _TITLE)


def _rule(pitch: float, height: float, pen: Pen) -> None:
    lines = round(height / pitch)
    for line in range(1, lines + 1):
        y = line * (height - 1) / lines
        pen.line((0, y), (WIDTH, y), ink=FAINT)
