"""A saved brain's history, played through again and measured at every generation."""

from dataclasses import dataclass

from host_sim.games.registry import PROFILES
from host_sim.language import ENGLISH, Language
from host_sim.science.condition import Condition
from host_sim.science.game_rules import GameRules
from host_sim.science.games_table import rates
from host_sim.science.past_generations import Past
from matchbox.engine.game import DRAW, LOSS, VISITOR, WIN
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.track import MASTERED

TYPICAL_BRAINS = 100
STAND_IN = "careful"  # the teacher that plays the visitors' games in the lab
_SNAPSHOTS = (0, 0.1, 0.25, 0.5, 1)  # of the way through; most changes come early


@dataclass(frozen=True)
class Score:
    """From the brain's side."""

    won: int
    drew: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drew + self.lost


def score(matches: list[Match]) -> Score:
    outcomes = [match.outcome for match in matches]
    return Score(outcomes.count(WIN), outcomes.count(DRAW), outcomes.count(LOSS))


class Story:
    """`strengths` starts at generation 0 if the game has any; `matches` starts at 1."""

    def __init__(
        self, history: History, title: str = "", abandoned: int = 0, language: Language = ENGLISH
    ) -> None:
        """`title` is a named brain's. `abandoned` counts the games that people left unfinished."""
        self.game = game = history.game
        self.profile = profile = PROFILES[game.kind]
        self.title, self.abandoned = title or profile.title(game.size), abandoned
        self.games, self.language = history.generation, language
        self.outcomes = history.outcomes()
        self.later: list[Match] = []  # people's games past its limit, which only the log has

        past = Past(history)
        self.matches, self.strengths = past.matches(), past.strengths()
        self.died_at = past.died_at()
        shown = (round(part * self.games) for part in _SNAPSHOTS)
        self.snapshots = {generation: past.at(generation).copy() for generation in shown}
        self.brain = self.snapshots[self.games]
        self.mastered_at = next((n for n, s in enumerate(self.strengths) if s >= MASTERED), None)

        # What is typical: the lab's brains meet the same opponents, in the same order and seats.
        lessons = tuple(
            (STAND_IN if match.opponent == VISITOR else match.opponent, match.seat)
            for match in self.matches
        )
        self.condition = Condition(GameRules.of(game), lessons, TYPICAL_BRAINS, self.games)

    def rates(self, outcome: int) -> list[float]:
        return rates(self.outcomes, outcome, self.profile.window)

    def against(self, opponent: str) -> list[Match]:
        return [match for match in self.matches if match.opponent == opponent]
