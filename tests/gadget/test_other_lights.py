"""The gadget on the lights that people buy."""

from random import Random

import pytest

from host_sim import readout
from host_sim.chips.strip import LightsPart
from host_sim.readout import letters
from matchbox.controls import BLUE, GREEN, RED
from matchbox.drivers.lights import PEAKS
from matchbox.engine.rule_set import RulesError, RuleSet
from tests.gadget.crowd import Observer, mash
from tests.gadget.table import Table, flash_with, write

SHORT = "strip_length = 30"
WELCOME = "Pooooooooooo"


def seen(table):
    return letters(table.settle().strip.seen)


@pytest.mark.parametrize(
    "part",
    [
        LightsPart(order="rgb"),
        LightsPart(order="grbw"),
        LightsPart(64, corner="topright"),
        LightsPart(64, corner="topleft", in_columns=True),
    ],
)
def test_a_wrong_setting_shows_wrong(part):
    settings = "lights = panel" if part.corner else None
    right, wrong = (Table(flash_with(settings), lights=each) for each in (None, part))
    assert seen(right).startswith(WELCOME)
    assert not seen(wrong).startswith(WELCOME)


def test_power_on_wipes_the_longest_chain_whatever_the_settings_say():
    frames = []

    class Dirty(Table):
        def down(self, button):  # called just before the power comes on
            self.strip.wire = b"\xff" * len(self.strip.wire)
            self.strip.on_frame = lambda _, wire: frames.append(wire)

    Dirty(lights=LightsPart(144, "wrgb"), holding=RED)
    assert frames[0] == b"\4\4\4".ljust(4 * 144, b"\0")


@pytest.mark.parametrize("settings", [SHORT, "strip_length = 144\nlights_order = rgbw"])
def test_a_crowd_can_neither_flash_the_lights_nor_overload_the_port(settings):
    table = Table(flash_with(f"brightness = 5\n{settings}", nim_12=40), oled=False)
    observer = Observer(table.strip, PEAKS[-1])
    table.gadget.switch("selftest")
    table.run(4000)
    table.gadget.switch("play")
    mash(table, Random(1), 600)
    assert observer.most_swings <= 6
    assert 150 < observer.most_ma + table.strip.part.count <= 364
    assert not any(map(any, table.strip.seen[60:]))
    table.gadget.stop()
    assert not any(table.strip.wire)


def test_on_a_short_strip_the_bar_borrows_the_status_lights():
    table = Table(flash_with(SHORT))
    assert seen(table) == WELCOME + "." * 10 + "W......."
    table.press(RED)
    table.until(lambda: table.scene.message == "nim.shake")
    assert seen(table)[21:] == ".RRBBGG.."
    table.reach("visitor")
    assert seen(table)[21:] == ".W......."
    table.go_to("train")
    table.press(GREEN)
    table.until(lambda: table.generation > 125)
    assert seen(table)[22:26] == "CCCC"
    table.reach("tints")
    table.go_to("play")
    table.toggle_lock()
    assert seen(table)[21:] == ".W.....W."


@pytest.mark.parametrize("mode", ["size", "demo"])
def test_a_short_strip_offers_the_piles_that_fit_and_says_so(mode):
    table = Table(flash_with("strip_length = 50"))
    table.go_to(mode)
    table.says("2: 21 beads", "Too few lights for 42")
    assert table.scene.legend == ("size:12", "size:21", "")
    table.press(GREEN)
    assert (seen(table)[-8:], table.scene.mode) == ("O" * 8, mode)
    table.press(BLUE)
    assert table.settle().scene.brain.game.size == 21


def test_51_lights_have_room_for_every_pile():
    table = Table(flash_with("strip_length = 51"))
    table.command("choose", "nim-42")
    assert seen(table) == "P" + "o" * 41 + ".W......."


@pytest.mark.parametrize("named", [False, True])
def test_a_brain_that_does_not_fit_is_kept_for_a_longer_strip(named):
    table = Table(flash_with(nim_42=5))
    table.command(*(["copy", "nim-42", "Long"] if named else ["choose", "nim-42"]))
    chosen = table.snapshot().chosen
    write(table.flash, "settings.txt", SHORT.encode())
    table = table.replug()
    table.says("There are too few lights", "for a pile of 42")
    assert (table.beads, table.troubled) == ("P" + "o" * 20, True)
    for command in (["choose", chosen], ["make", "Longer", RuleSet(pile=22).plain()]):
        with pytest.raises(RulesError) as refusal:
            table.command(*command)
        assert refusal.value.most == 21
    table.play_nim()
    write(table.flash, "settings.txt", b"")
    table = table.replug()
    assert (table.snapshot().chosen, table.generation, table.troubled) == (chosen, 5, False)


def test_a_board_fits_the_shortest_strip():
    table = Table(flash_with(f"{SHORT}\ngame = menace"))
    table.press(RED)
    table.reach("visitor")
    slots = readout.slots(table.settle().strip.seen, board=True)
    assert all(any(slots[4 * square] + slots[4 * square + 1]) for square in range(9))
