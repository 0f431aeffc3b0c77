"""Each end of the serial feed, given whatever the other might send."""

import json
from base64 import b64encode
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.page.sources.follower import Follower
from host_sim.simulator import Simulator
from matchbox.controls import GREEN, RED
from matchbox.drivers.serial import BUFFER
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.nim import Nim
from matchbox.remote.feed import MORE, seal, unseal
from matchbox.remote.snapshot import Snapshot
from matchbox.storage.settings import DEFAULTS
from tests.mirror.bench import trained

BODY = History(Nim(12)).record_size - 4


def ask(sim, question):
    sim.serial.connected = True
    sim.serial.receive()
    sim.serial.send(question)
    heard = b""
    while not heard.endswith(b"\n"):
        sim.run(20)
        heard += (data := sim.serial.receive())
        if data and not len(heard) % BUFFER:
            sim.serial.send(Follower().line(MORE))
    return heard


@pytest.mark.parametrize("question", [b"#mb1 now 0", b"#mb3 anything"])
def test_another_version_of_the_question_is_told_only_the_version(question):
    assert unseal(ask(Simulator(), seal(question) + b"\r").strip()) == b"=mb2 []"


def test_the_gadget_never_waits_for_a_computer_that_asks_but_does_not_read():
    sim = trained("nim-42", button=GREEN).sim
    sim.serial.connected = True
    for _ in range(200):
        sim.serial.send(seal(b"#mb2 now 0") + b"\r")
        before = sim.clock.ms
        sim.run(20)
        assert sim.clock.ms - before < 40
    heard = b""
    for _ in range(100):
        heard += sim.serial.receive()
        sim.run(20)
    assert 1 <= heard.count(b"=mb2") <= 2


@pytest.mark.parametrize("question", [b"#mb1 now 0", b"#mb2 now 0", b"#mb2 face 0", b"#mb2 more"])
def test_the_gadget_carries_on_when_the_computer_falls_asleep_after_asking(question):
    sim = trained("nim-42", button=GREEN).sim
    sim.serial.connected = sim.serial.suspended = True
    sim.serial.send(seal(question) + b"\r")
    for _ in range(100):
        before = sim.clock.ms
        sim.run(20)
        sim.gadget.usb.port.say("Something else that it has to say")
        assert sim.clock.ms - before < 40
    assert len(sim.serial.receive()) == BUFFER


words = st.sampled_from(
    [
        b"now",
        b"face",
        b"nim-21",
        b"menace-304",
        b"0",
        b"7",
        b"-1",
        b"9" * 40,
        b"do",
        b"[]",
        b'[["x"]]',
        b"{}",
    ]
)
questions = st.tuples(
    st.sampled_from([b"#mb1", b"#mb2"]), st.lists(words | st.binary(max_size=4), max_size=3)
).map(lambda parts: seal(b" ".join([parts[0], *parts[1]])))


@pytest.fixture(scope="module")
def sim():
    return trained("nim-21", "nim-12").sim


@given(st.lists(questions | st.binary(max_size=120), max_size=3))
def test_nothing_that_the_gadget_hears_upsets_it(sim, lines):
    writes = sim.flash.writes
    for line in lines:
        sim.serial.send(line.replace(b"\3", b"") + b"\r")
        sim.run(100)
    assert (sim.board.errors, sim.flash.writes) == ([], writes)


@pytest.fixture(scope="module")
def answer():
    """A true one, given in the middle of a lesson."""
    gadget = trained("nim-12")
    gadget.send("train", RED)
    gadget.sim.until(lambda: gadget.sim.scene.phase == "lesson")
    return ask(gadget.sim, Follower().question())


def contents_of(answer):
    return json.loads(unseal(answer.strip()).split(b" ", 1)[1])


def told(contents):
    follower = Follower()
    follower.hear(seal(b"=mb2 " + json.dumps(contents).encode()) + b"\n")
    return follower.reading().gadget


@given(st.data())
def test_a_damaged_line_is_dropped_and_the_next_is_heard(answer, data):
    at = data.draw(st.integers(0, len(answer) - 3))
    damaged = answer[:at] + data.draw(st.binary(max_size=9)) + answer[at + 1 :]
    follower = Follower()
    assert not follower.hear(damaged) or answer.strip() in damaged
    assert follower.hear(data.draw(st.binary(max_size=50)) + answer)
    assert follower.reading().gadget.generation == 11


def test_what_a_later_release_adds_is_left_out(answer):
    contents = contents_of(answer)
    contents[0] |= {"mood": "proud", "trouble": ["damp", {}], "settings": {"volume": 11}}
    now = told(contents)
    assert (now.generation, now.trouble, hasattr(now, "mood")) == (11, None, False)


plain = st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.floats()
odd = st.recursive(
    plain | st.text(max_size=4) | st.sampled_from(["brain", "demo", "menace-304", "bad_pin"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("limit"), inner),
    max_leaves=3,
)


@given(st.sampled_from([*vars(Snapshot(History(Nim(12)), DEFAULTS)), *range(5)]), odd)
def test_a_well_sealed_lie_never_gives_an_impossible_snapshot(answer, where, lie):
    contents = contents_of(answer)
    (contents if isinstance(where, int) else contents[0])[where] = lie
    now = told(contents)
    match = Match(now.history.game, now.seat)
    for move in now.moves:
        match.play(move)
    assert 0 <= now.generation <= now.history.generation
    assert now.position in range(13)
    assert now.box in (None, *range(11))
    assert now.settings["limit"] in (250, 1000)
    assert all(isinstance(each, str) for each in (now.mode, now.phase, now.message, *now.legend))


@given(st.binary(min_size=BODY, max_size=BODY))
def test_a_game_with_a_true_checksum_is_still_checked(answer, body):
    contents = contents_of(answer)
    contents[4] = b64encode(body + crc32(body, crc32(b"nim-12")).to_bytes(4, "big")).decode()
    history = told(contents).history
    assert not history.generation or sum(history.match(1).moves) == 12
