"""Runs under MicroPython: cuts the power at every flash operation of every kind of write.

    run_cuts.py SEED CUTS [careless]

Each operation is cut before it starts and again half done, and the gadget is booted on a copy of
the flash as it stood. The run then goes on from one of those copies, so recovery is cut too.
"""

import json
import random
import sys

import chips

from matchbox.drivers.flash import Flash
from matchbox.engine import registry
from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.match import Match
from matchbox.engine.registry import MOST_GAMES
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.storage.chosen import Chosen
from matchbox.storage.named_brains import NamedBrains
from matchbox.storage.saved_brain import SavedBrain
from matchbox.storage.saved_data import SavedData
from matchbox.storage.settings import CHOICES
from matchbox.storage.visit_log import VisitLog

GAMES = [registry.game_named(name) for name in registry.NAMES]
OWN_RULES = (RuleSet(pile=20, takes=(1, 3, 4), loss=-3), RuleSet(pile=8, **GARDNER))


class Storage:
    def __init__(self, chip, fresh=False):
        self.os = chip.mount(fresh)
        self.open = self.os.open

    def allow_ctrl_c(self, allow):
        pass


def boot(chip):
    """All that a gadget would find, and whether it would light the trouble light."""
    storage = Storage(chip)
    named = NamedBrains(Flash(storage))
    labels = named.labels()
    found, troubled = dict.fromkeys(registry.NAMED), named.hurt
    found.update({key + " left": 0 for key in registry.NAMED})
    found["in use"] = named.in_use()
    for game in GAMES + [named.game(key) for key in labels]:
        saved = SavedBrain(Flash(storage), game)
        found[game.name] = (b"".join(saved.history.records()), bytes(saved.brain.beads))
        if game.name in labels:  # a title, its rules and its games must come and go together
            found[game.name] += (labels[game.name].title, game.variant)
        found[game.name + " left"] = saved.abandoned
        troubled = troubled or saved.hurt
    chosen = Chosen(Flash(storage))
    found["chosen"] = (chosen.pile, chosen.locked)
    found["settings"] = Flash(storage).read("settings.txt", 5000)
    log = VisitLog(Flash(storage))
    found["log"] = b"".join(log.read())
    return found, troubled or chosen.hurt or log.hurt


def train(brain, history, count):
    teacher = Teacher(history.game)
    for _ in range(min(count, MOST_GAMES - history.generation)):
        history.learn(brain, teacher.play(brain, random.randrange))


def game(data, turns=255):
    pupil = data.brains.pupil
    match = Match(pupil.game, pupil.game.usual_seat)
    match.play_on(pupil.brain, pupil.game.moves, random.randrange, turns)
    data.play.account_for(match)
    data.save()


def batch(data):
    train(data.brains.pupil.brain, data.brains.pupil.history, random.choice((10, 10, 250)))
    data.save()


def setting(data):
    name, values = random.choice((("brightness", (1, 2, 5)), ("game", CHOICES["game"])))
    data.change(name, random.choice(values))


def change_game(data):
    names = CHOICES["game"]
    data.change("game", names[(names.index(data.brains.kind.name) + 1) % len(names)])


def size(data):
    data.brains.choose(random.choice(registry.SIZED.names))


def lock(data):
    data.lock(not data.chosen.locked)


def abandon(data):
    game(data, turns=2)


def forget(data):
    data.brains.forget()


def restore(data):
    history = History(data.brains.pupil.game)
    train(Brain(history.game), history, random.choice((3, 60, 300)))
    for _ in data.brains.pupil.replace(history):
        pass


def make(data):
    history = History(random.choice(OWN_RULES).game())
    train(Brain(history.game), history, random.choice((0, 5, 80)))
    data.brains.choose(data.brains.named().add(f"Brain {random.randrange(10**6)}", history))


def rename(data):
    for key in list(data.brains.named().labels())[:1]:
        data.brains.named().rename(key, f"Zoë {random.randrange(10**6)}")
        data.brains.choose_again()


def delete(data):
    for key in list(data.brains.named().labels()):
        data.brains.named().remove(key)
    data.brains.choose_again()


def recovery(data):
    data.save()


def damage(storage, name):
    paths = (
        "brains/{}.games",
        "spare/{}.games",
        "brains/{}.beads",
        "brains/visits",
        "spare/visits",
    )
    path = random.choice(paths).format(name)
    data = bytearray(Flash(storage).read(path, 30000) or b"")
    if data:
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        with storage.open(path, "wb") as file:
            file.write(data)


def write_in_place(flash, path, pieces):
    """The careless store: it empties the file, and then fills it."""
    flash._write(path, "wb", [])
    flash._write(path, "ab", pieces)


def cut_everywhere(chip, kind, data):
    cuts = []

    def before_write(block, data):
        old = chip.blocks[block]
        rows = range(0, chips.BLOCK, 16)
        changed = [at for at in rows if old[at : at + 16] != data[at : at + 16]]
        middle = random.choice(changed or [0]) + random.randrange(16)
        for contents in (old, data[:middle] + old[middle:]):
            cuts.append(chips.Flash(chip.blocks))
            cuts[-1].blocks[block] = contents

    chip.before_write = before_write
    kind(data)
    data.finish()
    chip.before_write = None
    return cuts


def main(seed, wanted):
    random.seed(seed)
    chip = chips.Flash(96)
    Storage(chip, fresh=True)
    kinds = (change_game, game, recovery, forget, abandon) * len(registry.KINDS)
    kinds += (game, batch, setting, abandon, size, restore, recovery, game, lock, batch, forget)
    kinds += (make, game, rename, make, recovery, delete)
    counts, brains, failures, step = {}, {}, [], 0
    while sum(counts.values()) < wanted or not all(counts.get(each.__name__) for each in kinds):
        kind = kinds[step % len(kinds)]
        step += 1
        storage = Storage(chip)
        if kind is recovery:
            data = SavedData(Flash(storage))
            game(data)  # two sound copies first: one fault at a time is the promise
            data.finish()
            damage(storage, data.brains.pupil.game.name)
        old, was_troubled = boot(chip)
        data = SavedData(Flash(storage), paged=True)
        cuts = cut_everywhere(chip, kind, data)
        new, _ = boot(chip)
        history = data.brains.pupil.history
        truth = Timeline(history).go_to(history.generation)
        if new[history.game.name][:2] != (b"".join(history.records()), bytes(truth.beads)):
            failures.append([kind.__name__, "not saved"])
        for cut in cuts:
            found, troubled = boot(cut)
            failures += [[kind.__name__, k] for k in found if found[k] not in (old[k], new[k])]
            if troubled and not was_troubled:
                failures.append([kind.__name__, "trouble light"])
        counts[kind.__name__] = counts.get(kind.__name__, 0) + len(cuts)
        brains[history.game.kind] = brains.get(history.game.kind, 0) + len(cuts)
        if cuts and kind is not change_game and random.randrange(3) == 0:
            chip = random.choice(cuts)
    print(json.dumps({"cuts": counts, "games": brains, "failures": failures[:20]}))


if "careless" in sys.argv:
    Flash.replace = write_in_place
main(int(sys.argv[1]), int(sys.argv[2]))
