"""The served page's store between runs."""

import itertools
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from host_sim.chips.flash import BLOCK, FlashChip
from host_sim.files.writing import IMAGE, JOURNAL
from host_sim.language.errors import UserError
from host_sim.saves.backup import read_backup
from host_sim.saves.data_folder import load_saved, own_store, peek_store
from host_sim.saves.recovery import files_in
from host_sim.saves.store import RETRY_MS
from host_sim.saves.undo import Undo
from tests.command import matchbox
from tests.page.visitor import Visitor
from tests.usb.bench import assert_no_one_block_holds_the_brains, chip_with, trained

BACKUP = Path(__file__).parents[1] / "formats" / "version-1.matchbox"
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


def type_a_result(visitor, value):
    visitor.do({"do": "lesson", "step": "enter", "group": 0, "round": 0, "value": value})


def test_a_game_is_on_disk_at_once_and_in_the_flash_image_a_moment_later(tmp_path):
    folder = tmp_path / "new"
    with own_store(folder) as store:
        visitor = Visitor(store=store)
        visitor.train("train-ten")
        assert games_on_disk(folder) == 10
        visitor.wait(1100)
        assert not (folder / JOURNAL).exists()
        chip = FlashChip((folder / IMAGE).read_bytes())
        assert files_in(chip) == store.contents
    assert_no_one_block_holds_the_brains(chip)
    with own_store(folder) as store:
        assert (Visitor(store=store).gadget.generation, store.damage) == (10, [])


def test_a_second_owner_is_refused(tmp_path):
    with own_store(tmp_path), pytest.raises(UserError, match="Another"), own_store(tmp_path):
        pass


@posix_only
def test_what_a_full_disk_refuses_is_told_and_saved_by_itself_once_there_is_room(tmp_path):
    with own_store(tmp_path) as store:
        visitor = Visitor(store=store)
        with files_limited_to(0):
            visitor.train("train-ten")
            type_a_result(visitor, "4")
        assert "not saved yet: this computer does not allow" in visitor.read("banners").text
        assert peek_store(tmp_path).contents == {}
        visitor.wait(RETRY_MS)
        assert (visitor.read("banners").text, peek_store(tmp_path).contents) == ("", store.contents)


@posix_only
def test_leaving_saves_what_it_can_or_says_that_it_could_not(tmp_path):
    with own_store(tmp_path) as store, files_limited_to(0):
        type_a_result(Visitor(store=store), "4")
    assert b"[[4," in peek_store(tmp_path).work["class.json"]
    failing = pytest.raises(UserError, match="have not been kept")
    with failing, files_limited_to(0), own_store(tmp_path) as store:
        type_a_result(Visitor(store=store), "5")
    assert b"[[4," in peek_store(tmp_path).work["class.json"]


def test_a_kill_at_any_step_of_opening_a_backup_leaves_all_of_the_old_or_all_of_the_new(tmp_path):
    backup = read_backup(BACKUP.with_name("version-2.matchbox"))
    backup.work = {"1.json": b"new", "3.json": b"new"}
    folder, copies = tmp_path / "data", []

    def copying(step):
        def copy_first(path, *more, **options):
            copies.append(shutil.copytree(folder, tmp_path / str(len(copies))))
            return step(path, *more, **options)

        return copy_first

    with own_store(folder) as store:
        Visitor(store=store).train("train-ten")
        store.work.update({"1.json": b"old", "2.json": b"old"})
    old = dict(store.contents)
    replacing, removing = (
        patch.object(Path, name, copying(getattr(Path, name))) for name in ("replace", "unlink")
    )
    with replacing, removing, own_store(folder) as store:
        Undo(store).open_backup(backup)
    found = [peek_store(copy).contents for copy in copies]
    assert [each for each, _ in itertools.groupby(found)] == [old, store.contents]
    assert len(found) > 8


@posix_only
@pytest.mark.parametrize(
    "words", [["set", "brightness=5"], ["restore", BACKUP]], ids=lambda w: w[0]
)
def test_a_command_whose_writes_are_refused_says_so_and_fails(tmp_path, words):
    with own_store(tmp_path):
        pass
    limit = "import resource, sys; sys.dont_write_bytecode = True  # or caches are cut short\n"
    limit += "resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))"
    done = matchbox(*words, "--data", tmp_path, before=limit)
    assert done.returncode == 1
    assert done.stderr.startswith(f"matchbox: Could not save to {tmp_path}: ")
    assert "Restored" not in done.stdout and "brightness=5" not in done.stdout


@pytest.mark.parametrize("replaced", [False, True])
def test_files_that_go_while_it_runs_are_put_back_and_a_stranger_is_kept(tmp_path, replaced):
    stranger = chip_with(brains={"nim-21": 3}).image()
    with own_store(tmp_path) as store:
        visitor = Visitor(store=store)
        visitor.train("train-ten")
        type_a_result(visitor, "4")
        visitor.wait(1100)
        shutil.rmtree(tmp_path / "experiments")
        (tmp_path / IMAGE).write_bytes(stranger) if replaced else (tmp_path / IMAGE).unlink()
    assert peek_store(tmp_path).contents == store.contents
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*")] == [stranger] * replaced


def test_damage_inside_a_sound_image_is_named_on_the_page(tmp_path):
    image = bytearray(chip_with(brains={"nim-42": 1000}).image())
    late = trained("nim-42", 1000).checksum(700)
    for at in (image.index(late) // BLOCK * BLOCK, image.rindex(late) // BLOCK * BLOCK):
        image[at + 100] ^= 1
    (tmp_path / IMAGE).write_bytes(image)
    with own_store(tmp_path) as store:
        assert "nim-42 has a damaged file" in Visitor(store=store).read("banners").text


@pytest.mark.parametrize(
    "journal", [b"", b"[" * 9000, b'{"format": 1, "files": {"experiments/../../x.json": ""}}']
)
def test_a_damaged_journal_is_kept_and_told_of(tmp_path, journal):
    (tmp_path / IMAGE).write_bytes(chip_with(brains={"nim-12": 3}).image())
    (tmp_path / JOURNAL).write_bytes(journal)
    with own_store(tmp_path) as store:
        assert "last few changes" in Visitor(store=store).read("banners").text
    assert games_on_disk(tmp_path) == 3
    assert (tmp_path / f"damaged-1-{JOURNAL}").read_bytes() == journal


def test_files_of_the_users_own_are_neither_taken_in_nor_touched(tmp_path):
    own = [tmp_path / "experiments" / name for name in ("notes.txt", "My Data.json")]
    own[0].parent.mkdir()
    for path in own:
        path.write_text("mine")
    with own_store(tmp_path) as store:
        assert not store.work
        Undo(store).open_backup(read_backup(BACKUP))
    assert [path.read_text() for path in own] == ["mine", "mine"]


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
        ("odd", "experiments: part of its path is a file"),
        ("newer", "from a newer Matchbox Brain"),
        ("unplugged", "link to /no/such/stick, which is missing"),
    ],
)
def test_a_folder_that_cannot_be_used_is_told_its_own_fault(tmp_path, monkeypatch, folder, because):
    monkeypatch.chdir(tmp_path)
    for name in ("good", "pipe", "unplugged", "odd", "newer"):
        Path(name).mkdir()
    Path("odd", "experiments").touch()
    Path("newer", JOURNAL).write_text('{"format": 2}')
    Path("good", IMAGE).write_bytes(FlashChip().image())
    Path("file").touch()
    Path("loop").symlink_to("loop")
    os.mkfifo(Path("pipe", IMAGE))
    Path("unplugged", IMAGE).symlink_to("/no/such/stick")
    with pytest.raises(UserError, match=because):
        peek_store(Path(folder))
    with pytest.raises(UserError, match=because), own_store(Path(folder)):
        pass


def test_a_folder_that_no_simulator_has_used_is_not_taken_for_new_brains(tmp_path):
    with pytest.raises(UserError, match="no simulator data"):
        peek_store(tmp_path)


@pytest.mark.parametrize(("name", "what"), [(IMAGE, "flash"), (".", "folder")])
def test_a_simulator_that_is_given_as_a_backup_is_recognised(tmp_path, name, what):
    (tmp_path / IMAGE).write_bytes(FlashChip().image())
    with pytest.raises(UserError, match=f"is a simulator's {what}, not a backup.*--data"):
        load_saved(tmp_path / name, None)
