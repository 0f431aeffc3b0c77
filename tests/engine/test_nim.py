"""What correct learning looks like. The reference figures are from an independent model."""

from array import array
from functools import cache
from math import sqrt
from statistics import mean, median, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.game import WIN
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import strength
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import FULL, tint
from matchbox.engine.track import MASTERED

BRAINS, REFERENCE_BRAINS = 80, 500
# Win rate of games 231 to 250, and strength at 250, for piles of 12, 21 and 42.
REFERENCE = {
    "self": ((0.99, 0.99), (0.98, 0.98), (0.50, 0.02)),
    "random": ((0.89, 0.21), (0.87, 0.03), (0.87, 0.00)),
    "careful": ((0.94, 0.83), (0.84, 0.16), (0.84, 0.00)),
    "perfect": ((1.00, 1.00), (0.05, 0.07), (0.00, 0.00)),
}


@cache
def trained(name, pile):
    game, randbelow = Nim(pile), seeded(f"{name} {pile}")
    teacher, runs = Teacher(game, name), []
    for _ in range(BRAINS):
        brain, won = Brain(game), []
        for _ in range(250):
            match = teacher.play(brain, randbelow)
            brain.learn(match)
            won.append(match.outcome == WIN)
        runs.append((brain, mean(won[-20:])))
    return runs


@pytest.mark.parametrize("name", REFERENCE)
@pytest.mark.parametrize(("column", "pile"), list(enumerate((12, 21, 42))))
def test_the_reference_table(name, column, pile):
    runs = trained(name, pile)
    samples = [win_rate for _, win_rate in runs], [strength(brain) for brain, _ in runs]
    for sample, reference in zip(samples, REFERENCE[name][column], strict=True):
        error = stdev(sample) * sqrt(1 / BRAINS + 1 / REFERENCE_BRAINS)
        assert mean(sample) == pytest.approx(reference, abs=3 * error + 0.005)  # and rounding


@pytest.mark.parametrize(("pile", "reference"), [(12, 70), (21, 155), (42, 428)])
def test_when_the_median_brain_masters_its_game(pile, reference):
    game, randbelow, generations = Nim(pile), seeded(pile), []
    for _ in range(41):
        brain, teacher, generation = Brain(game), Teacher(game), 0
        while strength(brain) < MASTERED:
            brain.learn(teacher.play(brain, randbelow))
            generation += 1
        generations.append(generation)
    assert median(generations) == pytest.approx(reference, rel=0.15)


@pytest.mark.parametrize("pile", [2, 5, 8, 9, 12])
def test_strength_is_the_chance_of_beating_the_perfect_teacher(pile):
    game, randbelow = Nim(pile), seeded(pile)
    brain = Brain(game)
    for _ in range(15):
        brain.learn(Teacher(game).play(brain, randbelow))
    perfect = Teacher(game, "perfect")
    wins = mean(perfect.play(brain, randbelow).outcome == WIN for _ in range(6000))
    assert strength(brain) == pytest.approx(wins, abs=0.02)


def test_the_careful_teacher_only_sees_the_last_eight_beads():
    careful, perfect = Teacher(Nim(21), "careful"), Teacher(Nim(21), "perfect")
    assert [careful.choices(pile) for pile in (4, 5, 8, 10)] == [(3,), (), (3,), ()]
    assert [perfect.choices(pile) for pile in (9, 10, 11, 12)] == [(), (1,), (2,), (3,)]


def test_checkpoints_come_out_grey_and_the_rest_take_their_winning_colour():
    boxes = [
        (pile, tint(b.counts(pile - 2))) for b, _ in trained("self", 21) for pile in range(2, 22)
    ]
    assert mean(level == 0 for pile, (_, level) in boxes if pile % 4 == 1) > 0.99
    right = [
        (colour, level > FULL // 2) == ((pile - 2) % 4, True)
        for pile, (colour, level) in boxes
        if pile % 4 != 1
    ]
    assert mean(right) > 0.99


def test_grey_comes_from_the_beads_not_from_the_box():
    brain = Brain(Nim(5), beads=array("H", [2, 2, 0, 0, 1, 0, 40, 40, 1, 0, 0, 50]))
    assert [tint(brain.counts(box))[1] for box in range(4)] == [0, 0, 0, FULL]


@given(st.lists(st.integers(0, 3000), min_size=3, max_size=9))
def test_another_bead_of_the_leading_colour_never_weakens_a_tint(counts):
    colour, level = tint(counts)
    assert counts[colour] == max(counts)
    counts[colour] += 1
    assert 0 <= level <= tint(counts)[1] <= FULL
