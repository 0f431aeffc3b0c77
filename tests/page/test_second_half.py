"""What people teach it, and what it offers them once it cannot be beaten."""

import re

from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.engine.game import LOSS
from matchbox.engine.timeline import Timeline
from matchbox.games import view_for
from matchbox.storage.visit_log import PATHS
from tests.page.visitor import Visitor, beads_in


def beaten(visitor):
    visitor.train()
    visitor.lock()
    visitor.click("new-game")
    visitor.play_to_the_end()
    visitor.until_phase("tints")


def play_out(visitor, choose):
    """Returns how it ended for the brain, and leaves the next offer showing."""
    while visitor.until_phase("visitor", "ending") or visitor.gadget.phase == "visitor":
        visitor.click(choose())
    outcome = visitor.gadget.outcome
    visitor.until_phase("tints")
    return outcome


def starred(visitor):
    return [e["id"] for e in visitor.read("game").elements if "hinted" in e.get("class", "")]


def winning_take(visitor):
    return f"take-{(visitor.gadget.position - 1) % 4 or 1}"


def test_under_the_lock_a_visitor_loses_follows_the_stars_and_then_wins_alone(visitor):
    beaten(visitor)
    image, offer = visitor.stored, visitor.read("game").text
    assert "Visitors 0 Brain 1" in offer
    assert offer.endswith("Play for real Teach me Play generation 0")
    visitor.click(f"offer-{BLUE}")
    visitor.until_phase("visitor")
    assert "the brain would take 3. This changes nothing" in visitor.read("game").text
    assert play_out(visitor, lambda: starred(visitor)[0]) == LOSS
    assert "Try without hints" in visitor.read("game").text

    visitor.click(f"offer-{BLUE}")
    visitor.until_phase("visitor")
    visitor.do({"do": "pick", "box": 10}, {"do": "travel", "to": 240})
    assert (starred(visitor), visitor.beads()) == ([], [[]] * 11)
    assert "Box 12 It is shut" in visitor.read("brain").text
    assert "take" not in visitor.frame["box/10"]
    assert play_out(visitor, lambda: winning_take(visitor)) == LOSS
    assert "You got it!" in visitor.read("game").text
    assert "Visitors 0 Brain 1" in visitor.read("game").text
    after = visitor.stored
    assert {path for path in after if after[path] != image.get(path)} == set(PATHS)


def test_a_box_with_no_favourite_gives_no_hint(visitor):
    visitor.source.send("swap_seats", "hints")
    visitor.until_phase("visitor")
    assert "Its box 12 has no favourite" in visitor.read("game").text
    assert starred(visitor) == []


def test_the_generation_on_the_slider_can_be_played(visitor):
    beaten(visitor)
    visitor.do({"do": "travel", "to": 20})
    assert "Play generation 20" in visitor.read("brain").text
    visitor.click("play-younger")
    assert "Back in time" in visitor.read("game").text
    visitor.until_phase("visitor")
    assert "as it was at generation 20." in visitor.read("brain").text
    assert visitor.beads() == beads_in(Timeline(visitor.gadget.history).go_to(20))
    assert "badge" not in "".join(visitor.frame[f"box/{box}"] for box in range(11))
    won = play_out(visitor, lambda: winning_take(visitor)) == LOSS
    assert f"Play generation {40 if won else 20}" in visitor.read("game").text
    assert visitor.gadget.generation == 250


def test_each_game_with_a_person_shows_in_the_boxes(visitor):
    for _ in range(3):
        visitor.click("new-game")
        visitor.play_to_the_end()
        visitor.until_phase("tints")
    tinted = 0
    for box, counts in enumerate(visitor.beads()):
        shown = visitor.read(f"box/{box}")
        changes = [e.get("data-change", "0") for e in shown.elements if e["tag"] == "b"][1:]
        assert [int(each.replace("\N{MINUS SIGN}", "-")) + 2 for each in changes] == counts
        gained = max(counts) > 2 and counts.count(max(counts)) == 1
        assert (f"take {counts.index(max(counts)) + 1}" in shown.text) == gained
        tinted += gained
    assert tinted


def test_it_says_when_a_move_has_gone_for_good(visitor):
    visitor.set("speed", 250)
    while not visitor.session.view.promising:
        visitor.click("train-one")
        visitor.until(lambda: visitor.session.view.promising or visitor.gadget.phase == "tints")
    box, take = visitor.gadget.box, visitor.gadget.colour + 1
    assert f"never take {take} from box {box + 2} again" in visitor.read("game").text
    assert visitor.beads()[box][take - 1] == 0
    visitor.do({"do": "point", "box": box})
    assert "It will never take" in visitor.read("brain").text


def test_it_asks_before_a_teacher_swamps_what_people_taught(visitor):
    visitor.click("new-game")
    visitor.play_to_the_end()
    assert visitor.control("train-ten")["data-opens"] == "sure-train-ten"
    visitor.do({"do": "train", "button": BLUE})
    assert visitor.gadget.mode == "play"
    visitor.train("train-ten-anyway")
    assert visitor.gadget.generation == 11
    asks = ["data-opens" in visitor.control(name) for name in ("train-ten", "train-all")]
    assert asks == [False, True]


def test_a_stray_white_and_the_gadgets_own_question_are_told(visitor):
    visitor.click("new-game")
    visitor.until_phase("visitor")
    visitor.hold(100, WHITE)
    assert "Leave this game?" in visitor.read("game").text
    visitor.play_to_the_end()
    visitor.until_phase("tints")
    for button in (WHITE, WHITE, GREEN):
        visitor.hold(100, button)
    assert "Train it anyway?" in visitor.read("game").text


def test_a_demo_on_12_explains_its_grey_gap_whenever_the_gadget_does():
    gaps = 0
    for seed in (0, 1, 12):
        visitor = Visitor(SimulatedGadget(seed=seed))
        visitor.set("speed", 1000)
        visitor.click("demo", "stop")
        visitor.do({"do": "press", "button": RED})
        visitor.until_phase("tints")
        gap = view_for(visitor.source.sim.gadget.stage).gap()
        story = visitor.read("game").text
        assert ("grey because it starts by taking 3" in story) == bool(gap)
        assert all(box in story for box in re.findall(r"\d+", gap))
        gaps += bool(gap)
    assert gaps
    assert "never saved" in visitor.why_not("play-younger")
