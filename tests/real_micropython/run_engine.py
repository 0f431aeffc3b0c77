"""Runs under either Python: trains every game against every teacher from fixed random numbers."""

from binascii import crc32

from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.registry import NAMES, game_named
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.tint import tint

state = 1


def randbelow(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


OWN = (
    RuleSet(pile=42, takes=(1, 3, 4), last_bead="wins", beads=3, loss=-10),
    RuleSet(pile=9, takes=(1, 2), **GARDNER),
)

for game in [game_named(name) for name in NAMES] + [each.game() for each in OWN]:
    for teacher in [Teacher(game, each) for each in game.teachers]:
        brain, history = Brain(game), History(game)
        for _ in range(200):
            history.learn(brain, teacher.play(brain, randbelow))
        earlier = Timeline(history, brain).go_to(77)
        print(game.name, teacher.name, history.checksum(200).hex(), crc32(bytes(earlier.beads)))
        print(list(brain.beads), [tint(brain.counts(box)) for box in range(game.boxes)])
