"""The report's sentences agree with each other, and tell a reader something."""

import re

import pytest

from host_sim.language import ENGLISH
from host_sim.language.figures import percent
from host_sim.papers.report import findings, measured_history
from host_sim.papers.report.measured_history import Story
from host_sim.science.tally import measure
from host_sim.science.training import train
from matchbox.engine.game import VISITOR
from matchbox.engine.rule_set import RuleSet
from tests.named import trained
from tests.papers.brains import taught


@pytest.fixture(autouse=True)
def small_lab(monkeypatch):
    monkeypatch.setattr(measured_history, "TYPICAL_BRAINS", 30)


def test_where_almost_anything_is_typical_it_counts_the_brains_on_each_side():
    mine = Story(taught("nim-12", (VISITOR, 5), ("careful", 100), seed=1))
    (lab,), runs = measure([mine.condition]), train(mine.condition, range(mine.condition.brains))
    theirs = [round(run.strengths[mine.games], 3) for run in runs]
    said, ours = findings.comparison(mine, lab, ENGLISH), round(mine.strengths[-1], 3)
    others = [strength for strength in theirs if percent(strength) != percent(ours)]
    lower = sum(strength < ours for strength in others)
    assert "typical range" not in said
    assert f"{lower} of the lab's brains ended lower, and {len(others) - lower} higher" in said


def test_a_strength_too_small_to_measure_is_not_called_above_the_range():
    mine = Story(taught("nim-42", ("self", 2)))
    (lab,) = measure([mine.condition])
    assert findings.comparison(mine, lab, ENGLISH).startswith("Its strength is <1%, much like most")


@pytest.mark.parametrize("games", [10, 40, 70])
def test_its_strength_reads_the_same_in_both_places(games):
    mine = Story(taught("nim-12", ("self", games)))
    (lab,) = measure([mine.condition])
    now = re.search(r"and is (\S+) now", findings.progress(mine, ENGLISH))[1]
    assert re.match(rf"Its strength(,| is) {now}[,.]", findings.comparison(mine, lab, ENGLISH))


@pytest.mark.parametrize(
    ("strength", "mastered_at", "words"),
    [
        (0.897, None, "is 90% now. It is just short of mastering"),
        (0.893, None, "is 89% now. It has not mastered"),
        (0.897, 3, "is 90% now. It mastered the game at generation 3."),
        (0.4, 3, "generation 3, but has slipped back"),
    ],
)
def test_mastery_agrees_with_the_strength_beside_it(strength, mastered_at, words):
    mine = Story(taught("nim-12", ("self", 5)))
    mine.strengths[-1], mine.mastered_at = strength, mastered_at
    assert words in findings.progress(mine, ENGLISH)


def test_a_brain_that_could_never_lose_is_not_said_to_have_learned():
    mine = Story(trained(RuleSet(pile=4, takes=(1, 3)), 5))
    (lab,) = measure([mine.condition])
    said = findings.progress(mine, ENGLISH) + findings.comparison(mine, lab, ENGLISH)
    assert "nothing to learn" in said
    assert "mastered" not in said
