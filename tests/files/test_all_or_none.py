"""Several files are replaced all together or not at all, and only if they are ours."""

import sys
from pathlib import Path

import pytest

from host_sim.files.all_or_none import replacing_together
from host_sim.language.errors import UserError


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def is_ours(path):
    return path.is_file() and path.read_text() != "mine"


def save(folder, stale=(), **files):
    with replacing_together(folder, list(files), is_ours, stale) as new:
        for name, words in files.items():
            (new / name).write_text(words)


def test_stale_files_go_unless_they_are_the_users(tmp_path):
    save(tmp_path, summary="old", square="old", notes="mine", other="old")
    save(tmp_path, ["summary", "square", "notes", "gone"], summary="new")
    assert contents(tmp_path) == {"summary": "new", "notes": "mine", "other": "old"}


def test_a_users_file_that_arrives_during_the_work_is_kept(tmp_path):
    with (
        pytest.raises(UserError, match="summary is already there"),
        replacing_together(tmp_path, ["summary"], is_ours) as new,
    ):
        (new / "summary").write_text("new")
        (tmp_path / "summary").write_text("mine")
    assert contents(tmp_path) == {"summary": "mine"}


@pytest.mark.parametrize("locked", ["summary", "square"])
def test_a_read_only_file_is_neither_replaced_nor_removed(tmp_path, locked):
    save(tmp_path, summary="old", square="old")
    (tmp_path / locked).chmod(0o444)
    with pytest.raises(UserError, match=f"{locked} is read-only"):
        save(tmp_path, ["square"], summary="new")
    assert contents(tmp_path) == {"summary": "old", "square": "old"}


@pytest.mark.parametrize("failing", range(4))
def test_a_locked_file_at_any_step_leaves_the_earlier_results_whole(tmp_path, monkeypatch, failing):
    save(tmp_path, a="old", b="old")
    before, moves, replace = contents(tmp_path), iter(range(99)), Path.replace

    def locked_once(source, target):
        if next(moves) == failing:
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked_once)
    with pytest.raises(UserError, match="open in another program"):
        save(tmp_path, a="new", b="new")
    assert contents(tmp_path) == before


def test_an_interrupted_first_run_leaves_no_folder(tmp_path):
    with (
        pytest.raises(KeyboardInterrupt),
        replacing_together(tmp_path / "a" / "b", ["half"], is_ours) as new,
    ):
        (new / "half").touch()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_things_in_the_way_are_named_and_kept(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(UserError, match="is a file"):
        save(tmp_path / "file", summary="new")
    (tmp_path / "summary").mkdir()
    with pytest.raises(UserError, match="summary is a folder"):
        save(tmp_path, summary="new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "summary"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize(("name", "cause"), [("loop", "in a circle"), ("x" * 300, "too long")])
def test_a_name_that_cannot_work_is_given_its_cause(tmp_path, name, cause):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(UserError, match=f"{cause}. Choose another"):
        save(tmp_path / name, summary="new")


def test_files_are_made_in_folders_with_ordinary_permissions(tmp_path):
    """On Windows a file keeps the permissions of the folder that it was made in."""
    (tmp_path / "ordinary").mkdir()
    with replacing_together(tmp_path, [], is_ours) as new:
        modes = {folder.stat().st_mode for folder in (new, new.parent)}
    assert modes == {(tmp_path / "ordinary").stat().st_mode}
