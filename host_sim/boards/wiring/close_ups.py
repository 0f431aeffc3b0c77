"""The close-ups of the breadboard build's steps, drawn from the same parts as the wiring."""

from host_sim.boards.wiring import art, pinout
from host_sim.boards.wiring.art import MIDDLE, PAPER
from host_sim.boards.wiring.picture import items
from host_sim.boards.wiring.plan import Point
from host_sim.boards.wiring.svg import (
    COLOURS,
    INK,
    box,
    cable,
    disc,
    document,
    group,
    line,
    text,
    turned,
)
from host_sim.boards.wiring.tabletop import BLOCK_X, GROUND_RAIL, LEAD, PLUG_X, ROWS, STRIP_X, plan
from host_sim.language import Language
from matchbox.drivers.wiring import PINS

_NOTE = "#7a1fa2"  # unlike any wire
_MASKING_TAPE = "#f3dfa2"


def small_parts(_: Language) -> str:
    """Each drawn with its legs down, as it goes into the breadboard."""
    notes = {
        "fuse": (_("The fuse"), _("Either way round")),
        "diode": (_("The diode"), _("The silver stripe matters")),
        "resistor": (_("A resistor"), _("Either way round")),
        "capacitor": (_("The capacitor"), _("Short leg by the stripe")),
    }
    shapes = []
    for n, (kind, (name, words)) in enumerate(notes.items()):
        shapes.append(turned(9 * n, 0, 0, _from_the_side(kind)))
        shapes += [text(9 * n, 5, name, 0.7), text(9 * n, 6, words, 0.6, _NOTE)]
    return document(_("The small parts"), ((-4.5, -3), (31.5, 7)), shapes, 1.4)


def _from_the_side(kind: str) -> list[str]:
    def leg(*points: Point) -> str:
        return line(points, art.METAL, 0.16)

    if kind == "fuse":
        return [leg((-1, 0), (-1, 3.6)), leg((1, 0), (1, 3.6)), disc(0, -0.4, 1.9, art.FUSE)]
    if kind == "capacitor":
        can = [box(0, -0.5, 2.6, 4, art.CAN, 0.3), box(0.75, -0.5, 0.6, 4, art.STRIPE, 0)]
        return [leg((-0.6, 0), (-0.6, 3.9)), leg((0.6, 0), (0.6, 2.8)), *can]
    body = art.diode_body() if kind == "diode" else art.resistor_body()
    return [leg((-2, 3.2), (-2, 0), (2, 0), (2, 3.2)), *body]


def bootsel(_: Language) -> str:
    plug = [line([(-9, MIDDLE), (-5, MIDDLE)], INK, 1.2), box(-3.2, MIDDLE, 5.6, 4, INK, 0.6)]
    shapes = [
        *art.board(_, set()),
        *plug,
        *note((7, -1.4), (5.2, MIDDLE - 0.6), _("1. Hold this button down")),
        *note((-1, 12.2), (-7.5, MIDDLE + 0.6), _("2. Plug the other end into the laptop")),
        text(16, 12.2, _("3. Let go of the button"), 0.8, _NOTE),
    ]
    return document(_("The Pico's BOOTSEL button"), ((-9.5, -2.8), (22, 13.6)), shapes, 1.3)


def seated_pico(_: Language) -> str:
    side = pinout.PINS_A_SIDE
    shapes = [
        *art.breadboard(),
        *art.board(_, set()),
        *note((3, -7), (1, ROWS["h"] - 0.5), "h1"),
        *note((side - 2, -7), (side, ROWS["h"] - 0.5), f"h{side}"),
        *note((3, 18), (1, ROWS["c"] + 0.5), "c1"),
        *note((side - 2, 18), (side, ROWS["c"] + 0.5), f"c{side}"),
        line([(33, GROUND_RAIL), (43, GROUND_RAIL)], COLOURS["blue"] + "55", 0.8),
        *note((35, -7), (37, GROUND_RAIL), _("The blue rail")),
        line([(30, ROWS["j"]), (30, ROWS["f"])], _NOTE + "55", 0.8),
        line([(30, ROWS["e"]), (30, ROWS["a"])], _NOTE + "55", 0.8),
        *note((32, 18), (30, ROWS["a"]), _("Each run of five holes is joined inside")),
    ]
    return document(_("The Pico on the breadboard"), ((-1.5, -8.4), (43, 19.4)), shapes, 1.1)


def other_lettering(_: Language) -> str:
    """The left ends of two boards: one as it may be sold, and the same with new letters."""
    sold = [box(0, y, 0.9, 0.95, art.PLASTIC, 0) for y in ROWS.values()]
    sold += [text(0, y, row, 0.8) for row, y in zip(sorted(ROWS), ROWS.values(), strict=True)]
    taped = [box(-0.1, MIDDLE, 1.3, 13.6, _MASKING_TAPE, 0)]
    taped += [text(-0.1, y, row, 0.9, _NOTE) for row, y in ROWS.items()]
    cut_off = box(44.5, MIDDLE, 60, 23, PAPER, 0)
    halves = {
        _("If row a is at the far side,"): sold,
        _("tape over the letters, and write these."): taped,
    }
    shapes = [
        group(
            [
                *art.breadboard(),
                *letters,
                cut_off,
                text(6.5, -6.6, words),
            ],
            transform=f"translate({380 * n} 0)",
        )
        for n, (words, letters) in enumerate(halves.items())
    ]
    return document(_("A breadboard that is lettered the other way"), ((-2, -8), (35, 17)), shapes)


def lead(_: Language) -> str:
    """From the three jumper wires to the strip: where 5V and ground can be swapped."""
    top, bottom = LEAD["5V"][1], LEAD["GND"][1]
    shapes = items(_, [item for item in plan(_, PINS).items if item.step == "lead"])
    for colour, y in LEAD.values():
        shapes += [box(BLOCK_X - 9.3, y, 1.6, 0.25, art.METAL, 0)]
        shapes += cable([(BLOCK_X - 8, y), (BLOCK_X - 2, y)], colour)
        shapes += [box(BLOCK_X - at, y, 1.8, 0.75, INK, 0.1) for at in (7.9, 3.7)]
    shapes += [
        *note((37, -20.4), (BLOCK_X - 6, top), _("Three jumper wires")),
        *note(
            (BLOCK_X - 1, -6), (BLOCK_X, bottom + 1.1), _("The terminal block, with your labels")
        ),
        *note((47, -20.4), (PLUG_X - 3.8, top), _("The spare lead")),
        *note((PLUG_X + 1, -4.4), (PLUG_X, bottom + 0.7), _("The two plugs click together")),
        *note((60, -20.4), (STRIP_X - 2.6, top - 2.7), _("Tape each spare wire's tip by itself")),
        *note((63.5, -6), (STRIP_X + 1.6, bottom + 0.5), _("Read the names on your own strip")),
        *note((66, -17.6), (STRIP_X + 6.3, top + 1.2), _("Arrows point away")),
    ]
    return document(
        _("The strip's lead and the terminal block"), ((32.5, -22), (71, -3)), shapes, 1.3
    )


def note(at: Point, to: Point, words: str) -> list[str]:
    """Words, and a line from them to the thing that they are about."""
    x, y = at
    start = x, y + (0.7 if to[1] > y else -0.7)
    return [line([start, to], _NOTE, 0.08), disc(*to, 0.16, _NOTE), text(x, y, words, 0.8, _NOTE)]
