"""Every size that the case is made from, and where that puts each part. All in millimetres.

Seen from the front, x runs right from the centre line and y up from the bottom edge.
z runs from the outside of the back towards the viewer.
"""

from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches

from hardware.tables import table
from host_sim.language.errors import UserError
from host_sim.papers.kits.lights_scale import PANEL_PITCH
from matchbox.drivers.layout import PANEL_SIDE

XY = tuple[float, float]
LEAST, MOST = 0.5, 3  # times its usual value: a size beyond that is a slip, such as inches

# The Pico's own sizes, which do not vary.
PICO_WIDTH, PICO_LENGTH, PICO_BOARD = 21.0, 51.0, 1.0
PICO_HOLES_APART = (11.4, 47.0)
SOCKET_HEIGHT, SOCKET_OVERHANG = 2.7, 1.3


def corners(centre: XY, width: float, length: float) -> list[XY]:
    return [
        (centre[0] + x * width / 2, centre[1] + y * length / 2) for x in (-1, 1) for y in (-1, 1)
    ]


def _size(millimetres: float, meaning: str) -> float:
    return field(default=millimetres, metadata={"meaning": meaning})


@dataclass(frozen=True)
class Sizes:
    wall: float = _size(2, "thickness of the walls, the face and the floor")
    depth: float = _size(22, "inside, from the floor to the face")
    gap: float = _size(0.3, "left round a part, for the printer's error")
    foam: float = _size(1, "what the foam tape squeezes to")
    panel_width: float = _size(65, "the panel's board, from side to side")
    panel_length: float = _size(65, "the same, from top to bottom")
    panel_board: float = _size(1.6, "its thickness, without the lights")
    panel_pitch: float = _size(PANEL_PITCH, "from the middle of one light to the next")
    oled_width: float = _size(27.5, "the OLED's board, along the edge with the pins")
    oled_length: float = _size(27.8, "the same, the other way")
    oled_board: float = _size(1.2, "its thickness")
    oled_glass: float = _size(1.6, "how far the glass stands out in front")
    oled_pins: float = _size(9, "how far the pins stand out behind")
    picture_width: float = _size(21.8, "the part of the glass that lights up")
    picture_length: float = _size(10.9, "the same, from top to bottom")
    picture_rise: float = _size(2, "of the picture's middle above the board's")
    button_thread: float = _size(12, "across a button's thread")
    button_head: float = _size(17.5, "across its head or its nut, whichever is wider")
    button_depth: float = _size(17, "how far it reaches behind the face, with wires")
    piezo_width: float = _size(12.2, "across the piezo")
    piezo_depth: float = _size(6.5, "its thickness")
    plug_width: float = _size(11.5, "the moulded body of the micro USB plug")
    plug_height: float = _size(7.5, "its thickness")
    pico_tails: float = _size(1.5, "how far solder stands out under the Pico")
    screw_length: float = _size(6, "under the head")
    screw_head: float = _size(3.6, "across the head")
    screw_pilot: float = _size(1.7, "the hole that a screw cuts its thread in")

    @property
    def width(self) -> float:
        top_row = self.oled_width + 2 * max(self.button_head, self.piezo_width) + 2
        return max(self.panel_width, top_row) + 2 * self.wall + 15

    @property
    def length(self) -> float:
        return self.oled[1] + self.oled_length / 2 + 4 + self.wall

    @property
    def face(self) -> float:
        """The height of the inside of the face."""
        return self.wall + self.depth

    @property
    def corner(self) -> float:
        return self.wall + 4

    @property
    def screws(self) -> list[XY]:
        inset = 2 * self.corner
        return corners((0, self.length / 2), self.width - inset, self.length - inset)

    @property
    def screw_seat(self) -> float:
        """The height at which the head of a case screw bears, sunk into the back."""
        return 1.6

    @property
    def buttons(self) -> list[XY]:
        """Red, blue and green under the thumbs; white out of the way, beside the screen."""
        y, apart = self.wall + 8.5 + self.button_head / 2, self.button_head + 6.5
        return [(-apart, y), (0, y), (apart, y), (self._beside_oled, self.oled[1])]

    @property
    def panel(self) -> XY:
        return 0, self.wall + 14.5 + self.button_head + self.panel_length / 2

    @property
    def panel_front(self) -> float:
        """The height of the panel's board. Each light shines up a well of its own."""
        return self.face - 5

    @property
    def pixels(self) -> list[XY]:
        """In reading order."""
        steps = [(n - (PANEL_SIDE - 1) / 2) * self.panel_pitch for n in range(PANEL_SIDE)]
        return [(x, self.panel[1] - y) for y in steps for x in steps]

    @property
    def oled(self) -> XY:
        return 0, self.panel[1] + self.panel_length / 2 + 6 + self.oled_length / 2

    @property
    def oled_back(self) -> float:
        return self.face - self.oled_glass - self.oled_board

    @property
    def oled_header(self) -> XY:
        return 0, self.oled[1] + self.oled_length / 2 - 1.6

    @property
    def picture(self) -> XY:
        return 0, self.oled[1] + self.picture_rise

    @property
    def piezo(self) -> XY:
        return -self._beside_oled, self.oled[1]

    @property
    def pico(self) -> XY:
        return 0, self.length - self.wall - self.gap - PICO_LENGTH / 2

    @property
    def pico_under(self) -> float:
        return self.wall + 4

    @property
    def pico_screws(self) -> list[XY]:
        return corners(self.pico, *PICO_HOLES_APART)

    @property
    def usb_height(self) -> float:
        return self.pico_under + PICO_BOARD + SOCKET_HEIGHT / 2

    @property
    def _beside_oled(self) -> float:
        return (self.oled_width / 2 + self.width / 2 - self.wall) / 2


def as_table() -> str:
    rows = [(f"`{size.name}`", size.default, size.metadata["meaning"]) for size in fields(Sizes)]
    return table(("Size", "mm", "What to measure"), rows)


def changed(changes: list[str]) -> Sizes:
    """The usual sizes with some `name=millimetres` changes, as typed."""
    names = [size.name for size in fields(Sizes)]
    sizes = Sizes()
    for change in changes:
        name, _, value = (word.strip() for word in change.lower().partition("="))
        name = name.replace("-", "_")
        if name not in names:
            likely = get_close_matches(name, names) or names
            raise UserError(f"The case has no size called {name!r}. Try {', '.join(likely)}.")
        try:
            millimetres = float(value.removesuffix("mm").replace(",", "."))
        except ValueError:
            millimetres = 0
        usual = getattr(Sizes(), name)
        if not LEAST * usual <= millimetres <= MOST * usual + 1e-9:
            raise UserError(
                f"{name} must be from {LEAST * usual:g} to {MOST * usual:g} mm, not {value!r}. "
                f"Write it like {name}={usual:g}."
            )
        sizes = replace(sizes, **{name: millimetres})
    return sizes
