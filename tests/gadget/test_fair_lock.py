"""Red and green lock and unlock from every screen, and do nothing else."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.chips.flash import FlashChip
from matchbox.controls import BLUE, COUNTDOWN_MS, GREEN, IDLE_MS, LOCK_HOLD_MS, RED, WHITE
from tests.gadget.table import Table, contents, flash_with


def command(*words, until="tints"):
    def go(table):
        table.command(*words)
        table.settle().reach(until)

    return go


def three_left(table):
    table.command("make", "Three", {"pile": 3})
    table.command("set", "starts", "visitor")
    command("new_game", until="visitor")(table)


def half_a_move(table):
    table.command("choose", "menace-304")
    command("new_game", until="visitor")(table)
    table.press(table.scene.match.game.moves(table.scene.position)[0] // 3)


def gave_up(table):
    table.command("set", "starts", "brain")
    table.command("make", "Gardner", {"pile": 5, "beads": 1, "win": 0, "empty": "resign"})
    table.command("train", GREEN)
    table.until(lambda: table.scene.message == "gave_up")
    command("new_game", until="inviting")(table)


SCREENS = {
    "welcome": lambda table: None,
    "your turn": command("new_game", until="visitor"),
    "three left": three_left,
    "half a move": half_a_move,
    "hints": command("swap_seats", "hints", until="visitor"),
    "offers": lambda table: table.play_nim(),
    "brain": lambda table: table.go_to("brain"),
    "after training": command("train", BLUE),
    "demo's menu": lambda table: table.go_to("demo"),
    "after demo": command("demo"),
    "size": lambda table: table.go_to("size"),
    "settings": lambda table: table.open_settings(),
    "forget?": lambda table: (table.open_settings("forget"), table.press(GREEN)),
    "sure?": lambda table: (table.play_nim(), table.press(WHITE, WHITE, RED)),
    "gave up": gave_up,
}
BARRED = ("train", "size", "settings")


@cache
def image():
    return flash_with("lights = panel", nim_12=200).image()


def at(screen):
    table = Table(FlashChip(image()), oled=False)
    table.command("speed", 5000)
    SCREENS[screen](table)
    table.command("speed", 100)
    table.run(1000)
    return table


def hold_both(table, first, gap, slip=0):
    second = RED + GREEN - first
    table.down(first)
    table.run(gap)
    table.down(second)
    if slip:
        table.run(500)
        table.up(second)
        table.run(slip)
        table.down(second)
    table.run(LOCK_HOLD_MS + 100)
    for button in (first, second):
        table.up(button)
        table.run(gap)


def stored(table):
    return {path: data for path, data in contents(table.flash).items() if "chosen" not in path}


def shown(table):
    return vars(table.snapshot()) | {"locked": None}, table.gadget.stage.screen.rows[1:-1]


@pytest.mark.parametrize("screen", SCREENS)
@settings(max_examples=4)
@given(st.sampled_from([RED, GREEN]), st.integers(0, 1000), st.sampled_from([0, 0, 300]))
def test_it_goes_on_and_off_and_nothing_else_happens(screen, first, gap, slip):
    table = at(screen)
    before, mode, files = shown(table), table.scene.mode, stored(table)
    for locked in (True, False):
        hold_both(table, first, gap, slip)
        table.run(1600)
        assert (table.snapshot().locked, table.replug().snapshot().locked) == (locked, locked)
        assert stored(table) == files
        if mode in BARRED:
            assert (table.scene.mode, table.scene.phase) == ("play", "waiting")
        elif screen == "half a move":  # which is asked for again after a while, as ever
            assert (table.snapshot().moves, table.scene.phase) == (before[0]["moves"], "visitor")
        elif screen == "gave up" and locked:
            table.says("Unlock me")
        else:
            assert shown(table) == before


def test_letting_go_too_soon_does_nothing_at_all():
    table = at("three left")
    before = shown(table)
    table.hold(LOCK_HOLD_MS - 500, GREEN, RED)
    assert (shown(table.settle()), table.locked) == (before, False)


def test_locking_stops_a_teacher_and_keeps_its_games_but_demo_carries_on():
    table = at("welcome")
    table.command("train", GREEN)
    table.settle().toggle_lock()
    assert table.scene.mode == "play"
    assert 200 < table.generation == table.replug().generation < 240
    table.command("demo")
    table.settle().toggle_lock()
    assert (table.scene.phase, table.locked) == ("training", False)


@pytest.mark.parametrize("button", [RED, GREEN])
def test_either_alone_is_answered_at_once_and_counts_even_if_it_stays_down(button):
    table = at("your turn")
    moves, lights = len(table.scene.match.moves), table.slots()[42]
    table.down(button)
    table.run(10)
    assert (max(table.slots()[42]) > max(lights), len(table.scene.match.moves)) == (True, moves)
    table.run(1200)
    assert table.scene.match.moves[moves] == button + 1
    table.reach("visitor")
    moves = len(table.scene.match.moves)
    table.hold(LOCK_HOLD_MS + 500, RED + GREEN - button)  # one that is stuck is no half of the lock
    assert (len(table.scene.match.moves) > moves, table.locked) == (True, False)


def test_the_command_only_ever_locks_and_a_move_can_follow_at_once():
    table = at("your turn")
    for _ in range(2):
        table.command("lock")
        table.says("LOCKED")
    table.command("move", 2)
    assert (table.settle().scene.match.moves[-1], table.replug().locked) == (2, True)


@pytest.mark.parametrize("screen", ["your turn", "half a move", "offers", "settings"])
def test_the_idle_timer_counts_down_on_the_lights_and_the_screen(screen):
    table = at(screen)
    table.command("stay_awake")
    table.run(IDLE_MS - COUNTDOWN_MS - 100)
    assert table.snapshot().ending_in == 0
    table.run(2300)
    board = screen == "half a move"
    for left in (8, 7, 6):
        table.says(f"Ending in {left}")
        lights = [pixel for pixel in table.slots(board)[47:55] if pixel[0] > 2 * pixel[2]]
        assert (table.snapshot().ending_in, len(lights)) == (left, left)
        table.run(740)
    table.command("stay_awake")
    assert table.settle().snapshot().ending_in == 0
    table.run(IDLE_MS)
    assert (table.scene.phase, table.snapshot().ending_in) == ("inviting", 0)
