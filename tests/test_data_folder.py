"""The simulator's flash between runs."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from host_sim.chips.flash import BLOCK, FlashChip
from host_sim.data import IMAGE, load_saved, own_flash, peek_flash
from host_sim.errors import UserError
from tests.command import matchbox
from tests.gadget.table import Table, write

BACKUP = Path(__file__).parent / "link" / "version-1.matchbox"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, or a limit on file sizes")


def games_on_disk(folder):
    return load_saved(None, folder).histories["nim-12"].generation


@contextmanager
def files_limited_to(size):
    """As `ulimit -f` does: the system refuses every byte of a file past this one."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with patch.object(sys, "dont_write_bytecode", True):  # or caches are cut short too
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_game_is_on_disk_the_moment_that_it_is_saved(tmp_path):
    with own_flash(tmp_path / "new") as chip:
        Table(chip).play_nim(until="ending")
        assert games_on_disk(tmp_path / "new") == 1
    with own_flash(tmp_path / "new") as chip:
        assert Table(chip).generation == 1
        assert (chip.notices, chip.fault) == ([], "")


def test_a_second_owner_is_refused(tmp_path):
    with own_flash(tmp_path), pytest.raises(UserError, match="Another"), own_flash(tmp_path):
        pass


@posix_only
def test_a_refused_save_lights_the_trouble_light_and_is_made_up_later(tmp_path):
    with pytest.raises(UserError, match="Could not save"), own_flash(tmp_path) as chip:
        table = Table(chip)
        table.play_nim()
        with files_limited_to(0):
            table.play_nim()
        assert table.troubled
        assert "does not allow a file that large" in chip.fault
        assert (table.generation, games_on_disk(tmp_path)) == (2, 1)
        table.play_nim()
        assert (games_on_disk(tmp_path), chip.fault) == (3, "")
    assert load_saved(None, tmp_path).warnings == []


@posix_only
def test_the_fault_stands_while_part_of_the_file_is_still_refused(tmp_path):
    with pytest.raises(UserError), own_flash(tmp_path) as chip, files_limited_to(100 * BLOCK):
        with pytest.raises(OSError):
            chip.store(200 * BLOCK, b"far")
        chip.store(50 * BLOCK, b"near")
        assert chip.fault
    assert (tmp_path / IMAGE).read_bytes().startswith(b"near", 50 * BLOCK)


@posix_only
@pytest.mark.parametrize("limit", [0, 100, BLOCK + 300, 100 * 512])
def test_memory_and_disk_agree_even_when_half_a_write_is_taken(tmp_path, limit):
    with pytest.raises(UserError, match="Could not save"), own_flash(tmp_path) as chip:
        with files_limited_to(limit), pytest.raises(OSError):
            for number in range(100):
                write(chip, "file", bytes([number]) * 5000)
        assert (tmp_path / IMAGE).read_bytes() == chip.image()
    assert chip.fault


@posix_only
@pytest.mark.parametrize(
    "words", [["set", "brightness=5"], ["restore", BACKUP]], ids=lambda w: w[0]
)
def test_a_command_whose_writes_are_refused_says_so_and_fails(tmp_path, words):
    with own_flash(tmp_path):
        pass
    limit = "import resource, sys; sys.dont_write_bytecode = True  # or caches are cut short\n"
    limit += "resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))"
    done = matchbox(*words, "--data", tmp_path, before=limit)
    assert done.returncode == 1
    assert done.stderr.startswith(f"matchbox: Could not save to {tmp_path / IMAGE}: ")
    assert "Restored" not in done.stdout and "brightness=5" not in done.stdout


@posix_only
@pytest.mark.parametrize("replaced", [False, True])
def test_saving_to_a_file_that_has_gone_is_a_fault(tmp_path, replaced):
    with pytest.raises(UserError, match="deleted or replaced"), own_flash(tmp_path) as chip:
        table = Table(chip)
        (tmp_path / IMAGE).unlink()
        if replaced:
            (tmp_path / IMAGE).write_bytes(FlashChip().image())
        table.play_nim()
        assert table.troubled
    assert not replaced or games_on_disk(tmp_path) == 0


def test_leaving_reads_the_disk_to_check(tmp_path):
    with pytest.raises(UserError, match="does not read back"), own_flash(tmp_path) as chip:
        before = chip.image()
        write(chip, "file", b"new")
        with (tmp_path / IMAGE).open("r+b") as file:
            file.write(before)


@posix_only
@pytest.mark.parametrize(
    ("folder", "because"),
    [
        ("file", "file is a file, not a folder"),
        ("good/flash.img", r"Give --data good\."),
        ("file/inside", "part of its path is a file"),
        pytest.param("x" * 300, "the name is too long", id="long"),
        ("loop", "round in a circle"),
        ("pipe", "not an ordinary file"),
        ("unplugged", "link to /no/such/stick, which is missing"),
    ],
)
def test_a_folder_that_cannot_be_used_is_told_its_own_fault(tmp_path, monkeypatch, folder, because):
    monkeypatch.chdir(tmp_path)
    for name in ("good", "pipe", "unplugged"):
        Path(name).mkdir()
    Path("good", IMAGE).write_bytes(FlashChip().image())
    Path("file").touch()
    Path("loop").symlink_to("loop")
    os.mkfifo(Path("pipe", IMAGE))
    Path("unplugged", IMAGE).symlink_to("/no/such/stick")
    with pytest.raises(UserError, match=because):
        peek_flash(Path(folder))
    with pytest.raises(UserError, match=because), own_flash(Path(folder)):
        pass


def test_a_folder_that_no_simulator_has_used_is_not_taken_for_new_brains(tmp_path):
    with pytest.raises(UserError, match="no simulator data"):
        peek_flash(tmp_path)


@pytest.mark.parametrize(("name", "what"), [(IMAGE, "flash"), (".", "folder")])
def test_a_simulator_that_is_given_as_a_backup_is_recognised(tmp_path, name, what):
    (tmp_path / IMAGE).write_bytes(FlashChip().image())
    with pytest.raises(UserError, match=f"is a simulator's {what}, not a backup.*--data"):
        load_saved(tmp_path / name, None)
