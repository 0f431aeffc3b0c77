"""A few SVG shapes, measured in breadboard holes. The text is the same on every computer."""

from collections.abc import Iterable
from html import escape

from host_sim.boards.wiring.plan import Point

View = tuple[Point, Point]  # its top left and bottom right
SCALE = 20
FONT = "Arial, Helvetica, sans-serif"
INK = "#20242b"
COLOURS = {
    "black": "#2b2f36",
    "white": "#ffffff",
    "grey": "#9aa1ab",
    "red": "#e03a30",
    "orange": "#f58a1f",
    "yellow": "#f4cf2e",
    "green": "#22a552",
    "blue": "#2a72e0",
    "purple": "#9356d0",
}


def px(holes: float) -> str:
    return f"{round(holes * SCALE, 1) + 0:g}"


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0.2) -> str:
    """A rectangle about its centre."""
    return (
        f'<rect x="{px(x - width / 2)}" y="{px(y - height / 2)}" width="{px(width)}" '
        f'height="{px(height)}" rx="{px(radius)}" fill="{fill}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str = "") -> str:
    paint = f' fill="{fill}"' if fill else ""
    return f'<circle cx="{px(x)}" cy="{px(y)}" r="{px(radius)}"{paint}/>'


def line(points: Iterable[Point], colour: str, width: float) -> str:
    stroke = f'stroke="{colour}" stroke-width="{px(width)}"'
    return f'<polyline points="{_corners(points)}" fill="none" {stroke}/>'


def polygon(points: Iterable[Point], fill: str) -> str:
    return f'<polygon points="{_corners(points)}" fill="{fill}" stroke="{INK}"/>'


def _corners(points: Iterable[Point]) -> str:
    return " ".join(f"{px(x)},{px(y)}" for x, y in points)


def cable(points: list[Point], colour: str) -> list[str]:
    """A wire in one of COLOURS, outlined so that a white one shows."""
    return [line(points, INK, 0.42), line(points, COLOURS[colour], 0.28)]


def text(
    x: float, y: float, words: str, size: float = 0.75, fill: str = INK, anchor: str = "middle"
) -> str:
    """Words whose middle is at height y."""
    return (
        f'<text x="{px(x)}" y="{px(y + 0.35 * size)}" font-size="{px(size)}" fill="{fill}" '
        f'text-anchor="{anchor}">{escape(words)}</text>'
    )


def group(shapes: Iterable[str], **attributes: str) -> str:
    """Attribute names are written as in Python: `data_leg` for `data-leg`."""
    written = "".join(f' {k.replace("_", "-")}="{escape(v)}"' for k, v in attributes.items())
    return f"<g{written}>{''.join(shapes)}</g>"


def turned(x: float, y: float, degrees: float, shapes: Iterable[str]) -> str:
    """Shapes that were drawn about (0, 0), turned clockwise and moved to (x, y)."""
    return group(shapes, transform=f"translate({px(x)} {px(y)}) rotate({round(degrees)})")


def document(title: str, view: View, shapes: Iterable[str], zoom: float = 1) -> str:
    (left, top), (right, bottom) = view
    width, height = right - left, bottom - top
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{px(zoom * width)}" height="{px(zoom * height)}" '
        f'viewBox="{px(left)} {px(top)} {px(width)} {px(height)}" font-weight="bold" '
        f'font-family="{FONT}" stroke-linecap="round" '
        'stroke-linejoin="round">',
        f"<title>{escape(title)}</title>",
        box(left + width / 2, top + height / 2, width, height, "#fff", 0),
        *shapes,
        "</svg>\n",
    ]
    return "\n".join(lines)
