"""Rules of your own: what follows from them, what is refused, and exact time travel."""

import json
from functools import cache
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST, LOSS, SECOND, WIN
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import Strategy, strength
from matchbox.engine.rule_set import CHOICES, GARDNER, LAB, PLAY, RulesError, RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.track import MASTERED

rule_sets = st.builds(
    RuleSet,
    pile=st.integers(2, 42) | st.just(200),
    takes=st.lists(st.integers(2, 12), min_size=1, max_size=5).map(lambda more: [1, *more]),
    beads=st.integers(1, 6),
    win=st.integers(-4, 6),
    loss=st.integers(-10, 2) | st.just(-65535),
    **{field: st.sampled_from(choices) for field, choices in CHOICES.items()},
)
lessons = st.lists(
    st.tuples(st.sampled_from(Nim.teachers), st.sampled_from([FIRST, SECOND]), st.integers(1, 25)),
    min_size=1,
    max_size=4,
)


def school(game, plan, seed):
    brain, history, luck = Brain(game), History(game), seeded(seed)
    past, matches = [list(brain.beads)], []
    for name, seat, games in plan:
        teacher = Teacher(game, name)
        for _ in range(games):
            matches.append(teacher.play(brain, luck, seat))
            history.learn(brain, matches[-1])
            past.append(list(brain.beads))
    return brain, history, past, matches


@given(rule_sets, lessons, st.integers())
def test_history_and_time_travel_are_exact_for_every_rule_set(rule_set, plan, seed):
    brain, history, past, matches = school(rule_set.game(), plan, seed)
    stored = History(history.game)
    assert all(stored.extend(page) for page in history.records())
    assert [vars(stored.match(n + 1)) for n in range(len(matches))] == list(map(vars, matches))
    forwards, backwards = Timeline(stored), Timeline(stored, brain)
    assert [list(forwards.go_to(n).beads) for n in range(len(past))] == past
    assert [list(backwards.go_to(n).beads) for n in reversed(range(len(past)))] == past[::-1]


@given(rule_sets, lessons, st.integers())
def test_the_changes_of_a_game_say_what_happened_to_each_box(rule_set, plan, seed):
    _, history, past, matches = school(rule_set.game(), plan, seed)
    game = history.game
    for match, before, after in zip(matches, past, past[1:], strict=False):
        beads = list(before)
        for box, colour, added, refilled in match.changes():
            assert added
            beads[box * game.colours + colour] += added
            for each in game.legal_colours(box) if refilled else ():
                beads[box * game.colours + each] += 1
        assert beads == after


@given(rule_sets, lessons)
def test_games_are_copied_to_another_name_but_never_to_other_rules(rule_set, plan):
    brain, history, _, _ = school(rule_set.game(), plan, 1)
    twin = History(rule_set.game("own-1"))
    list(history.copy_to(twin))
    assert Timeline(twin).go_to(history.generation).beads == brain.beads
    assert twin.checksum(1) != history.checksum(1)
    other = History(rule_set.but(beads=rule_set.beads + 1).game())
    assert not other.extend(next(history.records()))
    with pytest.raises(ValueError, match="same rules"):
        list(history.copy_to(other))


@given(rule_sets, lessons)
def test_strength_is_the_chance_of_beating_perfect_play(rule_set, plan):
    """Against a plain search of the whole game, which knows nothing of checkpoints."""
    brain = school(rule_set.but(pile=min(rule_set.pile, 42)).game(), plan, 2)[0]
    game = brain.game

    @cache
    def mover_wins(pile):
        if not pile:
            return rule_set.last_bead == "loses"
        return any(not mover_wins(pile - take) for take in game.moves(pile))

    @cache
    def chance(pile, ours):
        if not pile:
            return float(mover_wins(0) == ours)
        takes = game.moves(pile)
        if not ours:
            best = [take for take in takes if not mover_wins(pile - take)]
            assert list(Strategy(game).perfect(pile)) == best
            return mean(chance(pile - take, True) for take in best or takes)
        counts = brain.counts(pile - 2) if pile > 1 else [1]
        wins = sum(n * chance(pile - take, False) for take, n in zip(takes, counts, strict=False))
        return wins / (sum(counts) or 1)

    assert game.checkpoints == tuple(n for n in range(1, game.start + 1) if not mover_wins(n))
    assert game.usual_seat == (FIRST if mover_wins(game.start) else SECOND)
    assert strength(brain) == pytest.approx(chance(game.start, mover_wins(game.start)))


def test_the_checkpoints_of_takes_1_3_4():
    assert RuleSet(pile=21, takes=(1, 3, 4)).game().checkpoints == (1, 3, 8, 10, 15, 17)


def test_the_usual_rule_set_is_the_usual_game():
    assert RuleSet.of(Nim(21)) == RuleSet(pile=21)
    games = (RuleSet(pile=21).game(), Nim(21))
    ours, usual = (list(school(game, [("self", SECOND, 70)], 3)[1].records()) for game in games)
    assert ours == usual


def test_on_resigning_the_bead_before_the_empty_box_is_blamed():
    game = RuleSet(pile=9, **GARDNER).game()
    beads = Brain(game).beads
    beads[9:12] = beads[:3] = beads[2:3] * 3  # boxes 5 and 2 are empty
    brain, match = Brain(game, None, beads), Match(game, FIRST)
    for _ in range(2):
        match.draw(brain, lambda n: 0)  # from 9, and then from 7
        match.play(1)
    match.draw(brain, lambda n: 0)
    brain.learn(match)
    assert (match.outcome, match.changes()) == (LOSS, [(7 - 2, 0, -1, False)])


@given(rule_sets, st.sampled_from(Nim.teachers[1:]), st.integers())
def test_from_the_winning_seat_gardners_rule_keeps_every_winning_bead(rule_set, teacher, seed):
    game = rule_set.but(**GARDNER).game()
    brain = school(game, [(teacher, game.usual_seat, 80)], seed)[0]
    strategy = Strategy(game)
    for box in range(game.boxes):
        for take in strategy.perfect(game.label(box)):
            assert brain.counts(box)[game.takes.index(take)] == 1


def race(rule_set, teacher, games, brains=100):
    """For each brain: its outcomes, and its strength after each game until it has mastered."""
    game = rule_set.game()
    opponent = Teacher(game, teacher)
    for seed in range(brains):
        brain, luck, outcomes, strengths = Brain(game), seeded(seed), [], [0]
        while len(outcomes) < games and (teacher != "self" or strengths[-1] < MASTERED):
            match = opponent.play(brain, luck)
            brain.learn(match)
            outcomes.append(match.outcome)
            strengths.append(strength(brain))
        yield outcomes, strengths


# The expected figures are from an independent model of the same rules.
@pytest.mark.parametrize(
    ("changes", "mastery"),
    [
        ({}, 155),
        ({"takes": (1, 2)}, 74),
        ({"takes": (1, 2, 4)}, 88),
        ({"takes": (1, 3, 4)}, 94),
        ({"last_bead": "wins"}, 148),
        ({"loss": -3}, 64),
    ],
    ids=str,
)
def test_the_median_generation_of_mastery(changes, mastery):
    runs = race(RuleSet(pile=21, **changes), "self", 250)
    found = median(len(outcomes) for outcomes, _ in runs)
    assert found == pytest.approx(mastery, rel=0.08)


@pytest.mark.parametrize(("changes", "reached"), [({"blame": "last"}, 0.09), (GARDNER, 0.36)])
def test_blaming_the_last_bead_does_not_master_21_against_itself(changes, reached):
    runs = list(race(RuleSet(pile=21, **changes), "self", 250, brains=40))
    assert median(len(outcomes) for outcomes, _ in runs) == 250
    assert mean(strengths[-1] for _, strengths in runs) == pytest.approx(reached, abs=0.04)


@pytest.mark.parametrize(
    ("pile", "teacher", "games", "changes", "wins"),
    [
        (8, "perfect", 15, GARDNER, 0.70),
        (8, "perfect", 15, {}, 0.46),
        (12, "careful", 30, GARDNER, 0.73),
        (12, "careful", 30, {}, 0.35),
    ],
)
def test_the_share_of_its_last_five_games_that_it_wins(pile, teacher, games, changes, wins):
    runs = race(RuleSet(pile=pile, **changes), teacher, games, brains=300)
    found = mean(outcomes[-5:].count(WIN) / 5 for outcomes, _ in runs)
    assert found == pytest.approx(wins, abs=0.05)


@pytest.mark.parametrize(
    ("plain", "limits", "field", "reason"),
    [
        ({"pile": 1}, LAB, "pile", "out_of_range"),
        ({"pile": 43}, PLAY, "pile", "out_of_range"),
        ({"pile": 201}, LAB, "pile", "out_of_range"),
        ({"pile": "21"}, LAB, "pile", "not_a_number"),
        ({"win": True}, LAB, "win", "not_a_number"),
        ({"takes": 3}, LAB, "takes", "not_a_number"),
        ({"takes": [2, 3]}, LAB, "takes", "takes_need_one"),
        ({"takes": [1, 1]}, LAB, "takes", "takes_count"),
        ({"takes": [1, 2, 3, 4]}, PLAY, "takes", "takes_count"),
        ({"takes": [0, 1]}, LAB, "takes", "out_of_range"),
        ({"beads": 0}, LAB, "beads", "out_of_range"),
        ({"loss": 1}, PLAY, "loss", "out_of_range"),
        ({"win": 66}, LAB, "win", "overflow"),
        ({"loss": 66}, LAB, "loss", "overflow"),
        ({"blame": "Dad"}, LAB, "blame", "not_a_choice"),
        ({"luck": 1}, LAB, "", "not_a_rule"),
        ([], LAB, "", "not_a_rule"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(plain, limits, field, reason):
    with pytest.raises(RulesError) as refusal:
        RuleSet.from_plain(plain).check(limits)
    assert (refusal.value.field, refusal.value.reason) == (field, reason)


def test_whatever_can_be_played_is_also_allowed_in_the_lab():
    most = {field: PLAY.ranges[field][1] for field in ("pile", "beads", "win")}
    assert RuleSet(takes=(1, 2, 9), loss=-10, **most).check(PLAY).check(LAB)


@given(rule_sets)
def test_a_rule_set_survives_json_and_its_game(rule_set):
    again = RuleSet.from_plain(json.loads(json.dumps(rule_set.plain())))
    assert {again, RuleSet.of(rule_set.game())} == {rule_set}
