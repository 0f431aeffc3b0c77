"""Training one brain with the engine, and taking its measurements. Workers run only this."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import cycle
from typing import TYPE_CHECKING

from host_sim.chance import seeded
from host_sim.games.profile import Profile
from host_sim.games.registry import PROFILES
from matchbox.engine.brain import Brain
from matchbox.engine.game import Rules
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import tint
from matchbox.engine.track import MASTERED

if TYPE_CHECKING:
    from matchbox.engine.protocol import Game

_MOST_POINTS = 250  # on a curve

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

    @property
    def profile(self) -> Profile:
        return PROFILES[self.kind]

    @property
    def game(self) -> Game:
        return game_of(self.kind, self.size)

    @property
    def teacher(self) -> str:
        return self.lessons[0][0]

    @property
    def rules(self) -> Rules:
        loss, draw, win = self.rewards
        return Rules(self.beads, win, draw, loss, self.game.rules.refill)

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
    """What one brain did. The lists have an entry for each of the condition's points."""

    outcomes: bytearray
    strengths: list[float]  # if the game has a strength
    tints: list[bytes]  # box after box: the leading colour, then how strongly it shows
    mastered_at: int | None = None
    died_at: int | None = None  # the generation that emptied the first box


def train(condition: Condition, numbers: range) -> list[Run]:
    """Train these of the condition's brains. A brain's luck depends on nothing but its name."""
    name = f"{condition.seed}/{condition.game.name}/{condition.teacher}"
    return [_train_one(condition, f"{name}/{number}") for number in numbers]


def _train_one(condition: Condition, seed: str) -> Run:
    brain, randbelow = Brain(condition.game, condition.rules), seeded(seed)
    kind, size, points = condition.kind, condition.size, set(condition.points)
    lessons = cycle((_teacher(kind, size, name), seat) for name, seat in condition.lessons)
    profile, run = condition.profile, Run(bytearray(), [], [])
    can_die, has_strength = profile.can_die, profile.has_strength
    for generation in range(1, condition.games + 1):
        teacher, seat = next(lessons)
        match = teacher.play(brain, randbelow, seat)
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
            boxes = range(brain.game.boxes)
            run.tints.append(bytes(n for box in boxes for n in tint(brain.counts(box))))
    return run


@cache
def game_of(kind: str, size: int) -> Game:
    game = PROFILES[kind].kind.game(size)
    # A Pico has no room to remember these answers; a computer does, and plays half as fast again.
    game.box = cache(game.box)  # type: ignore[method-assign]
    game.moves = cache(game.moves)  # type: ignore[method-assign]
    return game


@lru_cache(maxsize=8)
def _teacher(kind: str, size: int, name: str) -> Teacher:
    teacher = Teacher(game_of(kind, size), name)
    teacher.choices = cache(teacher.choices)
    return teacher
