"""The story, on every board, for every kind of visitor."""

from statistics import median

import pytest

from host_sim import readout
from host_sim.chips.chance import seeded
from matchbox.controls import BLUE, GO_ON, GREEN, IDLE_MS, RED, STORY_HOLD_MS, WHITE
from matchbox.engine.game import LOSS
from tests.gadget.story_visitors import MIX, visit
from tests.gadget.table import Table, all_but_the_log, flash_with, perfectly, visits

BOARDS = {
    "expert": "",
    "sees_the_end": "board = zip96",
    "guesser": "board = bitdoglab\nlanguage = fr",
    "one_colour": "lights = panel\nlanguage = es\ngame = hexapawn",
    "masher": "strip_length = 30\nstarts = visitor",
}


def begin(settings="", draws=(), **options):
    """`draws` are what chance gives first."""
    table = Table(flash_with(settings), **options)
    table.hold(STORY_HOLD_MS + 100, BLUE)
    draws, chance = list(draws), seeded(1)
    table.gadget.stage.randbelow = lambda beads: draws.pop(0) if draws else chance(beads)
    return table


def reach(table, step):
    table.until(lambda: table.scene.step == step)
    return table.settle()


def test_visitors_who_read_only_the_lights_all_finish_in_time_and_change_no_brain():
    assert {*BOARDS, "leaver"} == set(MIX)
    met = []
    for seed, (kind, settings) in enumerate(BOARDS.items()):
        table = Table(flash_with(settings, nim_12=5), seed=seed, oled=False)
        table.command("lock")
        table.run(2000)
        before = all_but_the_log(table.flash)
        notes = visit(table, kind, seed)
        assert notes.steps[-2:] == ["won", "end"] and notes.ended_in == "waiting", kind
        assert notes.seconds < 300
        assert all_but_the_log(table.flash) == before
        logged = [(each.kind, each.demo) for each in visits(table.flash)]
        assert logged == [("real", True), ("hints", True)]
        met.append(notes.unbeatable_s)
    assert median(met) < 90


def test_the_bead_that_lost_is_drawn_held_up_and_thrown_away_whatever_is_pressed():
    table = reach(begin(draws=[1]), "boxes")
    assert table.beads == "......P.RRR.BBB.GGG.P"
    reach(table, "drawn").says("I DREW", "a blue bead", "so I take 2")
    reach(table, "your_turn").press(RED)
    reach(table, "blame").says("BAD BEAD", "This blue bead")
    table.until(lambda: table.scene.step == "thrown")
    flight = []
    for _ in range(14):
        table.press(GREEN)
        flight.append(table.beads.rfind("B"))
    assert flight == sorted(flight) and flight[-1] > 30
    table.run(800)
    assert table.beads == "......P.RRR.....GGG.P"
    table.says("GOODBYE", "I throw the blue bead")


@pytest.mark.parametrize(
    ("settings", "across", "first_row", "picture"),
    [
        ("board = zip96", 12, 5, [".PRR....GGP.", ".PRR....GGP.", ".PPPPPPPPPP."]),
        ("board = bitdoglab", 5, 1, ["PR.GP", "PR.GP", "PPPPP"]),
        ("lights = panel", 8, 2, ["RR....GG", "RR....GG", "PPPPPPPP"]),
    ],
)
def test_a_panel_shows_the_gap_that_the_bead_leaves(settings, across, first_row, picture):
    table = reach(begin(settings, [1], oled=False), "your_turn")
    table.press(RED)
    reach(table, "thrown").run(2400)
    rows = readout.rows(table.strip.seen, across)
    assert rows[first_row : first_row + 3] == picture and "B" not in "".join(rows)


def test_luck_is_called_luck_however_long_it_lasts_and_a_miss_brings_help():
    table = begin(draws=[2, 2, 2, 0, 0], oled=False)
    for _ in range(3):
        reach(table, "your_turn").press(RED)
        reach(table, "lucky").says("JUST LUCK")
        assert table.beads == "......W.RRR.BBB.GGG.W"
    assert reach(table, "your_turn").beads == "PBR"
    table.press(GREEN)
    reach(table, "missed").says("You could have won")
    assert reach(table, "your_turn").beads == "PBB"
    table.press(RED, RED)
    table.says("NOT THAT", "Press blue to take 2")
    table.press(RED)
    assert reach(table, "won").scene.match.moves == [1, 2, 1]


def test_white_twice_leaves_and_so_does_walking_away():
    table = reach(begin(oled=False), "boxes")
    table.press(WHITE)
    table.says("White again to leave")
    table.press(WHITE)
    table.says("PLAY ME", "Hold blue")
    table.hold(STORY_HOLD_MS + 100, BLUE)
    reach(table, "your_turn").run(IDLE_MS)
    assert (table.scene.mode, table.scene.phase) == ("play", "inviting")
    assert (table.generation, table.gadget.saved.brains.pupil.abandoned) == (0, 0)
    assert not visits(table.flash)


def test_blue_held_on_a_turn_is_only_a_move():
    table = Table(oled=False)
    table.press(RED)
    table.reach("visitor")
    table.hold(STORY_HOLD_MS + 100, BLUE)
    assert (table.scene.mode, table.scene.match.moves[1]) == ("play", 2)


def test_the_setting_gives_the_story_to_each_new_visitor_once():
    table = Table(oled=False)
    table.open_settings("welcome")
    table.press(GREEN, WHITE)
    table = table.replug()
    table.press(RED)
    assert table.scene.mode == "story"
    table.press(WHITE, WHITE, RED)
    assert (table.scene.mode, table.scene.in_a_game()) == ("play", True)
    table.reach("inviting")
    table.press(RED)
    assert table.scene.mode == "story"


def test_a_pico_w_with_a_board_game_has_no_room_for_it_and_does_not_offer_it():
    def cramp(table):
        table.gadget.saved.brains.is_roomy = False

    table = Table(flash_with("game = hexapawn\nwelcome = story"), before_start=cramp)
    assert "Hold blue" not in " ".join(table.gadget.stage.words)
    table.hold(STORY_HOLD_MS + 100, BLUE)
    assert table.gadget.stage.refusing()
    assert (table.scene.mode, table.scene.in_a_game()) == ("play", True)


def test_a_reader_sets_the_pace_and_the_snapshot_tells_each_step():
    table = Table(oled=False, seed=3)
    table.command("speed", 2000)
    table.command("story", "reader")
    table.run(3000)
    told = []
    while (now := table.snapshot()).mode == "story":
        if now.legend == GO_ON:
            told.append(now.step)
            if now.step in ("blame", "thrown"):
                assert now.outcome == LOSS
                assert table.scene.brain.counts(now.box)[now.colour] == (now.step == "blame")
            table.command("go_on")
            table.command("go_on")
        elif now.phase == "visitor":
            assert now.hint == (perfectly(now.position) - 1 if now.chapter == "secret" else None)
            table.command("move", perfectly(now.position))
        table.run(60)
    assert [step for step in told if step not in ("drawn", "lucky")] == [
        *("hello", "boxes", "blame", "thrown", "blame", "thrown", "unbeatable"),
        *("bigger", "pattern", "challenge", "beaten", "secret", "end"),
    ]
