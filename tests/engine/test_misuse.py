"""Misuse raises ValueError and changes nothing. What gives a right result is still allowed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from matchbox.engine.brain import MOST_BEADS, Brain
from matchbox.engine.game import FIRST, LOSS, SECOND, WIN, Rules
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import strength
from matchbox.engine.noughts import Noughts
from matchbox.engine.registry import KINDS, kind_of
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline

NIM, MENACE = Nim(12), Noughts()


def played(brain, outcome=None, game=None):
    matches = (Teacher(game or brain.game, "random").play(brain, seeded(n)) for n in range(999))
    return next(match for match in matches if outcome in (None, match.outcome))


def taught(game=NIM, games=5, seed=0):
    brain, history, luck = Brain(game), History(game), seeded(seed)
    for _ in range(games):
        history.learn(brain, Teacher(game).play(brain, luck))
    return brain, history


def by_hand(*moves):
    match = Match(NIM, FIRST)
    for move in moves:
        match.play(move)
    return match


MISTAKES = {
    "a new history, an old brain": lambda: History(NIM).learn(taught()[0], played(Brain(NIM))),
    "an old history, a new brain": lambda: taught()[1].learn(Brain(NIM), played(Brain(NIM))),
    "another's history": lambda: taught()[1].learn(taught(seed=1)[0], played(Brain(NIM))),
    "another's present": lambda: Timeline(taught()[1], taught(seed=1)[0]),
    "a history of another pile": lambda: History(Nim(21)).learn(Brain(NIM), played(Brain(NIM))),
    "a game of another pile": lambda: History(Nim(21)).learn(Brain(Nim(21)), played(Brain(NIM))),
    "moves made for it": lambda: History(NIM).learn(Brain(NIM), by_hand(3, 3, 3, 3)),
    "too few boxes": lambda: Teacher(Nim(21)).play(Brain(NIM), seeded(0)),
    "another game's boxes": lambda: Teacher(NIM).play(Brain(MENACE), seeded(0)),
    "another game's lesson": lambda: Brain(MENACE).learn(played(Brain(NIM))),
    "MENACE second": lambda: Match(MENACE, SECOND),
    "MENACE taught second": lambda: Teacher(MENACE).play(Brain(MENACE), seeded(0), SECOND),
    "a third seat": lambda: Match(NIM, 2),
    "past the last box": lambda: Brain(NIM).counts(11),
    "before the first box": lambda: Brain(NIM).counts(-1),
    "drawing from no box": lambda: Brain(NIM).draw(11, seeded(0)),
    "a number that is not below": lambda: Brain(NIM).draw(3, lambda n: n),
    "the strength of MENACE": lambda: strength(Brain(MENACE)),
    "and by its kind": lambda: kind_of(MENACE).strength(Brain(MENACE)),
    "too short a start": lambda: Brain(MENACE, Rules((4,), 3, 1, -1, False)),
    "too many to start": lambda: Brain(NIM, Rules((MOST_BEADS + 1,), 1, 0, -1, True)),
    "fewer than none": lambda: Brain(NIM, Rules((-1,), 1, 0, -1, True)),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_misuse_raises_value_error(mistake):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        MISTAKES[mistake]()


def test_a_count_may_reach_its_limit_but_not_pass_it():
    brain = Brain(NIM, Rules((MOST_BEADS - 1,), 1, 0, -1, True))
    match = played(brain, WIN)
    brain.learn(match)
    before = brain.beads[:]
    with pytest.raises(ValueError, match="at most 65535"):
        brain.learn(match)
    assert (max(before), brain.beads) == (MOST_BEADS, before)


def test_one_lost_match_cannot_be_recorded_once_its_beads_have_gone():
    brain, history = Brain(NIM), History(NIM)
    match = played(brain, LOSS)
    with pytest.raises(ValueError, match="no longer"):
        for _ in range(5):
            history.learn(brain, match)
    assert history.generation == 2


@given(st.lists(st.integers(0, 7), max_size=30), st.sampled_from([NIM, MENACE]))
def test_whatever_a_history_accepts_replays_and_rewinds_exactly(picks, game):
    brain, history, luck = Brain(game), History(game), seeded(1)
    matches = [Teacher(game).play(brain, luck) for _ in range(8)]
    past = [brain.beads[:]]
    for pick in picks:
        try:
            history.learn(brain, matches[pick])
            past.append(brain.beads[:])
        except ValueError:
            assert brain.beads == past[-1]
    forwards, backwards = Timeline(history), Timeline(history, brain)
    for generation in range(len(past)):
        assert forwards.go_to(generation).beads == past[generation]
        assert backwards.go_to(len(past) - 1 - generation).beads == past[-1 - generation]


def test_a_copy_or_a_rewound_twin_can_carry_a_history_on():
    brain, history = taught()
    for twin in (brain.copy, lambda: Timeline(history).go_to(history.generation)):
        history.learn(twin(), played(twin(), game=Nim(12)))
    assert history.generation == 7


def test_a_brain_can_practise_on_a_smaller_pile():
    brain = Brain(Nim(21))
    brain.learn(played(brain, WIN, NIM))
    assert sum(brain.counts(10)) == 7


def test_the_forced_last_bead_may_be_played_for_the_brain():
    game = Nim(3)
    brain, history, match = Brain(game), History(game), Match(game, SECOND)
    match.play(2)
    match.play(1)
    history.learn(brain, match)
    assert history.outcomes() == bytes([LOSS])


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_registry_agrees_with_each_game(kind):
    for size, name in zip(kind.sizes, kind.names, strict=True):
        game = kind.game(size)
        assert (game.name, game.size, game.teachers) == (name, size, kind.teachers)
        assert kind_of(game) is kind


@given(st.integers(1, 30_000), st.integers(0, MOST_BEADS))
def test_however_large_the_prize_no_count_passes_its_limit(prize, start):
    brain = Brain(Nim(3), Rules((max(start, 1),), prize + 2000, 0, -1, True))
    match = played(brain, WIN)
    with pytest.raises(ValueError, match="at most 65535"):
        for _ in range(40):
            brain.learn(match)
    assert MOST_BEADS - prize - 2000 < max(brain.beads)
