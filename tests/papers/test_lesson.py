"""The lesson, done by simulated pupils who know nothing but what is printed. No engine is used."""

import random
import re
from collections import Counter
from statistics import fmean

import pytest

from host_sim.papers.kits.registry import KITS
from host_sim.papers.lesson.forecast import expected
from tests.papers.reader import read

GROUPS = 2000


@pytest.fixture(scope="module")
def papers():
    pages = read(KITS["lesson"].pdf({"groups": 2, "paper": "letter", "ink_saver": True}))
    names = ["plan", "ready", "key", "results", "cut_outs", "rules", "sheet"]
    assert len(pages) == 4 + 3 * 2
    assert all("Group 2" in page.text for page in pages[7:])
    return dict(zip(names, pages, strict=False))


def numbers(pattern, page):
    found = re.search(pattern.replace("#", r"([\d.]*\d)"), page.text)
    assert found, pattern
    return [float(each) if "." in each else int(each) for each in found.groups()]


def cups_in(page):
    """Each label's number, and the paper beads that are cut from under it."""
    cups = {}
    for piece in page.cut_outs():
        words = " ".join(word.text for word in piece.within(page.words))
        if "Cup" in words.split():
            biggest = max(piece.within(page.words), key=lambda word: word.height)
            cups[piece.x] = (int(biggest.text), [])
        elif bead := re.search(r"Take (\d)", words):
            cups[piece.x][1].append(int(bead[1]))
    return dict(cups.values())


class Group:
    def __init__(self, papers, luck):
        self.luck, self.thrown, self.opened = luck, [], set()
        self.cups = {cup: list(beads) for cup, beads in papers["cups"].items()}
        self.pile, *self.takes = papers["game"]

    def player(self, left):
        return left - 1 if left - 1 in self.takes else self.luck.choice(self.takes[:left])

    def play(self, player=None, draw=None):
        """Whether the machine won."""
        left, in_front = self.pile, []
        while True:
            if left > 1:
                self.opened.add(left)
                in_front.append((left, (draw or self.luck.choice)(self.cups[left])))
            left -= in_front[-1][1] if left > 1 else 1
            if not left:
                cup, bead = in_front[-1]
                self.cups[cup].remove(bead)
                self.thrown.append((cup, bead))
                return False
            left -= (player or self.player)(left)
            if not left:
                return True


@pytest.fixture(scope="module")
def printed(papers):
    """Group does as these sentences say. If one changes, so must it."""
    for sentence in (
        "Whoever takes the last one loses. The machine always goes first.",
        "Draw one bead without looking, and take as many counters as it says.",
        "If only one counter is left, the machine needs no cup. It takes it, and loses.",
        "If the machine won, put every bead back in its own cup.",
        "If the machine lost, throw away the last bead that it drew. Put any other bead back",
    ):
        assert sentence in papers["rules"].text
    game = numbers("each of the # circles. Take turns to remove #, # or #", papers["rules"])
    return {"cups": cups_in(papers["cut_outs"]), "game": game}


@pytest.fixture(scope="module")
def groups(papers, printed):
    (games,), luck = numbers("A round is # games", papers["sheet"]), random.Random(1)
    rounds = len(set(re.findall(r"Round \d", papers["sheet"].text)))
    done = [Group(printed, luck) for _ in range(GROUPS)]
    for group in done:
        group.wins = [sum(group.play() for _ in range(games)) for _ in range(rounds)]
        group.losses = games * rounds - sum(group.wins)
    return done


def test_the_practice_game_ends_as_the_key_says(papers, printed):
    asked = "bead # from cup #, and you take #. Then it draws bead # from cup #, and you take #"
    bead, cup, reply, next_bead, next_cup, next_reply = numbers(asked, papers["rules"])
    beads, replies, group = [next_bead, bead], [next_reply, reply], Group(printed, None)
    assert not group.play(lambda _: replies.pop(), lambda _: beads.pop())
    assert group.opened == {cup, next_cup}
    said = "The machine loses.*? Bead # from cup # is thrown away. Bead # goes back in cup #"
    gone, home, kept, other = numbers(said, papers["key"])
    assert group.thrown == [(home, gone)]
    assert kept in group.cups[other]


def test_the_wins_are_those_in_the_key_and_four_groups_in_five_see_them_rise(papers, groups):
    averages = [fmean(wins) for wins in zip(*(group.wins for group in groups), strict=True)]
    assert numbers("rounds are # · # · # · #", papers["key"]) == pytest.approx(averages, abs=0.13)
    assert numbers("out of 5 # # # #", papers["ready"]) == pytest.approx(averages, abs=0.13)
    (gain,) = numbers("at least # more wins", papers["ready"])
    shares = [100 * fmean(g.wins[n] - g.wins[0] >= gain for g in groups) for n in (1, 2, 3)]
    assert numbers("improvement #% #% #%", papers["ready"]) == pytest.approx(shares, abs=4)
    assert min(shares[1:]) >= 80


def test_the_beads_that_go_and_stay_are_those_in_the_key(papers, printed, groups):
    beads = {(cup, bead) for cup, held in printed["cups"].items() for bead in held}
    safe = {(int(c), int(b)) for b, c in re.findall(r"bead (\d) in cup (\d)", papers["key"].text)}
    assert beads - {bead for group in groups for bead in group.thrown} == safe
    assert [cup - bead for cup, bead in sorted(safe, reverse=True)] == [5, 1, 1, 1]
    assert "The first leaves 5 counters, and the others leave 1" in papers["key"].text
    assert all(group.losses == len(group.thrown) for group in groups)
    worst = max(group.losses for group in groups)
    said = numbers("At most # games. It has # beads, and # of", papers["key"])
    assert said == [worst, len(beads), len(safe)]


def test_every_cup_is_opened_and_going_first_finds_a_pile_with_none(papers, printed, groups):
    assert {cup for group in groups for cup in group.opened} == set(printed["cups"])
    (take,) = numbers("go first yourself and take #", papers["sheet"])
    assert numbers("there is no cup #", papers["key"]) == [printed["game"][0] - take]
    assert printed["game"][0] - take not in printed["cups"]


@pytest.mark.parametrize("habit", [1, 2, 3])
def test_it_learns_just_as_well_from_a_player_who_always_answers_5_alike(printed, habit):
    luck, improved = random.Random(2), 0
    for group in (Group(printed, luck) for _ in range(300)):
        wins = [
            group.play(lambda left: habit if left == 5 else max(left - 1, 1)) for _ in range(20)
        ]
        improved += sum(wins[15:]) - sum(wins[:5]) >= 2
    assert improved >= 0.8 * 300


def test_nine_classes_in_ten_land_in_the_band(groups):
    classes = [groups[first : first + 7] for first in range(0, GROUPS - 7, 7)]
    for round_ in range(4):
        low, high = expected().band(round_, 7)
        inside = fmean(low <= sum(g.wins[round_] for g in each) / 7 <= high for each in classes)
        assert 0.87 <= inside <= 0.98


def test_the_plan_fills_fifty_minutes(papers):
    times = [
        int(n) for span in re.findall(r"(\d+) to (\d+) min", papers["plan"].text) for n in span
    ]
    assert (times[0], times[-1]) == (0, 50)
    assert times[1:-1:2] == times[2::2]


def test_the_shopping_list_fills_every_groups_cups(papers, printed):
    takes = Counter(bead for beads in printed["cups"].values() for bead in beads)
    needs = {"see through": len(printed["cups"]), "or buttons": printed["game"][0]}
    for thing, each in (needs | {"red": takes[1], "blue": takes[2], "green": takes[3]}).items():
        assert numbers(f"{thing} # #", papers["ready"]) == [each, 2 * each]
