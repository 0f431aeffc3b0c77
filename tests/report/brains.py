"""Saved brains for the tests and for the picture in the docs."""

from host_sim.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.game import VISITOR
from matchbox.engine.history import History
from matchbox.engine.registry import game_named
from matchbox.engine.teacher import Teacher


def taught(name, *lessons, seed=0):
    """A history made by (opponent, games) pairs. A visitor is played by the random teacher."""
    game = game_named(name)
    history, brain, randbelow = History(game), Brain(game), seeded(seed)
    for opponent, games in lessons:
        teacher = Teacher(game, "random" if opponent == VISITOR else opponent)
        for _ in range(games):
            match = teacher.play(brain, randbelow)
            match.opponent = opponent
            history.learn(brain, match)
    return history


def a_day_at_the_fair():
    return [
        taught("nim-12", (VISITOR, 30), ("self", 100), (VISITOR, 25), ("self", 95)),
        taught("nim-21", (VISITOR, 12), ("self", 200), (VISITOR, 20)),
        taught("nim-42", ("self", 250)),
        taught("menace-304", (VISITOR, 15), ("careful", 400), (VISITOR, 15)),
    ]
