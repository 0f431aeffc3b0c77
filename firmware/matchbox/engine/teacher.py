"""Automatic opponents, for training without a person."""

from __future__ import annotations

from matchbox.engine.game import CAREFUL, PERFECT
from matchbox.engine.match import Match
from matchbox.engine.registry import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from matchbox.engine.brain import Brain
    from matchbox.engine.match import Choices
    from matchbox.engine.protocol import Game, RandBelow


class Teacher:
    """One of `game.teachers`; the first of them if no name is given.

    `homework` is thinking that the teacher can do ahead, in small steps. Running through it is
    optional: it only keeps the first games from stalling a slow machine.
    """

    def __init__(self, game: Game, name: str | None = None) -> None:
        self.game = game
        self.name = name = name or game.teachers[0]
        if name not in game.teachers:
            raise ValueError("the teacher must be one of " + ", ".join(game.teachers))
        self.homework: Iterable[None] = ()
        self.choices: Choices = game.moves  # empty where it has no idea
        if name == CAREFUL:
            self.choices = kind_of(game).strategy(game).careful
        elif name == PERFECT:
            strategy = kind_of(game).strategy(game)
            self.choices, self.homework = strategy.perfect, strategy.study()

    def play(self, brain: Brain, randbelow: RandBelow, seat: int | None = None) -> Match:
        """One whole game against the brain, which has yet to learn from it."""
        match = Match(self.game, self.game.usual_seat if seat is None else seat, self.name)
        match.play_on(brain, self.choices, randbelow, self.game.longest)
        return match
