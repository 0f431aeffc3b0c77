"""The files of a gadget that has been well used, which is when it is slowest and fullest."""

from host_sim.chance import seeded
from host_sim.chips.flash import Files, FlashChip
from host_sim.link.bundle import firmware_files
from matchbox.drivers.flash import Flash
from matchbox.engine.registry import MOST_GAMES, NAMES
from matchbox.engine.teacher import Teacher
from matchbox.storage.saved_data import SavedData


def with_full_brains(compiled: bool, chosen: str, games: int = MOST_GAMES) -> dict[str, bytes]:
    """The firmware and every brain, at full brightness."""
    files, randbelow = Files(FlashChip()), seeded(1)
    saved = SavedData(Flash(files))
    saved.change("brightness", 5)
    saved.change("limit", MOST_GAMES)
    for name in NAMES:
        saved.choose(name)
        teacher = Teacher(saved.pupil.game)
        for batch in (games - 2, 2):  # the last few are replayed at every load
            for _ in range(batch):
                saved.pupil.learn(teacher.play(saved.pupil.brain, randbelow))
            saved.save()
            saved.finish()
    saved.choose(chosen)
    saved.finish()
    data = {path: Flash(files).read(path, 1 << 20) or b"" for path in files.paths()}
    return firmware_files(compiled) | data
