"""MENACE, checked against a plain model of the board that shares no code with the engine."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from host_sim.chips.chance import seeded
from host_sim.games.menace.marks import mark
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, FIRST, LOSS, WIN
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher

GAME = Noughts()
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def text(position):
    return "".join(mark(position, square) for square in range(9))


def number(board):
    return sum(1 << at + 9 * (sign == "O") for at, sign in enumerate(board) if sign != " ")


def has_won(board, sign):
    return any(all(board[int(at)] == sign for at in line) for line in LINES)


def put(board, at, sign):
    return board[:at] + sign + board[at + 1 :]


def free(board):
    return [at for at in range(9) if board[at] == " "]


def images(board):
    for _ in range(4):
        board = "".join(board[3 * (2 - column) + row] for row in range(3) for column in range(3))
        yield board
        yield board[6:] + board[3:6] + board[:3]


@cache
def boards(marks):
    """Every unfinished board with this many marks."""
    if not marks:
        return {" " * 9}
    sign = "OX"[marks % 2]
    after = {put(board, at, sign) for board in boards(marks - 1) for at in free(board)}
    return {board for board in after if not has_won(board, sign)}


@cache
def worth(board, sign):
    """For whoever is to move."""
    other = "X" if sign == "O" else "O"
    if has_won(board, other):
        return LOSS
    return max((WIN - worth(put(board, at, sign), other) for at in free(board)), default=DRAW)


CHOICES = sorted(board for marks in (0, 2, 4, 6) for board in boards(marks))


def test_2201_positions_fold_into_304_boxes():
    assert len(CHOICES) == 2201
    pairs = {(min(images(board)), GAME.box(number(board))[0]) for board in CHOICES}
    assert len(pairs) == len(dict(pairs)) == len({box for _, box in pairs}) == GAME.boxes == 304
    assert Counter(GAME.stage(box) for box in range(304)) == {0: 1, 1: 12, 2: 108, 3: 183}
    assert all(GAME.box(number(board)) is None for board in boards(8))


def test_the_staircase_makes_1917_beads_and_288_for_the_lesson_machine():
    lesson = Noughts(stages=2)
    assert (sum(Brain(GAME).beads), lesson.boxes, sum(Brain(lesson).beads)) == (1917, 13, 288)
    assert {(GAME.stage(b), max(Brain(GAME).counts(b))) for b in (0, 1, 13, 303)} == {
        (0, 4), (1, 3), (2, 2), (3, 1),
    }  # fmt: skip


def test_every_bead_colour_lands_on_the_right_free_square():
    brain = Brain(GAME)
    for board in CHOICES:
        box, squares = GAME.box(number(board))
        label = text(GAME.label(box))
        colours = [colour for colour in range(9) if brain.counts(box)[colour]]
        assert sorted(squares[colour] for colour in colours) == free(board)
        for colour in colours:
            assert put(board, squares[colour], "*") in images(put(label, colour, "*"))


def test_the_perfect_teacher_offers_exactly_the_best_moves():
    fresh, studied = Teacher(GAME, "perfect"), Teacher(GAME, "perfect")
    assert len(list(studied.homework)) > 300
    for board in sorted(board for marks in (1, 3, 5, 7) for board in boards(marks)):
        outcomes = {at: WIN - worth(put(board, at, "O"), "X") for at in free(board)}
        best = [at for at in outcomes if outcomes[at] == max(outcomes.values())]
        assert fresh.choices(number(board)) == studied.choices(number(board)) == best


def test_the_careful_teacher_wins_or_else_blocks():
    careful = Teacher(GAME, "careful")
    for board in boards(3) | boards(5):
        wins, blocks = ([at for at in free(board) if has_won(put(board, at, s), s)] for s in "OX")
        assert list(careful.choices(number(board))) == (wins or blocks)


@pytest.mark.parametrize(
    ("moves", "outcome", "beads"),
    [
        ([0, 3, 1, 4, 2], WIN, 9),
        ([0, 3, 1, 4, 8, 5], LOSS, -3),
        ([0, 1, 2, 4, 3, 5, 7, 6, 8], DRAW, 4),
    ],
)
def test_a_win_adds_three_a_draw_one_and_a_loss_takes_the_bead(moves, outcome, beads):
    brain, match = Brain(GAME), Match(GAME, FIRST)
    match.replay(moves)
    brain.learn(match)
    assert (match.outcome, sum(brain.beads) - 1917) == (outcome, beads)


def test_an_empty_box_resigns_and_an_empty_first_box_is_never_topped_up():
    teacher, randbelow, resigned = Teacher(GAME, "perfect"), seeded(0), 0
    while True:
        brain, history = Brain(GAME), History(GAME)
        while history.generation < 300 and not brain.is_dead():
            match = teacher.play(brain, randbelow)
            history.learn(brain, match)
            if GAME.result(match.position) is None:
                resigned += 1
                assert match.outcome == history.match(history.generation).outcome == LOSS
                assert not any(brain.counts(GAME.box(match.position)[0]))
        if brain.is_dead():
            break
    match = teacher.play(brain, randbelow)
    brain.learn(match)
    assert resigned
    assert (match.moves, match.outcome, brain.is_dead()) == ([], LOSS, True)


@pytest.mark.parametrize(
    ("name", "reference", "within"), [("random", 0.13, 0.025), ("careful", 0.04, 0.015)]
)
def test_losses_in_games_901_to_1000(name, reference, within):
    teacher, randbelow, rates = Teacher(GAME, name), seeded(name), []
    for _ in range(30):
        brain, lost = Brain(GAME), []
        for _ in range(1000):
            match = teacher.play(brain, randbelow)
            brain.learn(match)
            lost.append(match.outcome == LOSS)
        if not brain.is_dead():
            rates.append(mean(lost[900:]))
    assert mean(rates) == pytest.approx(reference, abs=within)
