"""Runs on a Pico for benchmarks/pico.py: games a second, with only the engine loaded."""

import random
import time

from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.registry import game_named
from matchbox.engine.teacher import Teacher

GAMES = 1000


def train(name: str) -> None:
    game = game_named(name)
    brain, history, teacher = Brain(game), History(game), Teacher(game)
    start = time.ticks_ms()
    while history.generation < GAMES:
        if brain.is_dead():  # resigning at once would flatter the figure
            brain = Brain(game)
        for _ in range(50):
            history.learn(brain, teacher.play(brain, random.randrange))
    print(name, GAMES * 1000 / time.ticks_diff(time.ticks_ms(), start))


train("nim-42")
train("menace-304")
