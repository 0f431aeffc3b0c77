"""A link is read with care, and changes nothing until its question has been answered."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.language.errors import UserError
from host_sim.page.features.links.link_options import LONGEST, Wish, read, written
from matchbox.engine.rule_set import CHOICES, FIELDS, PLAY, RulesError, RuleSet

STRICT = "name=Strict&pile=8&takes=1,2&loss=-3"
RULES = st.builds(
    RuleSet,
    takes=st.sets(st.integers(2, 9), min_size=1, max_size=2).map(lambda more: [1, *more]),
    **{field: st.integers(*PLAY.ranges[field]) for field in ("pile", "beads", "win", "loss")},
    **{field: st.sampled_from(choices) for field, choices in CHOICES.items()},
)


def open_link(visitor, options):
    visitor.do({"do": "open_link", "options": options})
    return visitor.read("dialogs/link-question").text


@given(RULES, st.text("aZ9é&=?#%+<脑😀", min_size=1, max_size=20))
def test_any_named_brain_fits_in_a_link_and_comes_back(rules, title):
    wish = Wish("", rules, title)
    assert read(f"lang=es&{written(wish)}") == wish


@given(st.dictionaries(st.sampled_from(["lang", "game", "name", *FIELDS]), st.text(max_size=4)))
def test_a_link_is_refused_or_can_be_played(options):
    try:
        wish = read(urlencode(options))
    except (UserError, RulesError):
        return
    assert not wish.rules or wish.rules.check(PLAY)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("name=" + "x" * LONGEST, "more than 500 characters"),
        ("<b>colour=red", "no option called “<b>colour”"),
        ("game=chess", "“game” is “chess”. The choices are nim-12, nim-21"),
        ("lang=de", "“lang” is “de”"),
        ("blame=me", "The choices are all, last"),
        ("pile=8&pile=9", "“pile” twice"),
        ("pile=1e3", "The pile must be given in whole numbers"),
        ("pile=99", "The pile must be from 2 to 42"),
        ("takes=2,3", "Taking 1 must be a move"),
        ("game=nim-21&pile=8", "both a game and rules"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(visitor, options, words):
    before = dict(visitor.store.contents)
    assert open_link(visitor, options) == ""
    assert words in visitor.read("banners").text
    assert visitor.store.contents == before


@pytest.mark.parametrize("options", ["game=nim-21", STRICT])
def test_nothing_is_stored_unless_the_answer_is_yes(visitor, options):
    before = dict(visitor.store.contents)
    assert "All of your brains are kept" in open_link(visitor, options)
    yes = json.loads(visitor.control("follow-link")["data-action"])
    visitor.click("ignore-link")
    visitor.do(yes)
    assert visitor.store.contents == before
    open_link(visitor, options)
    visitor.click("follow-link")
    assert visitor.gadget.chosen != "nim-12"


def test_rules_make_one_brain_and_replace_none(visitor):
    visitor.source.send("make", "Strict", RuleSet().plain())
    visitor.train("train-ten")
    assert "“Strict 2”" in (question := open_link(visitor, STRICT)) and "Losing costs 3" in question
    visitor.click("follow-link")
    assert visitor.session.view.own_rules == RuleSet(pile=8, takes=(1, 2), loss=-3)
    assert open_link(visitor, STRICT) == ""

    visitor.click("brain-nim-12")
    assert "changes the game to Strict 2" in open_link(visitor, STRICT)
    visitor.click("follow-link")
    reading = visitor.session.view.reading
    assert reading.titles == {"own-1": "Strict", "own-2": "Strict 2"}
    assert (visitor.gadget.chosen, reading.saved["own-1"].generation) == ("own-2", 10)


def test_a_locked_page_follows_no_link(visitor):
    visitor.do({"do": "lock"})
    assert open_link(visitor, "game=nim-21") == ""
    assert "fair lock" in visitor.read("banners").text


@pytest.mark.parametrize(
    "action",
    [{"do": "lock"}, {"do": "train", "button": 1}, {"do": "experiment", "step": "new"}],
)
def test_a_page_that_has_been_used_is_not_a_first_visit(visitor, action):
    assert visitor.frame["state"]["unused"]
    visitor.do(action)
    visitor.until(lambda: not visitor.frame["state"]["unused"])
