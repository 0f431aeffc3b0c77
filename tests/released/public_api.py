"""A student's script that uses every public name, and nothing private.

public_api.txt is what it printed under the first release.
"""

from random import Random

from host_sim import readout
from host_sim.chips.flash import FlashChip
from host_sim.simulator import Simulator
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, FIRST, LOSS, SECOND, WIN, Rules
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.nim import Nim
from matchbox.engine.nim_strategy import strength
from matchbox.engine.noughts import Noughts
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.engine.tint import tint

LETTERS = {WIN: "W", DRAW: "D", LOSS: "L"}
RED, BLUE, GREEN, WHITE = range(4)


def luck(seed):
    """A `randbelow` that rests on `random()`, whose sequence no Python version changes."""
    random = Random(seed).random
    return lambda n: int(random() * n)


def spelled(outcomes):
    return "".join(LETTERS[outcome] for outcome in outcomes)


def first_boxes(brain, how_many=4):
    return [list(brain.counts(box)) for box in range(how_many)]


def games():
    print("WIN, DRAW, LOSS:", WIN, DRAW, LOSS, "FIRST, SECOND:", FIRST, SECOND)
    for title, game in [
        ("Nim(12)", Nim(12)),
        ("Nim(5)", Nim(pile=5)),
        ("Noughts()", Noughts()),
        ("Noughts(stages=2)", Noughts(stages=2)),
    ]:
        print(f"{title} starts at {game.start}, with {game.boxes} boxes")
        position = game.start
        while game.result(position) is None:
            moves, opened = list(game.moves(position)), game.box(position)
            box = opened and (opened[0], list(opened[1]))
            print(f"  at {position}: moves {moves}, box {box}")
            position = game.play(position, moves[len(moves) // 2])
        print(f"  at {position}: result {game.result(position)}")


def teachers():
    for title, game, names in [
        ("Nim(12)", Nim(12), (None, "self", "random", "careful", "perfect")),
        ("Nim(21)", Nim(21), ("self", "random", "careful", "perfect")),
        ("Nim(42)", Nim(42), ("self",)),
        ("Noughts()", Noughts(), (None, "random", "careful", "perfect")),
        ("Noughts(2)", Noughts(2), ("random", "careful", "perfect")),
    ]:
        for name in names:
            brain, history, teacher = Brain(game), History(game), Teacher(game, name)
            randbelow = luck(1)
            for _ in range(60):
                history.learn(brain, teacher.play(brain, randbelow))
            print(f"{title} taught by {name}, to generation {history.generation}")
            print("  outcomes", spelled(history.outcomes()))
            print("  first and last games", history.match(1).moves, history.match(60).moves)
            print("  boxes", first_boxes(brain, 3), "dead" if brain.is_dead() else "alive")
            if isinstance(game, Nim):
                print(f"  strength {strength(brain):.6f}")


def seats():
    game = Nim(12)
    for seat in (FIRST, SECOND):
        match = Teacher(game, name="perfect").play(Brain(game), luck(2), seat=seat)
        print(f"In seat {seat}: {match.moves}, {LETTERS[match.outcome]}")


def other_rules():
    for game, rules in [
        (Nim(9), Rules((5,), 3, 0, -2, 1)),
        (Nim(9), Rules(start=(1,), win=1, draw=0, loss=-1, refill=0)),
        (Noughts(), Rules((8, 4, 2, 1), 2, 0, -1, 1)),
        (Noughts(), Rules((1, 1, 1, 1), 1, 0, -1, 0)),
    ]:
        brain, teacher, randbelow = Brain(game, rules=rules), Teacher(game, "perfect"), luck(3)
        outcomes = []
        for _ in range(40):
            match = teacher.play(brain, randbelow)
            brain.learn(match)
            outcomes.append(match.outcome)
        print(spelled(outcomes), "dead" if brain.is_dead() else "alive")
        print("  boxes", first_boxes(brain, 3))


def by_hand():
    for game, seat in [(Nim(12), FIRST), (Nim(12), SECOND), (Noughts(), FIRST)]:
        brain, match, randbelow = Brain(game), Match(game, seat), luck(4)
        untaught, story = brain.copy(), []
        while match.outcome is None:
            if match.brains_turn():
                match.draw(brain, randbelow)
                story.append(f"brain {match.moves[-1]} to {match.position}")
            else:
                match.play(game.moves(match.position)[0])
                story.append(f"me {match.moves[-1]} to {match.position}")
        brain.learn(match)
        print(f"{LETTERS[match.outcome]}:", ", ".join(story))
        for box in range(game.boxes):
            before, after = list(untaught.counts(box)), list(brain.counts(box))
            if before != after:
                print(f"  box {box} went from {before} to {after}")
    brain, randbelow = Brain(Nim(12)), luck(5)
    print("Twelve draws from box 5:", [brain.draw(5, randbelow) for _ in range(12)])
    try:
        Match(Nim(12), SECOND).play(4)
    except ValueError:
        print("Taking 4 raises ValueError")


def time_travel():
    game = Nim(21)
    brain, history, teacher, randbelow = Brain(game), History(game), Teacher(game), luck(6)
    for _ in range(250):
        history.learn(brain, teacher.play(brain, randbelow))
    timeline = Timeline(history)
    for generation in (250, 0, 100, 99, 180):
        then = timeline.go_to(generation)
        print(f"Generation {generation}: strength {strength(then):.6f}, {first_boxes(then)}")
    print("Tints:", *(tint(brain.counts(box)) for box in range(8)))
    for counts in ([0, 0, 0], [2, 2, 2], [1, 0, 0], [3, 12, 1], [0, 1, 90]):
        print(f"tint({counts}) is {tint(counts)}")


def pile_lights(gadget):
    return readout.letters(readout.slots(gadget.strip.pixels)[:42]).rstrip(".")


def play_one_game(gadget):
    """Take one bead at every turn. Returns the piles that the visitor faced."""
    faced = []
    gadget.press(RED)
    while True:
        gadget.until(lambda: gadget.scene.phase in ("visitor", "tints"))
        if gadget.scene.phase == "tints":
            return faced
        faced.append(gadget.scene.position)
        gadget.press(RED)


def simulator():
    gadget = Simulator(FlashChip(), seed=7)
    gadget.run(500)
    print(f"Plugged in: {gadget.scene.phase} at {gadget.scene.position}, {pile_lights(gadget)}")
    print("  headline:", readout.headline(gadget.oled.pages))
    print("  top line:", readout.screen_lines(gadget.oled.pages)[0])
    for _ in range(2):
        print("The visitor faced", play_one_game(gadget), "and left", gadget.scene.position)
    gadget.press(WHITE, WHITE, WHITE, WHITE)
    gadget.down(BLUE)
    gadget.run(100)
    gadget.up(BLUE)
    gadget.run(1000)
    print(f"Size 21: {gadget.scene.phase} at {gadget.scene.position}, {pile_lights(gadget)}")

    gadget = Simulator(FlashChip(gadget.flash.image()), seed=8)
    gadget.run(500)
    print(f"Plugged in again: {gadget.scene.phase} at {gadget.scene.position}")
    gadget.press(WHITE, WHITE, WHITE, WHITE)
    gadget.hold(100, RED)
    gadget.run(1000)
    print(f"Size 12: at {gadget.scene.position}")
    print("  top line:", readout.screen_lines(gadget.oled.pages)[0])
    print("The visitor faced", play_one_game(gadget))

    gadget = Simulator(oled=False, seed=7)
    gadget.run(500)
    print("With no screen, the visitor faced", play_one_game(gadget))
    pixels = [(9, 0, 0), (0, 9, 0), (0, 0, 9), (9, 0, 9), (9, 9, 9), (0, 0, 0)]
    print("Letters:", *map(readout.letter, pixels))


for part in (games, teachers, seats, other_rules, by_hand, time_travel, simulator):
    print(f"\n== {part.__name__} ==")
    part()
