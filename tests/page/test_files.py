"""Backups, CSV and kits, with no browser; and the browser's Python, run natively."""

import base64
import json
from pathlib import Path

import pytest

from host_sim.chips.flash import FlashChip
from host_sim.chips.memory_flash import MemoryFlash
from host_sim.language.errors import UserError
from host_sim.page.exchange import Exchange
from host_sim.page.session import Session
from host_sim.page.standalone.in_browser import InBrowser
from host_sim.saves.backup import backup_bytes, parse_backup
from host_sim.saves.saved_contents import Saved, read_flash
from host_sim.saves.store import Store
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


def opened(files=None):
    return Session.of(Store(files), 1)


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


def test_a_backup_opens_whole_as_an_editor_may_have_saved_it(backup):
    session = opened()
    edited = backup.decode().replace("\n", "\r\n").encode("utf-8-sig")
    session.upload("backup", "mine", edited)
    assert not session.store.undo  # there was nothing to lose
    again = parse_backup(base64.b64decode(session.download("backup", {})["data"]))
    assert json.loads(backup_bytes(again))["brains"] == json.loads(backup)["brains"]


def test_the_fair_lock_bars_opening_a_backup_but_not_saving_one():
    session = opened(RELEASED)
    session.upload("backup", "blank", backup_bytes(Saved()))
    assert "fair lock is on" in banners(session)
    kept = parse_backup(base64.b64decode(session.download("backup", {})["data"]))
    assert (kept.locked, all(generations(kept))) == (True, True)


def test_a_backup_never_locks_the_page():
    session = opened()
    session.upload("backup", "locked", backup_bytes(read_flash(MemoryFlash(RELEASED))))
    assert session.view.gadget.generation and not session.view.gadget.locked


def test_a_backup_that_fails_half_way_changes_nothing(backup, monkeypatch):
    session = opened()
    session.upload("backup", "mine", backup)
    before = dict(session.store.contents)

    def fail(*_):
        raise UserError("it went wrong")

    monkeypatch.setattr("host_sim.saves.restoring.NamedBrains.use", fail)
    session.upload("backup", "blank", backup_bytes(Saved()))
    assert "nothing has changed, because it went wrong" in banners(session)
    assert session.store.contents == before


def test_a_refusal_follows_the_language_and_goes_once_something_works():
    session = opened()
    session.upload("backup", "empty", b"")
    assert "it is not a backup" in banners(session)
    session.speak("es")
    assert "no es una copia" in banners(session)
    session.download("backup", {})
    assert not banners(session).strip()


def test_a_backups_name_says_whose_it_is():
    session = opened()
    typed = {"do": "draft", "form": "backup", "field": "owner", "was": "", "value": "Zoë/4B"}
    session.tick(0, [typed])
    assert session.download("backup", {})["name"].startswith("backup-Zoë-4B-2")


def test_dismissing_one_notice_does_not_dismiss_the_next():
    exchange = Exchange(opened())
    for _ in range(2):
        exchange.receive('{"action": {"do": "dismiss"}}')
        exchange.receive('{"request": 1, "upload": "backup", "name": "empty", "data": ""}')
        assert "it is not a backup." in exchange.tick(0)["banners"]


def test_a_kit_prints_the_saved_brain_or_says_why_not(backup):
    session = opened()
    asked = {"kit": "nim", "saved": "on", "pile": "21"}
    with pytest.raises(UserError, match="has not learned anything yet"):
        session.download("kit", asked)
    session.upload("backup", "mine", backup)
    trained, blank = (session.download("kit", asked | {"saved": on}) for on in ("on", ""))
    assert trained["type"] == "application/pdf"
    assert trained != blank


@pytest.mark.parametrize(
    ("found", "words"),
    [
        ({"error": "VersionError"}, "later release"),
        ({"error": "UnknownError", "detail": "Internal error."}, "yet: Internal error. The"),
        ({"lost": True}, "has thrown it away"),
        ({"files": {"brains/nim-42.games": "\N{SNOWMAN}"}}, "nim-42 has a damaged file"),
    ],
)
def test_what_a_browser_finds_in_its_storage_is_named(found, words):
    usual = {"files": {}, "lost": False, "error": "", "detail": "", "seed": "x"}
    posted = []
    InBrowser(json.dumps(usual | found), posted.append).tick()
    assert words in json.loads(posted[-1])["frame"]["banners"]
