"""A saved brain's history, played through again and measured at every generation."""

from dataclasses import dataclass, replace

from host_sim.games.registry import PROFILES
from host_sim.lab.training import Condition
from host_sim.language import ENGLISH, Language
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, LOSS, VISITOR, WIN
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.timeline import Timeline
from matchbox.engine.track import MASTERED, recent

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
        self.matches: list[Match] = []
        self.strengths: list[float] = []
        self.snapshots: dict[int, Brain] = {}
        self.died_at: int | None = None
        self.later: list[Match] = []  # people's games past its limit, which only the log has

        shown = {round(part * self.games) for part in _SNAPSHOTS}
        timeline = Timeline(history)
        for generation in range(self.games + 1):
            if generation:
                self.matches.append(timeline.forward())
            if generation in shown:
                self.snapshots[generation] = timeline.brain.copy()
            if profile.has_strength:
                self.strengths.append(profile.kind.strength(timeline.brain))
            if self.died_at is None and timeline.brain.has_given_up():
                self.died_at = generation
        self.brain = timeline.brain
        self.mastered_at = next((n for n, s in enumerate(self.strengths) if s >= MASTERED), None)

        # The lab's brains meet the same opponents, in the same order and the same seats.
        self.condition = Condition(
            kind=game.kind,
            size=game.size,
            lessons=tuple(
                (STAND_IN if match.opponent == VISITOR else match.opponent, match.seat)
                for match in self.matches
            ),
            brains=TYPICAL_BRAINS,
            games=self.games,
            seed=1,
            beads=tuple(game.rules.start),
            rewards=game.rules.rewards,
        )
        if profile.has_piles:
            own = RuleSet.of(game)
            self.condition = replace(
                self.condition,
                takes=own.takes,
                last_bead=own.last_bead,
                blame=own.blame,
                empty=own.empty,
            )

    def rates(self, outcome: int) -> list[float]:
        """After each game, the share of the latest games that ended this way."""
        ends = range(1, self.games + 1)
        counts = (recent(self.outcomes[:end], outcome, self.condition.window) for end in ends)
        return [count / games for count, games in counts]

    def against(self, opponent: str) -> list[Match]:
        return [match for match in self.matches if match.opponent == opponent]
