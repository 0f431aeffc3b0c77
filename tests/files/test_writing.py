"""No command writes over its own input, a simulator's brains or a read-only file."""

import os
from pathlib import Path

import pytest

from host_sim.chips.flash import BLOCK, FlashChip
from host_sim.files.writing import check_output, replacing, write_bytes
from host_sim.language.errors import UserError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="makes links")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(name, because, inputs=()):
    before = everything()
    with pytest.raises(UserError, match=because):
        write_bytes(Path(name), b"new", inputs)
    assert everything() == before


def test_an_ordinary_file_is_replaced_and_nothing_else_is_left():
    Path("out").write_text("old")
    write_bytes(Path("out"), b"new", [None, Path("missing"), Path("x" * 300)])
    assert everything() == {Path("out"): b"new"}


def test_a_block_that_is_interrupted_changes_nothing():
    Path("out").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(Path("out")) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert everything() == {Path("out"): b"old"}


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_kept_by_any_name(link):
    Path("input").write_text("precious")
    link("input", "other")
    for out, source in [("input", "input"), ("other", "input"), ("input", "other")]:
        assert_refused(out, "which this command reads", [Path(source)])


@pytest.mark.parametrize("name", ["flash.img", "FLASH.IMG", "in-use.lock"])
def test_a_simulators_names_are_kept_even_before_it_has_used_them(name):
    Path("link").symlink_to(name)
    assert_refused(name, "simulator")
    assert_refused("link", "simulator")


@pytest.mark.parametrize("wiped", [0, BLOCK])
def test_a_simulators_flash_is_known_by_its_contents(wiped):
    Path("flash.img").write_bytes(b"\xff" * wiped + FlashChip().image()[wiped:])
    os.link("flash.img", "board.pdf")
    assert_refused("board.pdf", "simulator")


def test_a_read_only_file_is_kept():
    Path("out").write_text("old")
    Path("out").chmod(0o444)
    assert_refused("out", "read-only")


@pytest.mark.parametrize(
    ("name", "because"),
    [
        ("loop", "circle"),
        ("loop/out", "circle"),
        pytest.param("x" * 300, "name is too long", id="long"),
        ("file/folder/out", "is a file, not a folder"),
        ("missing/out", "no folder missing"),
        (".", "is a folder"),
        ("pipe", "not an ordinary file"),
    ],
)
def test_a_name_that_cannot_work_is_told_its_own_fault(name, because):
    Path("loop").symlink_to("loop")
    os.mkfifo("pipe")
    Path("file").touch()
    assert_refused(name, because)


def test_checking_does_not_need_the_folder():
    check_output(Path("not yet/summary.csv"))
    assert not everything()
