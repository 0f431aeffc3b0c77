"""Hexapawn on the gadget."""

from random import Random

import pytest

from host_sim.language.languages import NOTATIONS
from host_sim.readout import letters
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.engine.game import LOSS, WIN
from matchbox.engine.teacher import Teacher
from matchbox.games import view_for
from matchbox.games.hexapawn import _DIGITS
from matchbox.ui.font import columns
from tests.gadget.table import Table, all_but_the_log, contents, flash_with

PANEL = "game = hexapawn\nlights = panel"
BRAINS, YOURS, FREE = "Y..Y", "WWWW", "...."
BUTTONS = {"R": RED, "B": BLUE, "G": GREEN}


def squares(table):
    lights = letters(table.settle().slots(board=True))
    return [lights[4 * square : 4 * square + 4] for square in range(9)]


def finish(table, random=None):
    """Play as the perfect teacher would, until the game is over."""
    game = table.scene.brain.game
    best = Teacher(game, "perfect").choices
    while table.reach("visitor", "ending") or table.scene.phase == "visitor":
        moves = best(table.scene.position) or game.moves(table.scene.position)
        move = random.choice(moves) if random else moves[0]
        table.press(*view_for(table.gadget.stage).buttons_for(move))


def test_a_game_is_chosen_played_by_columns_and_saved(gadget):
    table = gadget("lights = panel", nim_12=4)
    table.open_settings("game")
    table.press(RED)
    table.says("< Hexapawn >")
    table.press(WHITE)
    assert squares(table) == [BRAINS] * 3 + [FREE] * 3 + [YOURS] * 3
    table.press(RED)
    table.reach("visitor")
    assert squares(table)[6:] == ["RRRR", "BBBB", "GGGG"]
    table.says("Which pawn?", "3: right")
    table.press(BLUE)  # with one move, it needs no second press
    assert squares(table)[3:] == [FREE, YOURS, FREE, YOURS, FREE, YOURS]
    table.reach("brain")
    assert squares(table)[3:6] == ["RR..", "BGWW", "YY.."]  # the tips of box 2's four arrows
    table.says("I shake", "box 2")
    finish(table)
    table.reach("tints")
    again = table.replug()
    assert (again.scene.brain.game.name, again.generation) == ("hexapawn-19", 1)
    assert again.scene.brain.beads == table.scene.brain.beads


def test_a_pawn_with_a_choice_asks_where_to_and_one_with_none_is_refused():
    table = Table(flash_with(PANEL), seed=1)
    table.press(RED)
    table.reach("visitor")
    table.press(RED)
    table.reach("brain")
    table.reach("visitor")
    assert squares(table)[:6] == [BRAINS, BRAINS, FREE, "RRRR", FREE, BRAINS]
    table.press(GREEN)
    table.says("Not that one.", "1: left")
    table.press(BLUE)
    table.says("Where to?", "2: middle", "3: right")
    assert squares(table)[4:8] == [".B..", "YG.Y", FREE, "BBBB"]
    table.run(7000)  # a pawn picked by mistake lapses
    table.says("Which pawn?")
    table.press(BLUE, GREEN)
    assert squares(table)[3:] == [YOURS, FREE, YOURS, FREE, FREE, YOURS]


@pytest.mark.parametrize("code", NOTATIONS)
def test_every_loss_costs_one_bead_and_every_ending_fits_the_screen(code):
    table, random, said = Table(flash_with(f"{PANEL}\nlanguage = {code}"), seed=2), Random(2), set()
    table.command("speed", 1000)
    for _ in range(14):
        table.command("new_game")
        table.reach("starting", "visitor")
        finish(table, random)
        table.until(lambda: said.add(table.scene.message) or table.scene.phase == "tints")
    endings = {"crossed", "stuck.brain", "stuck.visitor", "resigned"}
    assert {f"hexapawn.{each}" for each in (*endings, "loses", "promise")} <= said
    assert sum(table.scene.brain.beads) == 47 - table.scene.history.outcomes().count(LOSS)


def test_brain_shows_which_boxes_have_learned_looks_inside_and_travels():
    table = Table(flash_with(PANEL, seed=1, hexapawn_19=60))
    table.go_to("brain")
    brain = table.scene.brain
    tints = ["W" if brain.is_as_new(n) else "Y" if any(brain.counts(n)) else "P" for n in range(19)]
    assert (table.beads, set(tints)) == ("".join(tints), {"W", "Y", "P"})
    table.press(BLUE)
    table.says("box 1,", "1 of 3", "Strength 9")
    assert squares(table)[3:6] == [FREE, FREE, "GWWW"]
    table.hold(5000, RED)
    table.says("3 of 3", "Gen 0", "Strength 30%")
    assert squares(table)[3:6] == ["RR..", "BB..", "GWWW"]


def test_demo_becomes_unbeatable_and_leaves_the_flash_alone(gadget):
    table = gadget(PANEL)
    table.go_to("demo")
    table.says("1: perfect teacher")
    table.press(RED)
    table.run(22_000)
    table.says("BEAT ME?", "Strength 100%")
    table.press(RED)
    finish(table)
    assert table.scene.match.outcome == WIN
    assert "hexapawn" not in str(contents(table.flash).keys())


@pytest.mark.parametrize("seed", range(3))
def test_a_beaten_visitor_wins_by_pressing_whatever_pulses(seed):
    table = Table(flash_with(PANEL, hexapawn_19=250), seed=seed)
    table.press(RED)
    finish(table)
    table.reach("tints")
    table.says("2: let me teach you")
    before = all_but_the_log(table.flash)
    table.press(BLUE)
    while table.reach("visitor", "ending") or table.scene.phase == "visitor":
        lit = squares(table)
        targets = [each[1] for each in lit if each[1] in BUTTONS and each[0] != each[1]]
        table.press(BUTTONS[(targets or [each[0] for each in lit if each[0] in BUTTONS])[0]])
    table.reach("tints")
    table.says("WELL DONE", "2: try it with no hints")
    table.press(GREEN)
    table.reach("visitor")
    assert sum(table.scene.brain.beads) == 47
    assert all_but_the_log(table.flash) == before


def test_with_no_hints_a_wrong_reply_is_punished():
    table = Table(flash_with(PANEL, hexapawn_19=250))
    table.command("swap_seats", "alone")
    table.reach("visitor")
    game, position = table.scene.brain.game, table.scene.position
    assert table.scene.box is None
    best = Teacher(game, "perfect").choices(position)
    table.command("move", next(move for move in game.moves(position) if move not in best))
    table.reach("counting")
    finish(table)
    assert table.scene.match.outcome == WIN


def test_the_digits_beside_the_arrows_are_the_fonts():
    assert tuple(map(columns, "123")) == _DIGITS
