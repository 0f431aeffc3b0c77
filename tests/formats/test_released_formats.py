"""Files that a released gadget wrote. Every later release must open them whole: never remake them.

The sample of a backup is tested in tests/usb. feed-1.json is a conversation with a released gadget
over USB, and what `watch` should make of it.
"""

import gzip
import hashlib
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from host_sim.chips.flash import FlashChip
from host_sim.cli import commands
from host_sim.saves.data_folder import load_saved, own_store
from matchbox.engine.timeline import Timeline
from tests.emulator.pico import image_of
from tests.gadget.table import Table, load, write

FORMATS = Path(__file__).parent
SAMPLE = FORMATS / "version-1"
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text())


@pytest.fixture
def chip():
    paths = [path for path in SAMPLE.rglob("*") if path.is_file()]
    return FlashChip(image_of({p.relative_to(SAMPLE).as_posix(): p.read_bytes() for p in paths}))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_brain_opens_whole(chip, name):
    saved = load(chip, name)
    history = saved.history
    last = history.match(history.generation)
    assert not saved.hurt
    assert EXPECTED[name] == {
        "generation": history.generation,
        "wins": history.outcomes().count(2),
        "last_moves": last.moves,
        "last_opponent": last.opponent,
        "beads": list(saved.brain.beads),
    }
    assert Timeline(history).go_to(history.generation).beads == saved.brain.beads


def test_the_gadget_boots_with_its_size_lock_and_settings_and_carries_on(chip):
    table = Table(chip)
    assert (len(table.beads), table.locked, table.troubled) == (21, True, False)
    assert table.gadget.saved.settings.values["teacher"] == "random"
    table.play_nim()
    assert table.replug().generation == EXPECTED["nim-21"]["generation"] + 1


def test_the_simulators_flash_opens_whole_and_carries_on(tmp_path):
    image = gzip.decompress((FORMATS / "flash-1.img.gz").read_bytes())
    (tmp_path / "flash.img").write_bytes(image)
    saved = load_saved(None, tmp_path)
    assert (saved.pile, saved.locked, saved.warnings) == (21, False, [])
    assert (saved.settings["brightness"], saved.settings["teacher"]) == (4, "careful")
    for name, expected in json.loads((FORMATS / "flash-1.json").read_text()).items():
        history = saved.histories[name]
        last, brain = history.match(history.generation), Timeline(history).go_to(history.generation)
        assert expected == {
            "generation": history.generation,
            "wins": history.outcomes().count(2),
            "last_moves": last.moves,
            "last_opponent": last.opponent,
            "first_boxes": [list(brain.counts(box)) for box in range(4)],
        }
    with own_store(tmp_path) as store:
        assert (tmp_path / "flash.img").read_bytes() == image
        Table(store).play_nim()
    assert load_saved(None, tmp_path).histories["nim-21"].generation == 41


def test_a_count_of_abandoned_games_opens(chip):
    write(chip, "brains/nim-12.left", (FORMATS / "left-1.bin").read_bytes())
    saved = load(chip, "nim-12")
    assert (saved.abandoned, saved.hurt) == (300, False)


def test_the_lab_knows_which_files_an_earlier_run_wrote(tmp_path):
    record = (FORMATS / "experiment-1.json").read_bytes()
    (tmp_path / "experiment.json").write_bytes(record)
    as_written = {
        ".csv": b"game,pile,teacher,",
        ".png": b"Software\0Matplotlib",
        ".txt": b"\nMethod\n",
    }
    for path in [tmp_path / name for name in [*json.loads(record)["files"], "mine.txt"]]:
        path.write_bytes(as_written[path.suffix] + b"old")
    flags = ["--piles", "4", "--brains", "2", "--games", "3", "--out", str(tmp_path)]
    result = CliRunner().invoke(commands(), ["lab", *flags])
    assert result.exit_code == 0, result.exception
    assert not (tmp_path / "boxes.csv").exists()
    assert [path.name for path in tmp_path.iterdir() if path.read_bytes().endswith(b"old")] == [
        "mine.txt"
    ]


def test_no_sample_has_changed():
    """A new format's sample gets a new line in SHA256SUMS. No line there is ever changed."""
    lines = (FORMATS / "SHA256SUMS").read_text().splitlines()
    recorded = {name: digest for digest, name in map(str.split, lines)}
    samples = [*FORMATS.glob("*-[0-9]*"), *FORMATS.glob("*-[0-9]*/**/*")]
    assert recorded == {
        path.relative_to(FORMATS).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in samples
        if path.is_file() and not path.name.startswith(".")
    }
