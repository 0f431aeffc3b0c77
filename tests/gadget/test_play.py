"""Play and Size, as a visitor sees them. The strip reads as in host_sim/readout.py."""

import itertools

import pytest

from host_sim.readout import letters
from matchbox.controls import BLUE, GREEN, IDLE_MS, RED, WHITE
from matchbox.engine.game import LOSS, WIN
from tests.gadget.table import all_but_the_log, perfectly


def film(table, until, part="beads"):
    """Each different picture of the beads, or the bar, up to a phase."""
    pictures = []
    table.until(lambda: pictures.append(getattr(table, part)) or table.scene.phase == until)
    return [picture for picture, _ in itertools.groupby(pictures)]


def in_order(pictures, *wanted):
    rest = iter(pictures)
    return all(picture in rest for picture in wanted)


def test_a_new_gadget_shows_twelve_beads_in_play(gadget):
    table = gadget()
    assert (table.beads, table.mode, table.bar) == ("Pooooooooooo", "play", "")
    assert not table.locked
    assert not table.troubled
    table.says("PLAY ME!", "Gen 0", "Press any colour.")


@pytest.mark.parametrize("colour", [RED, BLUE, GREEN])
def test_any_colour_starts_a_game_and_takes_nothing(gadget, colour):
    table = gadget("starts = visitor")
    table.press(colour)
    table.reach("visitor")
    assert table.settle().beads == "PooooooooGBR"
    table.says("YOUR TURN", "12 beads left.")


def test_the_beads_on_offer_pulse(gadget):
    table = gadget("starts = visitor")
    table.press(RED)
    table.reach("visitor")
    reds = [table.run(50) or table.strip.pixels[11][0] for _ in range(30)][6:]
    assert max(reds) > 2 * min(reds) > 0


def test_beads_are_marked_and_then_leave_one_by_one(gadget):
    table = gadget("starts = visitor")
    table.press(RED)
    table.reach("visitor")
    table.press(GREEN)
    pictures = film(table, "brain")
    assert in_order(pictures, "PooooooooGGG", "PooooooooGG", "PooooooooG", "Poooooooo")


def test_the_brain_opens_its_box_shows_the_odds_and_draws_a_bead(gadget):
    table = gadget()
    table.press(RED)
    table.reach("brain")
    assert table.settle().beads == "PooooooooooW"
    assert in_order(film(table, "counting", "bar"), "", "RRBBGG", "....GG")
    table.says("Box 12: drew green,", "takes 3.")
    assert in_order(film(table, "visitor"), "PooooooooGG", "PooooooooG", "Poooooooo")


def test_the_odds_of_a_trained_box_are_in_proportion(gadget):
    table = gadget(nim_42=1000)
    table.go_to("size")
    table.press(GREEN, RED)
    assert "R" * 8 in film(table, "counting", "bar")


def test_an_impossible_move_is_refused(gadget):
    table = gadget("starts = visitor", seed=2)
    table.press(RED)
    while table.reach("visitor") or table.scene.position > 2:
        table.press(RED)
    pile = table.scene.position
    table.settle().press(GREEN)
    assert (table.settle().bar, table.beads[pile:]) == ("O" * 8, "O" * (3 - pile))
    table.says("TOO MANY")
    table.run(1000)
    assert (table.scene.phase, table.scene.position, table.bar) == ("visitor", pile, "")


def test_a_press_hurries_an_animation_and_is_never_also_a_move(gadget):
    patient, hasty = gadget(), gadget()
    patient.press(RED)
    hasty.press(RED)
    while hasty.scene.phase != "visitor":
        hasty.press(GREEN)
    patient.reach("visitor")
    assert hasty.clock.ms < patient.clock.ms / 2
    assert hasty.scene.match.moves == patient.scene.match.moves == [3]


def test_winning_and_losing_move_in_opposite_directions(gadget):
    won, lost = gadget("starts = visitor"), gadget(nim_12=200)
    won.play_nim(perfectly, until="ending")
    lost.play_nim(until="ending")
    assert (won.scene.match.outcome, lost.scene.match.outcome) == (LOSS, WIN)
    won.says("YOU WIN!")
    lost.says("I WIN!", "You took")
    rising, draining = ([len(p) for p in film(table, "lesson")[:5]] for table in (won, lost))
    assert rising[0] < rising[-1]
    assert draining[0] > draining[-1]


def test_the_lesson_goes_box_by_box_and_the_changed_boxes_stay_marked(gadget):
    table = gadget()
    table.play_nim(until="lesson")
    assert table.scene.match.moves == [3, 1, 3, 1, 2, 1, 1]
    table.says("Box 12", "loses a green bead.")
    pictures = film(table, "tints")
    assert in_order(pictures, "...........W..G", ".......G", ".......W...G", "...B", "...W...B")
    seen = [table.run(100) or table.strip.pixels for _ in range(16)][4:]
    assert table.beads == ".WWWWWWWWWWW"
    assert [n + 1 for n in range(12) if len({frame[n] for frame in seen}) > 1] == [4, 8, 12]
    table.says("3 boxes changed,", "Gen 1", "Visitors 1 Brain 0")
    assert list(table.scene.brain.counts(10)) == [2, 2, 1]


def test_a_game_is_saved_in_silence_before_its_ending_is_shown(gadget):
    table, sounding = gadget(), []
    table.flash.on_write = lambda *_: sounding.append((table.piezo.hertz, table.beads))
    table.play_nim(until="ending")
    assert set(sounding) == {(0, "")}
    again = table.replug()
    assert again.generation == 1
    assert list(again.scene.brain.beads) == list(table.scene.brain.beads)


def test_the_bar_shows_the_latest_results_bright_for_won(gadget):
    table = gadget(nim_12=25)
    outcomes = list(table.scene.history.outcomes(17))
    assert set(outcomes) == {WIN, LOSS}
    assert [pixel[2] > 20 for pixel in table.strip.pixels[49:57]] == [o == WIN for o in outcomes]
    assert table.bar == "C" * 8


def test_at_21_the_visitor_starts_and_alternate_takes_turns(gadget):
    table = gadget()
    table.go_to("size")
    table.press(BLUE, RED)
    table.reach("brain", "visitor")
    assert table.scene.phase == "visitor"
    table, seats = gadget("starts = alternate", nim_12=249), []
    for _ in range(3):  # the last that teaches, and two for fun
        table.play_nim()
        seats.append(table.scene.match.seat)
    assert seats == [1, 0, 1]


def test_games_after_the_limit_are_for_fun_and_change_nothing(gadget):
    table = gadget("", nim_12=250)
    beads = list(table.scene.brain.beads)
    table.play_nim()
    table.says("Gen 250", "Visitors 0 Brain 1")
    table.command("set", "starts", "visitor")
    before = all_but_the_log(table.settle().flash)
    table.play_nim(perfectly)
    table.says("just for fun", "Gen 250", "Visitors 1 Brain 1")
    assert (table.generation, list(table.scene.brain.beads)) == (250, beads)
    assert all_but_the_log(table.flash) == before
    raised = gadget("limit = 1000", nim_12=250)
    raised.play_nim()
    assert raised.replug().generation == 251


def test_white_steps_through_the_modes(gadget):
    table = gadget()
    seen = [table.press(WHITE) or table.settle().mode for _ in range(5)]
    assert seen == ["brain", "train", "demo", "size", "play"]


def test_each_size_has_its_own_brain_and_the_choice_is_kept(gadget):
    table = gadget(nim_12=3, nim_21=5)
    table.go_to("size")
    assert table.beads == "R" * 12 + "B" * 9 + "G" * 21
    table.says("> 1: 12 beads <", "3: 42 beads")
    for button, pile, generation in ((BLUE, 21, 5), (GREEN, 42, 0), (RED, 12, 3)):
        table.go_to("size")
        table.press(button)
        table = table.settle().replug()
        assert (table.beads, table.generation) == ("P" + "o" * (pile - 1), generation)


def test_an_abandoned_game_is_dropped_and_the_next_visitor_is_invited(gadget):
    table = gadget()
    table.press(RED)
    table.reach("visitor")
    table.press(BLUE)
    table.run(IDLE_MS - 1000)
    assert table.scene.phase == "visitor"
    table.run(2000)
    pictures = [table.run(1000) or table.beads for _ in range(12)]
    assert set(pictures) == {"Pooooooooooo", ".WWWWWWWWWWW"}
    assert table.replug().generation == 0
    table.press(GREEN)
    assert (table.scene.phase, table.scene.position) == ("starting", 12)


@pytest.mark.parametrize("mode", ["brain", "train", "demo", "size"])
def test_every_mode_goes_back_to_inviting(gadget, mode):
    table = gadget()
    table.go_to(mode)
    table.run(IDLE_MS + 500)
    assert (table.mode, table.scene.phase) == ("play", "inviting")


def test_sounds_are_short_and_can_be_muted(gadget):
    loud, muted = gadget(), gadget("sound = off")
    loud.play_nim()
    muted.play_nim()
    lengths = [b[0] - a[0] for a, b in itertools.pairwise(loud.piezo.notes) if a[1]]
    assert len(lengths) > 10
    assert max(lengths) < 450
    assert (loud.piezo.hertz, list(muted.piezo.notes)) == (0, [])


@pytest.mark.parametrize(
    ("arrangement", "rows"),
    [
        ("panel", [".RBGWRBG", "WRBGWRBG", "WRBGW...", "CCCCCCCC", ".W......"]),
        ("zigzag", [".RBGWRBG", "GBRWGBRW", "WRBGW...", "CCCCCCCC", "......W."]),
    ],
)
def test_on_a_panel_the_pattern_lines_up_in_stripes(gadget, arrangement, rows):
    table = gadget(f"lights = {arrangement}", nim_21=250)
    table.go_to("size")
    table.press(BLUE)
    table.go_to("brain")
    chain = letters(table.strip.pixels)
    assert [chain[8 * row : 8 * row + 8] for row in (0, 1, 2, 6, 7)] == rows
