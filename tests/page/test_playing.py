"""Games, lessons and training, with the real firmware underneath."""

import json

import pytest

from host_sim.chips.chance import seeded
from host_sim.chips.flash import FlashChip
from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE, IDLE_MS, MODES, RED, WHITE
from matchbox.engine.game import LOSS
from matchbox.engine.teacher import Teacher
from tests.gadget.table import flash_with
from tests.page.visitor import Visitor, beads_in


def test_a_game_is_told_step_by_step_and_then_learned(visitor):
    assert "Can you beat the matchboxes?" in visitor.read("game").text
    visitor.click("new-game")
    visitor.until(lambda: visitor.gadget.box is not None)
    assert "it shakes box 12" in visitor.read("game").text
    visitor.until_phase("counting")
    take = visitor.gadget.moves[0]
    colour = ("red", "blue", "green")[take - 1]
    assert f"Box 12 gave {colour}, so it takes {take}." in visitor.read("game").text
    visitor.until_phase("visitor")
    assert f"Your turn There are {12 - take} beads left." in visitor.read("game").text
    visitor.click("take-2")
    assert "You take 2." in visitor.read("game").text
    visitor.play_to_the_end()
    visitor.until_phase("tints")
    assert "Play again?" in visitor.read("game").text
    assert visitor.frame["state"]["generation"] == 1


def test_a_take_out_of_turn_says_why_and_does_nothing(visitor):
    visitor.click("new-game")
    visitor.until_phase("brain")
    assert visitor.why_not("take-2") == "Wait for your turn."
    visitor.click("take-2")
    visitor.until_phase("visitor")
    assert (len(visitor.gadget.moves), visitor.why_not("take-2")) == (1, "")


def test_the_lesson_reaches_the_boxes_one_at_a_time(visitor):
    before = visitor.beads()
    visitor.click("new-game")
    visitor.play_to_the_end()
    after = beads_in(visitor.source.sim.scene.brain)
    changes = visitor.gadget.history.match(1).changes()
    assert visitor.beads() == before != after
    for taught, (box, _, added, _) in enumerate(changes, 1):
        visitor.until(lambda n=taught: visitor.gadget.taught == n)
        reached = [change[0] for change in changes[:taught]]
        assert visitor.beads() == [(after if n in reached else before)[n] for n in range(11)]
        assert f"box {box + 2} {'gains' if added > 0 else 'loses'} 1" in visitor.read("game").text


def test_a_click_shorter_than_a_bounce_is_still_a_press_each_time(visitor):
    click = [{"do": "hold", "button": WHITE, "down": down} for down in (True, False)]
    for mode in MODES[1:]:
        visitor.do(*click)
        assert visitor.frame["state"]["mode"] == mode
        assert f"mode: {mode}" in visitor.read("strip").text
    assert "Red button 12 2 Blue button 21" in visitor.read("gadget").text


def test_the_piezo_is_heard_once(visitor):
    visitor.click("new-game")
    visitor.until(lambda: visitor.frame["events"])
    assert visitor.frame["events"][0]["tone"] >= 0
    visitor.do()
    assert visitor.frame["events"] == []


def test_training_stops_at_the_limit_and_says_so(visitor):
    visitor.train()
    assert "It stops learning at generation 250." in visitor.why_not("train-ten")
    visitor.set("limit", 1000)
    visitor.train("train-ten")
    assert visitor.gadget.generation == 260


def test_the_story_does_not_flood_a_screen_reader_while_it_trains(visitor):
    visitor.click("demo")
    stories, generations = set(), set()
    while visitor.gadget.generation < 30:
        stories.add(visitor.read("game").text)
        generations.add(visitor.control("slider")["value"])
        visitor.wait(100)
    assert (len(stories), len(generations) > 15) == (1, True)
    visitor.click("stop")
    assert visitor.gadget.phase != "training"


def test_the_menus_change_the_gadgets_own_settings(visitor):
    visitor.set("teacher", "perfect")
    visitor.set("starts", "visitor")
    visitor.train("train-ten")
    match = visitor.gadget.history.match(10)
    assert (match.opponent, match.seat) == ("perfect", 1)
    assert "Teacher Perfect Who starts You" in visitor.read("training").text


def test_a_demo_can_be_played_but_not_forgotten_and_saves_nothing(visitor):
    visitor.train("train-ten")
    image = visitor.stored
    visitor.train("demo")
    assert visitor.beads() == beads_in(visitor.source.sim.scene.brain)
    assert "Demo 21" in visitor.read("record").text
    assert "never saved" in visitor.why_not("open-forget")
    visitor.do({"do": "forget", "brain": "nim-12"})
    visitor.click("new-game")
    assert (visitor.gadget.mode, visitor.gadget.phase) == ("demo", "starting")
    assert visitor.stored == image
    visitor.click("brain-nim-12")
    assert (visitor.gadget.mode, visitor.gadget.generation) == ("play", 10)


@pytest.mark.parametrize(("pile", "short"), [(12, False), (42, True)])
def test_a_brain_that_stops_short_of_mastery_says_so(visitor, pile, short):
    visitor.click(f"brain-nim-{pile}")
    visitor.train()
    assert ("before it mastered" in visitor.read("game").text) == short


def test_each_of_the_gadgets_settings_is_told_in_plain_words(visitor):
    visitor.hold(1300, WHITE)
    told = []
    for _ in range(8):
        told.append(visitor.read("game").text.split(".")[0])
        visitor.do({"do": "press", "button": BLUE})
    assert told[:2] == ["Brightness Set to: 3", "Sound Set to: On"]
    assert "Who starts Set to: Automatic" in told
    assert len(set(told)) == 8


def test_forgetting_says_what_goes_and_spares_the_other_brains(visitor):
    visitor.train("train-ten")
    stale = visitor.read("dialogs/forget").actions()
    visitor.click("brain-nim-21")
    visitor.train("train-ten")
    warning = visitor.read("dialogs/forget")
    assert "The Nim 21 brain will lose all that it learned from 10 games" in warning.text
    visitor.do(*stale)
    assert visitor.gadget.generation == 10
    visitor.do(*warning.actions())
    replaced = Visitor(SimulatedGadget(visitor.source.sim.flash)).read("dialogs/files").text
    assert "Nim 12, with 10 games Nim 21, with 0 games" in replaced
    assert "Noughts and crosses, with 0 games" in replaced


def test_the_fair_lock_bars_the_controls_and_keeps_its_secret(visitor):
    secret = "red and green buttons together"
    assert secret in visitor.read().text
    visitor.click("lock")
    image = visitor.stored
    for control in ("train-ten", "brain-nim-42", "open-forget", "open-teacher"):
        assert visitor.why_not(control).startswith("The fair lock is on")
    assert "together" not in str(visitor.frame)
    visitor.do(*visitor.read("header", "training", "dialogs/options", "dialogs/forget").actions())
    assert (visitor.gadget.mode, visitor.stored) == ("demo", image)
    visitor.set("speed", 250)
    assert visitor.gadget.speed == 250


def test_an_unlocked_page_never_drops_a_game(visitor):
    visitor.click("new-game")
    visitor.until_phase("visitor")
    for _ in range(3 * IDLE_MS // 250):
        visitor.do(ms=250)
    assert visitor.gadget.phase == "visitor"


@pytest.mark.parametrize("control", ["new-game", "demo", "train-ten", "brain-nim-21"])
def test_one_stray_press_never_drops_a_game(visitor, control):
    visitor.click("new-game")
    visitor.until_phase("visitor")
    opening = visitor.gadget.moves
    visitor.click("new-game")
    assert (visitor.gadget.phase, visitor.gadget.moves) == ("visitor", opening)
    visitor.click("take-1")
    visitor.wait(200)
    action = json.loads(visitor.control(control)["data-action"])
    visitor.do(action, action)
    assert "Leave this game?" in visitor.read("game").text
    visitor.click("play-on")
    assert visitor.session.view.has_moved and "Leave" not in visitor.read("game").text
    visitor.click(control, "leave-game")
    assert not visitor.session.view.has_moved


def test_demo_lights_no_saved_brains_tab(visitor):
    visitor.click("demo")
    assert "true" not in [each.get("aria-pressed") for each in visitor.read("header").elements]
    assert visitor.control("demo")["aria-current"] == "true"


def test_under_the_lock_reading_holds_off_the_invitation(visitor):
    visitor.lock()
    visitor.click("new-game")
    visitor.until_phase("visitor")
    for _ in range(2):
        visitor.do({"do": "wake"})
        visitor.wait(IDLE_MS * 2 // 3)
        assert visitor.gadget.phase == "visitor"
    visitor.wait(IDLE_MS // 3 - 4500)
    assert "next visitor in 5 seconds" in visitor.read("game").text
    visitor.wait(6000)
    assert visitor.gadget.phase != "visitor"


def test_closing_in_the_middle_of_training_loses_no_game():
    visitor = Visitor(SimulatedGadget(chip := FlashChip(), seed=1))
    visitor.click("train-all")
    visitor.wait(1000)
    visitor.source.close()
    again = Visitor(SimulatedGadget(FlashChip(chip.image())))
    assert again.gadget.generation == visitor.gadget.generation > 0


def test_a_zigzag_panel_reads_like_a_straight_one_and_no_screen_says_so(visitor):
    visitor.train("train-ten")
    lit = {}
    for arrangement in ("panel", "zigzag"):
        visitor.set("lights", arrangement)
        visitor.wait(600)
        lit[arrangement] = [bool(colour) for colour in visitor.frame["lights"]]
    assert lit["zigzag"] == lit["panel"]
    assert lit["zigzag"][:16] == [True] * 12 + [False] * 4
    visitor.set("display", "none")
    assert "No screen is fitted" in visitor.read("gadget").text
    assert (visitor.frame["screen"], visitor.gadget.generation) == ("", 10)


def test_a_click_on_a_square_overrides_a_half_made_choice(visitor):
    visitor.click("brain-menace-304", "new-game")
    visitor.until_phase("visitor")
    cross = visitor.gadget.moves[0]
    assert visitor.why_not(f"square-{cross}") == "That square is taken."
    visitor.do({"do": "press", "button": RED})
    square = 7 if cross == 8 else 8
    visitor.click(f"square-{square}")
    assert visitor.control(f"square-{square}")["aria-label"].endswith(": nought")
    visitor.play_to_the_end()
    assert visitor.gadget.generation == 1


def test_a_dead_menace_offers_a_fresh_start(visitor):
    visitor.click("brain-menace-304")
    pupil, luck = visitor.source.sim.gadget.saved.brains.pupil, seeded(1)
    teacher = Teacher(pupil.game, "careful")
    while not pupil.brain.is_dead():
        match = teacher.play(pupil.brain, luck)
        if match.outcome == LOSS:
            pupil.history.learn(pupil.brain, match)
    visitor.source.send("park")
    visitor.wait(200)
    assert "It has given up" in visitor.read("game").text
    assert "cannot play" in visitor.why_not("train-ten")
    assert visitor.control("new-game")["data-opens"] == "forget"
    visitor.do(*visitor.read("dialogs/forget").actions())
    assert "Box 1 36 beads" in visitor.read("brain").text


def test_a_short_strip_is_drawn_as_it_is_and_says_which_pile_does_not_fit():
    visitor = Visitor(SimulatedGadget(flash_with("strip_length = 30")))
    assert (len(visitor.frame["lights"]), visitor.frame["strip"].count('class="led"')) == (30, 30)
    assert "too short" in visitor.why_not("brain-nim-42")
    assert not visitor.why_not("brain-nim-21") + visitor.why_not("brain-menace-304")
