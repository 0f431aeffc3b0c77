"""Drawing in millimetres from the top left, in colour or in outline."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Literal

from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable

from host_sim.drawing import fonts
from host_sim.drawing.beads import Bead, Rgb
from host_sim.drawing.lettering.runs import Text, runs
from host_sim.drawing.style import Style

REGULAR, BOLD, BLACK, ITALIC = "Lato", "Lato-Bold", "Lato-Black", "Lato-Italic"
for _name, _file in {
    REGULAR: fonts.REGULAR,
    BOLD: fonts.BOLD,
    BLACK: fonts.BLACK,
    ITALIC: fonts.ITALIC,
}.items():
    registerFont(TTFont(_name, str(_file)))
registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD, italic=ITALIC, boldItalic=BOLD)

INK: Rgb = (20, 20, 24)
SOFT: Rgb = (92, 92, 100)
FAINT: Rgb = (185, 185, 190)
WASH: Rgb = (252, 243, 220)
_CAPITAL_HEIGHT = 0.72  # of Lato, in ems

Point = tuple[float, float]


def colour(rgb: Rgb) -> Color:
    return Color(rgb[0] / 255, rgb[1] / 255, rgb[2] / 255)


def width_of(words: str, font: str, size: float) -> float:
    """In millimetres."""
    return float(sum(part.ems for part in runs(words, font, size)) * size / mm)


class Pen:
    """Type sizes are in points and all else in millimetres. An ink saver fills nothing."""

    def __init__(self, canvas: Canvas, left: float, top: float, style: Style) -> None:
        self._canvas, self._left, self._top, self._style = canvas, left, top, style
        self.ink_saver, self.language = style.ink_saver, style.language
        self._settings: dict[str, object] = {}  # shared with every pen moved from this one
        canvas.setLineCap(1)
        canvas.setLineJoin(1)

    def moved(self, x: float, y: float) -> "Pen":
        """A pen whose origin is this one's (x, y)."""
        pen = copy(self)
        pen._left, pen._top = self._at(x, y)
        return pen

    @contextmanager
    def enlarged(self, times: float) -> Iterator["Pen"]:
        """A pen with the same origin, that draws everything so many times as large."""
        self._canvas.saveState()
        self._canvas.translate(self._left, self._top)
        self._canvas.scale(times, times)
        yield Pen(self._canvas, 0, 0, self._style)
        self._canvas.restoreState()

    def text(
        self,
        x: float,
        y: float,
        words: object,
        size: float,
        font: str = REGULAR,
        ink: Rgb = INK,
        align: Literal["left", "centre", "right"] = "centre",
        fit: float | None = None,
    ) -> None:
        """One line whose capitals are centred on `y`, shrunk if it is wider than `fit`."""
        parts = runs(str(words), font, size)
        ems = sum(part.ems for part in parts)
        if fit is not None:
            size = min(size, fit * mm / ems)
        left, middle = self._at(x, y)
        left -= ems * size * {"left": 0, "centre": 0.5, "right": 1}[align]
        feet = middle - size * _CAPITAL_HEIGHT / 2
        for part in parts:
            if isinstance(part, Text):
                if self._changes("font", (part.font, size)):
                    self._canvas.setFont(part.font, size)
                self._fill_with(ink)
                self._canvas.drawString(left, feet, part.words)
            else:
                part.draw(self._canvas, left, feet, part.ems * size, size)
            left += part.ems * size

    def text_upwards(
        self, x: float, y: float, words: str, size: float, font: str, fit: float
    ) -> None:
        """One line that reads from bottom to top, centred on (x, y)."""
        self._canvas.saveState()
        self._canvas.translate(*self._at(x, y))
        self._canvas.rotate(90)
        Pen(self._canvas, 0, 0, self._style).text(0, 0, words, size, font, fit=fit)
        self._canvas.restoreState()

    def line(
        self, *points: Point, weight: float = 0.2, ink: Rgb = INK, dash: Sequence[float] = ()
    ) -> None:
        self._prepare(ink, weight, None, dash)
        self._canvas.drawPath(self._path(points))

    def shape(self, *points: Point, weight: float = 0.2, fill: Rgb | None = None) -> None:
        filled = self._prepare(INK, weight, fill)
        self._canvas.drawPath(self._path((*points, points[0])), fill=filled)

    def solid(self, *points: Point) -> None:
        """A shape whose blackness means something, so that even an ink saver fills it."""
        self._fill_with(INK)
        self._canvas.drawPath(self._path(points), stroke=0, fill=1)

    def wash(self, *points: Point, ink: Rgb) -> None:
        """A pale shape, through which whatever is under it still shows."""
        self._canvas.saveState()
        self._canvas.setFillColor(colour(ink), alpha=0.2)
        self._canvas.drawPath(self._path(points), stroke=0, fill=1)
        self._canvas.restoreState()

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        weight: float = 0.2,
        ink: Rgb = INK,
        fill: Rgb | None = None,
        radius: float = 0,
    ) -> None:
        filled = self._prepare(ink, weight, fill)
        outline = (*self._at(x, y + height), width * mm, height * mm)
        if radius:
            self._canvas.roundRect(*outline, radius * mm, fill=filled)
        else:
            self._canvas.rect(*outline, fill=filled)

    def cut(self, x: float, y: float, width: float, height: float) -> None:
        """Where to cut. Edges run right or down, so neighbours' dashes fall on each other."""
        right, bottom = x + width, y + height
        for edge in (
            ((x, y), (right, y)),
            ((x, bottom), (right, bottom)),
            ((x, y), (x, bottom)),
            ((right, y), (right, bottom)),
        ):
            self.cut_along(*edge)

    def cut_along(self, start: Point, end: Point) -> None:
        self.line(start, end, weight=0.15, dash=(1.5, 1.5))

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        weight: float = 0.2,
        ink: Rgb = INK,
        fill: Rgb | None = None,
    ) -> None:
        filled = self._prepare(ink, weight, fill)
        self._canvas.circle(*self._at(x, y), radius * mm, fill=filled)

    def erase(self, x: float, y: float, radius: float) -> None:
        """Back to bare paper, in a circle."""
        self._fill_with((255, 255, 255))
        self._canvas.circle(*self._at(x, y), radius * mm, stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, bead: Bead, words: object = "") -> None:
        """A bead, with something written in it."""
        self.circle(x, y, radius, 0.15, SOFT, bead.rgb)
        if words != "":
            ink = INK if self.ink_saver else bead.ink
            size = radius * (3.5 if len(str(words)) == 1 else 2.6)
            self.text(x, y, words, size, BOLD, ink, fit=1.65 * radius)

    def _at(self, x: float, y: float) -> Point:
        return self._left + x * mm, self._top - y * mm

    def _path(self, points: Sequence[Point]) -> PDFPathObject:
        path = self._canvas.beginPath()
        path.moveTo(*self._at(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._at(*point))
        return path

    def _prepare(
        self, ink: Rgb, weight: float, fill: Rgb | None, dash: Sequence[float] = ()
    ) -> bool:
        """Get ready to draw a shape, and say whether to fill it."""
        if self._changes("ink", ink):
            self._canvas.setStrokeColor(colour(ink))
        if self._changes("weight", weight):
            self._canvas.setLineWidth(weight * mm)
        if self._changes("dash", dash):
            self._canvas.setDash([length * mm for length in dash])
        if fill is None or self.ink_saver:
            return False
        self._fill_with(fill)
        return True

    def _fill_with(self, fill: Rgb) -> None:
        if self._changes("fill", fill):
            self._canvas.setFillColor(colour(fill))

    def _changes(self, setting: str, value: object) -> bool:
        """ReportLab writes out a setting even if it is unchanged, which bloats a page of labels."""
        before, self._settings[setting] = self._settings.get(setting), value
        return before != value


class Picture(Flowable):
    """A drawing that takes its place among paragraphs, always at its true size."""

    def __init__(
        self, width: float, height: float, paint: Callable[[Pen], None], style: Style
    ) -> None:
        super().__init__()
        self.width, self.height = width * mm, height * mm
        self._paint, self._style = paint, style

    def draw(self) -> None:
        self._paint(Pen(self.canv, 0, self.height, self._style))
