"""Brain, Train and Demo; settings, forgetting, the fair lock and the self-test."""

import pytest

from host_sim.readout import letters
from matchbox.controls import BLUE, FORGET_HOLD_MS, GREEN, RED, WHITE
from matchbox.drivers.layout import AXIS, WIDTH
from matchbox.engine.game import WIN
from matchbox.engine.nim_strategy import strength
from matchbox.engine.timeline import Timeline
from matchbox.ui.drawing import draw
from tests.gadget.table import all_but_the_log, contents, read

PATTERN = ".RBG" + "WRBG" * 10


def test_brain_shows_the_tints_and_travels_to_any_generation(gadget):
    table = gadget("", nim_12=250)
    before, history = contents(table.flash), table.scene.history
    table.go_to("brain")
    assert table.beads[:9] == PATTERN[:9]
    table.says("Gen 250", "I win 100%", "Strength 9")
    table.press(RED, RED, RED, GREEN)
    table.says("Gen 248")
    table.hold(2000, RED)
    generation = table.scene.generation
    assert 150 < generation < 240
    assert list(table.scene.brain.beads) == list(Timeline(history).go_to(generation).beads)
    table.hold(6000, RED)
    assert (table.settle().beads, table.bar, table.scene.generation) == (".WWWWWWWWWWW", "", 0)
    table.press(RED)
    assert table.settle().bar == "O" * 8
    table.hold(7000, GREEN)
    assert (table.settle().beads[:9], table.bar) == (PATTERN[:9], "C" * 8)
    table.hold(1000, RED)
    table.go_to("play")
    assert list(table.scene.brain.beads) == list(Timeline(history).go_to(250).beads)
    assert contents(table.flash) == before


def test_blue_looks_into_each_box_and_counts_out_its_beads(gadget):
    table = gadget(nim_12=60)
    table.go_to("brain")
    table.press(BLUE, BLUE, BLUE)
    red, blue, green = table.scene.brain.counts(2)
    assert green > 10
    assert max(table.settle().strip.pixels[:42], key=sum) == table.strip.pixels[3]
    table.says("Inside box 4", f"green (3) {green}")
    table.run(1000)
    runs = [c * (n // 10 + n % 10) for c, n in zip("RBG", (red, blue, green), strict=True)]
    assert table.beads == ".".join(runs)
    assert sum(pixel[1] > 20 for pixel in table.slots()[:42]) == green // 10
    table.hold(6000, RED)  # the same box, back in time
    table.says("Inside box 4", "green (3) 2 **", "Gen 0")
    table.press(*[BLUE] * 9)
    assert (table.scene.box, table.settle().beads) == (None, ".WWWWWWWWWWW")


def test_the_chart_says_what_it_shows_and_is_as_high_as_the_win_rate(gadget):
    table = gadget(nim_12=100)
    table.go_to("brain")
    table.run(1500)
    table.says("How often I win", "100%", "0%", "0 games played 100", "1 and 2 together")
    pages = [draw(row) for row in table.gadget.stage.screen.rows[2:5]]
    for generation in (20, 40, 60, 80):
        x = AXIS + generation * (WIDTH - AXIS - 1) // 100
        height = sum(page[x].bit_count() for page in pages) - 1
        assert (
            height
            == table.scene.history.outcomes(generation - 20, generation).count(WIN) * 22 // 20
        )


def test_train_plays_one_game_slowly_then_ten_then_to_the_limit(gadget):
    table = gadget()
    table.go_to("train")
    table.press(RED)
    start = table.clock.ms
    table.reach("tints")
    assert table.clock.ms - start > 10_000
    assert table.replug().generation == 1
    table.press(BLUE)
    table.reach("tints")
    assert table.settle().replug().generation == 11
    start = table.clock.ms
    table.press(GREEN)
    table.reach("tints")
    assert table.clock.ms - start == pytest.approx(20_000, abs=1500)
    assert (table.settle().beads[:9], table.bar) == (PATTERN[:9], "C" * 8)
    assert table.replug().generation == 250
    table.says("ALL DONE")
    table.press(BLUE)
    assert (table.settle().bar, table.generation) == ("O" * 8, 250)


@pytest.mark.parametrize("button", [RED, BLUE, GREEN, WHITE])
def test_any_button_stops_training_and_what_was_learned_is_saved(gadget, button):
    table = gadget()
    table.go_to("train")
    table.press(GREEN)
    table.run(4000)
    assert table.flash.writes == 0
    table.press(button)
    table.run(2000)
    assert 40 < table.generation == table.replug().generation < 60


def test_stopping_the_slow_game_drops_it(gadget):
    table = gadget()
    table.go_to("train")
    table.press(RED)
    table.run(4000)
    table.press(BLUE)
    assert (table.settle().beads, table.generation) == (".WWWWWWWWWWW", 0)


@pytest.mark.parametrize("teacher", ["self", "random", "careful", "perfect"])
def test_any_teacher_trains(gadget, teacher):
    table = gadget(f"teacher = {teacher}")
    table.go_to("train")
    table.press(RED)
    table.reach("tints")
    table.press(BLUE)
    table.reach("tints")
    history = table.settle().replug().scene.history
    assert [history.match(n + 1).opponent for n in range(history.generation)] == [teacher] * 11


def test_with_the_limit_raised_the_biggest_brain_finishes_in_the_same_time(gadget):
    table = gadget("limit = 1000")
    table.go_to("size")
    table.press(GREEN)
    table.go_to("train")
    table.press(GREEN)
    table.run(21_500)
    assert (table.generation, table.beads) == (1000, PATTERN[:42])


def grown(beads):
    """How far from the end of the game the pattern is whole."""
    return next((n for n in range(len(beads)) if beads[n] != PATTERN[n]), len(beads))


def test_demo_on_21_grows_the_pattern_backwards_and_touches_nothing(gadget):
    table = gadget("", nim_12=7)
    writes = table.flash.writes
    table.press(WHITE, WHITE, WHITE, BLUE)
    lengths = [table.run(4200) or grown(table.beads) for _ in range(5)]
    assert lengths == sorted(lengths)
    assert lengths[0] < 12
    assert table.beads == PATTERN[:21]
    table.run(30_000)
    assert table.beads == PATTERN[:21]
    table.says("BEAT ME?", "Gen 250")
    assert table.flash.writes == writes
    before = all_but_the_log(table.flash)
    beads = list(table.scene.brain.beads)
    table.play_nim()
    table.press(RED)  # which turns its offers down
    assert list(table.scene.brain.beads) == beads
    table.says("DEMO")
    assert table.beads == "R" * 12 + "B" * 9 + "G" * 21
    table.go_to("play")
    assert (table.beads, table.generation, all_but_the_log(table.flash)) == (
        "Pooooooooooo",
        7,
        before,
    )


def test_demo_on_42_visibly_fails_to_finish(gadget):
    table = gadget("limit = 1000")
    table.go_to("demo")
    table.press(GREEN)
    table.run(22_000)
    assert table.scene.generation == 250
    assert 12 <= grown(table.beads) < 38
    assert strength(table.scene.brain) < 0.5


def test_a_button_stops_demo_and_the_next_picks_a_pile(gadget):
    table = gadget()
    table.go_to("demo")
    table.press(GREEN)
    table.run(3000)
    table.press(GREEN)
    stopped_at = table.settle().scene.generation
    table.run(3000)
    assert table.scene.generation == stopped_at
    table.press(RED)
    assert len(table.settle().beads) == 12


def test_holding_white_opens_settings_which_last(gadget):
    table = gadget()
    usual = max(table.strip.pixels[5])
    table.open_settings()
    assert (table.mode, table.beads) == ("settings", "WWWWWWWWWW......CCCCC")
    table.says("BRIGHTNESS", "< 3 >")
    table.press(GREEN, GREEN, GREEN)
    assert table.settle().bar == "O" * 8  # there is no sixth
    table.press(BLUE, GREEN)
    table.says("SOUND", "< off >")
    table.press(BLUE, BLUE, BLUE, GREEN, BLUE, RED, BLUE, GREEN, WHITE)
    assert table.settle().mode == "play"
    again = table.replug()
    assert max(again.strip.pixels[5]) == max(table.strip.pixels[5]) > 2 * usual
    wanted = {"sound": "off", "teacher": "random", "starts": "alternate", "limit": 1000}
    assert wanted.items() <= again.gadget.saved.settings.values.items()


def test_lights_count_out_the_item_and_its_value(gadget):
    table = gadget("teacher = careful")
    table.open_settings("teacher")
    bright = [n for n, pixel in enumerate(table.slots()[:42]) if max(pixel) > 20]
    assert bright == [0, 1, 2, 3, 4, 16, 17, 18]


def test_forgetting_takes_a_warning_and_a_long_hold_and_spares_the_other_brains(gadget):
    table = gadget(nim_12=30, nim_21=9)
    table.open_settings("forget")
    table.hold(FORGET_HOLD_MS + 500, RED)  # with no warning first
    table.press(GREEN)
    assert table.settle().beads == "O" * 42
    table.says("FORGET?", "Hold 1 (red)")
    table.hold(FORGET_HOLD_MS - 500, RED)
    table.press(BLUE)
    table.hold(FORGET_HOLD_MS + 500, RED)  # the warning has gone
    assert table.replug().generation == 30
    table.press(GREEN)
    table.hold(FORGET_HOLD_MS + 500, RED)
    assert (table.settle().mode, table.bar, table.generation) == ("play", "", 0)
    again = table.replug()
    assert (again.generation, again.troubled) == (0, False)
    again.go_to("size")
    again.press(BLUE)
    assert again.generation == 9


def test_the_fair_lock_survives_a_power_cut_and_leaves_play_brain_and_demo(gadget):
    table = gadget()
    table.toggle_lock()
    table = table.replug()
    assert table.locked
    assert [table.press(WHITE) or table.settle().mode for _ in range(3)] == [
        "brain",
        "demo",
        "play",
    ]
    table.open_settings()
    assert (table.mode, table.bar) == ("play", "O" * 8)
    table.run(1500)
    table.play_nim()
    assert table.generation == 1
    table.toggle_lock()
    assert not table.replug().locked
    table.go_to("train")


def test_a_palm_does_not_work_the_lock(gadget):
    table = gadget()
    table.down(BLUE)
    table.clock.after(3_500_000, lambda: table.up(BLUE))
    table.hold(8000, RED, GREEN)
    assert not table.locked


def test_a_stuck_button_is_not_half_of_the_lock(gadget):
    table = gadget()
    table.down(RED)
    table.run(1500)
    table.hold(5000, GREEN)
    assert not table.locked


def test_the_self_test_starts_at_power_on_and_tries_every_part(gadget):
    table = gadget("sound = off", holding=WHITE)
    table.up(WHITE)
    seen, frames = [], []
    table.strip.on_frame = lambda *_: frames.append(letters(table.strip.pixels))
    table.until(lambda: table.scene.message == "test.press")
    assert all(colour * 60 in frames for colour in "RGB")
    assert "W" * 60 in frames  # the faintest step
    assert {frame.rindex("W") for frame in frames if "W" in frame} == set(range(60))
    assert len({hertz for _, hertz in table.piezo.notes if hertz}) == 8
    if table.oled:
        assert all(page[0] == page[127] == 0xFF for page in table.oled.pages)
    for button in (RED, BLUE, GREEN, WHITE):
        seen.append(table.settle().beads)
        table.press(button)
    assert seen == ["R", "BB", "GGG", "WWWW"]
    assert table.settle().beads == "GGG.GGG.GGG.GGG"
    table.says("white works")
    table.run(3000)
    assert (table.beads, table.mode) == ("Pooooooooooo", "play")
    table.says("Play 12 Gen 0", "Visitors 0")
    assert read(table.flash, "settings.txt") == b"sound = off"


def test_the_self_test_names_swapped_dead_and_stuck_buttons(gadget):
    table = gadget(holding=WHITE)
    table.until(lambda: table.scene.message == "test.press")
    table.press(BLUE, BLUE)
    table.run(20_500)
    assert table.beads == "O...GGG.O...O"
    table.says("red is wired as blue", "green did not answer", "white is stuck down")
    table.run(7000)
    assert table.mode == "play"


def test_the_self_test_can_be_reached_from_settings(gadget):
    table = gadget()
    table.open_settings("selftest")
    table.press(GREEN)
    assert letters(table.settle().strip.pixels) == "R" * 60
