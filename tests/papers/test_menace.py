"""The MENACE kits, read back from their pages and held against the engine."""

import re
from collections import Counter
from functools import cache

import pytest

from host_sim.chips.chance import seeded
from host_sim.drawing.style import Paper, Style
from host_sim.games.menace.kit_pages import menace_kit
from host_sim.games.menace.marks import mark
from host_sim.games.menace.profile import BEADS
from host_sim.language import ENGLISH
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, FIRST, LOSS, WIN
from matchbox.engine.match import Match
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher
from tests.papers.reader import Dot, menace_labels, read

GAME = Noughts()
LETTERS = [bead.mark(ENGLISH) for bead in BEADS]


@cache
def kit(boxes):
    """The whole machine in colour on A4, or the lesson one as an ink saver on US Letter."""
    pages = read(menace_kit(boxes, Style() if boxes == 304 else Style(Paper.LETTER, True)))
    sheets = [menace_labels(page) for page in pages if re.search(r"Move \d: box", page.text)]
    return pages, sheets, [label for sheet in sheets for label in sheet]


def table(position):
    return "".join(mark(position, square) for square in range(9))


def marks(board):
    return "".join(" " if isinstance(square, Dot) else square for square in board)


def ways_to_hold(label):
    for board in (label.front, label.behind):
        for _ in range(4):
            yield board
            board = tuple(board[row * 3 + column] for column in range(3) for row in (2, 1, 0))


def matching(label, position):
    return [board for board in ways_to_hold(label) if marks(board) == table(position)]


def positions_with_a_choice():
    found, layer = [], {GAME.start}
    for turn in range(7):
        if turn % 2 == 0:
            found += layer
        layer = {GAME.play(position, move) for position in layer for move in GAME.moves(position)}
        layer = {position for position in layer if GAME.result(position) is None}
    return found


@pytest.mark.parametrize(("boxes", "by_move"), [(304, [1, 12, 108, 183]), (13, [1, 12])])
def test_every_label_shows_its_box_and_fits_a_matchbox(boxes, by_move):
    brain, labels = Brain(GAME), kit(boxes)[2]
    assert [label.number for label in labels] == list(range(1, boxes + 1))
    assert [label.move for label in labels] == [
        move for move, count in enumerate(by_move, 1) for _ in range(count)
    ]
    for box, label in enumerate(labels):
        assert marks(label.front) == table(GAME.label(box))
        assert 45 < label.outline.width < 52 and 30 < label.outline.height < 35
        for square in GAME.legal_colours(box):
            bead = BEADS[square]
            fill = bead.rgb if boxes == 304 else None
            assert label.front[square] == Dot(bead.mark(ENGLISH), brain.counts(box)[square], fill)


@pytest.mark.parametrize(("boxes", "total"), [(304, 1917), (13, 288)])
def test_the_shopping_list_adds_up_the_labels(boxes, total):
    pages, _, labels = kit(boxes)
    needed = Counter()
    for label in labels:
        needed.update({dot.letter: dot.count for dot in label.front if isinstance(dot, Dot)})
    assert needed.total() == total
    assert pages[0].row("Total")[0] == f"{total:,}"
    assert "If a colour runs out" in pages[0].text
    for bead in BEADS:
        letter, boxed, spare, to_get = pages[0].row(bead.name)
        assert (letter, int(boxed)) == (bead.mark(ENGLISH), needed[letter])
        assert int(to_get) == int(boxed) + int(spare) > int(boxed)


def test_turning_a_label_gives_the_engines_move_in_every_position():
    labels, positions = kit(304)[2], positions_with_a_choice()
    assert len(positions) == 2201
    for position in positions:
        box, squares = GAME.box(position)
        readings = [
            {dot.letter: square for square, dot in enumerate(board) if isinstance(dot, Dot)}
            for board in matching(labels[box], position)
        ]
        assert {LETTERS[c]: squares[c] for c in GAME.legal_colours(box)} in readings


def look_up(page, position):
    """Follow the finding chart with a finger, and return the box numbers that it gives."""
    board = table(position)
    if "X" not in board:
        return range(1, 2)
    corners = board[0] + board[2] + board[6] + board[8]
    heads = sorted((w for w in page.words if w.text == "corners"), key=lambda w: (round(w.y), w.x))
    head = heads[-9:][3 * (board.count("X") - 1) + " XO".index(board[4])]

    def nearest(text, fits):
        return min((w for w in page.words if w.text == text and fits(w)), key=lambda w: w.x + w.y)

    crosses, noughts = "X" * corners.count("X"), "O" * corners.count("O")
    nos = [w for w in page.words if w.text == "no"]

    def after_no(word):
        return any(abs(no.y - word.y) < 1 and 0 < word.x - no.x < 5 for no in nos)

    row = nearest(
        crosses or "X",
        lambda w: abs(w.x - head.x) < 5 and w.y > head.y and after_no(w) == (not crosses),
    )
    column = nearest(
        noughts or "O",
        lambda w: abs(w.y - head.y) < 1 and w.x > head.x and after_no(w) == (not noughts),
    )
    (cell,) = (w for w in page.words if abs(w.y - row.y) < 1 and abs(w.x - column.x) < 5)
    numbers = [int(number) for number in re.findall(r"\d+", cell.text)]
    return range(numbers[0], numbers[-1] + 1)


def test_the_finding_chart_leads_to_every_box():
    chart = kit(304)[0][2]
    groups = [look_up(chart, GAME.label(box)) for box in range(GAME.boxes)]
    assert all(box + 1 in group for box, group in enumerate(groups))
    assert f"never more than {max(map(len, groups))}." in chart.text


def printed_payouts(page):
    """The change in a box for each result, as the instructions give it."""
    won, drew = (
        int(re.search(rf"{w} goes back in add (\d)", page.text)[1]) for w in ("won", "drew")
    )
    assert "lost or resigned is taken away none" in page.text
    return {WIN: won, DRAW: drew, LOSS: -1}


@pytest.mark.parametrize("boxes", [304, 13])
def test_a_machine_built_from_the_paper_learns_exactly_as_the_engine_does(boxes):
    pages, _, labels = kit(boxes)
    game, payouts = Noughts(max(label.move for label in labels)), printed_payouts(pages[1])
    brain, teacher, randbelow = Brain(game), Teacher(game), seeded(5)
    filled = [{d.letter: d.count for d in label.front if isinstance(d, Dot)} for label in labels]
    outcomes = set()
    for _ in range(60):
        match, lids = Match(game, FIRST, teacher.name), []
        while match.outcome is None:
            position = match.position
            found = []
            if match.brains_turn() and len(match.moves) < 8:
                near = look_up(pages[2], position) if boxes == 304 else range(1, 14)
                found = [number for number in near if matching(labels[number - 1], position)]
            match.play_on(brain, teacher.choices, randbelow, 1)
            if match.position == position:  # it resigned
                assert not any(filled[found[0] - 1].values())
            elif found:
                (number,) = found
                letter = LETTERS[match.drawn[-1] % 9]  # the bead that the engine drew
                assert filled[number - 1][letter] > 0
                boards = matching(labels[number - 1], position)
                assert letter in [board[match.moves[-1]].letter for board in boards]
                lids.append((number, letter))
        for number, letter in lids:
            filled[number - 1][letter] += payouts[match.outcome]
        brain.learn(match)
        outcomes.add(match.outcome)
    assert outcomes == {WIN, DRAW, LOSS}
    assert [[box.get(letter, 0) for letter in LETTERS] for box in filled] == [
        list(brain.counts(box)) for box in range(boxes)
    ]


def test_later_moves_start_on_their_own_sheets():
    moves = [{label.move for label in sheet} for sheet in kit(304)[1]]
    assert moves == [{1, 2}] + [{3}] * 4 + [{4}] * 7


def test_the_lesson_labels_share_one_sheet_that_admits_the_simplification():
    pages, sheets, _ = kit(13)
    assert [len(sheet) for sheet in sheets] == [13]
    assert "This is a simplification" in pages[2].text
    assert [page.lines_of_text[0] for page in pages] == [
        "Build MENACE",
        "How to play MENACE",
        "Labels",
        "Tally sheet",
    ]
