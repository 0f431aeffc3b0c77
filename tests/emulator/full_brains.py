"""The files of a gadget that has been well used, which is when it is slowest and fullest."""

from host_sim.chips.chance import seeded
from host_sim.chips.flash import Files, FlashChip
from host_sim.saves.visits import replace_log
from host_sim.usb.install.bundle import firmware_files
from matchbox.drivers.flash import Flash
from matchbox.engine.history import History
from matchbox.engine.registry import MOST_GAMES, NAMED, NAMES
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.storage.saved_data import SavedData
from tests.emulator.full_log import games_past_the_limit

# The first has the longest games that there can be. The others answer a typical question.
NAMED_RULES = [RuleSet(pile=42, loss=-10)] + [RuleSet(pile=21, loss=-3)] * (len(NAMED) - 1)


def with_full_brains(
    compiled: bool, chosen: str, games: int = MOST_GAMES, named: int = 0, visits: int = 0
) -> dict[str, bytes]:
    """The firmware and every standard brain, at full brightness.

    With `named` there are twelve named brains too, of which that many are full and the rest new.
    The log has that many `visits`, which all count in the chosen brain's score.
    """
    files, randbelow = Files(FlashChip()), seeded(1)
    saved = SavedData(Flash(files))
    saved.change("brightness", 5)
    saved.change("limit", MOST_GAMES)
    names = list(NAMES)
    for number, rules in enumerate(NAMED_RULES if named else []):
        key = saved.brains.named().add(f"Brain number {number + 1}", History(rules.game()))
        names += [key] if number < named else []
    for name in names:
        saved.brains.choose(name)
        teacher = Teacher(saved.brains.pupil.game)
        for batch in (games - 2, 2):  # the last few are replayed at every load
            for _ in range(batch):
                saved.brains.pupil.learn(teacher.play(saved.brains.pupil.brain, randbelow))
            saved.save()
            saved.finish()
    saved.brains.choose(chosen)
    saved.finish()
    replace_log(Flash(files), games_past_the_limit(saved.brains.pupil, visits))
    data = {path: Flash(files).read(path, 1 << 20) or b"" for path in files.paths()}
    return firmware_files(compiled) | data
