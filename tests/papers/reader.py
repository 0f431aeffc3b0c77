"""Reading a printed page as a person would: from its lines, dots and words, in millimetres."""

import re
from dataclasses import dataclass
from io import BytesIO

import pdfplumber

MM = 72 / 25.4


@dataclass(frozen=True)
class Thing:
    """A word or a shape, placed by its middle."""

    x: float
    y: float
    width: float
    height: float
    text: str = ""
    fill: tuple | None = None
    weight: float = 0
    dashed: bool = False
    upright: bool = True

    def holds(self, other):
        return abs(other.x - self.x) < self.width / 2 and abs(other.y - self.y) < self.height / 2

    def within(self, things):
        return [thing for thing in things if self.holds(thing)]


def _thing(found):
    left, right, top, bottom = (found[edge] / MM for edge in ("x0", "x1", "top", "bottom"))
    fill = found.get("fill") and tuple(round(255 * part) for part in found["non_stroking_color"])
    return Thing(
        (left + right) / 2,
        (top + bottom) / 2,
        right - left,
        bottom - top,
        found.get("text", ""),
        fill or None,
        found.get("linewidth", 0) / MM,
        bool(found.get("dash") and found["dash"][0]),
        found.get("upright", True),
    )


class Page:
    def __init__(self, page):
        self.width, self.height = page.width / MM, page.height / MM
        self.lines_of_text = page.extract_text(x_tolerance=1).splitlines()
        self.text = " ".join(self.lines_of_text)
        words = page.extract_words(x_tolerance=1, y_tolerance=1, char_dir_rotated="btt")
        self.words = [_thing(word) for word in words]
        self.letters = [_thing(letter | {"fill": None}) for letter in page.chars]
        self.lines = [_thing(line) for line in page.lines]
        self.curves = [_thing(curve) for curve in page.curves]
        self.rects = [_thing(rect) for rect in page.rects]
        self.inks = {
            thing[key]
            for thing in page.chars + page.lines + page.curves + page.rects
            for key in ("stroking_color", "non_stroking_color")
            if isinstance(thing[key], tuple) and len(thing[key]) == 3
        }
        self.fonts = {char["fontname"] for char in page.chars}
        self.pictures = page.images
        page.close()  # or the collector keeps walking everything that was parsed

    def cut_outs(self):
        """The pieces that scissors would free along the dashed lines, in reading order."""
        dashed = [line for line in self.lines if line.dashed]
        left_edges = {_spot(e.x, e.y - e.height / 2): e.height for e in dashed if not e.width}
        level = {_spot(edge.x, edge.y) for edge in dashed if edge.width}
        pieces = {}
        for top in dashed:
            corner = _spot(top.x - top.width / 2, top.y)
            height = left_edges.get(corner)
            if top.width and height and _spot(top.x, top.y + height) in level:
                pieces[corner[::-1]] = Thing(top.x, top.y + height / 2, top.width, height)
        return [pieces[corner] for corner in sorted(pieces)]

    def row(self, first_word):
        """The rest of the line of a table that starts with a word."""
        (start,) = (w for w in self.words if w.text == first_word and w.x < 35 and w.y < 130)
        beside = [w for w in self.words if abs(w.y - start.y) < 2 and start.x < w.x < 100]
        return [word.text for word in sorted(beside, key=lambda word: word.x)]


def _spot(x, y):
    return round(x + 0.001, 1), round(y + 0.001, 1)


def read(pdf):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [Page(page) for page in document.pages]


def rendered(pdf, resolution):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [p.to_image(resolution, antialias=True).original for p in document.pages]


@dataclass(frozen=True)
class Dot:
    letter: str
    count: int | None
    fill: tuple | None


def dot(page_words, circle):
    (word,) = circle.within(page_words)
    letter, count = re.fullmatch(r"([A-Z])(\d*)", word.text).groups()
    return Dot(letter, int(count) if count else None, circle.fill)


@dataclass(frozen=True)
class Label:
    """A MENACE label. Each board is nine squares in reading order: "X", "O" or a Dot."""

    number: int
    move: int
    front: tuple
    behind: tuple
    outline: Thing


def menace_labels(page):
    return [_menace_label(page, outline) for outline in page.cut_outs()]


def _menace_label(page, outline):
    words, lines, curves = map(outline.within, (page.words, page.lines, page.curves))
    uprights = sorted((e for e in lines if not e.width and not e.dashed), key=lambda e: e.x)
    boards = []
    for left, right in (uprights[:2], uprights[2:]):
        cell, squares = right.x - left.x, []
        for place in range(9):
            row, column = divmod(place, 3)
            square = Thing(left.x + (column - 0.5) * cell, left.y + (row - 1) * cell, cell, cell)
            if len([line for line in square.within(lines) if line.width and line.height]) == 2:
                squares.append("X")
            else:
                (circle,) = square.within(curves)
                squares.append(dot(words, circle) if circle.within(words) else "O")
        boards.append(tuple(squares))
    number, move = sorted((w for w in words if w.text.isdigit()), key=lambda word: word.y)
    return Label(int(number.text), int(move.text), *boards, outline)


def nim_labels(pages):
    """For each cup, the dot for each number of counters to take."""
    cups = {}
    for page in pages:
        for outline in page.cut_outs():
            words = outline.within(page.words)
            pile = int(max(words, key=lambda word: word.height).text)
            assert pile not in cups
            cups[pile] = {}
            for circle in outline.within(page.curves):
                (take,) = (
                    w
                    for w in words
                    if w.text.isdigit() and w.x > circle.x and abs(w.y - circle.y) < 2
                )
                cups[pile][int(take.text)] = dot(words, circle)
    return cups
