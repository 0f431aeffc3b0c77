import json
from pathlib import Path

import pytest

from host_sim.chips.flash import BLOCK, Files, FlashChip
from host_sim.saves.backup import backup_bytes, read_backup
from host_sim.saves.data_folder import peek_store
from host_sim.saves.saved_contents import Saved, read_flash
from host_sim.saves.store import Store
from host_sim.usb import backup_and_restore
from matchbox.drivers.flash import Flash
from matchbox.storage import sealed_file
from matchbox.storage.settings import DEFAULTS, WIRING
from tests import fair_day
from tests.usb.bench import (
    assert_no_one_block_holds_the_brains,
    chip_with,
    generations,
    records,
    trained,
)

FAIR = Saved(
    {"nim-12": trained("nim-12", 70, seed=1), "menace-304": trained("menace-304", 33, seed=1)},
    DEFAULTS | {"teacher": "perfect", "lights": "panel", "display": "none", "red_pin": 2},
    pile=21,
    locked=True,
)
OWN_BRAINS = {"nim-12": 9, "nim-42": 4}


@pytest.fixture
def fair():
    Path("fair.matchbox").write_bytes(backup_bytes(FAIR))
    return "fair.matchbox"


def simulator(chip):
    Path("sim").mkdir(exist_ok=True)
    Path("sim/flash.img").write_bytes(chip.image())
    return "--data", "sim"


def safety_copies():
    return sorted(Path().glob("before-restore-*.matchbox"))


def test_brains_go_from_a_pico_to_the_simulator_and_on_to_another_pico(matchbox, plug_in):
    brains = {"nim-12": 250, "nim-42": 1000, "menace-304": 64}
    first = plug_in(chip_with({"settings.txt": b"limit=1000"}, brains, installed=True))
    assert "nim-42 1,000 games" in matchbox("backup", "a", "--port", first.port).text
    assert first.is_playing()
    assert not first.events("write")

    matchbox("restore", "a", "--sim")
    matchbox("backup", "b", "--sim")
    assert json.loads(Path("a").read_bytes()) | {"work": {}} == json.loads(Path("b").read_bytes())

    second = plug_in(chip_with(installed=True))
    matchbox("restore", "b", "--port", second.port)
    assert second.is_playing()
    assert generations(second.saved()) == brains
    assert records(second.saved()) == records(first.saved())
    assert second.saved().settings["limit"] == 1000
    assert not safety_copies(), "there was nothing on either to save"


@pytest.mark.parametrize("installed", [False, True])
def test_a_restored_brain_survives_the_loss_of_any_block(matchbox, plug_in, installed):
    Path("a").write_bytes(backup_bytes(Saved({"nim-12": trained("nim-12", 3)})))
    pico = plug_in()
    if installed:
        matchbox("install", "--port", pico.port)
    matchbox("restore", "a", "--port", pico.port)
    assert_no_one_block_holds_the_brains(pico.chip())


def test_restore_keeps_the_wiring_and_can_be_undone(matchbox, plug_in, fair):
    own = b"lights = zigzag\r\nlights_pin = 22\r\nbrightness = 1  # mine\r\n"
    pico = plug_in(chip_with({"settings.txt": own}, OWN_BRAINS))
    before = pico.saved()
    said = matchbox("restore", fair, "--port", pico.port, typed="y\n").text
    assert "nim-42 4 games -> 0 games" in said
    after = pico.saved()
    assert (records(after), after.pile, after.locked) == (records(FAIR), 21, True)
    assert after.settings == FAIR.settings | {name: before.settings[name] for name in WIRING}
    assert b"# mine" in pico.files()["settings.txt"]

    writes = len(pico.events("write"))
    assert "nothing to change" in matchbox("restore", fair, "--port", pico.port).text
    assert len(pico.events("write")) == writes

    [copy] = safety_copies()
    assert copy.name in said
    matchbox("restore", copy, "--port", pico.port, "--yes")
    assert backup_bytes(pico.saved()) == backup_bytes(before)
    assert len(safety_copies()) == 2


@pytest.mark.parametrize("typed", ["", "n\n"])
def test_games_are_not_replaced_without_a_yes(matchbox, fair, typed):
    chip = chip_with(brains=OWN_BRAINS)
    assert (
        "Nothing was changed"
        in matchbox("restore", fair, *simulator(chip), typed=typed, code=1).text
    )
    assert Path("sim/flash.img").read_bytes() == chip.image()
    assert not safety_copies()


def test_the_copy_goes_elsewhere_if_the_backup_is_on_something_read_only(tmp_path):
    path = backup_and_restore.keep_a_copy(FAIR, tmp_path / "cannot be written")
    assert path.parent == tmp_path / "user-data"
    assert records(read_backup(path)) == records(FAIR)


def test_a_bad_file_is_refused_before_a_pico_is_touched(matchbox, plug_in, fair):
    pico = plug_in()
    Path(fair).write_bytes(backup_bytes(FAIR)[:-200])
    assert "cut short" in matchbox("restore", fair, "--port", pico.port, code=1).text
    assert "Cannot read" in matchbox("restore", "missing", "--port", pico.port, code=1).text
    assert "no folder" in matchbox("backup", "no/such", "--port", pico.port, code=1).text
    assert not pico.events("command")


def test_backup_asks_before_replacing_a_file(matchbox, fair):
    assert "already exists" in matchbox("backup", fair, "--sim", typed="n\n", code=1).text
    assert Path(fair).read_bytes() == backup_bytes(FAIR)
    matchbox("backup", fair, "--sim", "--yes")
    assert Path(fair).read_bytes() == backup_bytes(Saved(work={}))


def test_a_pulled_cable_is_not_taken_for_an_empty_brain(matchbox, plug_in, fair, tmp_path):
    pico = plug_in(chip_with(brains=OWN_BRAINS), commands_left=5)
    assert "stopped answering" in matchbox("backup", fair, "--port", pico.port, "-y", code=1).text
    assert Path(fair).read_bytes() == backup_bytes(FAIR)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [fair]


def test_a_cable_pulled_during_a_restore_leaves_each_brain_old_or_new(
    matchbox, plug_in, fair, long
):
    chip = chip_with(brains=OWN_BRAINS)
    old, new, mixed = records(read_flash(Files(chip))), records(FAIR), 0
    for writes in range(0, 1000, 1 if long else 7):
        pico = plug_in(chip, writes_left=writes)
        if not matchbox("restore", fair, "--port", pico.port, "--yes", code=None).code:
            break
        left = pico.saved()
        assert not left.warnings
        assert all(data in (old[name], new[name]) for name, data in records(left).items())
        mixed += records(left) not in (old, new)
        matchbox("restore", fair, *simulator(pico.chip()), "--yes")
        assert records(read_flash(peek_store(Path("sim")))) == new
    assert mixed
    assert records(read_backup(safety_copies()[0])) == old


def test_a_newer_brain_is_left_alone(matchbox, plug_in, fair):
    pico = plug_in(chip_with({"brains/nim-42.games": sealed_file.header(b"G", 2)}))
    for command in (["backup", "out"], ["restore", fair]):
        said = matchbox(*command, "--port", pico.port, "--yes", code=1).text
        assert "nim-42 was saved by a newer Matchbox Brain" in said
    assert not pico.events("write")
    assert not Path("out").exists()


def test_newer_settings_are_left_alone_and_the_brains_still_restored(matchbox, fair):
    newer = {"settings.txt": b"format = 2\n", "brains/chosen": sealed_file.header(b"C", 2)}
    said = matchbox("restore", fair, *simulator(chip_with(newer))).text
    assert said.count("newer release") == 2
    store = peek_store(Path("sim"))
    assert store.contents.items() >= newer.items()
    assert records(read_flash(store)) == records(FAIR)


def test_a_wiped_block_is_survived_by_backup_and_mended_by_restore(matchbox, plug_in, fair):
    brains = {"nim-12": 9, "nim-42": 1000}
    chip = chip_with(brains=brains)
    Flash(Files(chip)).replace("brains/nim-12.beads", [b"junk"])  # which is met first
    image = bytearray(chip.image())
    at = image.rindex(trained("nim-42", 1000).checksum(700)) // BLOCK * BLOCK
    image[at : at + BLOCK] = b"\xff" * BLOCK
    pico = plug_in(FlashChip(bytes(image)))

    assert "nim-42 has a damaged file" in matchbox("backup", "out", "--port", pico.port).text
    assert generations(read_backup(Path("out"))) == brains
    matchbox("restore", fair, "--port", pico.port, "--yes")
    assert records(pico.saved()) == records(FAIR)
    assert [path for path in pico.files() if path.startswith("damaged/")]


def test_a_full_flash_keeps_the_old_brain(matchbox, plug_in):
    Path("big").write_bytes(backup_bytes(Saved({"nim-42": trained("nim-42", 1000)})))
    pico = plug_in(chip_with({"song": bytes(7 * 4000)}, {"nim-42": 4}, blocks=16))
    assert "is full" in matchbox("restore", "big", "--port", pico.port, "--yes", code=1).text
    assert generations(pico.saved()) == {"nim-42": 4}


def test_a_gadget_takes_its_own_part_of_a_backup_and_its_log_is_emptied_only_once_saved(
    matchbox, plug_in
):
    day = read_flash(Store(fair_day.files_after(598) | {"experiments/1.json": b"mine"}))
    Path("day").write_bytes(backup_bytes(day))
    pico = plug_in()
    said = matchbox("restore", "day", "--port", pico.port).text
    assert "the visitors' log 0 games -> 598 games" in said
    assert pico.saved().visits == day.visits and not any("exper" in path for path in pico.files())
    matchbox("backup", "no/such", "--empty-log", "--port", pico.port, code=1)
    assert pico.saved().visits == day.visits
    matchbox("backup", "evening", "--empty-log", "--port", pico.port)
    assert (read_backup(Path("evening")).visits, pico.saved().visits) == (day.visits, [])
    assert records(pico.saved()) == records(day)
