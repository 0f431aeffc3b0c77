"""The samples of named brains: a gadget's files, and their backup. Never remake them."""

import json
from pathlib import Path

import pytest

from host_sim.chips.flash import Files, FlashChip
from host_sim.saves.backup import read_backup
from host_sim.saves.saved_contents import read_flash
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.timeline import Timeline
from tests.emulator.pico import image_of
from tests.gadget.table import Table

FORMATS = Path(__file__).parent
SAMPLE = FORMATS / "named-1"


def chip():
    paths = [path for path in SAMPLE.rglob("*") if path.is_file()]
    return FlashChip(image_of({p.relative_to(SAMPLE).as_posix(): p.read_bytes() for p in paths}))


def facts(saved):
    found = {"in_use": saved.in_use}
    for key, title in saved.titles.items():
        history = saved.histories[key]
        timeline = Timeline(history)
        found[key] = {
            "title": title,
            "rules": RuleSet.of(history.game).plain(),
            "generation": history.generation,
            "beads": list(timeline.go_to(history.generation).beads),
            "rewound_by_ten": list(timeline.go_to(history.generation - 10).beads),
        }
    return found


@pytest.mark.parametrize(
    "opened",
    [
        lambda: read_flash(Files(chip())),
        lambda: read_backup(FORMATS / "version-2.matchbox"),
    ],
    ids=["files", "backup"],
)
def test_each_named_brain_opens_whole(opened):
    saved = opened()
    assert (facts(saved), saved.warnings) == (
        json.loads((FORMATS / "named-1.json").read_text()),
        [],
    )


def test_the_gadget_boots_with_the_one_in_use_and_carries_on():
    table = Table(chip())
    table.says("Losing costs 3", "Gen 70")
    table.play_nim()
    assert (table.replug().generation, table.troubled) == (71, False)
