"""Experiments outlast a restart, and a file that cannot be read is never lost."""

import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.experiment.account import Account
from host_sim.experiment.trial import trial_from
from host_sim.language import ENGLISH
from tests.experiment.visit import Visit

SAMPLE = Path(__file__).parents[1] / "formats" / "trial-1.json"


@pytest.fixture
def kept(tmp_path):
    (tmp_path / "experiments").mkdir()
    return Path(shutil.copy(SAMPLE, tmp_path / "experiments" / "1.json"))


def test_the_sample_opens_whole(kept, tmp_path):
    visit = Visit(tmp_path)
    visit.do("open", number=1)
    for words in ("学习 =1+1", "Zoë thinks B", "It was B 🎉", "B (Losing costs 3) learned faster."):
        assert words in visit.words()
    assert visit.bench.trial.to_bytes() == SAMPLE.read_bytes()


def test_a_restart_keeps_a_result_a_plan_and_the_prediction_of_a_race_cut_short(tmp_path):
    before = Visit(tmp_path)
    before.race()
    before.plan(starter=3)
    before.plan(starter=1, games="250")
    before.do("start")
    after = Visit(tmp_path)
    assert after.bench.notebook.trials == before.bench.notebook.trials
    assert "Stopped part of the way" in after.words()
    for visit in (before, after):
        visit.do("open", number=3)
        visit.do("start")
        visit.wait()
    assert after.bench.trial.sides == before.bench.trial.sides


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is damaged"),
        (SAMPLE.read_bytes()[:-9], "is damaged"),
        (b"[" * 100_000, "is damaged"),
        (SAMPLE.read_bytes() + b" " * 300_000, "is damaged"),
        (b'{"format": 2}', "comes from a later release"),
    ],
    ids=["empty", "cut short", "deep", "huge", "newer"],
)
def test_a_file_that_cannot_be_read_is_left_alone(kept, tmp_path, data, words):
    kept.with_name("2.json").write_bytes(data)
    visit = Visit(tmp_path)
    assert f"Experiment 2 {words}" in visit.words()
    visit.do("new")
    assert list(visit.bench.notebook.trials) == [1, 3]
    assert kept.with_name("2.json").read_bytes() == data


def test_a_file_that_an_editor_saved_again_still_opens():
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent=1).replace("\n", "\r\n")
    assert trial_from(text.encode("utf-8-sig")) == trial_from(SAMPLE.read_bytes())


def test_a_write_that_is_cut_off_leaves_the_old_file_and_is_tried_again(
    kept, tmp_path, monkeypatch
):
    def cut(_):
        raise OSError(28, "No space left on device")

    visit = Visit(tmp_path)
    visit.do("open", number=1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", cut)
        visit.write("conclusion", "Second thoughts")
    assert "cannot be saved: the disk is full" in visit.words()
    assert [path.read_bytes() for path in kept.parent.iterdir()] == [SAMPLE.read_bytes()]
    visit.do("new")
    assert "cannot be saved" not in visit.words()
    assert trial_from(kept.read_bytes()).words["conclusion"] == "Second thoughts"


def test_a_file_in_place_of_the_folder_is_reported(tmp_path):
    (tmp_path / "experiments").write_text("mine")
    visit = Visit(tmp_path)
    visit.race()
    assert "cannot be saved" in visit.words()
    assert (tmp_path / "experiments").read_text() == "mine"


@settings(deadline=None, max_examples=300)
@given(st.data(), st.sampled_from([None, True, -1, 2, 0.5, 5.0, 1e999, "", "\ud800", [], [[]], {}]))
def test_any_one_wrong_value_is_refused_or_harmless(data, value):
    plain = place = json.loads(SAMPLE.read_bytes())
    while True:
        key = data.draw(st.sampled_from([*place] if isinstance(place, dict) else range(len(place))))
        if not isinstance(place[key], dict | list) or data.draw(st.integers(0, 3)) == 3:
            break
        place = place[key]
    place[key] = value
    try:
        trial = trial_from(json.dumps(plain).encode())
    except ValueError:
        return
    assert trial_from(trial.to_bytes()) == trial
    account = Account(ENGLISH, trial.comparison)
    assert account.kept() and (not trial.sides or (account.headline() and account.table()))
