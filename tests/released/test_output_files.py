"""`lab` and `report` still write each file, column and number that the first release wrote.

outputs/ has a folder for each run, with the release's own CSV and JSON files. New files, columns
and keys may be added. A column keeps its place, since a spreadsheet's formulas count on that.
"""

import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from host_sim.cli import commands
from host_sim.lab import charts

OUTPUTS = Path(__file__).with_name("outputs")
BACKUP = Path(__file__).parents[1] / "formats" / "version-1.matchbox"
LAB_RUNS = {
    "enough": "--piles 5,8 --brains 3 --games 12",
    "own-rules": "--piles 9 --teachers careful --beads 3 --win 2 --loss -2 --starts alternate "
    "--brains 3 --games 12 --seed 7",
    "menace": "--game menace --boxes 13 --beads 2,1,1,1 --draw 2 --brains 3 --games 12 --seed 2",
    "square": "--question square --piles 4,6,8 --brains 4 --games 60",
    "backwards": "--question backwards --piles 8 --brains 3 --games 30",
    "teachers": "--question teachers --brains 2 --games 3",
}


def run(*words):
    result = CliRunner().invoke(commands(), [str(word) for word in words])
    assert result.exit_code == 0, result.exception


def rows(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))


def assert_same_tables(released, folder):
    tables = list(released.glob("*.csv"))
    assert tables
    for table in tables:
        expected = rows(table)
        assert [row[: len(expected[0])] for row in rows(folder / table.name)] == expected


def assert_includes(now, released):
    if isinstance(released, dict):
        for key, value in released.items():
            assert_includes(now[key], value)
    elif isinstance(released, list):
        for one, other in zip(now, released, strict=True):
            assert_includes(one, other)
    else:
        assert now == released


@pytest.mark.parametrize("name", LAB_RUNS)
def test_the_lab(name, tmp_path, monkeypatch):
    monkeypatch.setattr(charts, "png", lambda axes: b"")  # tests/lab pays for their pixels
    run("lab", *LAB_RUNS[name].split(), "--jobs", 1, "--out", tmp_path)
    assert_same_tables(OUTPUTS / name, tmp_path)
    record = json.loads((tmp_path / "experiment.json").read_bytes())
    released = json.loads((OUTPUTS / name / "experiment.json").read_bytes())
    assert (
        set(released.pop("files")) <= set(record["files"]) <= {p.name for p in tmp_path.iterdir()}
    )
    assert record["matchbox"]
    del (
        released["matchbox"],
        released["format"],
    )  # versions, which move on
    assert_includes(record, released)


def test_the_report(tmp_path):
    run("report", BACKUP, "--out", tmp_path / "board.pdf")
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")
    assert_same_tables(OUTPUTS / "report", tmp_path)
