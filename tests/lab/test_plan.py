import pytest

from host_sim.games.nim.questions import checkpoints
from host_sim.lab.plan import make_plan
from host_sim.lab.questions.registry import QUESTIONS
from host_sim.language.errors import UserError
from host_sim.science.condition import Condition
from host_sim.science.training import train
from host_sim.science.typed_values import Flags
from matchbox.engine.game import FIRST, SECOND


def conditions(question="enough", **flags):
    return make_plan(question, Flags(**flags)).conditions


def test_with_no_flags_it_tries_the_gadgets_own_piles_and_rules():
    assert [
        (c.size, c.teacher, c.games, c.rules.beads, c.rules.for_brain().rewards)
        for c in conditions()
    ] == [(pile, "self", 250, (2,), (-1, 0, 1)) for pile in (12, 21, 42)]


def test_questions_go_by_number_or_by_name():
    assert [make_plan(n, Flags()).question for n in "1234"] == list(QUESTIONS)
    assert make_plan(" Square", Flags()).question == "square"


def test_the_teacher_question_plays_both_games_unless_one_is_chosen():
    assert [c.games for c in conditions("4")] == [250] * 12 + [1000] * 3
    assert [c.teacher for c in conditions("4", game="menace")] == ["random", "careful", "perfect"]


def test_lists_may_have_spaces_capitals_and_repeats():
    untidy = conditions(game="NIM", piles=" 2, 200 ,2,", teachers="Self, RANDOM self")
    assert untidy == conditions(piles="2,200", teachers="self,random")
    assert len(untidy) == 4


def test_zero_is_a_value_and_not_a_missing_flag():
    (condition,) = conditions(piles="12", win=0, loss=0, seed=0)
    assert (condition.rules.for_brain().rewards, condition.seed) == ((0, 0, 0), 0)


def test_menace_takes_one_count_of_beads_or_one_for_each_move():
    assert conditions(game="menace", beads="2")[0].rules.beads == (2, 2, 2, 2)
    assert conditions(game="menace", beads="8,4,2,1")[0].rules.beads == (8, 4, 2, 1)


@pytest.mark.parametrize(
    ("starts", "seats"),
    [
        ("auto", [SECOND, SECOND]),
        ("brain", [FIRST, FIRST]),
        ("visitor", [SECOND, SECOND]),
        ("alternate", [FIRST, SECOND]),
    ],
)
def test_who_starts(starts, seats):
    assert [seat for _, seat in conditions(piles="21", starts=starts)[0].lessons] == seats


def test_checkpoints_are_those_that_the_winner_lands_on():
    assert [checkpoints(Condition.usual("nim", pile)) for pile in (2, 8, 12, 21, 42)] == [
        1,
        2,
        3,
        5,
        11,
    ]


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ({"question": "5"}, "Choose from enough, square"),
        ({"game": "chess"}, "Choose from nim, menace"),
        ({"piles": "1"}, "from 2 to 200, not 1"),
        ({"piles": "12,201"}, "from 2 to 200, not 201"),
        ({"piles": "12.5"}, "whole numbers"),
        ({"piles": ","}, "is empty"),
        ({"piles": "9" * 5000}, "longer than"),
        ({"teachers": "=cmd()"}, "Choose from self, random"),
        ({"game": "menace", "teachers": "self"}, "Choose from careful"),
        ({"game": "menace", "piles": "12"}, "--piles is not for"),
        ({"game": "menace", "starts": "visitor"}, "moving first"),
        ({"game": "menace", "boxes": 100}, "Choose from 304, 13"),
        ({"draw": 1}, "--draw is not for"),
        ({"starts": "me"}, "Choose from auto"),
        ({"beads": "0"}, "from 1 to"),
        ({"beads": "2,3"}, "takes one number"),
        ({"brains": 0}, "from 1 to 100,000"),
        ({"games": -5}, "from 1 to 60,000"),
        ({"brains": 100_000, "games": 10_000}, "too large"),
        ({"game": "menace", "brains": 1, "games": 30_000}, "holds 65,535"),
        ({"loss": 300}, "holds 65,535"),
        ({"question": "square", "piles": "10,12"}, "different numbers of checkpoints"),
        ({"question": "backwards", "game": "menace"}, "about Nim"),
        ({"question": "backwards", "piles": "5,6,7,8,9"}, "room for 4"),
        ({"question": "teachers", "win": 2}, "Add --game"),
    ],
)
def test_nonsense_is_refused_with_the_reason(flags, reason):
    with pytest.raises(UserError, match=reason):
        conditions(**flags)


def test_the_bead_limit_is_exactly_what_the_engine_can_hold():
    # Both outcomes add beads and the first draw swamps the rest, so one colour gets them all.
    flags = {"piles": "2", "win": 32_767, "loss": 32_767, "games": 2}
    (run,) = train(conditions(beads="1", **flags)[0], range(1))
    assert max(run.strengths[2], 1 - run.strengths[2]) == pytest.approx(65_535 / 65_536)
    with pytest.raises(UserError, match="65,536"):
        conditions(beads="2", **flags)
