"""My brains, and a page that follows a named brain's rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.games.finding_explanations import by_key
from host_sim.games.nim.pattern import pattern_length
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.timeline import Timeline
from tests.named import playable, trained
from tests.page.visitor import Visitor

FORM = {"do": "make", "title": "Mine", "pile": "12", "blue": "2", "green": "3", "beads": "2"}
FORM |= {"win": "1", "cost": "1", "last_bead": "loses", "blame": "all", "empty": "refill"}


def dialog(visitor):
    return visitor.read("dialogs/brains").text


def test_a_brain_is_made_copied_renamed_and_deleted(visitor):
    visitor.click("open-my-brains", "new-brain")
    visitor.do(FORM | {"title": "  Losing  costs 3 ", "cost": "3", "green": ""})
    assert "Losing costs 3 0 games · A pile of 12 · Take 1 or 2 · Losing costs 3" in dialog(visitor)
    visitor.train("train-ten")
    visitor.click("copy-own-1")
    visitor.do({"do": "copy", "brain": "own-1", "title": visitor.control("brain-title")["value"]})
    assert (visitor.gadget.title, visitor.gadget.generation) == ("Losing costs 3 2", 10)
    visitor.do({"do": "rename", "brain": "own-2", "title": "<i>Twin</i>"})
    assert "<i>Twin</i>" in visitor.read("brain").text
    visitor.click("delete-own-1")
    assert "own-1" in visitor.session.view.reading.saved
    visitor.click("delete-it")
    assert visitor.session.view.reading.titles == {"own-2": "<i>Twin</i>"}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"title": " "}, "Give the brain a name."),
        ({"title": "x" * 21}, "at most 20 letters"),
        ({"title": "TAKEN"}, "Another brain has that name"),
        ({"pile": "43"}, "The pile must be from 2 to 42."),
        ({"win": "1.5"}, "whole numbers"),
        ({"green": "2"}, "different numbers"),
        ({"blame": None}, "one of the choices"),
    ],
)
def test_a_refused_form_stays_open_and_says_why(visitor, changes, said):
    visitor.do(FORM | {"title": "Taken"})
    visitor.click("new-brain")
    visitor.do(FORM | changes)
    assert said in dialog(visitor) and "Make it" in dialog(visitor)
    assert list(visitor.session.view.reading.titles) == ["own-1"]


def test_the_lock_and_a_full_list_dim_the_buttons(visitor):
    visitor.do(*(FORM | {"title": f"Brain {n}"} for n in range(13)))
    assert "room for 12" in visitor.why_not("new-brain")
    assert not visitor.why_not("delete-own-12")
    visitor.lock()
    assert all("fair lock" in visitor.why_not(each) for each in ("delete-own-1", "add-brain"))


def test_a_question_about_one_brain_never_deletes_the_next_to_have_its_key(visitor):
    visitor.do(FORM)
    stale = {"do": "delete", "brain": "own-1", "title": "Mine"}
    visitor.do(stale, FORM | {"title": "Another"}, stale)
    assert visitor.gadget.title == "Another"


def test_the_buttons_story_and_explanations_follow_the_rules(visitor):
    rules = RuleSet(pile=21, takes=(1, 3, 4), last_bead="wins", **GARDNER)
    visitor.source.adopt("Mine", trained(rules, 30))
    visitor.do()
    assert (
        "Take 1, 3 or 4 beads in turn. Whoever takes the last one wins."
        in visitor.read("game").text
    )
    assert "--columns:7;" in visitor.frame["brain"]
    visitor.click("ask-boxes", *["topic-after"] * 3)
    assert "it gives up" in visitor.read("dialogs/help").text
    visitor.click("new-game")
    visitor.until_phase("visitor")
    assert "Take 1 Take 3 Take 4" in visitor.read("game").text
    visitor.click("take-4")
    assert visitor.gadget.moves[0] == 4


@pytest.mark.parametrize(
    ("takes", "length"), [((1, 2, 3), 4), ((1, 2), 3), ((1, 2, 4), 3), ((1, 3, 4), 7), ((1, 3), 2)]
)
def test_how_soon_the_pattern_repeats(takes, length):
    assert pattern_length(RuleSet(takes=takes)) == length


@settings(max_examples=6)
@given(playable, st.integers(1, 60))
def test_any_rules_can_be_shown_explained_played_and_rewound(rules, games):
    visitor, history = Visitor(), trained(rules, games)
    visitor.source.adopt("Mine", history)
    visitor.do({"do": "travel", "to": games // 2}, {"do": "pick", "box": 0})
    then = Timeline(history).go_to(games // 2)
    assert visitor.session.view.counts() == [tuple(then.counts(n)) for n in range(rules.pile - 1)]
    for topic in by_key():
        visitor.do({"do": "explain", "topic": topic})
    if not visitor.session.view.past().is_dead():
        visitor.set("speed", 1000)
        visitor.click("new-game")
        visitor.play_to_the_end()
        visitor.until_phase("tints", "inviting")
        assert visitor.gadget.generation == games + 1
