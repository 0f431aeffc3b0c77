"""Training one brain with the engine, and taking its measurements. Workers run only this."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from host_sim.chance import seeded
from host_sim.games.profile import Profile
from host_sim.games.registry import PROFILES
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, LOSS, WIN, Rules
from matchbox.engine.history import History
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import tint
from matchbox.engine.track import MASTERED, recent

if TYPE_CHECKING:
    from collections.abc import Container

    from matchbox.engine.protocol import Game

RATES = {"win_rate": WIN, "draw_rate": DRAW, "loss_rate": LOSS}
_MOST_POINTS = 250  # on a curve
_STRENGTH_STEPS = 1000  # a band of strengths is known to one part in this many

Lesson = tuple[str, int]  # the teacher, and the brain's seat


@dataclass(frozen=True)
class Condition:
    """A batch of brains that differ only in their luck."""

    kind: str  # of game
    size: int  # its pile, or its number of boxes
    lessons: tuple[Lesson, ...]  # one for each generation, starting again when they run out
    brains: int
    games: int
    seed: int
    beads: tuple[int, ...]
    rewards: tuple[int, ...]  # by outcome, as in Rules
    tints: bool = False  # whether to note every box's tint along the way
    # Each of these four is the game's own unless it is given.
    takes: tuple[int, ...] = ()
    last_bead: str = ""
    blame: str = ""
    empty: str = ""
    repeat: int = 0  # how many earlier sides are just like it; each has luck of its own

    @staticmethod
    def usual(kind: str, size: int) -> Condition:
        """One brain, as a new gadget would train it."""
        game = game_of(kind, size)
        lessons, games = ((game.teachers[0], game.usual_seat),), PROFILES[kind].limit
        rules = game.rules
        return Condition(kind, size, lessons, 1, games, 1, tuple(rules.start), rules.rewards)

    @property
    def profile(self) -> Profile:
        return PROFILES[self.kind]

    @cached_property
    def rule_set(self) -> RuleSet | None:
        """Only a game with a pile has one."""
        if not self.profile.has_piles:
            return None
        loss, _, win = self.rewards
        given = {name: getattr(self, name) for name in ("takes", "last_bead", "blame", "empty")}
        rule_set = RuleSet(pile=self.size, beads=self.beads[0], win=win, loss=loss)
        return rule_set.but(**{name: value for name, value in given.items() if value})

    @property
    def game(self) -> Game:
        return game_of(self.kind, self.size, self.rule_set)

    @property
    def teacher(self) -> str:
        return self.lessons[0][0]

    @property
    def rules(self) -> Rules:
        own, (loss, draw, win) = self.game.rules, self.rewards
        if self.rule_set:
            return own
        refill = self.empty == "refill" if self.empty else own.refill
        return Rules(self.beads, win, draw, loss, refill, self.blame or own.blame)

    @cached_property
    def first_strength(self) -> float:
        """Of a brain that has not played, in a game that has a strength."""
        return self.profile.kind.strength(Brain(self.game, self.rules))

    @property
    def starts_mastered(self) -> bool:
        """Some rules leave a new brain hardly any way to lose."""
        return self.profile.has_strength and self.first_strength >= MASTERED

    @property
    def window(self) -> int:
        """How many of the latest games go into a rate."""
        return self.profile.window

    @property
    def effort(self) -> int:
        """The most moves that one brain can take, counting its setting up as 25 games."""
        return (self.games + 25) * self.game.longest

    @cached_property
    def points(self) -> list[int]:
        """The generations at which a brain is measured."""
        step = -(-self.games // _MOST_POINTS)
        usual = min(self.profile.limit, self.games)
        return sorted({*range(step, self.games, step), usual, self.games})


@dataclass
class Run:
    """What one brain did. The lists have an entry for each point at which it was measured."""

    outcomes: bytearray
    strengths: list[float]  # if the game has a strength
    tints: list[bytes]  # box after box: the leading colour, then how strongly it shows
    mastered_at: int | None = None
    died_at: int | None = None  # the generation that emptied the first box


class Trainee:
    """One of a condition's brains. Its luck depends on nothing but its name."""

    def __init__(self, condition: Condition, number: int, history: History | None = None) -> None:
        """`history` is an empty one of the condition's game, if its games are to be kept."""
        game = condition.game
        name = f"{condition.seed}/{game.name}/{condition.teacher}/{number}"
        self.brain, self.run = Brain(game, condition.rules), Run(bytearray(), [], [])
        self._condition, self._history = condition, history
        self._randbelow = seeded(name + "/again" * condition.repeat)
        self._teachers = {
            name: _teacher(condition.kind, condition.size, condition.rule_set, name)
            for name in dict(condition.lessons)
        }

    def play_to(self, last: int, points: Container[int] = ()) -> Trainee:
        """Carry on to generation `last`, noting its strength and tints at each of `points`."""
        condition, brain, run = self._condition, self.brain, self.run
        profile, lessons = condition.profile, condition.lessons
        can_die, has_strength = profile.can_die, profile.has_strength
        for generation in range(len(run.outcomes) + 1, last + 1):
            teacher, seat = lessons[(generation - 1) % len(lessons)]
            match = self._teachers[teacher].play(brain, self._randbelow, seat)
            if self._history:
                self._history.learn(brain, match)
            else:
                brain.learn(match)
            assert match.outcome is not None
            run.outcomes.append(match.outcome)
            if can_die and run.died_at is None and brain.is_dead():
                run.died_at = generation
            if has_strength and (run.mastered_at is None or generation in points):
                now = profile.kind.strength(brain)
                if run.mastered_at is None and now >= MASTERED:
                    run.mastered_at = generation
                if generation in points:
                    run.strengths.append(now)
            if condition.tints and generation in points:
                run.tints.append(_tints(brain))
        return self


def _tints(brain: Brain) -> bytes:
    """Gardner's lone beads count. Blaming every move keeps the first release's tints and files."""
    rules = brain.rules if brain.rules.blame == "last" else None
    return bytes(n for box in range(brain.game.boxes) for n in tint(brain.counts(box), rules))


def train(condition: Condition, numbers: range) -> list[Run]:
    """Train these of the condition's brains to the end."""
    points = set(condition.points)
    return [Trainee(condition, number).play_to(condition.games, points).run for number in numbers]


def latest_measures(condition: Condition, run: Run) -> dict[str, float]:
    """How a brain stands. A dead one goes on resigning, and each of those games is a loss."""
    measures = {}
    for name, outcome in RATES.items():
        count, games = recent(run.outcomes, outcome, condition.window)
        measures[name] = count / games
    if run.strengths:
        measures["strength"] = run.strengths[-1]
    return measures


def out_of(condition: Condition, measure: str, generation: int) -> int:
    """A measure's full marks, when it is counted in whole numbers."""
    return min(generation, condition.window) if measure in RATES else _STRENGTH_STEPS


@lru_cache(maxsize=256)
def game_of(kind: str, size: int, rule_set: RuleSet | None = None) -> Game:
    game = rule_set.game() if rule_set else PROFILES[kind].kind.game(size)
    # A Pico has no room to remember these answers; a computer does, and plays half as fast again.
    game.box = cache(game.box)  # type: ignore[method-assign]
    game.moves = cache(game.moves)  # type: ignore[method-assign]
    game.result = cache(game.result)  # type: ignore[method-assign]
    return game


@lru_cache(maxsize=8)
def _teacher(kind: str, size: int, rule_set: RuleSet | None, name: str) -> Teacher:
    teacher = Teacher(game_of(kind, size, rule_set), name)
    teacher.choices = cache(teacher.choices)
    return teacher
