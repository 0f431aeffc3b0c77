"""Whether a difference is more than luck: the sign test.

Brain 1 of a side races brain 1 of another, brain 2 races brain 2, and so on. If the change makes
no difference, each race is the toss of a coin, so the chance of any score is known exactly. That
holds however few brains master the game, and whether or not the two in a race share their luck.
"""

import math
from dataclasses import dataclass
from itertools import combinations

from host_sim.science.experiment.comparison import Comparison, Side

FLUKES = 1 / 20  # the most often that sides with the same rules may be told apart


@dataclass(frozen=True)
class Contest:
    """The races between two sides, which are named by their letters. Dead heats are left out."""

    leader: str
    other: str
    won: int
    lost: int
    needed: int  # wins, to be more than luck

    @property
    def clear(self) -> bool:
        return self.won >= self.needed


def contests(comparison: Comparison) -> list[Contest]:
    """Every pair of sides. Each pair is one more chance of a fluke, so they share FLUKES out."""
    pairs = list(combinations(comparison.lettered.items(), 2))
    found = []
    for (leader, one), (other, two) in pairs:
        won, lost = _races_won(one, two), _races_won(two, one)
        if lost > won:
            leader, other, won, lost = other, leader, lost, won
        needed = wins_needed(won + lost, FLUKES / len(pairs))
        found.append(Contest(leader, other, won, lost, needed))
    return found


def winner(found: list[Contest]) -> str | None:
    """The side that clearly beat every other, if there is one."""
    for letter in {contest.leader for contest in found}:
        own = [contest for contest in found if letter in (contest.leader, contest.other)]
        if all(contest.clear and contest.leader == letter for contest in own):
            return letter
    return None


def wins_needed(tosses: int, flukes: float) -> int:
    """The lowest score that a fair coin reaches, in heads or in tails, no more often than that."""
    needed, chance = tosses + 1, 0.0
    while (chance := chance + 2 * _chance_of_heads(needed - 1, tosses)) <= flukes:
        needed -= 1
    return needed


def _chance_of_heads(heads: int, tosses: int) -> float:
    """By logarithms, as the number of ways soon has thousands of digits."""
    ways = math.lgamma(tosses + 1) - math.lgamma(heads + 1) - math.lgamma(tosses - heads + 1)
    return math.exp(ways - tosses * math.log(2))


def _races_won(side: Side, other: Side) -> int:
    races = zip(side.scores, other.scores, strict=True)
    return sum(ours.rank() < theirs.rank() for ours, theirs in races)
