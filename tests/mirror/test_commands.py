"""The commands that an exhibit sends, and the snapshot that it reads."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.simulator_commands import BARRED_BY_LOCK, COMMANDS
from matchbox.controls import BLUE, GREEN, RED
from matchbox.engine.registry import NAMES
from tests.gadget.table import Table, contents, flash_with
from tests.gadget.test_crowd import assert_sound
from tests.gadget.test_sentences import ENGLISH


@pytest.mark.parametrize("name", ["nim-21", "menace-304"])
def test_a_whole_game_is_played_by_commands_and_snapshots(name):
    table = Table()
    table.command("choose", name)
    table.command("new_game")
    wanted = []
    while table.reach("visitor", "ending") or table.scene.phase == "visitor":
        now = table.snapshot()
        wanted.append(now.history.game.moves(now.position)[-1])
        table.command("move", wanted[-1])
        table.reach("counting")
    now = table.snapshot()
    assert list(now.moves[1 - now.seat :: 2]) == wanted
    assert (now.chosen, now.generation, now.learned) == (name, 1, True)


@pytest.mark.parametrize(("name", "teacher"), [("nim-42", "self"), ("menace-304", "perfect")])
def test_demo_uses_the_size_and_teacher_in_use_and_can_be_stopped(name, teacher):
    table = Table(flash_with("menace_teacher = perfect"))
    table.command("choose", name)
    table.command("demo")
    table.run(4000)
    table.command("stop")
    now = table.settle().snapshot()
    assert (now.history.game.name, now.history.match(1).opponent) == (name, teacher)
    assert (now.phase, table.history(name).generation) == ("tints", 0)


@pytest.mark.parametrize(
    "command",
    [
        ["dance"],
        ["press"],
        ["press", 4],
        ["press", True],
        ["move", 1],
        ["train", 3],
        ["choose", "nim-13"],
        ["set", "limit", 7],
        ["set", "red_pin", 11],
        ["speed", 0],
    ],
    ids=str,
)
def test_an_impossible_command_is_refused_and_changes_nothing(command):
    table = Table()
    before = vars(table.snapshot())
    with pytest.raises(ValueError, match=r"no command|not"):
        table.command(*command)
    assert vars(table.settle().snapshot()) == before


def test_the_fair_lock_bars_whatever_would_lose_or_change_a_brain():
    table = Table(flash_with(nim_12=5))
    table.toggle_lock()
    before = contents(table.flash)
    barred = [["train", GREEN], ["choose", "nim-21"], ["forget"], ["set", "limit", 1000]]
    barred += [
        ["make", "A", {}],
        ["copy", "nim-12", "B"],
        ["rename", "own-1", "C"],
        ["delete", "own-1"],
    ]
    assert [command[0] for command in barred] == list(BARRED_BY_LOCK)
    for command in barred:
        with pytest.raises(ValueError, match="locked"):
            table.command(*command)
    table.command("demo")
    table.run(3000)
    assert (table.scene.phase, contents(table.flash)) == ("training", before)


arguments = st.sampled_from([RED, BLUE, GREEN, 3, 8, 1000, "hints", *NAMES])
settings = st.sampled_from([("game", "menace"), ("game", "nim"), ("teacher", "perfect")])
commands = st.sampled_from(sorted(COMMANDS)).flatmap(
    lambda name: st.tuples(
        st.just(name), settings if name == "set" else st.tuples(*[arguments] * COMMANDS[name])
    )
)


@given(st.lists(st.tuples(commands, st.sampled_from([0, 30, 900])), max_size=8))
def test_any_commands_in_any_order_leave_a_sound_gadget(steps):
    table = Table(oled=False)
    for (name, values), ms in steps:
        try:
            table.command(name, *values)
        except ValueError:
            continue
        table.run(ms)
        message = table.snapshot().message
        assert not message or message in ENGLISH
    assert_sound(table)


def test_a_board_borrows_the_panel_unless_the_lights_were_chosen_since():
    gadget, seen = SimulatedGadget(), []
    for step in ("menace-304", "nim-12", "menace-304", "zigzag", "nim-12"):
        gadget.send(*(["choose", step] if step in NAMES else ["set", "lights", step]))
        seen.append(gadget.displays().arrangement)
    assert seen == ["panel", "strip", "panel", "zigzag", "zigzag"]
