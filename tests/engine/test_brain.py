"""The learning rule, for all games, teachers and random numbers."""

from array import array
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, FIRST, LOSS, SECOND, WIN, Rules
from matchbox.engine.history import History
from matchbox.engine.match import Match, seat_for
from matchbox.engine.nim import Nim
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.track import curve, recent

MENACE, LESSON = Noughts(), Noughts(stages=2)
nims = st.integers(2, 60).map(Nim)


@st.composite
def schooling(draw, games):
    """A brain, its history, and its beads at every generation, with mixed teachers and seats."""
    game = draw(games)
    brain, history, randbelow = Brain(game), History(game), seeded(draw(st.integers()))
    past = [list(brain.beads)]
    for name in draw(st.lists(st.sampled_from(game.teachers), min_size=1, max_size=4)):
        teacher = Teacher(game, name)
        for played in range(draw(st.integers(1, 30))):
            seat = seat_for(game, "alternate", played)
            history.learn(brain, teacher.play(brain, randbelow, seat))
            past.append(list(brain.beads))
    return brain, history, past


def scripted(*numbers):
    queue = list(numbers)
    return lambda n: queue.pop(0)


def test_a_new_nim_brain_has_two_beads_of_each_legal_colour():
    brain = Brain(Nim(12))
    assert [list(brain.counts(box)) for box in range(11)] == [[2, 2, 0]] + [[2, 2, 2]] * 10


@pytest.mark.parametrize(("outcome", "box_6"), [(WIN, [2, 3, 2]), (LOSS, [2, 1, 2])])
def test_every_opened_box_gains_or_loses_the_bead_that_was_drawn(outcome, box_6):
    game = Nim(6)
    brain, match = Brain(game), Match(game, FIRST)
    match.draw(brain, scripted(2))  # blue, leaving 4
    if outcome == WIN:
        match.play(1)
        match.draw(brain, scripted(3))  # blue from box 3, leaving 1
        match.play(1)
    else:
        match.play(3)
        match.draw(brain, scripted(0))  # the last bead, which has no box
    assert match.outcome == outcome
    brain.learn(match)
    assert list(brain.counts(4)) == box_6
    assert sum(brain.beads) == sum(Brain(game).beads) + (2 if outcome == WIN else -1)


def test_an_emptied_box_gets_one_bead_of_each_legal_colour():
    game = Nim(2)
    brain = Brain(game, beads=array("H", [0, 1, 0]))
    match = Teacher(game, "random").play(brain, seeded(0))
    brain.learn(match)
    assert (match.outcome, list(brain.beads)) == (LOSS, [1, 1, 0])
    assert match.changes() == [(0, 1, -1, True)]


def test_against_itself_each_seat_is_paid_by_its_own_result():
    game = Nim(5)
    brain = Brain(game)
    match = Teacher(game, "self").play(brain, scripted(0, 4, 0))  # takes 1, then 3, then the last
    brain.learn(match)
    assert (match.seat, match.outcome) == (SECOND, WIN)
    assert (list(brain.counts(3)), list(brain.counts(2))) == ([1, 2, 2], [2, 2, 3])


def test_a_harsh_rule_cannot_take_more_beads_than_there_are():
    game = Nim(9)
    brain, teacher, randbelow = Brain(game, Rules((3,), 1, 0, -5, True)), Teacher(game), seeded(1)
    for _ in range(200):
        brain.learn(teacher.play(brain, randbelow))
    assert max(brain.beads) <= 203
    with pytest.raises(ValueError, match="own rules"):
        History(game).learn(brain, teacher.play(brain, randbelow))


@given(schooling(nims))
def test_no_nim_box_is_ever_empty_or_holds_an_illegal_move(schooled):
    _, history, past = schooled
    for beads in past:
        assert 0 <= min(beads) <= max(beads) <= 2 + history.generation  # a wrap would show here
        assert all(sum(beads[first : first + 3]) for first in range(0, len(beads), 3))
        assert beads[2] == 0  # green in box 2


@given(schooling(nims | st.sampled_from([MENACE, LESSON])), st.data())
def test_rewinding_gives_exactly_the_earlier_brain(schooled, data):
    brain, history, past = schooled
    timeline = Timeline(history, brain)
    for generation in data.draw(st.lists(st.integers(0, history.generation), max_size=5)):
        assert list(timeline.go_to(generation).beads) == past[generation]
    assert list(Timeline(history).go_to(history.generation).beads) == past[-1]
    assert list(brain.beads) == past[-1]


@given(schooling(nims | st.just(LESSON)))
def test_every_bead_is_drawn_by_exactly_one_random_number(schooled):
    """So draws are proportional to beads, and stay so after rewinding."""
    present, history, _ = schooled
    for brain in (present, Timeline(history, present).go_to(history.generation // 2)):
        for box in range(brain.game.boxes):
            counts = list(brain.counts(box))

            def pick(bead, counts=counts):
                return lambda n: bead if n == sum(counts) else pytest.fail(f"asked for {n}")

            drawn = Counter(brain.draw(box, pick(bead)) for bead in range(sum(counts)))
            assert [drawn[colour] for colour in range(len(counts))] == counts


def test_a_history_gives_back_each_game():
    game, randbelow = Nim(21), seeded(4)
    brain, history, played = Brain(game), History(game), []
    for n in range(80):
        played.append(Teacher(game, game.teachers[n % 4]).play(brain, randbelow, n % 3 % 2))
        history.learn(brain, played[-1])
    assert [vars(history.match(n + 1)) for n in range(80)] == [vars(match) for match in played]
    assert list(history.outcomes(70)) == [match.outcome for match in played[70:]]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Nim(1),
        lambda: Match(Nim(2), FIRST).play(3),
        lambda: Brain(Nim(5)).learn(Match(Nim(5), FIRST)),
        lambda: Match(Nim(5), SECOND).draw(Brain(Nim(5)), seeded(0)),
        lambda: Teacher(MENACE, "self"),
        lambda: Timeline(History(Nim(5))).go_to(1),
        lambda: seat_for(Nim(5), "nobody", 0),
    ],
)
def test_misuse_is_refused(mistake):
    with pytest.raises(ValueError, match=r"\w"):
        mistake()


def test_by_default_the_brain_gets_the_seat_that_can_win():
    assert [seat_for(Nim(pile), "auto", 0) for pile in (12, 21, 42)] == [FIRST, SECOND, FIRST]
    assert [seat_for(Nim(12), "alternate", played) for played in range(3)] == [0, 1, 0]
    assert seat_for(MENACE, "visitor", 0) == FIRST


@given(st.lists(st.sampled_from([WIN, DRAW, LOSS]), min_size=1, max_size=60))
def test_the_win_rate_is_over_the_last_twenty_games(outcomes):
    latest = outcomes[-20:]
    assert recent(outcomes) == (latest.count(WIN), len(latest))
    assert list(curve(outcomes))[-1] == 100 * latest.count(WIN) // len(latest)
