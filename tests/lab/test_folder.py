"""The lab replaces its own earlier files, and never a user's."""

import json
import os
import shutil
from pathlib import Path

import pytest

from host_sim.lab import running
from host_sim.lab.folder import RECORD, files_of
from host_sim.lab.plan import make_plan
from host_sim.language.errors import UserError
from host_sim.science.typed_values import Flags

RELEASED = Path(__file__).parents[1] / "released" / "outputs" / "square"
ENOUGH = make_plan("enough", Flags(piles="4", brains=1, games=2))
SQUARE = make_plan("square", Flags(piles="2,6", brains=1, games=2))


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    running.run_experiment(SQUARE, folder)
    return folder


def assert_refused_before_training(folder, name, monkeypatch):
    before = files(folder)
    monkeypatch.setattr(running, "measure_on_cores", lambda *_: pytest.fail("it started training"))
    with pytest.raises(UserError, match=f"{name} is already there"):
        running.run_experiment(SQUARE, folder)
    assert files(folder) == before


@pytest.mark.parametrize("name", [*files_of(SQUARE), RECORD])
def test_a_users_file_of_the_same_name_is_refused(tmp_path, monkeypatch, name):
    (tmp_path / name).write_text(json.dumps({"files": [name]}))
    assert_refused_before_training(tmp_path, name, monkeypatch)


@pytest.mark.parametrize("name", files_of(SQUARE))
def test_so_is_one_that_took_the_place_of_the_labs(earlier, tmp_path, monkeypatch, name):
    shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_text("day,wins\nMonday,3\n")
    assert_refused_before_training(tmp_path, name, monkeypatch)


@pytest.mark.parametrize("record", ["{", "[]", '{"matchbox": "1", "files": 3}', "[" * 9999])
def test_a_damaged_record_vouches_for_nothing(earlier, tmp_path, monkeypatch, record):
    shutil.copytree(earlier, tmp_path, dirs_exist_ok=True)
    (tmp_path / RECORD).write_text(record)
    assert_refused_before_training(tmp_path, "brains.csv", monkeypatch)


@pytest.mark.parametrize("released", [False, True])
def test_a_rerun_clears_the_last_runs_files_and_keeps_the_users(earlier, tmp_path, released):
    shutil.copytree(RELEASED if released else earlier, tmp_path, dirs_exist_ok=True)
    shutil.copy(tmp_path / "summary.csv", tmp_path / "boxes.csv")
    (tmp_path / "fit.csv").write_text("mine")
    running.run_experiment(ENOUGH, tmp_path)
    assert set(files(tmp_path)) == {*files_of(ENOUGH), RECORD, "boxes.csv", "fit.csv"}
    assert "nim,4,self,1,2," in (tmp_path / "summary.csv").read_text()


def test_a_record_cannot_reach_outside_its_folder(earlier, tmp_path):
    shutil.copy(earlier / "summary.csv", tmp_path)
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / RECORD).write_text('{"matchbox": "1", "files": ["../summary.csv", "a"]}')
    running.run_experiment(ENOUGH, tmp_path / "out")
    assert (tmp_path / "summary.csv").exists()


def test_a_file_that_has_been_edited_since_is_refused(earlier, tmp_path, monkeypatch):
    folder = shutil.copytree(earlier, tmp_path / "copy")
    edited = folder / "summary.csv"
    edited.write_text(edited.read_text() + "my own row\n")
    os.utime(edited, (0, (folder / RECORD).stat().st_mtime + 60))
    assert_refused_before_training(folder, edited.name, monkeypatch)
