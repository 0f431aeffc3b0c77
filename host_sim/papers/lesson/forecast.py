"""What a class can expect, found by letting simulated groups do the lesson."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from host_sim.chips.chance import seeded
from host_sim.papers.lesson.machine import GAMES_A_ROUND, ROUNDS, RULES
from matchbox.engine.brain import Brain
from matchbox.engine.game import WIN
from matchbox.engine.match import Match
from matchbox.engine.registry import kind_of
from matchbox.engine.rule_set import RuleSet

GROUPS = 1000
CLEAR_GAIN = 2  # more wins than in the first round
BAND = 0.9  # the share of classes that land inside it


class Forecast:
    """The players know the best move once the pile is down to `sight`, and guess until then."""

    def __init__(self, rules: RuleSet, sight: int) -> None:
        game, randbelow = rules.game(), seeded("lesson")
        strategy = kind_of(game).strategy(game)

        def choices(pile: int) -> Sequence[int]:
            return strategy.perfect(pile) if pile <= sight else ()

        def wins_a_game(brain: Brain) -> bool:
            match = Match(game, game.usual_seat)
            match.play_on(brain, choices, randbelow, game.longest)
            brain.learn(match)
            return match.outcome == WIN

        self._wins = [  # of each group, in each round
            [sum(wins_a_game(brain) for _ in range(GAMES_A_ROUND)) for _ in range(ROUNDS)]
            for brain in (Brain(game) for _ in range(GROUPS))
        ]

    def average(self, round_: int) -> float:
        """Wins in a round. The first round is 0."""
        return sum(wins[round_] for wins in self._wins) / GROUPS

    def improved(self, round_: int) -> float:
        """The share of groups whose machine does clearly better than in the first round."""
        return sum(wins[round_] - wins[0] >= CLEAR_GAIN for wins in self._wins) / GROUPS

    def band(self, round_: int, groups: int) -> tuple[float, float]:
        """The range in which the average of that many groups usually falls."""
        one_group = Counter(wins[round_] for wins in self._wins)
        chances = [1.0]  # of each total, as the groups are added one by one
        for _ in range(groups):
            before, chances = chances, [0.0] * (len(chances) + GAMES_A_ROUND)
            for total, chance in enumerate(before):
                for wins, count in one_group.items():
                    chances[total + wins] += chance * count / GROUPS
        at_most, tail = list(accumulate(chances)), (1 - BAND) / 2
        low, high = (sum(chance < edge for chance in at_most) for edge in (tail, 1 - tail))
        return low / groups, high / groups


def one_move(rules: RuleSet) -> int:
    """The sight of a player who notices only the chance to leave the last counter."""
    return rules.takes[-1] + 1


@cache
def expected() -> Forecast:
    return Forecast(RULES, one_move(RULES))
