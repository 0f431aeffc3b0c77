"""The samples of a Hexapawn brain: a gadget's files, and their backup. Never remake them."""

import json
from pathlib import Path

import pytest

from host_sim.chips.flash import Files, FlashChip
from host_sim.saves.backup import backup_bytes, parse_backup, read_backup
from host_sim.saves.saved_contents import read_flash
from matchbox.engine.timeline import Timeline
from tests.emulator.pico import image_of
from tests.gadget.table import Table

SAMPLE = Path(__file__).with_name("hexapawn-1")
BACKUPS = SAMPLE.parent
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text())
NAME = "hexapawn-19"


def chip():
    paths = [path for path in SAMPLE.rglob("*") if path.is_file()]
    return FlashChip(image_of({p.relative_to(SAMPLE).as_posix(): p.read_bytes() for p in paths}))


def digits(numbers):
    return "".join(map(str, numbers))


@pytest.mark.parametrize(
    "opened",
    [
        lambda: read_flash(Files(chip())),
        lambda: read_backup(BACKUPS / "version-3.matchbox"),
        lambda: parse_backup(backup_bytes(read_flash(Files(chip())))),
    ],
    ids=["files", "backup", "new backup"],
)
def test_it_opens_whole(opened):
    saved = opened()
    history = saved.histories[NAME]
    assert (saved.warnings, saved.settings["hexapawn_teacher"]) == ([], "random")
    assert {
        "generation": history.generation,
        "abandoned": saved.abandoned[NAME],
        "outcomes": digits(history.outcomes()),
        "last_moves": history.match(history.generation).moves,
        "beads": digits(Timeline(history).go_to(history.generation).beads),
        "beads_at_10": digits(Timeline(history).go_to(10).beads),
    } == EXPECTED


def test_the_gadget_boots_with_its_beads():
    table = Table(chip())
    assert (digits(table.scene.brain.beads), table.snapshot().trouble) == (EXPECTED["beads"], None)


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_backup_has_a_new_one_and_is_written_back_whole(version):
    path = BACKUPS / f"version-{version}.matchbox"
    saved = read_backup(path)
    assert (saved.histories[NAME].generation, saved.settings["hexapawn_teacher"]) == (0, "perfect")
    old, new = json.loads(path.read_bytes()), json.loads(backup_bytes(saved))
    for part in ("brains", "settings"):
        assert old.pop(part).items() <= new[part].items()
    assert (old | {"version": new["version"]}).items() <= new.items()
