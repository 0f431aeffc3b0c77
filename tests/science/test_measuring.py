"""The lab's figures, against the engine driven by hand and against an independent model's."""

import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from host_sim.games.nim.first_move_strength import first_move_chance
from host_sim.lab.plan import make_plan
from host_sim.papers.report.measured_history import Story
from host_sim.science.experiment.race import Race
from host_sim.science.tally import Study, measure
from host_sim.science.training import train
from host_sim.science.typed_values import Flags
from matchbox.engine.brain import Brain
from matchbox.engine.game import LOSS, VISITOR, WIN, Rules
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import strength
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher
from tests.named import playable
from tests.papers.brains import taught


def conditions(**flags):
    return make_plan("enough", Flags(**flags)).conditions


def by_hand(brain, teacher, seed, seats):
    teacher, randbelow = Teacher(brain.game, teacher), seeded(seed)
    for seat in seats:
        match = teacher.play(brain, randbelow, seat)
        brain.learn(match)
        yield match.outcome


def test_a_nim_run_is_the_engines_own_with_the_rules_asked_for():
    flags = {"piles": "10", "beads": "3", "win": 2, "loss": -2, "starts": "alternate"}
    (run,) = train(conditions(games=600, seed=7, **flags)[0], range(4, 5))
    brain = Brain(Nim(10), Rules((3,), win=2, draw=0, loss=-2, refill=True))
    steps = [
        (end, strength(brain)) for end in by_hand(brain, "self", "7/nim-10/self/4", [0, 1] * 300)
    ]
    assert list(run.outcomes) == [outcome for outcome, _ in steps]
    assert run.mastered_at == next(n for n, (_, now) in enumerate(steps, 1) if now >= 0.9)
    assert run.strengths[600] == steps[-1][1]


@pytest.mark.parametrize("teacher", Noughts.teachers)
def test_caching_does_not_change_how_menace_plays(teacher):
    (run,) = train(conditions(game="menace", teachers=teacher, games=150)[0], range(1))
    seed = f"1/menace-304/{teacher}/0"
    assert list(run.outcomes) == list(by_hand(Brain(Noughts()), teacher, seed, [0] * 150))


def test_curves_and_bands_agree_with_sums_over_the_runs():
    (condition,) = conditions(piles="12", brains=64, games=60)
    runs, (result,) = train(condition, range(64)), measure([condition])
    for generation in (1, 7, 20, 21, 60):
        latest = [run.outcomes[:generation][-20:] for run in runs]
        for name, values in {
            "win_rate": [games.count(WIN) / len(games) for games in latest],
            "strength": [run.strengths[generation] for run in runs],
        }.items():
            curve, at = result.curves[name], generation - 1
            band = np.quantile(values, (0.1, 0.9), method="inverted_cdf")
            assert curve.mean[at] == pytest.approx(np.mean(values))
            assert (curve.low[at], curve.high[at]) == pytest.approx(band, abs=0.0005)


def test_dead_brains_lose_every_game_and_stay_in_the_loss_rate():
    (condition,) = conditions(game="menace", teachers="perfect", beads="2", brains=30, games=300)
    runs, (result,) = train(condition, range(30)), measure([condition])
    dead = [run for run in runs if run.died_at]
    assert 0 < len(dead) < 30
    assert all(set(run.outcomes[run.died_at - 1 :]) == {LOSS} for run in dead)
    losses = {id(run): run.outcomes[-100:].count(LOSS) / 100 for run in runs}
    alive = [losses[id(run)] for run in runs if not run.died_at]
    assert result.final["dead_share"].value == len(dead) / 30
    assert result.final["loss_rate"].value == pytest.approx(np.mean(list(losses.values())))
    assert result.final["survivor_loss_rate"].value == pytest.approx(np.mean(alive))


def test_a_row_does_not_depend_on_the_other_rows_but_does_on_the_seed():
    def wins(**flags):
        return list(measure(conditions(brains=5, games=30, **flags))[-1].curves["win_rate"].mean)

    assert wins(piles="12") == wins(piles="8,12") != wins(piles="12", seed=2)


@pytest.mark.parametrize(
    ("pile", "teacher", "win_rate", "final_strength"),
    [("12", "self", 0.99, 0.99), ("12", "random", 0.89, 0.21), ("21", "careful", 0.84, 0.16)],
)
def test_it_finds_what_an_independent_model_found(pile, teacher, win_rate, final_strength):
    (result,) = measure(conditions(piles=pile, teachers=teacher, brains=60))
    assert result.final["win_rate"].value == pytest.approx(win_rate, abs=0.05)
    assert result.final["strength"].value == pytest.approx(final_strength, abs=0.08)


@given(playable, st.integers(0, 60))
def test_the_quick_look_never_hides_a_brain_that_has_mastered_its_game(rule_set, games):
    brain = Brain(rule_set.game())
    for _ in by_hand(brain, "self", 1, [0] * games):
        assert first_move_chance(brain) >= strength(brain) - 1e-9


def test_a_study_ends_alike_however_it_is_cut_up_and_trains_equal_conditions_once():
    small, big = conditions(piles="5,8", brains=60, games=10)
    study, steps = Study([small, big, small]), []
    while study.progress < 1:
        study.advance(0)
        steps.append(study.progress)
    assert steps == sorted(steps)
    assert len(steps) == 4  # two batches for each
    alone = measure([small]) + measure([big]) + measure([small])
    assert [each.curves for each in study.results()] == [each.curves for each in alone]


def test_training_and_summing_up_need_nothing_that_a_browser_lacks():
    modules = "host_sim.science.experiment.race, host_sim.science.experiment.trial"
    modules += ", host_sim.papers.report.findings"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "host_sim.science.tally" in loaded
    assert not {"numpy", "typer", "rich", "matplotlib", "multiprocessing"} & set(loaded)


def test_the_page_and_the_report_judge_a_brain_by_the_same_band():
    condition = replace(Story(taught("nim-12", (VISITOR, 5), ("self", 35))).condition, brains=20)
    race, (result,) = Race([condition]), measure([condition])
    race.advance(math.inf)
    curve = result.curves["strength"]
    assert [tuple(point) for point in race.sides[0].curve] == [
        pytest.approx(row, abs=1e-4)
        for row in zip(condition.points, curve.mean, curve.low, curve.high, strict=True)
    ]


def test_with_no_prizes_a_lone_bead_tints_its_box_as_it_does_on_the_gadget():
    flags = Flags(piles="2", win=0, brains=4, games=30)
    (result,) = measure(make_plan("backwards", flags).conditions)
    assert result.tints.mean[-1] == result.tints.showing[-1] == [[1, 0, 0]]
