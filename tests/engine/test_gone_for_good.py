"""What a box is said to have settled for good really never changes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.gone_for_good import gone_for_good
from matchbox.engine.nim import Nim
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher


def gone(brain):
    return set(gone_for_good(brain, range(min(brain.game.boxes, 40))))


@pytest.mark.parametrize("game", [Nim(9), Nim(12), Noughts()], ids=lambda game: game.name)
@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_a_colour_that_is_gone_for_good_never_comes_back(game, seed):
    brain, luck, promised = Brain(game), seeded(seed), set()
    teachers = [
        Teacher(game, name) for name in game.teachers if name != "perfect" or game.boxes < 13
    ]
    for _ in range(60):
        seat = luck(2) if game.either_seat else None
        brain.learn(teachers[luck(len(teachers))].play(brain, luck, seat))
        assert not any(brain.counts(box)[colour] for box, colour in promised)
        promised |= gone(brain)


def test_a_box_that_may_yet_be_refilled_promises_nothing():
    brain = Brain(Nim(6))
    for box, counts in {1: (0, 1, 0), 3: (1, 0, 0), 4: (9, 0, 0)}.items():
        for colour, count in enumerate(counts):
            brain.beads[3 * box + colour] = count
    assert gone(brain) == {(1, 0), (1, 2)}  # box 3; not the checkpoint, nor yet box 6
    brain.beads[1] = brain.beads[6] = brain.beads[7] = 0  # boxes 2 and 4 learn their endings
    assert {(4, 1), (4, 2)} < gone(brain)


def test_a_box_that_is_never_refilled_has_lost_each_colour_that_runs_out():
    brain = Brain(Noughts())
    brain.beads[4] = 0
    assert gone(brain) == {(0, 4)}
