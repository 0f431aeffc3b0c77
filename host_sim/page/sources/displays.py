"""What a gadget's lights and screen are showing, and the copy that is kept of a real one's."""

from base64 import b64decode
from dataclasses import dataclass

from host_sim.chips.strip import LightsPart, Pixel
from host_sim.page.sources.reading_snapshots import Json, among
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.layout import SCREEN_ROWS, WIDTH
from matchbox.drivers.lights import PEAKS
from matchbox.drivers.wiring import MOST_CHANNELS, MOST_PIXELS
from matchbox.engine.brain import MOST_BEADS
from matchbox.remote.lights_and_screen import PIECE
from matchbox.remote.snapshot import Snapshot
from matchbox.ui.drawing import draw

_PIECES = MOST_PIXELS * MOST_CHANNELS // PIECE


@dataclass(frozen=True)
class Displays:
    arrangement: str
    pixels: list[Pixel]  # in reading order
    peak: int
    pages: list[bytes] | None
    down: tuple[bool, ...] = (False,) * len(BUTTON_NAMES)


def peak_of(now: Snapshot) -> int:
    return PEAKS[int(now.settings["brightness"]) - 1]


class DisplaysCopy:
    def __init__(self) -> None:
        self.heard = 0  # the number of the latest answer. None has 0, so that asks for everything
        self._wire = bytes(_PIECES * PIECE)
        self._pages = [bytes(WIDTH)] * SCREEN_ROWS

    def take(self, displays: Json, lights: Json, rows: Json) -> None:
        """Raises ValueError or TypeError, and changes nothing, if any of it is impossible."""
        wire, pages = bytearray(self._wire), list(self._pages)
        for at, text in lights:
            piece = b64decode(text, validate=True)
            if not among(at, range(_PIECES)) or len(piece) > PIECE:
                raise ValueError("there are no such lights")
            wire[at * PIECE : at * PIECE + len(piece)] = piece
        for at, row in rows:
            if not among(at, range(SCREEN_ROWS)):
                raise ValueError("there is no such row")
            pages[at] = _page(row)
        if not among(displays, range(1, 1 << 30)):
            raise ValueError("an answer has a number")
        self.heard, self._wire, self._pages = displays, bytes(wire), pages

    def displays(self, now: Snapshot) -> Displays | None:
        """The gadget's settings say which lights it has."""
        if not self.heard:
            return None
        part = LightsPart.to_suit(now.settings)
        pixels = part.seen(self._wire[: part.count * len(part.order)])
        return Displays(str(now.settings["lights"]), pixels, peak_of(now), self._pages)


def _page(row: Json) -> bytes:
    """Drawn by the gadget's own code. A row that only a later release can draw is left blank."""
    try:
        return bytes(draw(_from_json(row)))[:WIDTH].ljust(WIDTH, b"\0")
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        return bytes(WIDTH)


def _from_json(value: Json) -> Json:
    if isinstance(value, list):
        return tuple(map(_from_json, value))
    if isinstance(value, dict):
        return b64decode(value["bytes"], validate=True)
    if not isinstance(value, str) and not abs(value) <= MOST_BEADS:
        raise ValueError("no row holds so large a number")
    return value
