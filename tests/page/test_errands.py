"""Backups, CSV and kits, with no browser; and the browser's Python, run natively."""

import base64
import json
from pathlib import Path

import pytest

from host_sim.backup import backup_bytes, parse_backup
from host_sim.chips.flash import FlashChip
from host_sim.chips.memory_flash import MemoryFlash
from host_sim.data import own_flash
from host_sim.page.errands import Errands
from host_sim.page.in_browser import InBrowser
from host_sim.page.keeper import Keeper
from host_sim.page.on_computer import OnComputer
from host_sim.saved import Saved, read_flash
from host_sim.simulator import Simulator
from matchbox.controls import BLUE, GREEN

FORMATS = Path(__file__).parents[1] / "formats"
RELEASED = {
    path.relative_to(FORMATS / "version-1").as_posix(): path.read_bytes()
    for path in (FORMATS / "version-1").rglob("*")
    if path.is_file()
}
RELEASED_BRAINS = ("nim-12", "nim-21", "nim-42", "menace-304")


def generations(saved):
    return [saved.histories[name].generation for name in RELEASED_BRAINS]


def banners(session):
    return session.tick(0, [])["banners"]


def desk(flash):
    keeper = Keeper(flash, 1)
    return Errands(keeper.session, keeper), keeper.session


@pytest.fixture(scope="module")
def backup():
    saved = read_flash(MemoryFlash(RELEASED))
    saved.locked = False
    assert all(generations(saved))
    return backup_bytes(saved)


def test_a_memory_flash_ends_up_with_the_same_files_as_littlefs():
    chip, memory = FlashChip(), MemoryFlash()
    for flash in (chip, memory):
        sim = Simulator(flash, seed=3)
        for command in (("train", BLUE), ("forget",), ("choose", "menace-304"), ("train", BLUE)):
            sim.command(*command)
            sim.run(4000)
    files = chip.files()
    assert memory.contents == {path: files.open(path, "rb").read(9999) for path in files.paths()}
    assert generations(read_flash(memory)) == [0, 0, 0, 10]


def test_saving_during_training_changes_neither_its_pace_nor_its_games():
    results = []
    for saving in (False, True):
        sim = Simulator(seed=3)
        sim.command("train", GREEN)
        for _ in range(50):
            sim.run(40)
            saving and sim.save_now()
        kept = read_flash(sim.flash.files()).histories["nim-12"].generation
        assert kept == (sim.snapshot().generation if saving else 0)
        results.append((sim.clock.us, list(sim.history("nim-12").records())))
    assert results[0] == results[1]


@pytest.mark.parametrize("flash", [FlashChip, MemoryFlash])
def test_a_backup_opens_whole_as_an_editor_may_have_saved_it(flash, backup):
    errands, _ = desk(flash())
    edited = backup.decode().replace("\n", "\r\n").encode("utf-8-sig")
    assert errands.open_backup("mine", edited) is None  # there was nothing to lose
    again = parse_backup(base64.b64decode(errands.download("backup", {})["data"]))
    assert json.loads(backup_bytes(again))["brains"] == json.loads(backup)["brains"]


def test_the_fair_lock_bars_opening_a_backup_but_not_saving_one(backup):
    errands, session = desk(MemoryFlash())
    errands.open_backup("locked", backup_bytes(Saved(locked=True)))
    errands.open_backup("mine", backup)
    assert "fair lock is on" in banners(session)
    kept = parse_backup(base64.b64decode(errands.download("backup", {})["data"]))
    assert (kept.locked, any(generations(kept))) == (True, False)


def test_on_a_computer_the_replaced_brains_are_also_kept_beside_the_flash(backup, tmp_path):
    with own_flash(tmp_path) as flash:
        exchange = OnComputer(flash, 1, tmp_path)
        for data in (backup, backup_bytes(Saved())):
            message = {"errand": 1, "open": "mine", "data": base64.b64encode(data).decode()}
            reply = json.loads(exchange.receive(json.dumps(message)))
        assert not any(generations(read_flash(flash.files())))
    [copy] = tmp_path.glob("before-restore-*.matchbox")
    assert copy.read_bytes() == base64.b64decode(reply["file"]["data"])
    assert generations(parse_backup(copy.read_bytes())) == generations(parse_backup(backup))


def test_a_write_that_fails_half_way_says_so_and_still_hands_over_the_old_brains(backup):
    flash = MemoryFlash()
    errands, session = desk(flash)
    errands.open_backup("mine", backup)

    def fail(old, new):
        raise OSError(5, "The disk has gone")

    flash.rename = fail
    copy = errands.open_backup("blank", backup_bytes(Saved()))
    assert "could not be written in full" in banners(session)
    assert all(generations(parse_backup(base64.b64decode(copy["data"]))))


def test_dismissing_one_notice_does_not_dismiss_the_next():
    exchange = OnComputer(FlashChip(), 1, None)
    for _ in range(2):
        exchange.receive('{"action": {"do": "dismiss"}}')
        exchange.receive('{"errand": 1, "open": "empty", "data": ""}')
        assert "It is not a backup." in exchange.tick(0)["banners"]


def test_a_kit_prints_the_saved_brain_or_says_why_not(backup):
    errands, session = desk(MemoryFlash())
    asked = {"kit": "nim", "saved": "on", "pile": "21"}
    assert errands.download("kit", asked) is None
    assert "has not learned anything yet" in banners(session)
    errands.open_backup("mine", backup)
    trained, blank = (errands.download("kit", asked | {"saved": on}) for on in ("on", ""))
    assert trained["type"] == "application/pdf"
    assert trained != blank


@pytest.mark.parametrize(
    ("found", "words"),
    [
        ({"error": "VersionError"}, "later release"),
        ({"error": "UnknownError", "detail": "Internal error."}, "saved: Internal error."),
        ({"lost": True}, "has thrown them away"),
        ({"files": {"brains/nim-42.games": "\N{SNOWMAN}"}}, "nim-42 has a damaged file"),
    ],
)
def test_what_a_browser_finds_in_its_storage_is_named(found, words):
    usual = {"files": {}, "lost": False, "error": "", "detail": "", "seed": "x"}
    posted = []
    InBrowser(json.dumps(usual | found), posted.append).tick()
    assert words in json.loads(posted[-1])["frame"]["banners"]
