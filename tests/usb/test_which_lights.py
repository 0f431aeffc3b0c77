"""The doctor and a truthful person, who knows only what the lights look like."""

from itertools import cycle, permutations, product

import pytest

from host_sim.chips.clock import Clock
from host_sim.chips.memory_flash import MemoryFlash
from host_sim.chips.pins import Pins
from host_sim.chips.strip import LightsPart, Strip
from host_sim.language import ENGLISH
from host_sim.readout import letters
from host_sim.simulator import Simulator
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Question
from host_sim.usb.doctor.lights import check_lights
from host_sim.usb.doctor.probes import REACH
from matchbox.drivers.flash import Flash
from matchbox.drivers.wiring import BIT_TIMING
from matchbox.storage.settings import DEFAULTS, Settings, read_settings

ORDERS = ["".join(order) for leds in ("rgb", "rgbw") for order in permutations(leds)]
CORNERS = ["topleft", "topright", "bottomleft", "bottomright"]
PANELS = [
    {"count": 64, "corner": corner, "in_columns": in_columns, "zigzag": zigzag}
    for corner, in_columns, zigzag in product(CORNERS, (False, True), (False, True))
]
SHAPES = [{"count": count} for count in range(30, 145)] + PANELS
MOST_MA = 364  # a panel, dark, and the cap


class Bench:
    """Stands in for the Pico that the lights are wired to, and for the person in front of them."""

    def __init__(self, part, flash=None):
        self.clock, self.flash = Clock(), flash or MemoryFlash()
        self.strip, self.asked, self.most_ma = Strip(self.clock, 28, part), [], 0

    def grounded(self, pins):
        return []

    def light(self, pin, data):
        self.clock.sleep_ms(1)
        self.strip.receive(Pins()(pin), data.ljust(4 * REACH, b"\0"), BIT_TIMING)
        self.most_ma = max(self.most_ma, self.strip.part.count + sum(self.strip.wire) * 20 / 255)

    def consult(self, writing=True, slips=()):
        """Returns the finding. `slips` are questions that are at first answered wrongly."""
        checkup = Checkup(self, self.flash.files(), ENGLISH, attended=True, writing=writing)
        conversation, slips = check_lights(checkup, ENGLISH), set(slips)
        event = next(conversation)
        while isinstance(event, Question):
            self.asked.append(event.id)
            assert len(self.asked) < 30, (self.strip.part, self.asked)
            answer = self.answer(event)
            if event.id in slips:
                slips.remove(event.id)
                answer = next(choice.id for choice in event.choices if choice.id != answer)
            event = conversation.send(answer)
        assert list(conversation) == []
        assert not any(self.strip.wire)
        return event

    def answer(self, question):
        seen, is_panel = self.strip.seen, bool(self.strip.part.corner)
        if question.id in ("lights.count", "lights.tens", "lights.units"):
            return str(min(sum(map(any, seen)), int(question.choices[-2].id)))
        if question.id == "lights.lit":
            return "yes" if all(map(any, seen)) else "part"
        looks = {pixel: letters([pixel]) for pixel in set(seen)}
        seen = "".join(map(looks.get, seen))
        pictures = {"".join(choice.picture): choice.id for choice in question.choices}
        if question.id == "lights.colour":
            (colour,) = set(seen)
            return pictures[colour * 4]
        if question.id == "lights.shape":
            return "panel" if is_panel else "strip"
        if question.id == "lights.again":
            return "yes"
        if question.id == "lights.confirm" and len(question.choices[0].picture) == 1:
            return "yes" if not is_panel and seen[:3] + seen[-1] == "RGBG" else "no"
        return pictures.get(seen, question.choices[-1].id)

    def settings(self):
        return Settings(read_settings(Flash(self.flash.files()))).values


@pytest.mark.parametrize("leds", [3, 4])
def test_it_reaches_the_right_settings_for_every_part(leds):
    for order, shape in product([each for each in ORDERS if len(each) == leds], SHAPES):
        bench = Bench(part := LightsPart(order=order, **shape))
        assert LightsPart.to_suit(DEFAULTS | bench.consult(writing=False).settings) == part
        assert len(bench.asked) <= 10
        assert bench.most_ma <= MOST_MA


def test_the_gadget_then_shows_the_right_picture():
    """One gadget has each shape fitted in turn, so the settings start as wrong in every way."""
    flash = MemoryFlash()
    for shape, order in zip(SHAPES[::6] + PANELS + SHAPES[:1], cycle(ORDERS)):
        part = LightsPart(order=order, **shape)
        assert Bench(part, flash).consult().verdict == "mended"
        sim = Simulator(flash, lights=part, oled=False)
        sim.run(60)
        mode_light = 56 if part.corner else min(part.count - 8, 43)
        right = "Pooooooooooo".ljust(mode_light, ".") + "W"
        assert letters(sim.strip.seen) == right.ljust(part.count, "."), part
        assert sim.snapshot().trouble is None


def test_lights_that_are_set_up_already_take_two_questions_and_no_writing():
    bench = Bench(LightsPart())
    assert (bench.consult().verdict, len(bench.asked)) == ("fine", 2)
    assert read_settings(Flash(bench.flash.files())) is None


@pytest.mark.parametrize("slip", ["colour", "corner", "way", "units"])
def test_a_slip_is_caught_before_anything_is_written(slip):
    part = LightsPart(order="rgb", **({"count": 47} if slip == "units" else PANELS[-1]))
    bench = Bench(part)
    bench.consult(slips=[f"lights.{slip}"])
    assert bench.asked.count(f"lights.{slip}") > 1
    assert LightsPart.to_suit(bench.settings()) == part


@pytest.mark.parametrize(
    ("count", "said"),
    [(8, "cannot use"), (29, "cannot use"), (145, "cut it"), (150, "cut it"), (300, "cut it")],
)
def test_a_strip_that_is_too_short_or_too_long_is_named(count, said):
    bench = Bench(LightsPart(count))
    finding = bench.consult()
    assert (finding.verdict, said in finding.text) == ("fault", True)
    assert read_settings(Flash(bench.flash.files())) is None
