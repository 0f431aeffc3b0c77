"""A visitor at the window, with the real firmware underneath."""

import pygame
import pytest

from host_sim import readout
from host_sim.chance import seeded
from host_sim.chips.flash import FlashChip
from host_sim.simulator import Simulator
from host_sim.window.hands import Hands
from host_sim.window.local import LocalGadget
from matchbox.controls import IDLE_MS, LOCK_HOLD_MS, MODES
from matchbox.engine.game import LOSS
from matchbox.engine.noughts import mark
from matchbox.engine.teacher import Teacher
from tests.window.journeys import beads, play_to_the_end, saved, says, sim, train


def test_a_game_by_mouse_is_learned_by_the_gadget(hands):
    assert says(hands, "Can you beat the matchboxes?")
    hands.click("new game")
    hands.until_phase("visitor")
    pile = hands.sight.position
    hands.click("take 2")
    hands.until_phase("brain")
    assert hands.sight.position == pile - 2
    play_to_the_end(hands)
    hands.until_phase("tints")
    assert saved(hands).history.generation == 1
    assert hands.view.counts() == beads(saved(hands).brain)
    assert says(hands, "Play again?")


def test_the_number_keys_are_the_gadgets_buttons(hands):
    hands.press(pygame.K_3)
    hands.until_phase("visitor")
    hands.press(pygame.K_KP2)
    assert hands.sight.moves[1] == 2
    for mode in MODES[1:]:
        hands.press(pygame.K_m)
        hands.wait(60)
        assert hands.sight.mode == mode
        assert says(hands, hands.sight.legend[1])


def test_a_take_out_of_turn_says_why_and_does_not_hurry(hands):
    hands.click("new game")
    hands.until_phase("brain")
    hands.click("take 2")
    assert says(hands, "Wait for your turn.")
    assert sim(hands).gadget.stage.haste == 1
    hands.until_phase("visitor")
    assert len(hands.sight.moves) == 1


def test_a_double_click_does_not_work_the_control_that_takes_its_place(hands):
    position = hands.point("train ten")
    for _ in range(2):
        hands.send(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        hands.wait(120)
    assert hands.sight.phase == "training"
    hands.wait(500)
    hands.send(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
    hands.wait(500)
    assert (hands.sight.phase, hands.sight.generation < 10) == ("tints", True)


def test_the_lesson_reaches_the_boxes_one_at_a_time(hands):
    before = hands.view.counts()
    hands.click("new game")
    play_to_the_end(hands)
    after, boxes = beads(saved(hands).brain), [change[0] for change in sim(hands).scene.changes]
    assert hands.view.counts() == before != after
    for taught in range(1, len(boxes) + 1):
        hands.until(lambda n=taught: hands.sight.taught == n and hands.view.motion == 1)
        expected = [(after if box in boxes[:taught] else before)[box] for box in range(len(after))]
        assert hands.view.counts() == expected
        assert list(hands.view.changes()) == boxes[:taught]


def test_the_slider_shows_each_generation_as_it_was_and_changes_nothing(hands):
    seen = {0: hands.view.counts()}
    for generation in (10, 20):
        train(hands, "train ten")
        seen[generation] = beads(saved(hands).brain)
    image = sim(hands).flash.image()
    hands.send(pygame.MOUSEBUTTONDOWN, pos=hands.point("slider", 0), button=1)
    for across, generation in ((0, 0), (0.5, 10), (1, 20), (0.5, 10)):
        hands.point("slider", across)
        assert (hands.view.generation, hands.view.counts()) == (generation, seen[generation])
    hands.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    assert says(hands, "game 10, against itself")
    hands.press(pygame.K_LEFT)
    assert hands.view.generation == 9
    assert (sim(hands).flash.image(), beads(saved(hands).brain)) == (image, seen[20])
    hands.click("new game")
    assert hands.view.generation == 20


def test_a_grey_box_says_which_kind_of_grey_it_is(hands):
    hands.point("box 3")
    assert says(hands, "Take 1: 33% (2 red out of 6)")
    assert says(hands, "hardly been opened")
    train(hands)
    hands.point("box 3")
    assert says(hands, "Grey because it is a checkpoint")
    hands.press(pygame.K_DOWN)
    assert says(hands, "Box 2:")
    assert says(hands, "favourite move is to take 1")


def test_training_stops_at_the_limit_and_says_so(hands):
    train(hands)
    hands.click("train ten")
    assert says(hands, "It stops learning at generation 250.")
    assert says(hands, "Against itself, only one side's wins count.")
    hands.click("options", "limit 1", "close")
    train(hands, "train ten")
    assert saved(hands).history.generation == 260


def test_the_menus_change_the_gadgets_own_settings(hands):
    hands.click("teacher", "choose perfect")
    hands.press(pygame.K_w)
    hands.press(pygame.K_3)
    train(hands, "train ten")
    match = saved(hands).history.match(10)
    assert (match.opponent, match.seat) == ("perfect", 1)
    assert Simulator(sim(hands).flash).gadget.saved.settings.word("starts") == "visitor"


def test_a_demo_can_be_played_and_saves_nothing(hands):
    image = sim(hands).flash.image()
    train(hands, "demo")
    assert (hands.sight.generation, hands.view.counts()) == (250, beads(sim(hands).scene.brain))
    assert says(hands, "Demo 12")
    hands.click("new game")
    assert (hands.sight.mode, hands.sight.phase) == ("demo", "starting")
    assert sim(hands).flash.image() == image


def test_a_demos_spare_brain_does_not_offer_to_forget_the_saved_one(hands):
    hands.click("demo", "forget")
    assert not hands.view.choices.dialog
    assert says(hands, "never saved")


def test_a_brain_that_stops_short_of_mastery_says_so(hands):
    for tab, short in ((0, False), (2, True)):
        hands.click(f"brain {tab}")
        train(hands)
        assert says(hands, "before it mastered") == short


def test_the_gadgets_settings_are_told_in_plain_words(hands):
    hands.press(pygame.K_m, hold_ms=1300)
    assert says(hands, "Settings The small screen says")


def test_forgetting_asks_first_and_spares_the_other_brains(hands):
    train(hands, "train ten")
    hands.click("brain 1")
    train(hands, "train ten")
    hands.click("forget")
    assert says(hands, "The Nim 21 brain will lose all that it learned from 10 games")
    hands.press(pygame.K_RETURN)
    assert saved(hands).history.generation == 10
    hands.click("forget", "yes")
    assert [games for _, games in hands.sight.charted] == [10, 0, 0]
    again = LocalGadget(sim(hands).flash).look()
    assert [games for _, games in again.charted] == [10, 0, 0]


def test_the_fair_lock_bars_the_plain_controls_too(hands):
    hands.press(pygame.K_1, pygame.K_3, hold_ms=LOCK_HOLD_MS + 200)
    hands.wait(2000)
    image = sim(hands).flash.image()
    for control in ("train ten", "brain 2", "forget", "teacher"):
        hands.click(control)
        assert says(hands, "The fair lock is on.")
    hands.click("options", "limit 1", "lights 1", "close", "demo")
    assert (hands.sight.phase, sim(hands).flash.image()) == ("training", image)


def test_losing_the_focus_lets_go_of_the_buttons(hands):
    hands.send(pygame.KEYDOWN, key=pygame.K_1, mod=0)
    assert hands.exhibit.gadget.face().down[0]
    hands.send(pygame.WINDOWFOCUSLOST)
    assert not any(hands.exhibit.gadget.face().down)


def test_reading_holds_off_the_invitation(hands):
    hands.click("new game")
    hands.until_phase("visitor")
    hands.click("help")
    hands.wait(IDLE_MS + 1000)
    assert hands.sight.phase == "visitor"
    hands.click("close")
    hands.wait(IDLE_MS + 1000)
    assert hands.sight.phase == "inviting"


@pytest.mark.parametrize("moment", ["last move", "training"])
def test_closing_loses_no_finished_game(moment):
    chip = FlashChip()
    hands = Hands(LocalGadget(chip, seed=1))
    if moment == "training":
        hands.click("train all")
        hands.wait(1000)
        games = hands.sight.generation
    else:
        hands.click("new game")
        while hands.sight.outcome is None:
            hands.until(lambda: hands.sight.phase == "visitor" or hands.sight.outcome is not None)
            if hands.sight.outcome is None:
                hands.click("take 1")
        assert hands.sight.generation == 0
        games = 1
    hands.exhibit.source.close()
    assert LocalGadget(FlashChip(chip.image())).look().generation == games > 0


def test_other_lights_and_no_screen_keep_the_brain(hands):
    train(hands, "train ten")
    hands.click("options", "lights 2", "display 2", "close")
    hands.wait(300)
    face = hands.exhibit.gadget.face()
    assert (face.arrangement, face.pages, hands.sight.generation) == ("zigzag", None, 10)
    assert readout.letters(readout.slots(face.pixels, "zigzag"))[:13] == "Pooooooooooo."


def test_a_click_on_a_square_overrides_a_half_made_choice(hands):
    hands.click("brain 3", "new game")
    assert sim(hands).arrangement == "panel"
    hands.until_phase("visitor")
    hands.click(f"square {hands.sight.moves[0]}")
    assert says(hands, "That square is taken.")
    hands.press(pygame.K_1)
    assert hands.sight.row == 0
    square = hands.sight.game.moves(hands.sight.position)[-1]
    hands.click(f"square {square}")
    assert mark(hands.sight.position, square) == "O"
    play_to_the_end(hands)
    assert saved(hands).history.generation == 1
    hands.click("brain 0")
    assert sim(hands).arrangement == "strip"


def test_all_304_boxes_can_be_browsed_by_move(hands):
    hands.click("brain 3")
    groups = []
    for group in range(4):
        hands.click(f"group {group}")
        groups.append({s.name for s in hands.exhibit.ui.spots if s.name.startswith("box ")})
    assert list(map(len, groups)) == [1, 12, 108, 183]
    assert len(set.union(*groups)) == 304
    hands.point("box 303")
    assert says(hands, "Box 304")


def test_a_dead_menace_offers_a_fresh_start(hands):
    hands.click("brain 3")
    pupil, luck = saved(hands), seeded(1)
    teacher = Teacher(pupil.game, "careful")
    while not pupil.brain.is_dead():
        match = teacher.play(pupil.brain, luck)
        if match.outcome == LOSS:
            pupil.history.learn(pupil.brain, match)
    sim(hands).gadget.switch("play")
    hands.wait(200)
    assert says(hands, "It has given up")
    hands.click("new game", "yes")
    assert sum(hands.view.counts()[0]) == 36
