"""The live mirror: the firmware's feed at one end of a wire, and an exhibit at the other."""

import json
from pathlib import Path

import pytest

from host_sim.chips.chance import seeded
from host_sim.page.sources.mirror import SILENT_MS
from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.remote.feed import seal
from tests.gadget.table import flash_with
from tests.mirror.bench import Bench, trained

RELEASED = json.loads((Path(__file__).parents[1] / "formats" / "feed-1.json").read_text())


def games(reading):
    return [reading.saved[name].generation for name in ("nim-12", "nim-21", "nim-42")]


def test_it_follows_a_gadget_through_its_day():
    bench = Bench(gadget := trained("nim-42", "nim-21", "nim-12"))
    assert games(bench.catch_up()) == [10, 10, 10]
    gadget.send("new_game")
    now = bench.until(lambda: bench.look().gadget.colour is not None).gadget
    assert (now.box, now.message) == (10, "nim.drew")
    for step in (["demo"], ["forget"], ["choose", "menace-304"], ["train", BLUE]):
        gadget.send(*step)
        bench.wait(4000)
        gadget.send("stop")
        now = bench.catch_up().gadget
    assert Timeline(now.history).go_to(10).beads == gadget.sim.scene.brain.beads
    assert (now.settings["lights"], gadget.sim.board.errors) == ("panel", [])


def test_a_trouble_comes_across_as_an_identifier():
    bench = Bench(SimulatedGadget(flash_with("colour = red")))
    assert bench.catch_up().gadget.trouble == ("setting_unknown", {"name": "colour", "line": 1})


def test_a_real_gadget_takes_no_commands():
    bench = Bench(gadget := trained("nim-12"))
    bench.catch_up()
    with pytest.raises(ValueError, match="takes no commands"):
        bench.send("forget")
    gadget.sim.serial.send(b"\r" + seal(b'#mb2 do ["forget"]') + b"\r")
    bench.wait(1000)
    assert games(bench.catch_up()) == [10, 0, 0]


def test_resignations_come_across():
    gadget = trained("menace-304")
    pupil, luck, resigned = gadget.sim.gadget.saved.brains.pupil, seeded(1), False
    teacher = Teacher(pupil.game, "perfect")
    while not resigned or pupil.history.generation < 300:
        pupil.learn(match := teacher.play(pupil.brain, luck))
        resigned |= pupil.game.result(match.position) is None
        assert pupil.history.generation < 1000
    gadget.send("park")
    bench = Bench(gadget)
    bench.wait(500)
    held, total = bench.look().fetched
    assert held < total == pupil.history.generation
    assert Timeline(bench.catch_up().gadget.history).go_to(total).beads == pupil.brain.beads


def test_it_survives_unplugging_and_another_gadget_coming_back():
    bench = Bench(trained("nim-21", "nim-12"))
    bench.catch_up()
    bench.wire.unplugged = True
    bench.wait(200)
    assert (bench.look().link, bench.look().gadget.generation) == ("unplugged", 10)
    bench.wire.gadget, bench.wire.unplugged = trained("nim-42", "nim-12", "nim-12"), False
    assert games(bench.catch_up()) == [20, 0, 10]


def test_it_gets_through_on_a_noisy_wire():
    bench = Bench(gadget := trained("nim-21"))
    gadget.send("train", BLUE)
    turns = iter(range(10**9))
    bench.wire.spoil = lambda data: data if next(turns) % 23 else b"\xff\n>>> " + data[1:]
    gadget.sim.run(3000)
    assert bench.catch_up().gadget.generation == 20


def test_a_stopped_gadget_and_a_later_release_are_named():
    bench = Bench(gadget := SimulatedGadget())
    gadget.sim.serial.send(b"\3")
    bench.wait(SILENT_MS + 500)
    assert bench.look().link == "silent"
    bench.wire.spoil = lambda data: seal(b"=mb3 []") + b"\r\n"
    bench.wait(100)
    assert bench.look().link == "other_release"


def test_a_gadget_that_speaks_version_1_is_named_as_another_release():
    bench = Bench(SimulatedGadget())
    for answer in [each["answer"] for moment in RELEASED for each in moment["exchanges"]]:
        bench.wire.spoil = lambda data, answer=answer: answer.encode()
        bench.advance(20)
        assert (bench.look().link, bench.look().fetched) == ("other_release", (0, 0))


def test_it_follows_a_named_brain_even_when_its_key_passes_to_other_rules():
    bench = Bench(gadget := trained("nim-12"))
    bench.catch_up()
    for title, rules in (("Zoë's", RuleSet(pile=9, loss=-3)), ("脑" * 20, RuleSet(takes=(1, 4)))):
        for key in gadget.look().titles:
            gadget.send("delete", key)
        gadget.send("make", title, rules.plain())
        gadget.send("train", BLUE)
        bench.wait(6000)
        reading = bench.catch_up()
        assert (reading.titles, reading.saved["own-1"].generation) == ({"own-1": title}, 10)
        assert RuleSet.of(reading.gadget.history.game) == rules
    gadget.send("choose", "nim-12")
    assert (bench.catch_up().titles, games(bench.look())) == ({}, [10, 0, 0])


@pytest.mark.parametrize("named", [False, True])
def test_it_follows_the_story_and_keeps_its_brains_apart_from_the_saved_one(named):
    bench = Bench(gadget := trained("nim-12"))
    if named:
        gadget.send("make", "Mine", RuleSet(pile=9).plain())
    gadget.send("speed", 5000)
    gadget.send("story", "reader")
    for step in ("thrown", "pattern"):
        while (now := gadget.look().gadget).step != step:
            gadget.send(*(["move", 1] if now.phase == "visitor" else ["go_on"]))
            gadget.advance(100)
        bench.wait(2000)
        seen = bench.look().gadget
        assert (seen.step, seen.title) == (step, "Mine" if named else "")
        assert Timeline(seen.history).go_to(now.generation).beads == gadget.sim.scene.brain.beads
    assert bench.look().saved[seen.chosen].generation == (0 if named else 10)
