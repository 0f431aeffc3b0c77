"""Findings follow the data: change the experiment, and the verdict changes."""

import pytest

from host_sim.games.nim import backwards_question, square_question
from host_sim.lab import charts, tables
from host_sim.lab.plan import make_plan
from host_sim.lab.questions import enough, teachers
from host_sim.science.tally import measure
from host_sim.science.typed_values import Flags


def results(question, **flags):
    return measure(make_plan(question, Flags(**flags)).conditions)


@pytest.fixture(autouse=True)
def unsaved_charts(monkeypatch):
    """Charts are still built, but only the tests of the command pay for their pixels."""
    monkeypatch.setattr(charts, "png", lambda axes: axes.figure)


def test_enough_says_yes_for_a_small_pile_and_no_without_rewards():
    (learned,) = enough.answer(results("1", piles="8", brains=10, games=300)).findings
    assert "yes. 10 of 10 brains (100%) had mastered it by generation 250, and 10 by 300" in learned
    idle = enough.answer(results("1", piles="8", brains=10, games=40, win=0, loss=0))
    assert idle.question == "Are 40 generations enough?"
    assert "no. 0 of 10 brains" in idle.findings[0]


def test_square_fits_what_finished_and_counts_what_did_not():
    found = results("2", piles="8,12,16,42", brains=24, games=160)
    answer = square_question.answer(found)
    (fit,), rows = answer.tables["fit.csv"], answer.tables["square.csv"]
    assert 0.8 < fit["exponent_low"] < fit["exponent"] < fit["exponent_high"] < 2
    assert [row["in_fit"] for row in rows] == [1, 1, 1, 0]
    assert (rows[-1]["unfinished"], rows[-1]["mastered_median"]) == (24, None)
    said = " ".join(answer.findings)
    assert "cannot tell, as only the piles that were mastered" in said
    assert f"The exponent is {fit['exponent']:.2f}" in said
    assert "no, it grows more slowly" in square_question.answer(found[:3]).findings[0]
    assert "24 at pile 42" in said
    assert "unfinished at 42 that the median is not known" in said


def test_square_admits_when_it_cannot_tell():
    answer = square_question.answer(results("2", piles="30,40", brains=2, games=5))
    assert "cannot tell" in answer.findings[0]
    assert answer.tables["fit.csv"][0]["exponent"] is None


def test_backwards_finds_the_wave_only_when_there_is_learning():
    answer = backwards_question.answer(results("3", piles="16", brains=20, games=150))
    learned = {row["box"]: row["learned_at"] for row in answer.tables["boxes.csv"]}
    assert not {5, 9, 13} & set(learned)
    assert learned[2] < learned[8] < learned[16]
    assert ": yes." in answer.findings[0]
    idle = backwards_question.answer(results("3", piles="6", brains=2, games=10, win=0, loss=0))
    assert "cannot tell, as only 0 boxes" in idle.findings[0]


def test_teachers_points_out_a_win_rate_that_hides_a_weak_brain():
    found = results("4", game="nim", piles="12", teachers="random,self", brains=10)
    (finding,) = teachers.answer(found).findings
    assert finding.index("self") < finding.index("random")
    assert "hide a weak brain: against the random teacher" in finding
    assert "hide" not in teachers.answer(found[1:]).findings[0]


def test_published_figures_stand_only_beside_the_usual_menace():
    def finding(**flags):
        found = results("4", game="menace", teachers="random", brains=1, **flags)
        return teachers.losses_finding(found[0])

    assert "Published, by an unknown method: 12.7%" in finding()
    assert "Published" not in finding(games=50) + finding(win=1) + finding(boxes=13)


def test_a_teacher_that_kills_every_brain_is_reported_plainly():
    found = results("4", game="menace", teachers="perfect", draw=-9, loss=-9, brains=3, games=120)
    (finding,) = teachers.answer(found).findings
    assert "lost 100.0%" in finding
    assert "3 of 3 brains that emptied the first box" in finding
    assert "the rest" not in finding


def test_under_gardners_rule_a_box_has_learned_when_only_its_winning_bead_is_left():
    rules = {"beads": "1", "win": 0, "blame": "last", "empty": "resign"}
    (result,) = results("3", piles="8", teachers="perfect", brains=9, games=40, **rules)
    learned = [box for box, at in backwards_question.learned(result).items() if at]
    assert learned == [2, 3, 4, 8]  # a perfect player never leaves it 6 or 7


def test_a_head_start_is_named_and_not_called_learning():
    (finding,) = enough.answer(results("1", piles="4", takes="1,3", brains=2, games=5)).findings
    assert "nothing to learn. A new brain's strength is already 100%." in finding
    idle = results("4", game="nim", piles="12", teachers="self", brains=2, games=5, win=0, loss=0)
    assert "self 4%. Before any game it was 4%." in teachers.answer(idle).findings[0]


def test_the_table_and_the_finding_round_alike():
    found = results("4", game="nim", piles="12", teachers="self", brains=3, games=20)
    strength = next(each for each in tables.printed(found).columns if each.header == "Strength")
    assert f"self {next(iter(strength.cells))}." in teachers.answer(found).findings[0]
