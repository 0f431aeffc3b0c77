"""A simulator's flash.img that is the wrong size, or will not mount."""

import gzip
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from host_sim.chips.flash import BLANK, BLOCK, FlashChip
from host_sim.cli import commands
from host_sim.saves.backup import read_backup
from host_sim.saves.data_folder import IMAGE, own_store, peek_store
from host_sim.saves.recovery import image_of, recover
from host_sim.saves.saved_contents import read_flash
from matchbox.engine.rule_set import RuleSet
from tests import fair_day
from tests.gadget.table import Table, flash_with
from tests.named import trained
from tests.usb.bench import chip_with, generations, records

SAMPLE = gzip.decompress((Path(__file__).parents[1] / "formats" / "flash-1.img.gz").read_bytes())
WRONG_SIZE = {
    "a byte short": SAMPLE[:-1],
    "a byte long": SAMPLE + b"\n",
    "twice over": SAMPLE * 2,
    "far too long": SAMPLE + bytes(10_000_000),
}
UNMOUNTABLE = {
    "no superblock": bytes(2 * BLOCK) + SAMPLE[2 * BLOCK :],
    "a BOM in front": b"\xef\xbb\xbf" + SAMPLE,
    "no beginning": SAMPLE[100:],
}


def saved(chip):
    return read_flash(chip.files())


@cache
def whole():
    return saved(FlashChip(SAMPLE))


@pytest.mark.parametrize("damage", [*WRONG_SIZE, *UNMOUNTABLE])
def test_every_game_comes_back_and_the_original_is_kept(tmp_path, capsys, damage):
    image = (WRONG_SIZE | UNMOUNTABLE)[damage]
    (tmp_path / IMAGE).write_bytes(image)
    (tmp_path / "damaged-1-flash.img").write_text("an earlier one")
    assert records(saved(peek_store(tmp_path))) == records(whole())
    assert (tmp_path / IMAGE).read_bytes() == image
    assert "is damaged" in capsys.readouterr().err

    with own_store(tmp_path) as chip:
        found, said = saved(chip), " ".join(chip.damage)
        assert not Table(chip).troubled
    assert (records(found), found.warnings) == (records(whole()), [])
    assert "damaged-2-flash.img" in said and said in capsys.readouterr().err
    assert (tmp_path / "damaged-2-flash.img").read_bytes() == image
    if damage in WRONG_SIZE:
        assert "Every game was recovered." in said
        assert (found.settings, found.pile) == (whole().settings, 21)
    else:
        assert "nim-42 (250)" in said
        assert "the fair lock could not be read" in said
    with own_store(tmp_path) as chip:
        assert (records(saved(chip)), chip.damage) == (records(whole()), [])


@pytest.mark.parametrize("image", [b"", b"short", bytes(len(SAMPLE))], ids=len)
def test_an_image_with_nothing_in_it_says_so(tmp_path, image):
    (tmp_path / IMAGE).write_bytes(image)
    with own_store(tmp_path) as chip:
        assert "No games could be found" in " ".join(chip.damage)
        assert Table(chip).generation == 0
    assert (tmp_path / "damaged-1-flash.img").read_bytes() == image


def test_the_longest_files_are_followed_from_block_to_block():
    chip = chip_with(brains={"nim-12": 1000, "nim-21": 999, "nim-42": 1000, "menace-304": 1000})
    found, _ = recover(bytes(2 * BLOCK) + chip.image()[2 * BLOCK :])
    assert records(saved(found)) == records(saved(chip))


def test_a_missing_byte_does_not_undo_forgetting():
    table = Table(flash_with(nim_12=30, blocks=352))
    table.open_settings("forget")
    table.press(2)
    table.hold(3200, 0)
    table.run(2000)
    assert generations(saved(table.flash)) == {}
    assert generations(saved(recover(table.flash.image()[:-1])[0])) == {}


@settings(max_examples=25)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 2**32))
def test_whatever_is_found_is_true_and_no_game_whose_file_is_whole_is_missed(length, seed):
    image, random = bytearray(SAMPLE[:length]), Random(seed)
    for at in range(0, length - BLOCK, BLOCK):
        if image[at : at + BLOCK] != BLANK and random.random() < 0.1:
            image[at : at + BLOCK] = random.choice([BLANK, random.randbytes(BLOCK)])
    found = saved(recover(bytes(image))[0])
    assert found.warnings == []
    for name, games in records(whole()).items():
        assert games.startswith(records(found)[name])
        assert records(found)[name] == games or games not in image


def test_the_commands_that_only_read_use_what_was_recovered(tmp_path):
    (tmp_path / IMAGE).write_bytes(SAMPLE[:-1])
    for words in (
        ["backup", tmp_path / "all.matchbox"],
        ["kit", "nim", "--out", tmp_path / "kit.pdf"],
    ):
        result = CliRunner().invoke(commands(), [*map(str, words), "--data", str(tmp_path)])
        assert (result.exit_code, "is damaged" in result.output) == (0, True), result.exception
    assert records(read_backup(tmp_path / "all.matchbox")) == records(whole())
    assert (tmp_path / IMAGE).read_bytes() == SAMPLE[:-1]


def test_named_brains_come_back_from_a_flash_that_will_not_mount():
    table = Table(FlashChip())
    table.adopt("Deleted", trained(RuleSet(pile=9), 3))
    table.command("delete", "own-1")
    table.adopt("Harsh", trained(RuleSet(pile=42, loss=-10), 300))
    table.adopt("Usual", trained(RuleSet(), 20))
    before = saved(table.flash)
    chip, said = recover(bytes(2 * BLOCK) + table.flash.image()[2 * BLOCK :])
    after = saved(chip)
    assert (after.titles, records(after), after.warnings) == (before.titles, records(before), [])
    assert '"Harsh" (300)' in said[0]


def test_the_visitors_log_comes_back_from_a_flash_that_will_not_mount():
    image = image_of(fair_day.files_after(598))
    visits = saved(FlashChip(image)).visits
    found = saved(recover(bytes(2 * BLOCK) + image[2 * BLOCK :])[0])
    assert (found.visits, found.warnings) == (visits, [])
