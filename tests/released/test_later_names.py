"""The names that became public after the first release, used as the manual describes them."""

from random import Random

import pytest

from host_sim import readout
from host_sim.chips.strip import LightsPart
from host_sim.simulator import Simulator
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.engine import hexapawn_strategy, nim_strategy
from matchbox.engine.brain import Brain
from matchbox.engine.game import Rules
from matchbox.engine.hexapawn import Hexapawn
from matchbox.engine.history import History
from matchbox.engine.nim import Nim
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.tint import tint


def taught(brain, games, history=None):
    teacher, randbelow = Teacher(brain.game, "perfect"), Random(1).randrange
    for _ in range(games):
        match = teacher.play(brain, randbelow)
        history.learn(brain, match) if history else brain.learn(match)
    return brain


def test_hexapawn():
    game = Hexapawn()
    assert sorted(divmod(move, 9) for move in game.moves(game.start)) == [(6, 3), (7, 4), (8, 5)]
    history = History(game)
    assert hexapawn_strategy.strength(taught(Brain(game), 200, history)) == 1
    assert hexapawn_strategy.strength(Timeline(history).go_to(0)) < 0.5


def test_a_rule_set():
    usual = RuleSet(pile=8)
    game = usual.but(takes=(1, 3, 4), last_bead="wins").game()
    assert (game.start, list(game.moves(8))) == (8, [1, 3, 4])
    assert list(usual.game().moves(8)) == [1, 2, 3]
    assert nim_strategy.strength(taught(Brain(usual.but(**GARDNER).game()), 40)) == 1
    with pytest.raises(ValueError, match="takes"):
        usual.but(takes=(2, 3)).game()


def test_blaming_the_last_bead_and_the_tint_of_a_box_that_gets_no_prizes():
    game = Nim(8)
    brain = taught(Brain(game, Rules((1,), 0, 0, -1, False, blame="last")), 40)
    box, takes = game.box(8)
    assert dict(zip(takes, brain.counts(box), strict=True)) == {1: 0, 2: 0, 3: 1}
    assert tint(brain.counts(box), brain.rules) == (2, 32)
    assert tint(brain.counts(box))[1] == 0


def test_the_buttons_and_other_lights():
    assert (RED, BLUE, GREEN, WHITE) == (0, 1, 2, 3)
    gadget = Simulator(lights=LightsPart(64, "grb", "topright", in_columns=False, zigzag=True))
    gadget.run(500)
    assert readout.letters(gadget.strip.pixels[:16]) == "Pooooooooooo...."
    assert readout.letters(gadget.strip.seen[:16]) == "oooooooPoooo...."


def test_until_gives_up():
    with pytest.raises(TimeoutError):
        Simulator(oled=False).until(lambda: False)
