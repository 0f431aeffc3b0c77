"""Damaged, missing and newer files; wiped blocks; a full flash; and errors in the firmware."""

from binascii import crc32
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.flash import BLOCK, File, Files, FlashChip
from matchbox.controls import BLUE, FORGET_HOLD_MS, GREEN, RED, WHITE
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from matchbox.storage import brains, sealed_file
from matchbox.storage.saved_data import CRASH_LOG
from tests.gadget.table import (
    Table,
    all_but_the_log,
    contents,
    flash_with,
    load,
    read,
    with_each_block_erased,
    write,
)

FIRST, SPARE, BEADS = "brains/nim-12.games", "spare/nim-12.games", "brains/nim-12.beads"
GAMES = 90
IMAGE = flash_with("", nim_12=GAMES, menace_304=40).image()


def records(chip, name="nim-12"):
    saved = load(chip, name)
    truth = Timeline(saved.history).go_to(saved.history.generation)
    assert list(saved.brain.beads) == list(truth.beads)
    return b"".join(saved.history.records())


WHOLE = records(FlashChip(IMAGE))


@st.composite
def harms(draw):
    """A function that flips, cuts, deletes, inserts or replaces bytes."""
    where, junk = draw(st.floats(0, 1, exclude_max=True)), draw(st.binary(min_size=1, max_size=40))
    kind = draw(st.sampled_from(["flip", "truncate", "delete", "insert", "replace"]))

    def harm(data):
        at = int(where * len(data))
        return {
            "flip": data[:at] + bytes([data[at] ^ 1 << junk[0] % 8]) + data[at + 1 :],
            "truncate": data[:at],
            "delete": data[:at] + data[at + len(junk) :],
            "insert": data[:at] + junk + data[at:],
            "replace": junk,
        }[kind]

    return harm


def full(*_):
    raise OSError(28, "full")


def mend(chip, name):
    list(load(chip, name).save())
    assert not load(chip, name).hurt


@given(st.sampled_from([FIRST, SPARE, BEADS]), st.sampled_from(["nim-12", "menace-304"]), harms())
def test_one_damaged_file_never_costs_a_game(path, name, harm):
    chip, path = FlashChip(IMAGE), path.replace("nim-12", name)
    whole, good = records(chip, name), read(chip, path)
    write(chip, path, harm(good))
    assert records(chip, name) == whole
    only_behind = good.startswith(harm(good)) and path.endswith("games")
    assert load(chip, name).hurt or (only_behind and path.startswith("spare"))
    mend(chip, name)
    assert read(chip, path) == good
    kept = [data for where, data in contents(chip).items() if where.startswith("damaged/")]
    assert kept == [harm(good)] or only_behind


@given(harms(), harms(), harms())
def test_with_every_file_damaged_the_brain_is_an_earlier_one_and_never_a_wrong_one(a, b, c):
    chip = FlashChip(IMAGE)
    for path, harm in ((FIRST, a), (SPARE, b), (BEADS, c)):
        write(chip, path, harm(read(chip, path)))
    kept = records(chip)
    assert WHOLE.startswith(kept)
    assert load(chip, "nim-12").hurt
    mend(chip, "nim-12")
    assert records(chip) == kept


def flipped(data, *places):
    return bytes(byte ^ (at in places) for at, byte in enumerate(data))


def test_two_copies_damaged_in_different_places_make_one_whole():
    chip = FlashChip(IMAGE)
    write(chip, FIRST, flipped(read(chip, FIRST), 5, 100, 700))
    write(chip, SPARE, flipped(read(chip, SPARE), 150, 400))
    assert records(chip) == WHOLE


def test_what_can_be_read_is_kept_the_rest_is_set_aside_and_the_light_says_so():
    chip = FlashChip(IMAGE)
    broken = flipped(read(chip, FIRST), 10 + 50 * 10 + 3)
    write(chip, FIRST, broken)
    write(chip, SPARE, broken)
    before, table = contents(chip), Table(chip)
    assert (table.beads, table.troubled, table.generation) == ("Pooooooooooo", True, 50)
    table.says("Brain nim-12", "had a damaged save")
    assert b"50 games were kept" in table.serial.receive()
    assert contents(chip) == before
    table.play_nim()
    assert read(chip, "damaged/brains-nim-12.games.1") == broken
    assert read(chip, "damaged/brains-nim-12.beads.1") == before[BEADS]
    again = table.replug()
    assert (again.troubled, again.generation) == (False, 51)


def test_a_second_damaged_file_does_not_overwrite_the_first():
    chip = FlashChip(IMAGE)
    for junk in (b"one", b"two"):
        write(chip, FIRST, junk)
        mend(chip, "nim-12")
    assert [read(chip, f"damaged/brains-nim-12.games.{n}") for n in (1, 2)] == [b"one", b"two"]


@pytest.mark.parametrize(
    ("gone", "emptied", "generation"),
    [
        ([FIRST], [], GAMES),
        ([], [FIRST], GAMES),
        ([FIRST, SPARE], [], 0),
        ([], [FIRST, SPARE, BEADS], 0),
    ],
)
def test_a_missing_or_empty_save_never_stops_the_boot(gone, emptied, generation):
    chip = FlashChip(IMAGE)
    for path in gone:
        Files(chip).remove(path)
    for path in emptied:
        write(chip, path, b"")
    table = Table(chip)
    assert (table.troubled, table.generation) == (True, generation)
    table.play_nim()
    again = table.replug()
    assert (again.troubled, again.generation) == (False, generation + 1)


@given(harms())
def test_a_damaged_choice_of_size_falls_back_and_is_mended_by_the_next_game(harm):
    chip = flash_with()
    broken = harm(b"".join(sealed_file.seal(b"C", bytes([21, 0]))))
    write(chip, "brains/chosen", broken)
    table = Table(chip, oled=False)
    assert (table.beads, table.troubled) == ("Pooooooooooo", True)
    table.gadget.saved.save()
    table.run(1000)
    assert read(chip, "damaged/brains-chosen.1") == broken
    assert not table.replug().troubled


@pytest.mark.parametrize("path", [FIRST, SPARE, BEADS])
def test_a_brain_from_a_newer_release_is_left_untouched(path):
    chip = FlashChip(IMAGE)
    write(chip, path, sealed_file.header(b"Z", sealed_file.VERSION + 1) + b"who knows")
    write(chip, "brains/chosen", sealed_file.header(b"C", sealed_file.VERSION + 1))
    before, table = all_but_the_log(chip), Table(chip)
    table.run(3000)
    table.says("Brain nim-12", "is too new to read")
    table.play_nim()
    table.open_settings("forget")
    table.press(GREEN)
    table.hold(FORGET_HOLD_MS + 200, RED)
    table.go_to("size")
    table.press(BLUE)
    assert table.troubled
    assert (all_but_the_log(chip), read(chip, "settings.txt")) == (before, b"")


def visitor_taught_flash():
    """Saved a game at a time, as at a fair, with files of several blocks."""
    table = Table(flash_with("limit = 1000", nim_12=850, nim_42=600, nim_21=20), oled=False)
    for _ in range(3):
        table.play_nim()
    return table.flash


@pytest.mark.parametrize("fill", [0xFF, 0x00, None], ids=["erased", "zeroed", "noise"])
def test_wiping_any_block_of_a_file_costs_no_game_and_saving_still_works(fill):
    good = visitor_taught_flash()
    names = ("nim-12", "nim-21", "nim-42")
    whole, hurt = [records(good, name) for name in names], 0
    for block in range(len(good.buffer) // BLOCK):
        image = bytearray(good.image())
        old = image[block * BLOCK : (block + 1) * BLOCK]
        if set(old) == {0xFF} or b"littlefs" in old or b".games" in old:  # blank, or a folder's
            continue
        junk = Random(block).randbytes(BLOCK) if fill is None else bytes([fill]) * BLOCK
        image[block * BLOCK : (block + 1) * BLOCK] = junk
        chip = FlashChip(bytes(image))
        hurt += any(load(chip, name).hurt for name in names)
        table = Table(chip, oled=False)
        table.command("train", BLUE)
        table.run(6000)
        after = [b"".join(load(FlashChip(chip.image()), name).history.records()) for name in names]
        assert (after[0][:-100], after[1:]) == (whole[0], whole[1:]), f"block {block}"
    assert hurt >= 12


@pytest.mark.parametrize("games", [1, 2, 9, 30, 70])
def test_wiping_any_block_of_a_folder_costs_no_game_either(games):
    """A young brain's files are so small that littlefs keeps them inside their folders."""
    table = Table(oled=False)
    data, saved = table.gadget.saved, table.gadget.saved.brains.pupil
    for _ in range(games):
        saved.history.learn(
            saved.brain, Teacher(saved.game).play(saved.brain, table.board.randbelow)
        )
        data.save()
        data.finish()
    whole, chips = records(table.flash), list(with_each_block_erased(table.flash))
    assert len(chips) >= 6
    for chip in chips:
        assert records(chip) == whole
        mend(chip, "nim-12")


def test_a_full_flash_is_reported_and_the_games_are_saved_once_there_is_room():
    chip = FlashChip(IMAGE)
    fill_up(chip)
    table = Table(chip)
    table.play_nim()
    assert (table.troubled, table.generation) == (True, GAMES + 1)
    assert b"The flash is full" in table.serial.receive()
    assert records(FlashChip(chip.image())) == WHOLE
    for n in range(4):
        Files(chip).remove(f"junk{n}")
    table.play_nim()
    again = table.replug()
    assert (again.troubled, again.generation) == (False, GAMES + 2)


def fill_up(chip):
    with pytest.raises(OSError, match="NOSPC"):
        for n in range(99):
            write(chip, f"junk{n}", bytes(3000))


@pytest.mark.parametrize("goes_back", [True, False])
def test_games_that_a_full_flash_refused_are_kept_through_a_change_of_brain(goes_back):
    chip = FlashChip(IMAGE)
    fill_up(chip)
    table = Table(chip)
    table.play_nim()
    beads = list(table.scene.brain.beads)
    table.command("choose", "nim-21")
    assert records(FlashChip(chip.image())) == WHOLE
    assert table.history("nim-12").generation == GAMES + 1
    if goes_back:
        table.command("choose", "nim-12")
        assert list(table.scene.brain.beads) == beads
    for n in range(8):
        Files(chip).remove(f"junk{n}")
    table.play_nim()
    assert load(chip, "nim-12").history.generation == GAMES + 1 + goes_back


def locked_flash():
    table = Table(oled=False)
    table.command("choose", "nim-21")
    table.toggle_lock()
    return table.flash.image()


LOCKED = locked_flash()


@given(st.sampled_from(["brains/chosen", "spare/chosen"]), st.none() | harms())
def test_one_damaged_or_missing_file_never_releases_the_fair_lock(path, harm):
    chip = FlashChip(LOCKED)
    good = read(chip, path)
    write(chip, path, harm(good)) if harm else Files(chip).remove(path)
    table = Table(chip)
    assert (table.locked, len(table.beads)) == (True, 21)
    if harm or path == "brains/chosen":  # a spare may simply not have been written yet
        table.says("size and lock", "had a damaged copy")
    table.gadget.saved.save()
    table.run(1000)
    assert read(chip, path) == good
    assert not table.replug().troubled


@pytest.mark.parametrize("leave", ["white", "command"])
def test_a_game_that_is_decided_counts_even_if_its_last_move_is_cut_short(leave):
    table = Table()
    table.press(RED)
    while table.scene.match.outcome is None:
        table.press(RED)
    assert table.scene.phase in ("brain", "counting")
    table.press(WHITE) if leave == "white" else table.command("park")
    table.run(1000)
    assert table.replug().generation == 1


def test_fifty_boots_and_an_idle_spell_write_nothing():
    chip = FlashChip(IMAGE)
    write(chip, BEADS, b"not even damage makes it write")
    writes = chip.writes
    for _ in range(50):
        table = Table(chip)
    table.run(120_000)
    assert chip.writes == writes


def test_an_unexpected_error_shows_stripes_leaves_a_log_and_returns_to_play():
    table = Table(FlashChip(IMAGE), expect_errors=True)
    table.go_to("train")
    table.press(GREEN)
    table.run(2000)
    stage, trained = table.gadget.stage, table.generation
    randbelow, stage.randbelow = stage.randbelow, lambda n: 1 // 0
    table.run(600)
    assert table.beads == "O." * 20 + "O"
    stage.randbelow = randbelow
    table.run(3000)
    assert (table.beads, table.mode, table.troubled) == ("Pooooooooooo", "play", True)
    assert b"ZeroDivisionError" in read(table.flash, CRASH_LOG)
    assert records(table.flash).startswith(WHOLE)
    assert list(table.scene.brain.beads) == list(load(table.flash, "nim-12").brain.beads)
    table.play_nim()
    assert table.replug().generation == trained + 1 > GAMES + 10


def test_an_error_that_keeps_coming_back_does_not_wear_the_flash():
    chip, writes = FlashChip(IMAGE), []
    for _ in range(3):
        table = Table(chip, expect_errors=True)
        table.gadget.stage.say = None
        table.run(3000)
        assert table.gadget.crashes > 2
        writes.append(chip.writes)
    assert 0 < writes[0] == writes[-1] < 6


def test_an_error_that_no_frame_gets_past_still_shows_the_stripes():
    table = Table(expect_errors=True)
    table.gadget._status.draw = None
    table.run(500)
    assert table.beads == "O." * 20 + "O"


def test_no_game_is_played_until_a_brain_that_did_not_fit_in_memory_has_been_read(monkeypatch):
    def too_big(*_):
        raise MemoryError

    table = Table(flash_with("lights = panel", nim_12=GAMES, menace_304=40), expect_errors=True)
    table.open_settings("game")
    with monkeypatch.context() as patch:
        patch.setattr(brains, "SavedBrain", too_big)
        for button in (GREEN, WHITE, RED, RED, RED):
            table.press(button)
            assert table.settle().scene.match is None
    table.run(4000)
    assert (table.generation, table.replug().generation) == (40, 40)
    assert table.snapshot().trouble == ("error", {})


@pytest.mark.parametrize("start", [b"\xf8\3", b"\0\xff", b"\3\0"])
def test_an_impossible_game_under_a_good_checksum_never_stops_play(start):
    chip = FlashChip(IMAGE)
    body = WHOLE + start + bytes(4)
    for path in (FIRST, SPARE):
        write(chip, path, sealed_file.header(b"G") + body + crc32(b"nim-12" + body).to_bytes(4))
    table = Table(chip)
    table.play_nim()
    again = table.replug()
    assert not again.troubled
    assert records(again.flash).startswith(WHOLE)
    assert again.generation > GAMES


def test_a_wiped_block_of_the_brain_in_use_does_not_block_other_writes():
    good = flash_with("limit = 1000", nim_42=900)
    write(good, "brains/chosen", b"".join(sealed_file.seal(b"C", bytes([42, 0]))))
    image, hurt = good.image(), 0
    for at in range(0, len(image), BLOCK):
        table = Table(FlashChip(image[:at] + b"\xff" * BLOCK + image[at + BLOCK :]), oled=False)
        if table.gadget.saved.brains.pupil.hurt:
            hurt += 1
            table.gadget.saved.change("brightness", 1)
            table.gadget.saved.brains.choose("nim-21")
            table.command("park")
            assert not table.could_not_save()
            assert load(table.flash, "nim-42").history.generation == 900
    assert hurt >= 10


def test_a_lock_and_a_setting_that_a_full_flash_refused_are_saved_later(monkeypatch):
    table = Table(FlashChip(IMAGE))
    with monkeypatch.context() as patch:
        patch.setattr(File, "write", full)
        table.gadget.saved.change("brightness", 1)
        table.toggle_lock()
    assert not table.replug().locked
    table.play_nim()
    again = table.replug()
    assert (again.locked, again.gadget.saved.settings.values["brightness"]) == (True, 1)


def test_a_wiped_settings_file_is_reported_and_set_aside():
    table = Table(flash_with(bytes(900)))
    table.says("settings.txt", "was damaged")
    table.open_settings()
    table.press(GREEN)
    assert read(table.settle().flash, "damaged/settings.txt.1") == bytes(900)
    assert not table.replug().troubled


def test_a_file_in_the_way_of_the_damaged_folder_loses_nothing():
    chip = FlashChip(IMAGE)
    write(chip, "damaged", b"mine")
    write(chip, FIRST, b"junk")
    table = Table(chip)
    table.play_nim()
    assert (records(chip), read(chip, FIRST)) == (WHOLE, b"junk")
    assert table.could_not_save()


def test_a_folder_made_by_a_save_that_failed_is_settled_by_the_next(monkeypatch):
    table = Table(flash_with(""), oled=False)
    with monkeypatch.context() as patch:
        patch.setattr(File, "write", full)
        table.play_nim()
    table.play_nim()
    whole = records(table.flash)
    assert whole
    for chip in with_each_block_erased(table.flash):
        assert records(chip) == whole


def fail_one_frame(table):
    def draw(*_):
        del table.gadget._status.draw
        raise RuntimeError

    table.gadget._status.draw = draw
    table.run(4000)


def test_every_error_of_a_boot_keeps_the_games_that_were_finished():
    table = Table(expect_errors=True)
    for _ in range(3):
        before = table.generation
        table.command("train", GREEN)
        table.run(2000)
        fail_one_frame(table)
        assert before < table.generation == table.replug().generation


def test_ctrl_c_keeps_a_training_run():
    table = Table()
    table.command("train", GREEN)
    table.run(5000)
    table.serial.send(b"\3")
    table.run(100)
    assert 50 < table.generation == table.replug().generation


def test_a_read_error_while_a_setting_is_changed_does_not_wipe_the_others(monkeypatch):
    def once(*_):
        monkeypatch.undo()
        raise OSError(5, "EIO")

    table = Table(flash_with("limit = 1000\r\n"))
    monkeypatch.setattr(File, "read", once)
    table.command("set", "brightness", 1)
    table.run(1000)
    assert read(table.flash, "settings.txt") == b"limit = 1000\r\nbrightness = 1\r\n"


def test_a_flash_that_refuses_keeps_the_count_and_does_not_pretend_to_forget(monkeypatch):
    table = Table(flash_with("", nim_12=20))
    monkeypatch.setattr(File, "write", full)
    table.gadget.saved.brains.pupil.abandoned += 1
    for name in ("nim-21", "nim-12"):
        table.command("choose", name)
    table.open_settings("forget")
    table.press(GREEN)
    table.hold(FORGET_HOLD_MS + 100, RED)
    assert (table.settle().bar, table.generation) == ("O" * 8, 20)
    assert table.gadget.saved.brains.pupil.abandoned == 1


def test_a_named_brain_can_be_deleted_to_make_room_on_a_full_flash():
    table = Table(flash_with("", nim_12=200))
    table.command("copy", "nim-12", "Mine")
    fill_up(table.flash)
    table.command("delete", "own-1")
    assert (table.could_not_save(), table.replug().labels()) == (False, {})


def test_the_games_that_a_lost_list_left_behind_are_set_aside_and_not_written_over():
    table = Table(flash_with("", nim_12=50))
    table.command("copy", "nim-12", "Mine")
    games = read(table.flash, "brains/own-1.games")
    for folder in ("brains", "spare"):
        write(table.flash, f"{folder}/named", b"junk")
    table = table.replug()
    table.command("make", "New", {})
    assert read(table.flash, "damaged/brains-own-1.games.1") == games


def test_recovery_finishes_even_if_the_mode_that_it_stops_fails_too():
    table = Table(FlashChip(IMAGE), expect_errors=True)
    table.go_to("train")
    table.press(GREEN)
    status, data = table.gadget._status, table.gadget.saved
    table.run(500)
    learned = table.generation
    assert learned > GAMES
    status.draw = data.save = None
    table.run(500)
    del status.draw, data.save
    table.run(4000)
    assert (table.beads, table.generation >= learned) == ("Pooooooooooo", True)
