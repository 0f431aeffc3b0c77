"""Runs under either Python: trains every game against every teacher from fixed random numbers."""

from binascii import crc32

from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.registry import NAMES, game_named
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.tint import tint

state = 1


def randbelow(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


for name in NAMES:
    game = game_named(name)
    for teacher in [Teacher(game, each) for each in game.teachers]:
        brain, history = Brain(game), History(game)
        for _ in range(200):
            history.learn(brain, teacher.play(brain, randbelow))
        earlier = Timeline(history, brain).go_to(77)
        print(name, teacher.name, history.checksum(200).hex(), crc32(bytes(earlier.beads)))
        print(list(brain.beads), [tint(brain.counts(box)) for box in range(game.boxes)])
