"""The Hexapawn kit, read as someone with a black-and-white printer would: by shapes and letters."""

from io import BytesIO

import pdfplumber
import pytest

from host_sim.games.hexapawn.kit import KIT
from host_sim.games.hexapawn.profile import BEADS
from host_sim.language import language
from matchbox.engine.hexapawn import Hexapawn, squares
from tests.papers.reader import Page

GAME = Hexapawn()


def one_page(options, index):
    with pdfplumber.open(BytesIO(KIT.pdf(options))) as document:
        assert len(document.pages) == 4
        return Page(document.pages[index])


def pictures(page, outline):
    """Each board on a label: its position, and each letter's move."""
    for board in outline.within(page.rects):
        cell, position, moves = board.width / 3, 1 << 18, {}

        def place(thing, board=board, cell=cell):
            return (thing.x - board.x) / cell + 1, (thing.y - board.y) / cell + 1

        for shape in board.within(page.curves):
            column, row = place(shape)
            if abs(column - round(column)) + abs(row - round(row)) < 0.05:  # a pawn
                position |= 1 << 3 * round(row) + round(column) + (9 if shape.fill else 0)
        for letter in board.within(page.letters):
            column, row = place(letter)
            start, aside = 3 * int(row) + round(column), round(3 * (column - round(column)))
            moves[letter.text] = start, start + 3 + aside
        yield position, moves


@pytest.mark.parametrize(("code", "ink_saver"), [("es", False), ("fr", True)])
def test_the_labels_show_all_37_boards_with_a_letter_on_each_arrow(code, ink_saver):
    page = one_page({"lang": code, "ink_saver": ink_saver, "paper": "letter"}, 2)
    marks, seen = [bead.mark(language(code)) for bead in BEADS], set()
    assert len(page.cut_outs()) == 19
    for box, outline in enumerate(page.cut_outs()):
        top = [each.text for each in outline.within(page.letters) if each.y < outline.y - 9]
        assert "".join(top).startswith(str(box + 1))
        assert [each for each in top if each.isupper()] == marks[: len(GAME.legal_colours(box))]
        for position, moves in pictures(page, outline):
            opened, meanings = GAME.box(position)
            assert (opened, moves) == (box, dict(zip(marks, map(squares, meanings), strict=False)))
            seen.add(position)
    assert len(seen) == 37
    assert not ink_saver or all(max(ink) - min(ink) < 0.04 for ink in page.inks)


def test_the_shopping_list_adds_up():
    page = one_page({}, 0)
    assert [page.row(bead.name)[-1] for bead in BEADS] == ["19", "17", "8", "3"]
    assert page.row("Total") == ["47"]
