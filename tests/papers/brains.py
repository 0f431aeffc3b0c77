"""Saved brains for the tests and for the picture in the docs."""

from host_sim.chips.chance import seeded
from matchbox.engine.brain import Brain
from matchbox.engine.game import VISITOR
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.registry import game_named
from matchbox.engine.teacher import Teacher
from matchbox.storage.visit_record import DEMO, KINDS, describe, seal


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


def played(game, seat, moves):
    match = Match(game, seat)
    for move in moves:
        match.play(move)
    return match


def logged(history, match, kind, visitor=1, group=0, generation=None, demo=False):
    """A record of the visitors' log, for a game against that history."""
    generation = history.generation if generation is None else generation
    number = KINDS.index(kind) + DEMO * demo
    return seal(
        0, describe(match, visitor, group, number, generation, history.checksum(generation))
    )
