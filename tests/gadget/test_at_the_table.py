"""Visitors who walk off, tap the wrong button or cannot tell red from green."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.flash import Files
from host_sim.readout import letters
from host_sim.saves.backup import backup_bytes, parse_backup
from host_sim.saves.saved_contents import read_flash
from matchbox.controls import BLUE, GREEN, IDLE_MS, LEAVE_MS, RED, TRAIN_HOLD_MS, WHITE
from matchbox.drivers import layout
from matchbox.drivers.lights import DIMMEST, PEAKS
from matchbox.engine.game import LOSS, WIN
from matchbox.engine.rule_set import GARDNER
from matchbox.ui import colours
from tests.gadget.crowd import MCD
from tests.gadget.table import Table, flash_with, load, perfectly, read, write
from tests.gadget.test_damage import harms
from tests.gadget.test_noughts_journeys import PANEL

LEAVING = {
    "walks off": lambda table: table.run(IDLE_MS + 500),
    "new game": lambda table: table.command("new_game"),
    "white twice": lambda table: table.press(WHITE, WHITE),
    "settings": lambda table: table.open_settings(),
    "closed": lambda table: table.command("park"),
}


def at_the_last_bead(gadget):
    table = gadget(nim_12=200)
    table.press(RED)
    while table.reach("visitor") or table.scene.position > 1:
        table.press(RED)
    return table


def after_one_move(table):
    table.press(RED)
    table.reach("visitor")
    table.press(RED)
    return table


@pytest.mark.parametrize("how", LEAVING)
def test_leaving_the_last_bead_is_still_the_brains_win(gadget, how):
    table = at_the_last_bead(gadget)
    LEAVING[how](table)
    saved = load(table.settle().flash, "nim-12")
    assert (saved.history.outcomes(200), saved.abandoned) == (bytes([WIN]), 0)


def test_leaving_it_to_the_brain_is_still_the_visitors_win(gadget):
    table = gadget("starts = visitor")
    table.press(RED)
    while table.scene.match.position > 1:
        table.reach("visitor")
        table.press(perfectly(table.scene.position) - 1)
    table.command("park")
    assert load(table.flash, "nim-12").history.outcomes() == bytes([LOSS])


@pytest.mark.parametrize("how", LEAVING)
def test_any_other_abandoned_game_is_counted_and_backed_up(gadget, how):
    table = after_one_move(gadget())
    LEAVING[how](table)
    table.run(1500)
    backup = parse_backup(backup_bytes(read_flash(Files(table.flash))))
    assert (backup.abandoned, backup.histories["nim-12"].generation) == ({"nim-12": 1}, 0)


def test_a_game_in_which_the_visitor_never_moved_is_not_counted(gadget):
    table = gadget()
    table.press(RED)
    table.run(IDLE_MS + 500)
    assert (table.scene.phase, table.flash.writes) == ("inviting", 0)


@given(st.sampled_from(["brains/nim-12.left", "spare/nim-12.left"]), harms())
def test_the_count_has_a_spare_and_goes_when_the_brain_forgets(path, harm):
    table = after_one_move(Table(oled=False))
    table.command("park")
    write(table.flash, path, harm(read(table.flash, path)))
    table = table.replug()
    assert (table.gadget.saved.brains.pupil.abandoned, table.troubled) == (1, True)
    table.command("forget")
    assert (load(table.flash, "nim-12").abandoned, table.replug().troubled) == (0, False)


@pytest.mark.parametrize("button", [RED, BLUE, GREEN])
def test_any_colour_takes_the_last_bead(gadget, button):
    table = at_the_last_bead(gadget)
    table.says("Any colour takes it.")
    table.press(button)
    assert table.scene.match.outcome == WIN


def test_a_stray_tap_of_white_costs_nothing_and_a_second_leaves(gadget):
    table = after_one_move(gadget())
    table.reach("visitor")
    moves = list(table.scene.match.moves)
    for _ in range(2):
        table.press(WHITE)
        table.says("YOUR TURN", "White again to leave")
        assert (table.mode, table.bar) == ("play", "O" * 8)
        table.run(LEAVE_MS)
        table.says("Visitors 0")
    assert (table.scene.phase, table.scene.match.moves) == ("visitor", moves)
    table.press(WHITE, WHITE)
    assert table.settle().mode == "brain"


@pytest.mark.parametrize("button", [RED, BLUE, GREEN])
def test_a_brain_that_people_taught_asks_before_a_teacher_trains_it(gadget, button):
    table = gadget()
    table.play_nim()
    table.press(WHITE, WHITE, button, button, button)
    table.run(2000)
    assert (table.beads, table.generation) == ("O" * 42, 1)
    table.says("SURE?", f"Hold {button + 1}")
    table.press((button + 1) % 3)
    table.says("TRAIN")
    table.press(button)
    table.hold(TRAIN_HOLD_MS + 200, button)
    table.reach("tints")
    assert table.generation == [2, 11, 250][button]


def test_saying_yes_to_ten_games_is_not_a_yes_to_the_limit(gadget):
    table = gadget()
    table.play_nim()
    table.press(WHITE, WHITE, BLUE)
    table.hold(TRAIN_HOLD_MS + 200, BLUE)
    table.reach("tints")
    table.press(GREEN)
    table.says("SURE?", "Gen 11")


def test_under_the_lock_holding_white_does_not_end_a_game(gadget):
    table = gadget()
    table.toggle_lock()
    match = after_one_move(table).scene.match
    table.hold(2000, WHITE)
    assert table.scene.match is match


def test_past_the_limit_the_bar_still_shows_the_latest_games(gadget):
    table = gadget("starts = visitor", nim_12=250)
    table.play_nim(perfectly)
    table.command("park")
    bright = [max(pixel) > 20 for pixel in table.settle().slots()[layout.BAR : layout.LOCK]]
    assert bright == [True] * 7 + [False]


def test_stopping_a_slow_game_takes_its_box_off_the_bar(gadget):
    table = gadget()
    table.command("train", RED)
    table.until(lambda: table.scene.odds)
    table.press(BLUE)
    assert table.settle().bar == ""


def test_a_copy_keeps_the_count_and_a_refused_one_does_not_end_the_game():
    table = after_one_move(Table())
    table.command("copy", "nim-12", "Mine")
    match = after_one_move(table.settle()).scene.match
    with pytest.raises(ValueError, match="title"):
        table.command("copy", "nim-12", "Mine")
    assert (table.scene.match, table.gadget.saved.brains.pupil.abandoned) == (match, 1)


def test_a_brain_that_is_made_to_start_with_an_empty_box_says_that_it_gives_up():
    table = Table(flash_with("starts = brain"))
    table.command("make", "Gardner", dict(GARDNER, pile=5))
    table.command("train", GREEN)
    table.run(5000)
    table.says("I GIVE UP")


def test_a_forced_game_that_nobody_has_played_is_not_a_result():
    table = Table()
    table.command("make", "Ones", {"pile": 4, "takes": [1, 5]})
    table.command("new_game")
    table.run(100)
    table.command("park")
    assert table.generation == 0


@pytest.mark.parametrize("button", [RED, BLUE])
def test_it_asks_whenever_people_have_taught_it_since_the_last_teacher(gadget, button):
    table = gadget(nim_12=1)
    table.play_nim()
    table.press(WHITE, WHITE, button)
    table.says("SURE?", "Gen 2")
    table.hold(TRAIN_HOLD_MS + 200, button)
    table.reach("tints")
    before = table.generation
    table.press(BLUE)
    table.reach("tints")
    assert table.generation == before + 10 > 12
    table.press(GREEN)
    table.says("SURE?")


@pytest.mark.parametrize("seed", range(3))
def test_an_exhibits_first_demo_shows_the_whole_pattern(seed):
    table = Table(seed=seed)
    table.command("demo")
    table.run(22_000)
    assert table.beads == ".RBG" + "WRBG" * 4 + "W"


def test_demo_on_12_explains_its_gap_whenever_it_has_one(gadget):
    gaps = 0
    for seed in (0, 1, 8, 14, 15, 16):
        table = gadget(seed=seed)
        table.command("speed", 1000)
        table.press(WHITE, WHITE, WHITE, RED)
        table.run(3000)
        grey = [str(box) for box in (10, 11) if table.beads[box - 1] == "W"]
        table.says(*["I jump over", " and ".join(grey)] if grey else ["I have had 250 games."])
        gaps += bool(grey)
    assert gaps


def test_no_light_past_the_pile_is_lit_while_the_brain_draws(gadget):
    table, lengths = gadget(), set()
    table.press(RED)
    table.until(lambda: lengths.add(len(table.beads)) or table.scene.phase == "counting")
    assert lengths == {12}


def test_the_score_is_visitors_against_the_brain_and_leaves_teachers_out(gadget):
    table = gadget("starts = visitor", nim_12=30)
    table.says("Visitors 0 Brain 0")
    table.play_nim(perfectly, until="ending")
    table.says("YOU WIN!", "Visitors 1 Brain 0")
    table.replug().says("Visitors 1 Brain 0")
    table.go_to("brain")
    table.says("I win ", "Strength ")


def test_what_people_have_taught_shows_long_before_a_box_is_sure(gadget):
    table = gadget()
    table.command("speed", 2000)
    for game in range(30):
        table.play_nim(lambda pile, game=game: perfectly(pile) if pile < 6 else 1 + game % 3)
    table.command("speed", 100)
    table.says("since I was new.")
    table.go_to("brain")
    brain = table.scene.brain
    for box, light in enumerate(table.beads[1:]):
        counts = list(brain.counts(box))
        gained = max(counts) > 2 and counts.count(max(counts)) == 1
        assert light == ("RBG"[counts.index(max(counts))] if gained else "W")
    assert len(table.beads[1:].replace("W", "")) >= 5


def test_it_says_when_a_box_has_settled_something_for_good(gadget):
    table = gadget()
    table.command("speed", 400)
    while table.scene.message != "nim.promise":
        table.press(RED)
    box, colour = table.scene.box, table.scene.colour
    table.command("speed", 100)
    table.says("FOR GOOD", f"I will never take {colour + 1}", f"from box {box + 2} again.")
    assert table.beads[box + 1] == "Y"
    table.command("train", GREEN)
    table.run(22_000)
    assert (table.generation, table.scene.brain.counts(box)[colour]) == (250, 0)
    table.go_to("brain")
    table.press(BLUE, BLUE)
    table.says("Inside box 3", "It began with 2 of each.", "ever")


@pytest.mark.parametrize("lights", ["panel", "zigzag"])
def test_in_a_game_the_panels_lines_are_only_lines(gadget, lights):
    table = gadget(f"{PANEL}\nlights = {lights}", menace_304=50)
    table.toggle_lock()
    table.press(RED)
    for phase in ("brain", "visitor"):
        table.reach(phase)
        slots = layout.Layout(lights).slots(board=True)
        pixels = table.settle().strip.pixels
        lines = [pixel for slot, pixel in zip(slots, pixels, strict=True) if slot >= 36]
        assert (len(lines), len(set(lines)), letters(lines)[0]) == (28, 1, "C")


@pytest.mark.parametrize("brightness", [1, 2, 3, 4, 5])
def test_every_lit_pixel_is_bright_enough_to_show_and_levels_still_differ(brightness):
    table, faintest = Table(flash_with(f"brightness = {brightness}", nim_12=25)), set()
    table.strip.on_frame = lambda *_: faintest.update(map(max, table.strip.pixels))
    results = table.slots()[layout.BAR : layout.LOCK]
    assert max(map(max, results)) >= 2 * min(map(max, results))
    table.play_nim()
    for mode in ("brain", "size"):
        table.go_to(mode)
    table.open_settings()
    assert max(table.slots()[0]) >= 3 * max(table.slots()[1]) > 0
    table.press(*[BLUE] * 7, GREEN)
    table.run(6000)
    assert (min(faintest - {0}), max(faintest)) == (DIMMEST, PEAKS[brightness - 1])


def test_the_bead_colours_differ_in_more_than_brightness_to_a_deuteranope():
    """With no green cones, the only hue left is how much of a light is blue."""

    def blueness(colour):
        table.gadget.stage.lights.slots[0] = colour
        table.gadget.stage.lights.show(table.clock.sleep_ms(1000) or table.clock.ms)
        red, green, blue = table.strip.pixels[0]
        return blue * MCD["b"] / (green * MCD["g"] + red * MCD["r"] + blue * MCD["b"])

    table = Table()
    shares = sorted(map(blueness, colours.BUTTON_COLOURS[:3]))
    white = blueness(colours.WHITE)
    assert all(high - low > white / 2 for low, high in itertools.pairwise(shares))


def test_lowering_the_limit_stops_training_at_the_new_limit():
    table = Table(flash_with("limit = 1000", nim_12=200), oled=False)
    table.command("train", GREEN)
    table.run(500)
    table.command("set", "limit", 250)
    table.reach("tints")
    assert table.generation == 250


def test_the_same_beads_have_the_same_tint_in_every_mode():
    table, seen = Table(flash_with(nim_12=20), oled=False), []
    for mode in ("brain", "train"):
        table.go_to(mode)
        seen.append(table.slots()[:12])
    assert seen[0] == seen[1]
    assert len(set(seen[0])) > 3
