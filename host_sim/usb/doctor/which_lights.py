"""Working out which lights are fitted, from patterns that anybody can describe.

Nothing is assumed: until the colour order is known, the patterns are plain bytes.
"""

from host_sim.boards.guides.names import board_title
from host_sim.language import Language
from host_sim.usb.doctor.checkup import Asking, Checkup
from host_sim.usb.doctor.conversation import Choice, Picture, Values
from host_sim.usb.doctor.probes import REACH
from matchbox.drivers.layout import CORNERS, LENGTHS, LINES, PANEL_SIDE, Layout
from matchbox.drivers.lights import DIMMEST
from matchbox.drivers.wiring import MOST_CHANNELS
from matchbox.storage.settings import layout_of

_LEVEL = MOST_CHANNELS * DIMMEST  # one LED in every light draws no more than the glow
_ROUND_THE_BEND = 3  # lights of a panel's second line
# No turn, mirror or zig-zag leaves an F looking like itself.
_F = (
    "........",
    ".RRRRRR.",
    ".G......",
    ".G......",
    ".GBBB...",
    ".G......",
    ".G......",
    "........",
)
_SMALL_F = ("RRRR.", "G....", "GBB..", "G....", "G....")


class Unsuitable(Exception):
    """These lights cannot be used. The message says why."""


class WhichLights:
    def __init__(self, checkup: Checkup, _: Language) -> None:
        self._checkup, self._ = checkup, _
        self._size = checkup.settings.profile.panel

    def glow(self) -> None:
        """Every LED of every light, whichever kind they are."""
        self._send(bytes([DIMMEST]) * MOST_CHANNELS * REACH)

    def confirm(self, found: Values) -> Asking[bool]:
        """Show a picture that looks right only if all of these settings are."""
        _, layout = self._, layout_of(found)
        across, down = self._size
        picture = tuple(row.center(across, ".") for row in (_F if down == len(_F) else _SMALL_F))
        text = _(
            "Look at the lights as a visitor will. Do they show a letter F, the right way round, "
            "with a red top, a green upright and a blue middle?"
        )
        lights = "".join(picture)
        if layout.is_strip:
            picture, lights = ("RGB..........G",), "RGB".ljust(layout.count - 1, ".") + "G"
            text = _(
                "Starting from the wires, are the first three lights red, green and blue, and is "
                "the very last light green?"
            )
        self._show("".join(lights[place] for place in layout.places()), str(found["lights_order"]))
        yes, no = Choice("yes", _("Yes"), picture), Choice("no", _("No, I see something else"))
        return (yield from self._checkup.ask("lights.confirm", text, yes, no)) == "yes"

    def find_out(self) -> Asking[Values]:
        _ = self._
        order = yield from self._order()
        if self._checkup.model:
            return (yield from self._panel(order)) | {"lights_order": order}
        self.glow()
        shape = yield from self._checkup.ask(
            "lights.shape",
            _("How are your lights arranged?"),
            Choice("strip", _("In one long line"), ("W" * 14,)),
            Choice("panel", _("In a square of 8 by 8"), ("W" * PANEL_SIDE,) * PANEL_SIDE),
            Choice("other", _("In some other way")),
        )
        if shape == "other":
            raise Unsuitable(self._what_suits())
        found = yield from (self._strip(order) if shape == "strip" else self._panel(order))
        return found | {"lights_order": order}

    def _order(self) -> Asking[str]:
        """Twelve bytes are four lights of three LEDs, or three of four. Then each LED in turn."""
        _ = self._
        self._send(bytes([_LEVEL]) * 12)
        count = yield from self._how_many("lights.count", _("How many lights are on now?"), 5)
        if count not in (3, 4):
            raise Unsuitable(self._what_suits())
        channels, order = 12 // count, ""
        names = {"r": _("Red"), "g": _("Green"), "b": _("Blue"), "w": _("White")}
        leds = "rgbw"[:channels]
        while len(order) < channels - 1:
            self._send(bytes(_LEVEL * (at == len(order)) for at in range(channels)) * REACH)
            colour = yield from self._checkup.ask(
                "lights.colour",
                _("What colour are the lights now?"),
                *[Choice(led, names[led], (led.upper() * 4,)) for led in leds],
                Choice("other", _("None of these")),
            )
            if colour == "other":
                raise Unsuitable(self._what_suits())
            order = "" if colour in order else order + colour  # twice can only be a slip
        return order + next(led for led in leds if led not in order)

    def _strip(self, order: str) -> Asking[Values]:
        """Tens and then units, so that nobody has to count far."""
        _ = self._
        self._show(".........G" * (REACH // 10), order)
        question = _("Every tenth light is on. How many are on, along the whole strip?")
        tens = yield from self._how_many("lights.tens", question, REACH // 10)
        length = 10 * tens
        if LENGTHS[0] <= length <= LENGTHS[-1]:
            self._show("." * (length - 1) + "G" * 10, order)
            question = _("Now look at the far end. How many lights are on?")
            length += (yield from self._how_many("lights.units", question, 10)) - 1
        if length > LENGTHS[-1]:
            text = _(
                "The strip is longer than {most} lights, which is too much for a USB port. Unplug "
                "it, and cut it at a marked line. {usual} lights are all that the gadget uses.",
                most=LENGTHS[-1],
                usual=Layout().count,
            )
            raise Unsuitable(text)
        if length < LENGTHS[0]:
            raise Unsuitable(self._what_suits())
        return {"lights": "strip", "strip_length": length}

    def _panel(self, order: str) -> Asking[Values]:
        _ = self._
        self._show("G", order)
        corners = _("Top left"), _("Top right"), _("Bottom left"), _("Bottom right")
        start = yield from self._checkup.ask(
            "lights.corner",
            _("Look at the panel as a visitor will. In which corner is the one light that is on?"),
            *[
                Choice(
                    corner, words, _first_lights(Layout("panel", start=corner, panel=self._size), 1)
                )
                for corner, words in zip(CORNERS, corners, strict=True)
            ],
        )
        lit = self._size[0] + _ROUND_THE_BEND
        self._show("G" * lit, order)
        rows, columns = LINES
        ways = {
            ("panel", rows): _("A row, and three more at the same end as that corner"),
            ("zigzag", rows): _("A row, and three more at the other end"),
            ("panel", columns): _("A column, and three more at the same end as that corner"),
            ("zigzag", columns): _("A column, and three more at the other end"),
        }
        choices = [
            Choice(
                f"{shape} {lines}",
                words,
                _first_lights(Layout(shape, start=start, lines=lines, panel=self._size), lit),
            )
            for (shape, lines), words in ways.items()
        ]
        choices.append(Choice("other", _("None of these")))
        way = yield from self._checkup.ask("lights.way", _("Which lights are on now?"), *choices)
        if way == "other":  # the picture that comes next will look wrong, and offer another go
            return {"lights": "panel", "panel_start": start}
        shape, lines = way.split()
        return {"lights": shape, "panel_start": start, "panel_lines": lines}

    def _how_many(self, name: str, question: str, most: int) -> Asking[int]:
        """The choices begin at 1, so that in a terminal the number to type is the answer."""
        _ = self._
        choices = [Choice(str(count), str(count)) for count in range(1, most)]
        choices += [Choice(str(most), _("{count} or more", count=most)), Choice("0", _("None"))]
        return int((yield from self._checkup.ask(name, question, *choices)))

    def _what_suits(self) -> str:
        _ = self._
        if self._checkup.model:
            board = board_title(_, self._checkup.board)
            return _("These do not seem to be the lights of the {board}.", board=board)
        return _(
            "The gadget cannot use these lights. It needs 5 V WS2812B or SK6812 lights: a strip "
            "of {least} to {most}, or a panel of 8 by 8.",
            least=LENGTHS[0],
            most=LENGTHS[-1],
        )

    def _show(self, lights: str, order: str) -> None:
        """A letter for each light, from the data input on."""
        self._send(bytes(_LEVEL * (led == light) for light in lights for led in order.upper()))

    def _send(self, data: bytes) -> None:
        self._checkup.probes.light(self._checkup.settings.number("lights_pin"), data)


def _first_lights(layout: Layout, count: int) -> Picture:
    lit = layout.places()[:count]
    lights = "".join("G" if place in lit else "." for place in range(layout.count))
    return tuple(lights[at : at + layout.across] for at in range(0, layout.count, layout.across))
