"""Automatic opponents, for training without a person."""

from __future__ import annotations

from matchbox.engine.match import SELF, Match
from matchbox.engine.nim import Nim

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
        if name in (SELF, "random"):
            return
        if isinstance(game, Nim):
            from matchbox.engine.nim_strategy import NimStrategy

            self.choices = getattr(NimStrategy(), name)
        else:
            from matchbox.engine.noughts_strategy import NoughtsStrategy

            strategy = NoughtsStrategy(game)
            self.choices = getattr(strategy, name)
            if name == "perfect":
                self.homework = strategy.study()

    def play(self, brain: Brain, randbelow: RandBelow, seat: int | None = None) -> Match:
        """One whole game against the brain, which has yet to learn from it."""
        match = Match(self.game, self.game.usual_seat if seat is None else seat, self.name)
        match.play_on(brain, self.choices, randbelow, self.game.longest)
        return match
