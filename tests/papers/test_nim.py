"""The Nim kit, read back from its pages and held against the engine."""

import re

import pytest

from host_sim.chips.chance import seeded
from host_sim.drawing.style import Style
from host_sim.games.nim.kit import USUAL_PILE
from host_sim.games.nim.kit_pages import nim_kit
from host_sim.games.nim.profile import BEADS
from host_sim.language import ENGLISH
from matchbox.engine.brain import Brain
from matchbox.engine.game import WIN
from matchbox.engine.nim import Nim
from matchbox.engine.teacher import Teacher
from tests.papers.reader import Dot, nim_labels, read


def kit(pile):
    return read(nim_kit(Brain(Nim(pile)), Style()))


@pytest.mark.parametrize(
    ("pile", "starter", "unused"),
    [(2, "The brain goes", None), (9, "You go", 9), (42, "The brain goes", 41)],
)
def test_labels_bean_counts_and_rules_suit_the_pile(pile, starter, unused):
    pages = kit(pile)
    cups = nim_labels(pages)
    assert list(cups) == [cup for cup in range(2, pile + 1) if cup != unused]
    assert (f"cup {unused}," in pages[0].text) == bool(unused)
    for left, dots in cups.items():
        legal = BEADS[:left]
        assert dots == {n: Dot(bead.mark(ENGLISH), 2, bead.rgb) for n, bead in enumerate(legal, 1)}
    for take, bead in enumerate(BEADS, 1):
        needed = sum(dots[take].count for dots in cups.values() if take in dots)
        assert pages[0].row(bead.name)[1] == str(needed)
    assert f"Lay out {pile} counters" in pages[0].text
    assert f"{starter} first" in pages[0].text


def test_cups_filled_and_paid_by_the_paper_learn_exactly_as_the_engine_does():
    pages, game = kit(USUAL_PILE), Nim(USUAL_PILE)
    cups = {n: {t: dot.count for t, dot in dots.items()} for n, dots in nim_labels(pages).items()}
    prize = int(re.search(r"won goes back in add (\d)", pages[0].text)[1])
    assert "lost is taken away" in pages[0].text
    assert "empty, give it one bean of each colour on its label" in pages[0].text
    brain, teacher, randbelow, refills = Brain(game), Teacher(game, "perfect"), seeded(2), 0
    for _ in range(40):
        match = teacher.play(brain, randbelow)
        left = USUAL_PILE
        for turn, take in enumerate(match.moves):
            if turn % 2 == 0 and left in cups:
                cups[left][take] += prize if match.outcome == WIN else -1
                if not any(cups[left].values()):
                    cups[left] = dict.fromkeys(cups[left], 1)
                    refills += 1
            left -= take
        brain.learn(match)
    assert refills
    for left, cup in cups.items():
        assert [cup.get(take, 0) for take in (1, 2, 3)] == list(brain.counts(game.box(left)[0]))
