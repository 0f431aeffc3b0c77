"""A real gadget's lights and screen, as the mirror sees them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim import readout
from host_sim.page.sources.follower import Follower
from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE, WHITE
from matchbox.drivers.serial import BUFFER
from matchbox.remote import feed
from matchbox.remote.feed import seal
from tests.gadget.table import flash_with
from tests.mirror.bench import Bench

SAMPLE = Path(__file__).parents[1] / "formats" / "feed-2.txt"


def agree(bench):
    return bench.until(lambda: bench.displays() == bench.wire.gadget.displays())


@pytest.mark.parametrize(
    "settings",
    [
        "strip_length = 31\nlanguage = fr",
        "strip_length = 144\nlights_order = wrgb",
        "lights = zigzag\npanel_start = bottomright\npanel_lines = columns\ngame = menace",
    ],
)
def test_the_mirror_shows_what_the_chips_show(settings):
    bench = Bench(gadget := SimulatedGadget(flash_with(settings, nim_12=40, menace_304=40)))
    bursts = []
    send = bench.wire.send
    bench.wire.send = lambda data: (bursts.append(0), send(data))
    receive = bench.wire.receive

    def counting():
        data = receive()
        bursts[-1:] = [sum(bursts[-1:]) + len(data)]
        return data

    bench.wire.receive = counting
    faces = []
    for button in (WHITE, BLUE, WHITE, WHITE):  # the welcome, a chart, a box and a menu
        agree(bench)
        faces.append(bench.displays().pages)
        gadget.send("press", button)
        bench.wait(800)
    assert len({b"".join(pages) for pages in faces}) == 4
    assert max(bursts) == BUFFER


def test_only_what_has_changed_is_sent_and_a_lost_answer_is_made_good():
    bench = Bench(gadget := SimulatedGadget())
    agree(bench)
    heard = []
    bench.wire.spoil = lambda data: heard.append(data) or data
    bench.wait(1000)
    faces = [line for line in b"".join(heard).splitlines() if b'"face"' in line]
    assert len(faces) > 3
    assert max(map(len, faces)) < 60
    bench.wire.spoil = lambda data: data.replace(b"rows", b"r?ws")
    gadget.send("press", WHITE)
    bench.wait(3000)
    assert bench.displays() != gadget.displays()
    bench.wire.spoil = lambda data: data
    agree(bench)


def test_an_answer_that_there_is_no_memory_for_costs_the_game_nothing(monkeypatch):
    def no_room(*_):
        raise MemoryError

    bench = Bench(gadget := SimulatedGadget())
    agree(bench)
    with monkeypatch.context() as short:
        short.setattr(feed, "_line", no_room)
        gadget.send("press", WHITE)
        bench.wait(3000)
    assert (gadget.sim.gadget.crashes, gadget.sim.scene.mode) == (0, "brain")
    agree(bench)


def test_the_sample_of_version_2_can_be_shown():
    follower = Follower()
    follower.hear(SAMPLE.read_bytes())
    displays = follower.displays()
    assert readout.letters(displays.pixels) == "Pooooooooooo".ljust(43, ".") + "W.....CCC........"
    assert readout.screen_lines(displays.pages)[0] == "Play 12 Gen 3"


odd = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4) | st.integers(-1, 9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("bytes"), inner),
    max_leaves=3,
)
kinds = st.sampled_from(["ends", "headline", "gauge", "board", "plot", "axis", "frame", "later"])
rows = st.builds(lambda kind, rest: [kind, *rest], kinds, st.lists(odd, max_size=3))


@given(odd, st.lists(st.tuples(odd, odd), max_size=1), st.tuples(st.integers(-1, 8), rows | odd))
def test_a_well_sealed_lie_never_gives_an_impossible_face(number, lights, row):
    follower = Follower()
    for answer in ([1, [], [row]], [number, lights, []], [2, lights, []], [3, [], []]):
        text = json.dumps(dict(zip(("face", "lights", "rows"), answer, strict=True)))
        follower.hear(seal(b"=mb2 " + text.encode()) + b"\n")
    displays = follower.displays()
    assert (len(displays.pixels), list(map(len, displays.pages))) == (60, [128] * 8)
