"""What a trained brain offers: hints from its boxes, and games against its younger self."""

from random import Random

import pytest

from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.engine.game import FIRST, LOSS, WIN
from matchbox.engine.rule_set import GARDNER
from matchbox.engine.timeline import Timeline
from tests.gadget.table import Table, all_but_the_log, flash_with, perfectly
from tests.gadget.test_noughts_journeys import PANEL, play
from tests.gadget.watcher import OFFER, Watcher


def beaten(gadget, settings="", **brains):
    table = gadget(settings, **brains or {"nim_12": 250})
    table.play_nim()
    assert table.scene.match.outcome == WIN
    return table


def play_out(table, choose):
    """Returns the finished match, and leaves the next offer showing."""
    while table.reach("visitor", "ending") or table.scene.phase == "visitor":
        table.press(choose(table.scene.position) - 1)
    match = table.scene.match
    table.reach("tints")
    table.settle()
    return match


@pytest.mark.parametrize("pile", [12, 21])
@pytest.mark.parametrize("lights", ["strip", "zigzag"])
def test_with_only_the_lights_to_go_on_a_visitor_loses_is_taught_and_wins(gadget, pile, lights):
    table = gadget(f"lights = {lights}", nim_12=250, nim_21=250)
    table.command("choose", f"nim-{pile}")
    table.toggle_lock()
    before = all_but_the_log(table.flash)
    watcher = Watcher(table.slots, table.press, table.run)
    assert (watcher.plays(RED), watcher.plays(BLUE)) == ("lost", "won")
    assert all_but_the_log(table.flash) == before


def test_hints_and_then_none_and_none_of_it_counts(gadget):
    table = beaten(gadget)
    before, beads = all_but_the_log(table.flash), table.scene.brain.beads[:]
    assert table.bar == OFFER
    table.says("TRY THIS?", "2: let me teach you", "Visitors 0 Brain 1")
    table.press(BLUE)
    table.says("MY SECRET", "Fun 12", "This game changes nothing")
    table.reach("visitor")
    assert (table.settle().beads, table.mode_lights) == ("PooooooooGGG", "Y....")
    assert table.bar.endswith("GGGGGG")
    table.says("My box 12:", "I would take 3.")
    assert play_out(table, perfectly).outcome == LOSS
    table.says("WELL DONE", "2: try it with no hints", "Visitors 0 Brain 1")
    table.press(BLUE)
    table.reach("visitor")
    assert (table.settle().beads, table.scene.box) == ("PooooooooGBR", None)
    assert play_out(table, lambda pile: 1).outcome == WIN
    table.says("TRY AGAIN?", "2: let me teach you")
    assert (all_but_the_log(table.flash), table.scene.brain.beads) == (before, beads)
    table.press(RED)
    table.says("NEW GAME", "Play 12")


def test_a_hint_comes_from_the_beads_even_when_they_are_wrong(gadget):
    table = beaten(gadget)
    table.scene.brain.beads[30], table.scene.brain.beads[32] = 500, 0  # box 12's red and green
    table.command("swap_seats", "hints")
    table.reach("visitor")
    assert table.settle().beads == "PooooooooooR"
    table.says("I would take 1.")


def test_a_box_with_no_favourite_gives_no_hint(gadget):
    table = gadget()
    table.command("swap_seats", "hints")
    table.reach("visitor")
    assert (table.settle().beads, table.bar) == ("PooooooooGBR", "RRBBGG")
    table.says("I have no favourite here.")


def test_the_ladder_gets_older_with_each_win_and_waits_after_a_loss(gadget):
    table = beaten(gadget)
    before, history, ages, outcomes = all_but_the_log(table.flash), table.scene.history, [], []
    for _ in range(9):
        table.press(GREEN)
        table.reach("brain")
        ages.append(table.scene.generation)
        assert table.scene.brain.beads == Timeline(history).go_to(ages[-1]).beads
        table.says(f"Gen {ages[-1]}", "This game changes nothing")
        outcomes.append(play_out(table, perfectly).outcome)
    assert (ages[0], set(outcomes)) == (0, {WIN, LOSS})
    for game in range(8):
        assert (ages[game + 1] > ages[game]) == (outcomes[game] == LOSS)
    table.says("3: play me after", "Gen 250")
    assert all_but_the_log(table.flash) == before


@pytest.mark.parametrize("first", [RED, BLUE])
@pytest.mark.parametrize("gap_ms", [0, 150])
def test_red_and_blue_together_in_brain_play_the_generation_on_show(gadget, first, gap_ms):
    table = gadget(nim_12=60)
    table.toggle_lock()
    table.go_to("brain")
    table.press(*[RED] * 5)
    table.run(500)
    table.down(first)
    table.run(gap_ms)
    table.hold(200, RED, BLUE)
    table.run(1000)
    table.says("YOUNG ME")
    table.reach("brain")
    assert (table.scene.generation, table.settle().mode_lights) == (55, "Y....")
    play_out(table, perfectly)
    assert (table.replug().generation, table.locked) == (60, True)


def test_beating_it_at_its_full_age_is_the_top_of_the_ladder(gadget):
    table = gadget()
    table.command("play_younger", 0)
    assert play_out(table, perfectly).outcome == LOSS
    table.says("CHAMPION!")


def test_a_young_brain_that_wins_by_luck_offers_nothing(gadget):
    table = gadget(nim_12=10)
    while not table.scene.match or table.scene.match.outcome != WIN:
        table.play_nim()
    assert "R" not in table.bar
    table.says("AGAIN?")


def test_a_brain_that_hardly_loses_offers_before_it_has_finished_learning(gadget):
    table = beaten(gadget, nim_12=150)
    assert (table.bar, table.replug().generation) == (OFFER, 151)


def test_demos_brain_teaches_too(gadget):
    table = gadget()
    table.press(WHITE, WHITE, WHITE, BLUE)
    table.run(22_000)
    watcher = Watcher(table.slots, table.press, table.run)
    assert (watcher.plays(RED), watcher.plays(BLUE)) == ("lost", "won")
    table.says("1: see another demo")
    table.press(RED)
    table.says("DEMO")
    assert not all_but_the_log(table.flash)


def test_demos_brain_is_wound_back_for_a_game_and_then_grows_up_again(gadget):
    table = gadget()
    table.press(WHITE, WHITE, WHITE, BLUE)
    table.run(22_000)
    watcher = Watcher(table.slots, table.press, table.run)
    assert watcher.plays(RED) == "lost"
    brain, trained = table.scene.brain, table.scene.brain.beads[:]
    for _ in range(2):
        rung = int(table.scene.legend[GREEN].split(":")[1])
        table.press(GREEN)
        table.reach("visitor")
        assert table.scene.brain is brain
        assert brain.beads == Timeline(table.scene.history).go_to(rung).beads != trained
        play_out(table, lambda pile: 1)
        assert table.scene.offering
        assert (table.scene.generation, table.scene.brain.beads) == (250, trained)


def test_menace_cannot_swap_seats_but_has_a_younger_self():
    table = Table(flash_with(PANEL, menace_304=1000, seed=1))
    while not table.scene.offering:
        play(table)
    assert table.scene.legend == ("real_game", "", "younger:0")
    table.press(BLUE)
    assert table.settle().scene.offering
    table.press(GREEN)
    table.reach("visitor")
    assert (table.scene.generation, sum(table.scene.brain.beads)) == (0, 1917)


def test_whoever_loses_a_real_game_is_offered_the_hints_again(gadget):
    table = beaten(gadget)
    table.press(BLUE)
    assert play_out(table, perfectly).outcome == LOSS
    table.press(GREEN)
    assert play_out(table, perfectly).outcome == LOSS
    assert table.scene.legend == ("real_game", "alone", "younger:10")
    table.play_nim()
    assert table.scene.legend == ("real_game", "hints", "younger:10")
    for _ in range(5):  # the next visitor, on a page that stays awake
        table.command("stay_awake")
        table.run(10_000)
    table.play_nim()
    assert table.scene.legend == ("real_game", "hints", "younger:0")


def test_a_brain_that_has_not_mastered_the_game_says_so_and_offers_no_trick(gadget):
    table = gadget(nim_42=250)
    table.command("choose", "nim-42")
    table.command("speed", 1000)
    while not table.scene.offering:
        table.play_nim()
    table.says("NO TRICK", "I have not mastered this.", "3: play me as a beginner")
    assert table.bar == "RR....GG"
    table.command("swap_seats", "hints")
    play_out(table, perfectly)
    assert (table.scene.message, table.scene.legend[BLUE]) == ("offer_unmastered", "")


@pytest.mark.parametrize("name", ["hexapawn-19", "own-1"])
def test_the_last_game_that_it_can_ever_lose_is_announced(name):
    table = Table(flash_with(PANEL), oled=False)
    table.command("make", "Gardner", dict(GARDNER, pile=4))
    table.command("choose", name)
    table.command("speed", 10_000)
    brain, random = table.scene.brain, Random(1)

    def can_lose(position, ours):
        if (result := brain.game.result(position)) is not None:
            return (result == WIN) == ours
        moves, opened = brain.game.moves(position), ours and brain.game.box(position)
        if opened:
            moves = [move for at, move in enumerate(opened[1]) if brain.counts(opened[0])[at]]
        return not moves or any(can_lose(brain.game.play(position, m), not ours) for m in moves)

    beatable = True
    while beatable:
        table.command("new_game")
        while table.reach("visitor", "tints") or table.scene.phase == "visitor":
            table.command("move", random.choice(brain.game.moves(table.scene.position)))
            table.run(60)
        beatable = can_lose(brain.game.start, brain.game.usual_seat == FIRST)
        assert (table.scene.message == "unbeatable") != beatable
    table.says("UNBEATABLE")
    table.go_to("train")
    table.says("I cannot lose any more.")
