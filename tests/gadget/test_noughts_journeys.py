"""MENACE on the gadget."""

import pytest

from host_sim.games.menace.marks import mark
from host_sim.readout import letters
from matchbox.controls import BLUE, FORGET_HOLD_MS, GREEN, RED, WHITE
from matchbox.drivers import layout
from matchbox.engine.game import DRAW
from tests.gadget.table import Table, all_but_the_log, contents, flash_with, load

PANEL = "game = menace\nlights = panel"
SHAPES = {"Y..Y": "X", "WWWW": "O"}


def squares(table):
    lights = letters(table.settle().slots(board=True))
    return [lights[4 * square : 4 * square + 4] for square in range(9)]


def marks(table):
    return "".join(SHAPES.get(square, " ") for square in squares(table))


def play(table, teacher=None, until="tints"):
    table.press(RED)
    while table.reach("visitor", until) or table.scene.phase == "visitor":
        position = table.scene.position
        assert marks(table) == "".join(mark(position, square) for square in range(9))
        table.press(*divmod(table.scene.match.game.moves(position)[0], 3))


def dead_seed():
    flashes = (flash_with(seed=seed, teacher="perfect", menace_304=80) for seed in range(99))
    return next(n for n, chip in enumerate(flashes) if load(chip, "menace-304").brain.is_dead())


def test_the_board_fills_the_panel_exactly():
    slots = layout.Layout("panel").slots(board=True)
    picture = "".join(str(slot // 4) if slot < 36 else "." for slot in slots)
    rows = ["00.11.22"] * 2 + ["." * 8] + ["33.44.55"] * 2 + ["." * 8] + ["66.77.88"] * 2
    assert picture == "".join(rows)


@pytest.mark.parametrize("lights", ["panel", "zigzag"])
def test_a_game_is_played_by_row_and_column_and_saved_beside_the_nim_brains(gadget, lights):
    table = gadget(f"lights = {lights}", nim_12=4)
    table.open_settings("game")
    table.press(GREEN, WHITE)
    play(table)
    again = table.replug()
    assert (again.scene.brain.game.name, again.generation) == ("menace-304", 1)
    assert list(again.scene.brain.beads) == list(table.scene.brain.beads)
    again.press(WHITE, WHITE, WHITE, WHITE, RED)
    again = again.settle().replug()
    assert (again.beads, again.generation) == ("Pooooooooooo", 4)


def test_free_squares_pulse_in_the_colours_that_pick_them_and_a_taken_one_is_refused(gadget):
    table = gadget(PANEL)
    table.press(RED)
    table.reach("visitor")
    assert table.scene.match.moves == [7]
    assert squares(table) == [".R.."] * 3 + [".B.."] * 3 + [".G..", "Y..Y", ".G.."]
    table.says("Which row?", "3: bottom")
    table.press(GREEN)
    assert squares(table) == ["...."] * 6 + [".R..", "Y..Y", ".G.."]
    table.press(BLUE)
    table.says("That's taken.")
    assert (table.scene.match.moves, table.scene.row) == ([7], None)
    table.press(RED)
    table.run(7000)  # a row picked by mistake lapses
    table.press(BLUE, GREEN)
    assert marks(table) == "     O X "


def test_on_a_strip_it_needs_the_oled(gadget):
    table = gadget()
    table.open_settings("game")
    table.press(GREEN)
    assert (table.snapshot().chosen == "nim-12") == (table.oled is None)


def test_brain_shows_a_heat_map_steps_through_boxes_and_travels(gadget):
    table = gadget(PANEL, menace_304=300)
    before = contents(table.flash)
    table.go_to("brain")
    counts = list(table.scene.brain.counts(0))
    lights = table.slots(board=True)
    heat = [sum(map(sum, lights[4 * square : 4 * square + 4])) for square in range(9)]
    assert sorted(heat) == [heat[square] for square in sorted(range(9), key=counts.__getitem__)]
    assert max(heat) > 3 * min(heat)
    table.run(1500)
    table.says("My wins (solid) and draws", "I draw ")
    table.press(BLUE, BLUE)
    assert sorted(marks(table).replace(" ", "")) == ["O", "X"]
    table.says("box 2,")
    table.hold(3000, BLUE)
    assert table.scene.box > 12
    table.hold(9000, RED)
    assert (table.scene.generation, sum(table.scene.brain.beads)) == (0, 1917)
    assert contents(table.flash) == before


@pytest.mark.parametrize("teacher", ["random", "careful", "perfect"])
def test_train_goes_to_1000_and_the_record_has_draws(gadget, teacher):
    table = gadget(f"{PANEL}\nmenace_teacher = {teacher}", seed=1)
    table.go_to("train")
    table.press(RED)
    table.reach("tints")
    table.press(GREEN)
    table.run(24_000)
    assert table.replug().generation == 1000
    assert DRAW in table.scene.history.outcomes()


def test_demo_picks_a_teacher_and_leaves_the_brain_alone(gadget):
    table = gadget(PANEL)
    writes = table.flash.writes
    table.go_to("demo")
    table.says("2: random teacher")
    table.press(BLUE)
    table.run(22_000)
    assert (table.scene.generation, table.scene.history.match(1).opponent) == (250, "random")
    assert table.flash.writes == writes
    play(table)
    assert (table.generation, all_but_the_log(table.flash)) == (0, {})


def test_a_dead_first_box_is_announced_and_can_be_started_afresh():
    table = Table(flash_with(PANEL, seed=dead_seed(), teacher="perfect", menace_304=80))
    table.says("I GIVE UP", "My first box is empty.")
    assert table.beads == "O" * 42
    table.press(BLUE)
    table.toggle_lock()
    table.hold(FORGET_HOLD_MS + 300, RED)
    table.says("Unlock me")
    table.toggle_lock()
    assert table.replug().generation == 80
    table.hold(FORGET_HOLD_MS + 300, RED)
    assert table.settle().replug().generation == 0
    play(table)
    assert table.generation == 1


def test_training_stops_when_the_first_box_empties():
    for seed in range(99):
        table = Table(flash_with(f"{PANEL}\nmenace_teacher = perfect"), seed=seed)
        table.go_to("train")
        table.press(GREEN)
        table.run(5000)
        if table.scene.brain.is_dead():
            break
    table.says("I GIVE UP")
    assert table.replug().generation == table.generation < 200
