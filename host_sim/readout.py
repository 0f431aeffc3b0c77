"""The lights and the OLED read back as text, from what was sent to the chips alone."""

from matchbox.drivers import layout
from matchbox.ui import font, font_art

Pixel = tuple[int, int, int]


def letter(pixel: Pixel) -> str:
    """Red, Blue, Green, Poison, Orange, Yellow, Cyan, White or grey; `o` a bead, `.` dark."""
    top = max(pixel)
    if not top:
        return "."
    red, green, blue = (channel / top for channel in pixel)
    if min(red, green, blue) > 0.75:
        return "W"
    if green < 0.3 and min(red, blue) > 0.5:
        return "P"
    if red < 0.3 and min(green, blue) > 0.7:
        return "C"
    if red == 1 and green > 0.22 and not blue:
        return "Y" if green > 0.5 else "O"
    if red == 1 and green > 0.7:
        return "o"
    return "R" if red == 1 else "G" if green == 1 else "B"


def slots(pixels: list[Pixel], arrangement: str = "strip", board: bool = False) -> list[Pixel]:
    """The pixels in the order of layout.py's slots, whichever way they are arranged.

    For a panel that does not run in rows from the top left, give `strip.seen` and "panel".
    """
    shown = dict(zip(layout.Layout(arrangement, len(pixels)).slots(board), pixels, strict=True))
    return [shown.get(slot, (0, 0, 0)) for slot in range(layout.SPARE)]


def letters(pixels: list[Pixel]) -> str:
    return "".join(map(letter, pixels))


def rows(pixels: list[Pixel], across: int) -> list[str]:
    """A panel's `strip.seen`, as a line of letters for each row."""
    return [letters(pixels[at : at + across]) for at in range(0, len(pixels), across)]


def screen_lines(pages: list[bytes]) -> list[str]:
    """The small text on each page, with `~` for anything else."""
    return [_read(page) for page in pages]


def headline(pages: list[bytes]) -> str:
    """The double-size text on the second to fourth pages, without any accents above it."""
    tall = [(a | b << 8 | c << 16) >> 5 for a, b, c in zip(*pages[1:4], strict=True)]
    first = next((x for x, column in enumerate(tall) if column), 0)
    return _read(bytes(sum((c >> 2 * y & 1) << y for y in range(8)) for c in tall[first::2]))


_CHARACTERS = {font.columns(each): each for each in font_art.CHARACTERS + font_art.ACCENTED}


def _read(page: bytes) -> str:
    text = "".join(_CHARACTERS.get(ink, "~") if ink else " " for ink in page.split(b"\0"))
    return " ".join(text.split())
