"""The Lesson view with no browser: actions go in, and its words come out."""

import html
import json
import re
from pathlib import Path

import pytest

from host_sim.page.exchange import Exchange
from host_sim.page.features.lesson.results import FILE
from host_sim.page.session import Session
from host_sim.saves.store import Store

SAMPLE = Path(__file__).parents[1] / "formats" / "class-1.json"


class Teacher:
    def __init__(self, store=None, screen="results"):
        self.store = store or Store()
        self.exchange = Exchange(Session.of(self.store, 1))
        self.do("turn", to=screen) if screen else self.do("show")

    @property
    def lesson(self):
        return self.exchange.session.features["lesson"].panel

    @property
    def groups(self):
        return self.lesson.results.groups

    def do(self, step, **arguments):
        self.exchange.receive(json.dumps({"action": {"do": "lesson", "step": step} | arguments}))
        self.exchange.tick(0)

    def type(self, round_, column):
        for group, typed in enumerate(column):
            self.do("enter", group=group, round=round_, value=typed)

    @property
    def words(self):
        part = self.exchange.parts["lesson"]
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", part)).split())


def test_the_demonstration_throws_away_the_bead_that_it_names_and_leaves_the_gadget_alone():
    teacher = Teacher(screen="machine")
    demonstration, named, steps = teacher.lesson.demonstration, [], set()
    while len(demonstration.wins) < 25:
        steps.add(demonstration.step)
        if lost := re.search(r"last bead was bead (\d), from cup (\d)", teacher.words):
            named.append((int(lost[2]), int(lost[1])))
            assert demonstration.cups()[int(lost[2])].in_front == int(lost[1])
        if demonstration.takes:
            teacher.do("go_on")  # which does nothing on the class's turn
            left = demonstration.pile
            teacher.do(
                "take",
                counters=left - 1 if 1 < left < 5 else len(demonstration.wins) % min(left, 3) + 1,
            )
        else:
            teacher.do("go_on")
    assert steps == {"draw", "drawn", "class", "forced", "over", "learned"}
    cups = demonstration.cups()
    assert sorted(named) == sorted((n, bead) for n, cup in cups.items() for bead in cup.thrown_away)
    assert f"machine {25 - len(named)}, opponents {len(named)}" in teacher.words
    assert all(demonstration.wins[-5:])
    assert teacher.exchange.parts["state"]["generation"] == 0
    teacher.do("refill")
    assert "Thrown away" not in teacher.words
    teacher.do("practise")
    assert re.search(r"won (\d)\. Next game Games won: machine \1", teacher.words)


def test_typed_results_make_a_curve_and_outlive_the_page():
    teacher = Teacher()
    teacher.type(0, "1202131")
    teacher.type(1, ["3", " 3", "\N{FULLWIDTH DIGIT FOUR}", "2"])
    assert re.search(r"Average 1\.4 3\.0 Expected 0\.9.1\.9 ", teacher.words)
    assert "by 2 wins or more: 2 of 4." in teacher.words
    assert "the band." not in teacher.words
    teacher.type(2, "0110")
    assert "Below the band" in teacher.words
    assert Teacher(teacher.store).words == teacher.words
    teacher.do("clear", sure=True)  # which it has not asked yet
    assert "Average 1.4" in teacher.words
    teacher.do("clear", sure=True)
    assert "Average Expected" in Teacher(teacher.store).words


@pytest.mark.parametrize("typed", ["6", "-1", "2.5", "x", "<b>", "9" * 3000])
def test_what_is_not_a_result_is_marked_and_not_counted(typed):
    teacher = Teacher()
    teacher.type(0, ["4", typed])
    assert "Average 4.0" in teacher.words
    assert "whole number from 0 to 5" in teacher.words
    teacher.type(0, ["4", ""])
    assert "whole number" not in teacher.words


def test_groups_come_and_go_but_never_with_results_in_them():
    teacher = Teacher()
    teacher.type(3, "555")
    for step, count in (("add_group", 12), ("remove_group", 3)):
        for _ in range(13):
            teacher.do(step)
        assert len(teacher.lesson.results.groups) == count
    before = teacher.words
    for group, round_ in ((3, 0), (-1, 0), (0, 4), ("0", 0)):
        teacher.do("enter", group=group, round=round_, value="1")
    assert teacher.words == before


def test_a_bad_entry_erases_nothing_even_if_it_began_well():
    teacher = Teacher()
    teacher.type(0, "3")
    teacher.do("enter", group=0, round=0, value="1")
    teacher.do("enter", group=0, round=0, value="12", goes_on=True)
    assert teacher.groups[0][0] == 3
    again = Teacher(teacher.store)
    assert (again.groups[0][0], again.lesson.results.mistyped) == (3, {(0, 0): "12"})


@pytest.mark.parametrize(
    "pasted",
    [
        "1\t3\n2\t4",
        "1\t3\r\n2\t4\r\n",
        "1;3\r2;4",
        "1,3\n2,4",
        "1 3\n2  4",
        '"1.0"\t3,00\n 2 \t04',
        "Round 1\tRound 2\n1\t3\n2\t4",
        "\tRound 1\tRound 2\nGroup 1\t1\t3\nGroup 2\t2\t4",
        "Group\tRound 1\tRound 2\n1\t1\t3\n2\t2\t4",
        "Équipe;Manche 1;Manche 2\nRenards;1;3\nHiboux;2;4",
        "Foxes\t1\t3\t\t\nOwls\t2\t4\t\t",
        "Group\tR1\tR2\tR3\tR4\n1\t1\t3\t\t\n2\t2\t4\t\t",
    ],
)
def test_a_pasted_block_is_filled_in(pasted):
    teacher = Teacher()
    teacher.do("paste", group=0, round=0, value=pasted)
    assert teacher.groups[:3] == [[1, 3, None, None], [2, 4, None, None], [None] * 4]
    assert not teacher.lesson.results.mistyped


@pytest.mark.parametrize(
    ("pasted", "cells"),
    [
        ("absent\n3\n4", {(1, 0): 3, (2, 0): 4}),
        ("n/a\t2", {(0, 1): 2}),
        ("ill\till\n1", {(1, 0): 1}),
    ],
)
def test_a_word_among_pasted_results_keeps_its_place(pasted, cells):
    teacher = Teacher()
    teacher.do("paste", group=0, round=0, value=pasted)
    found = {(g, r): wins for g, row in enumerate(teacher.groups) for r, wins in enumerate(row)}
    assert {cell: wins for cell, wins in found.items() if wins is not None} == cells
    assert (0, 0) in teacher.lesson.results.mistyped


def test_a_paste_that_replaces_nothing_takes_no_room_in_undo():
    teacher = Teacher()
    teacher.type(0, "3")
    teacher.do("paste", group=0, round=0, value="x")
    assert (teacher.groups[0][0], teacher.exchange.session.undo.losses()) == (3, {})


def test_a_paste_adds_groups_says_when_it_cannot_fit_and_can_be_undone():
    teacher = Teacher()
    teacher.do("paste", group=0, round=3, value="2,0\n" * 12)
    before = [[None, None, None, 2]] * 12
    assert teacher.groups == before
    for group, round_, pasted in ((1, 0, "1\n" * 12), (0, 3, "1\t1")):
        teacher.do("paste", group=group, round=round_, value=pasted)
        assert "nothing was pasted" in teacher.words and teacher.groups == before
    teacher.do("paste", group=0, round=3, value="5\nx")
    assert [group[3] for group in teacher.groups[:2]] == [5, 2]
    teacher.exchange.session.tick(0, [{"do": "bring_back", "number": 1}])
    assert teacher.groups == before


def test_a_demonstration_carries_on_after_a_restart():
    teacher = Teacher(screen="machine")
    for step in ("practise", "go_on", "go_on", "go_on"):
        teacher.do(step)
    again = Teacher(teacher.store, screen=None)
    assert "The class's turn" in again.words and again.words == teacher.words


def test_the_first_format_opens():
    store = Store({f"experiments/{FILE}": SAMPLE.read_bytes()})
    assert "Average 1.0 3.0 4.5 5.0" in Teacher(store).words


@pytest.mark.parametrize(
    "kept",
    [b"", b"\xff", b"[" * 4000, b'{"format": 2, "groups": [[1, 1, 1, 1]]}']
    + [b'{"format": 1, "groups": [%s]}' % row for row in (b"", b"[1]", b'[9, "1", true, 1.0]')],
)
def test_a_file_that_cannot_be_read_is_left_alone_until_it_is_cleared(kept):
    teacher = Teacher(Store({f"experiments/{FILE}": kept}))
    teacher.type(0, "2")
    assert "Press Clear to start again" in teacher.words
    assert (teacher.store.work[FILE], teacher.groups[0][0]) == (kept, None)
    teacher.do("clear")
    teacher.do("clear", sure=True)
    teacher.type(0, "3")
    assert "Average 3.0" in Teacher(teacher.store).words
    teacher.exchange.session.tick(0, [{"do": "bring_back", "number": 1}])
    assert teacher.store.work[FILE] == kept


def test_the_fair_lock_keeps_visitors_from_changing_the_results():
    teacher = Teacher()
    teacher.type(0, "2")
    teacher.exchange.session.tick(0, [{"do": "hold", "button": b, "down": True} for b in (0, 2)])
    for _ in range(40):
        teacher.exchange.tick(100)
    teacher.type(0, "5")
    assert "Average 2.0" in teacher.words
