"""The live mirror: the firmware's feed at one end of a wire, and the window at the other."""

import json
from base64 import b64encode
from binascii import crc32
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.chance import seeded
from host_sim.simulator import Simulator
from host_sim.window.follower import Follower
from host_sim.window.hands import Hands
from host_sim.window.local import LocalGadget
from host_sim.window.mirror import SILENT_MS, Mirror
from host_sim.window.sight import Sight
from matchbox.controls import BLUE, GREEN
from matchbox.engine.history import History
from matchbox.engine.nim import Nim
from matchbox.engine.teacher import Teacher
from matchbox.feed import seal, unseal
from tests.window.journeys import beads, says

BODY = History(Nim(12)).record_size - 4
fuzz = settings(max_examples=120, deadline=None, derandomize=True, database=None)


class Bench(Mirror):
    """A mirror whose wire runs to a simulated gadget, in the same virtual time."""

    def __init__(self, gadget):
        super().__init__(self)
        self.gadget, self.fault = gadget, ""
        self.spoil = lambda data: data

    def advance(self, ms):
        self.gadget.sim.serial.connected = not self.fault
        self.gadget.advance(ms)
        super().advance(ms)

    def send(self, data):
        if not self.fault:
            self.gadget.sim.serial.send(self.spoil(data))

    def receive(self):
        return b"" if self.fault else self.spoil(self.gadget.sim.serial.receive())


def trained(*names, button=BLUE):
    gadget = LocalGadget(seed=1)
    gadget.change("speed", 5000)
    for name in names:
        gadget.choose(name)
        gadget.train(button)
        gadget.sim.until(lambda: gadget.sim.scene.phase == "tints")
    gadget.change("speed", 100)
    return gadget


def essence(sight):
    """All that the mirror is meant to agree on."""
    records = [b"".join(history.records()) for history, _ in sight.charted]
    return records, replace(sight, history=None, charted=(), legend=(), settings={}, trouble="")


def watching(gadget):
    bench = Bench(gadget)
    hands = Hands(bench, (800, 450))
    return bench, hands, lambda: hands.until(lambda: essence(hands.sight) == essence(gadget.look()))


def test_the_window_follows_a_gadget_through_its_day():
    gadget = trained("nim-42", "nim-21", "nim-12")
    gadget.sim.gadget.shelf.finish()
    _, hands, catch_up = watching(gadget)
    catch_up()
    assert [games for _, games in hands.sight.charted] == [10, 10, 10]
    assert says(hands, "Live from the gadget: Train")
    gadget.new_game()
    hands.until(lambda: hands.sight.colour is not None)
    assert says(hands, "Box 12 gave")
    for step in (gadget.demo, gadget.forget, lambda: gadget.choose("menace-304")):
        step()
        hands.wait(2500)
        gadget.stop() if gadget.look().training else None
        catch_up()
    gadget.train(BLUE)
    hands.wait(4000)
    catch_up()
    assert hands.view.counts() == beads(gadget.sim.scene.brain)
    assert gadget.sim.board.errors == []


def test_the_window_can_look_but_not_touch():
    gadget = trained("nim-12")
    _, hands, catch_up = watching(gadget)
    catch_up()
    image = gadget.sim.flash.image()
    hands.click("brain 2")
    assert says(hands, "This window only watches.")
    hands.click("slider", across=0.5)
    hands.wait(500)
    assert (hands.view.generation, gadget.look().generation) == (5, 10)
    assert gadget.sim.flash.image() == image


def test_menaces_resignations_come_across():
    gadget = trained("menace-304")
    pupil, luck, resigned = gadget.sim.gadget.shelf.saved, seeded(1), False
    teacher = Teacher(pupil.game, "perfect")
    while not resigned or pupil.history.generation < 300:
        match = teacher.play(pupil.brain, luck)
        pupil.history.learn(pupil.brain, match)
        resigned |= pupil.game.result(match.position) is None
        assert pupil.history.generation < 1000
    gadget.choose("menace-304")
    _, hands, catch_up = watching(gadget)
    hands.wait(500)
    assert says(hands, "Fetching its games")
    catch_up()
    assert hands.view.counts() == beads(gadget.sim.scene.brain)


def test_it_survives_unplugging_and_another_gadget_coming_back():
    bench, hands, catch_up = watching(trained("nim-21", "nim-12"))
    catch_up()
    bench.fault = "Unplugged."
    hands.wait(200)
    assert says(hands, "Waiting for the gadget Unplugged.")
    assert hands.sight.generation == 10
    bench.gadget, bench.fault = trained("nim-42", "nim-12", "nim-12"), ""
    hands.until(lambda: essence(hands.sight) == essence(bench.gadget.look()))
    assert [games for _, games in hands.sight.charted] == [20, 0, 10]


def test_it_gets_through_on_a_noisy_wire():
    bench, _, catch_up = watching(gadget := trained("nim-21"))
    gadget.train(BLUE)
    turns = iter(range(10**9))
    bench.spoil = lambda data: data if next(turns) % 23 else b"\xff\n>>> " + data[1:]
    gadget.sim.run(3000)
    catch_up()
    assert bench.look().generation == 20


def test_a_stopped_gadget_and_another_release_are_named():
    bench, hands, _ = watching(LocalGadget())
    bench.gadget.sim.serial.send(b"\3")
    hands.wait(SILENT_MS + 500)
    assert says(hands, "It is not answering.")
    bench.spoil = lambda data: seal(b"=mb2 []") + b"\r\n"
    hands.wait(100)
    assert says(hands, "It runs another release.")


def test_another_version_of_the_question_is_told_only_the_version():
    sim = Simulator()
    sim.run(1000)  # the serial port loads after the pile shows
    sim.serial.send(seal(b"#mb2 anything") + b"\r")
    sim.run(200)
    assert unseal(sim.serial.receive().strip()) == b"=mb1 []"


def test_the_gadget_never_waits_for_a_computer_that_asks_but_does_not_read():
    gadget = trained("nim-42", button=GREEN)
    sim = gadget.sim
    sim.gadget.shelf.finish()
    sim.serial.connected = True
    for _ in range(200):
        sim.serial.send(seal(b"#mb1 now 0") + b"\r")
        before = sim.clock.ms
        sim.run(20)
        assert sim.clock.ms - before < 40
    heard = b""
    for _ in range(100):
        heard += sim.serial.receive()
        sim.run(20)
    assert 1 <= heard.count(b"=mb1") <= 2


words = st.sampled_from([b"#mb1", b"now", b"nim-21", b"menace-304", b"0", b"7", b"-1", b"9" * 40])
questions = st.lists(words | st.binary(max_size=4), max_size=3).map(
    lambda parts: seal(b" ".join([b"#mb1", *parts]))
)


@pytest.fixture(scope="module")
def gadget():
    gadget = trained("nim-21", "nim-12")
    gadget.sim.gadget.shelf.finish()
    return gadget


@fuzz
@given(st.lists(questions | st.binary(max_size=120), max_size=3))
def test_nothing_that_the_gadget_hears_upsets_it(gadget, lines):
    sim, writes = gadget.sim, gadget.sim.flash.writes
    for line in lines:
        sim.serial.send(line.replace(b"\3", b"") + b"\r")
        sim.run(100)
    assert (sim.board.errors, sim.flash.writes) == ([], writes)


@pytest.fixture(scope="module")
def answer():
    """A true one, given in the middle of a lesson."""
    gadget = trained("nim-12")
    gadget.train(0)
    gadget.sim.until(lambda: gadget.sim.scene.phase == "lesson")
    gadget.sim.serial.connected = True
    gadget.sim.serial.receive()
    gadget.sim.serial.send(Follower().question())
    heard = b""
    while not heard.endswith(b"\n"):
        gadget.sim.run(20)
        heard += gadget.sim.serial.receive()
    return heard


@fuzz
@given(st.data())
def test_a_damaged_line_is_dropped_and_the_next_is_heard(answer, data):
    at = data.draw(st.integers(0, len(answer) - 3))
    damaged = answer[:at] + data.draw(st.binary(max_size=9)) + answer[at + 1 :]
    follower = Follower()
    assert not follower.hear(damaged) or answer.strip() in damaged
    assert follower.hear(data.draw(st.binary(max_size=50)) + answer)
    assert follower.sight().generation == 11


class Fixed:
    sight: Sight

    def advance(self, ms):
        pass

    def look(self):
        return self.sight


odd = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 14),
    st.integers(),
    st.floats(),
    st.text(max_size=4),
    st.sampled_from(["brain", "counting", "ending", "training", "demo", "settings", "menace-304"]),
)


@pytest.fixture(scope="module")
def window():
    source = Fixed()
    source.sight = Follower().sight()
    return Hands(source, (400, 225))


@fuzz
@given(st.data())
def test_a_well_sealed_lie_cannot_crash_the_window(answer, window, data):
    contents = json.loads(unseal(answer.strip()).split(b" ", 1)[1])
    for _ in range(data.draw(st.integers(1, 2))):
        part = data.draw(st.sampled_from([contents[0], contents[0], contents[1], contents]))
        if isinstance(part, list) and part:
            part[data.draw(st.integers(0, len(part) - 1))] = data.draw(
                odd | st.lists(odd, max_size=3)
            )
    follower = Follower()
    follower.hear(seal(b"=mb1 " + json.dumps(contents).encode()) + b"\n")
    sight = window.exhibit.source.sight = follower.sight()
    window.wait(20)
    assert 0 <= window.view.generation <= sight.history.generation


@fuzz
@given(st.binary(min_size=BODY, max_size=BODY))
def test_a_game_with_a_true_checksum_is_still_checked(answer, body):
    record = body + crc32(body, crc32(b"nim-12")).to_bytes(4, "big")
    contents = json.loads(unseal(answer.strip()).split(b" ", 1)[1])
    contents[4] = b64encode(record).decode()
    follower = Follower()
    follower.hear(seal(b"=mb1 " + json.dumps(contents).encode()) + b"\n")
    history = follower.sight().history
    assert not history.generation or sum(history.match(1).moves) == 12
