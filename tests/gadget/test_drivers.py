"""Faults that other builders have met, each put to the real drivers."""

from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim import readout
from host_sim.chips.clock import TICKS_PERIOD
from host_sim.chips.oled import I2C, NO_ANSWER, NO_DEVICE, TIMED_OUT, Oled
from host_sim.chips.strip import NeoPixel
from matchbox.controls import GREEN, RED, WHITE
from matchbox.drivers.buttons import Buttons
from matchbox.drivers.layout import Layout
from matchbox.drivers.lights import Lights
from matchbox.ui import drawing, font, font_art
from tests.gadget.table import Table, flash_with, write


def shows_its_rows(table):
    return table.oled.pages == [drawing.draw(row) for row in table.gadget.stage.screen.rows]


def bounce(table, button, random, down, after_us=0):
    """2 to 20 bounces within 10 ms, which end with the button `down` or up."""
    pin = table.board.buttons[button]
    edges = sorted(random.randrange(10_000) for _ in range(2 * random.randint(2, 20)))
    for n, us in enumerate([0, *edges]):
        table.clock.after(after_us + us, partial(pin.press, down == (n % 2 == 0)))


def test_the_virtual_strip_punishes_default_timing_and_a_missing_latch():
    table = Table()
    careless = NeoPixel(table.strip, table.board.Pin(28), 60)
    careless.write()
    careless.write()
    assert (set(table.strip.wire), table.strip.frames_lost) == ({255}, 1)


def test_frames_back_to_back_all_latch():
    table = Table()
    lights = Lights(table.board, 28, Layout(), "grb", 3)
    for _ in range(5):
        lights.off()
    assert (set(table.strip.wire), table.strip.frames_lost) == ({0}, 0)


def test_gamma_darkens_the_middle_but_keeps_a_lit_channel_lit():
    table = Table()
    lights = Lights(table.board, 28, Layout(), "grb", 5)
    lights.slots[:3] = [0xFF0000, 0x008000, 0x000001]
    lights.show(0)
    assert table.strip.pixels[:3] == [(128, 0, 0), (0, 35, 0), (0, 0, 4)]


@given(st.integers(), st.sampled_from([0, TICKS_PERIOD - 300]))
def test_a_bouncing_press_is_one_press_even_across_a_ticks_wrap(seed, start_ms):
    table, random = Table(start_ms=start_ms), Random(seed)
    for mode in ("brain", "train", "demo"):
        bounce(table, WHITE, random, True)
        bounce(table, WHITE, random, False, after_us=random.randrange(35_000, 90_000))
        table.run(140)
        assert table.scene.mode == mode


def test_a_press_counts_at_its_first_edge_and_a_tap_during_a_save_is_not_lost():
    table = Table()
    buttons = Buttons(table.board, [10, 11, 12, 13])
    table.clock.sleep_ms(30)
    table.down(GREEN)
    assert buttons.next_press() == GREEN
    table.clock.after(30_000, partial(table.down, RED))
    table.clock.after(110_000, partial(table.up, RED))
    start = table.clock.ms
    write(table.flash, "long", bytes(20_000))
    assert table.clock.ms - start > 200
    assert (buttons.next_press(), buttons.next_press()) == (RED, None)


def test_a_pin_without_its_pull_up_would_stick_but_a_whole_game_plays():
    table = Table()
    assert table.board.Pin(20, table.board.Pin.IN).value() == 0
    table.play_nim()
    assert table.gadget.stage.buttons.down == [False] * 4


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
def test_both_controllers_show_exactly_what_was_drawn(chip):
    table = Table(flash_with(f"display = {chip}", nim_12=40))
    assert table.oled.chip == chip
    assert shows_its_rows(table)
    table.go_to("brain")
    table.run(1500)
    assert shows_its_rows(table)


def test_the_wrong_controller_does_not():
    table = Table()
    table.oled = table.board.bus.oled = Oled("sh1106")
    table.run(2500)
    assert not shows_its_rows(table)


def test_one_timeout_holds_the_screen_up_for_only_a_moment():
    table = Table()
    table.board.bus.faults[table.board.bus.transfers] = TIMED_OUT
    table.command("press", WHITE)
    table.run(300)
    assert not table.board.bus.faults
    assert "Brain 12 Gen 0" in readout.screen_lines(table.oled.pages)


def test_the_noise_that_a_display_wakes_with_is_never_seen():
    table = Table()
    table.oled.plug_in()
    table.until(lambda: any(map(any, table.oled.pages)))
    assert shows_its_rows(table)


def test_every_letter_is_different_and_an_unknown_one_is_a_question_mark():
    assert len({font.columns(letter) for letter in font_art.CHARACTERS}) == len(font_art.CHARACTERS)
    assert font.columns("上") == font.columns("?")


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_a_display_that_starts_late_is_found(address):
    table = Table(oled=False)
    table.run(3000)
    table.oled = table.board.bus.oled = Oled("ssd1306", address)
    table.run(1200)
    table.says("PLAY ME!")


@pytest.mark.parametrize("unplugged_ms", [0, 5000])
def test_a_display_replugged_in_mid_game_comes_back(unplugged_ms):
    table = Table()
    table.press(RED)
    table.oled.unplug()
    table.run(unplugged_ms)
    table.oled.plug_in()
    table.reach("visitor")
    table.run(2200)
    table.says("YOUR TURN")


def test_with_the_clock_wire_stuck_low_it_boots_at_once_and_a_game_is_saved():
    table = Table(
        flash_with("board = breadboard"),
        oled=False,
        before_start=lambda t: setattr(t.board.bus, "clock_stuck", True),
    )
    assert (table.beads, table.board.bus.transfers) == ("Pooooooooooo", 1)
    assert table.clock.ms < 300
    start = table.clock.ms
    table.play_nim()
    usual = Table(oled=False)
    usual.play_nim()
    assert table.clock.ms - start < 1.05 * usual.clock.ms
    assert table.replug().generation == 1


@pytest.mark.parametrize("fault", [NO_ANSWER, NO_DEVICE, TIMED_OUT, 0])
def test_an_error_at_any_transfer_never_stops_the_game(fault):
    for nth in range(20):  # set-up, and each command and page of one whole screen
        table = Table()
        table.until(lambda: table.gadget.stage.now >= 1990)  # noqa: B023
        bus = table.board.bus
        bus.faults = {bus.transfers + nth + 23 * again: fault for again in range(4)}
        table.play_nim()
        table.run(2500)
        assert not bus.faults
        assert shows_its_rows(table)
        assert table.generation == 1


def test_a_whole_frame_would_time_out_at_100_khz_so_pages_are_sent():
    table = Table()
    pins = {"sda": table.board.Pin(4), "scl": table.board.Pin(5)}
    slow = I2C(table.board.bus, 0, freq=100_000, **pins)
    with pytest.raises(OSError, match="ETIMEDOUT"):
        slow.writeto(0x3C, b"\x40" + bytes(1024))
    sizes, receive = [], table.oled.receive
    table.oled.receive = lambda data: sizes.append(len(data)) or receive(data)
    table.play_nim()
    assert max(sizes) == 129 == slow.writeto(0x3C, b"\x40" + bytes(128))


def test_a_computer_that_stops_reading_never_holds_the_gadget_up():
    table = Table()
    table.serial.connected = True
    for _ in range(500):
        table.gadget.usb.port.say("a line that nobody reads")
    for _ in range(500):
        before = table.clock.ms
        table.step()
        assert table.clock.ms - before < 20


def lesson(table):
    table.play_nim(until="lesson")


def training(table):
    table.go_to("train")
    table.press(GREEN)


def error_screen(table):
    table.expect_errors, table.gadget.stage.randbelow = True, None
    table.press(RED)
    table.until(lambda: table.scene.message == "oops")


def flooded(table):
    table.serial.send(b"x" * 700)


STATES = {
    "waiting": lambda table: None,
    "a turn": lambda table: table.press(RED),
    "a tune": lambda table: table.play_nim(until="ending"),
    "lesson": lesson,
    "inviting": lambda table: table.run(46_000),
    "training": training,
    "settings": lambda table: table.open_settings(),
    "forget": lambda table: table.open_settings("forget") or table.press(GREEN),
    "self-test": lambda table: table.open_settings("selftest") or table.press(GREEN),
    "error": error_screen,
    "flooded": flooded,
} | {mode: lambda table, mode=mode: table.go_to(mode) for mode in ("brain", "demo", "size")}


def assert_stopped(table):
    table.run(1000)
    assert table.at_repl
    assert not any(table.strip.wire)
    assert not any(map(any, table.oled.pages))
    assert (table.piezo.hertz, table.board.Pin(15).value()) == (0, 0)
    assert table.serial.ctrl_c_allowed
    assert not table.replug().troubled


@pytest.mark.parametrize("state", STATES)
def test_one_ctrl_c_reaches_the_repl_with_everything_off(state):
    table = Table()
    STATES[state](table)
    table.serial.send(b"\3")
    assert_stopped(table)


@pytest.mark.parametrize("write", range(1, 7))
def test_ctrl_c_in_the_middle_of_a_save_waits_for_the_file(write):
    table = Table(flash_with("", nim_12=100))
    start = table.flash.writes
    table.flash.on_write = lambda *_: (
        table.flash.writes == start + write and table.serial.send(b"\3")
    )
    table.play_nim(until="ending")
    assert_stopped(table)
    assert table.replug().generation == 101
