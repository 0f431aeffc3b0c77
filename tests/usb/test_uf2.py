from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.chips.flash import FlashChip
from host_sim.usb.install.bundle import firmware_files
from host_sim.usb.uf2 import blocks as uf2
from host_sim.usb.uf2.making import read_micropython
from matchbox.storage.settings import Settings
from tests.gadget.table import Table
from tests.usb import boards
from tests.usb.bench import BREADBOARD, assert_no_one_block_holds_the_brains, chip_with, contents
from tests.usb.boards import BOARDS, drag_onto, micropython_uf2, pages_of, program, sequence

PICO, PICO_2 = BOARDS["Pico"], BOARDS["Pico 2"]
PLAIN = micropython_uf2(PICO)


@pytest.fixture
def join(matchbox):
    def join(data, *options, code=0):
        Path("in.uf2").write_bytes(data)
        return matchbox("uf2", "in.uf2", "--out", "out.uf2", *options, code=code).text

    return join


def junk(board):
    return bytearray(Random(2).randbytes(board.flash_size))


def flashed(board, flash):
    assert drag_onto(board, flash, Path("out.uf2").read_bytes()) == 0, "it restarted early"
    return FlashChip(bytes(flash[board.files_at :]))


@pytest.mark.parametrize("name", BOARDS)
def test_each_board_boots_into_the_gadget_whatever_it_held(join, plug_in, name):
    board = BOARDS[name]
    said = join(micropython_uf2(board))
    assert f"only for the {name}." in said
    assert "erases the brains" in said
    assert Path("out.uf2").read_bytes().startswith(boards.E10_BLOCK) == ("2" in name)

    older = junk(board)
    blocks = (board.flash_size - board.files_at) // 4096
    used = chip_with({"main.py": b"old"}, {"nim-12": 30}, installed=True, blocks=blocks)
    older[board.files_at :] = used.image()
    for flash in (junk(board), older):
        chip = flashed(board, flash)
        assert flash.startswith(program(board))
        assert contents(chip) == firmware_files(True) | BREADBOARD
    assert plug_in(chip).is_playing()  # by MicroPython's own VfsLfs2, which is never told to format


def test_the_rom_model_catches_the_two_usual_mistakes():
    image = chip_with({"main.py": b"print(1)"}).image()[:16384]
    files = pages_of(image, PICO.files_at)
    assert drag_onto(PICO, junk(PICO), PLAIN + sequence(files, PICO.family)) == len(files)

    flash = junk(PICO)
    drag_onto(PICO, flash, sequence(pages_of(program(PICO), 0) + files, PICO.family))
    assert not flash[PICO.files_at :].startswith(image)


def test_settings_for_the_whole_class(join):
    join(PLAIN, "--set", "lights=zigzag", "--set", "sound=off")
    values = Settings(contents(flashed(PICO, junk(PICO)))["settings.txt"]).values
    assert (values["lights"], values["sound"]) == ("zigzag", "off")


def test_its_first_game_survives_the_loss_of_any_block(join):
    join(PLAIN)
    table = Table(flashed(PICO, bytearray(b"\xff" * PICO.flash_size)), oled=False)
    table.play_nim()
    assert_no_one_block_holds_the_brains(table.flash)


def test_a_later_micropython_gets_sources(join):
    join(micropython_uf2(PICO, version="v2.0.0-preview.4"))
    assert contents(flashed(PICO, junk(PICO))).items() >= firmware_files(False).items()


def as_family(family):
    return sequence(pages_of(program(PICO_2), 0), family)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a UF2 file"),
        (b"<!DOCTYPE html>" * 99, "not a UF2 file"),
        (PLAIN[:-100], "cut short"),
        (PLAIN[:-512], "cut short"),
        (boards.E10_BLOCK, "cut short"),
        (PLAIN + PLAIN, "two files in one"),
        (PLAIN[:1024] + bytes(512) + PLAIN[1536:], "damaged"),
        (as_family(0xADA52840), "not for a Raspberry Pi Pico"),
        (boards.E10_BLOCK + as_family(0xE48BFF5A), "RISC-V"),
        (as_family(boards.RP2040), "not for one of these boards"),
        (micropython_uf2(PICO, name="blink"), "not MicroPython"),
        (micropython_uf2(PICO, version="v1.24.1"), "1.24.1, and 1.25 or later"),
        (micropython_uf2(PICO._replace(files_at=0x0A0100)), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named(join, data, said):
    assert said in join(data, code=1)
    assert not Path("out.uf2").exists()


def test_an_oversized_file_is_refused(join):
    assert "over 32 MB" in join(PLAIN.ljust(uf2.MAX_BYTES + 512), code=1)


def test_wrong_names_lose_nothing(join, matchbox):
    join(PLAIN)
    Path("drive").mkdir()
    Path("drive/INFO_UF2.TXT").touch()
    for source, out, said in [
        ("out.uf2", "again.uf2", "already has files"),
        ("in.uf2", "./in.uf2", "which this command reads"),
        ("in.uf2", "brains.matchbox", "ends in .uf2"),
        ("in.uf2", "drive/a.uf2", "then drag it"),
        ("missing.uf2", "a.uf2", "Cannot read missing.uf2"),
    ]:
        assert said in matchbox("uf2", source, "--out", out, code=1).text
    assert Path("in.uf2").read_bytes() == PLAIN


def place(address):
    """Where a byte of the program is, among a UF2's blocks."""
    return address // 256 * 512 + 32 + address % 256


HEADERS = [512 * n + at for n in (0, 1, 20) for at in range(0, 32, 4)]
TABLE = [place(at) for at in (*range(0x1D4, 0x1E8, 4), *range(0x1100, 0x1178, 4), 0x1200, 0x120C)]
WORDS = st.integers(0, 2**32 - 1) | st.integers(0, 30) | st.integers(0x10000000, 0x11000000)


@settings(max_examples=400)
@given(
    st.sampled_from([PICO, PICO_2]),
    st.dictionaries(st.sampled_from(HEADERS + TABLE), WORDS, min_size=1, max_size=3),
)
def test_a_damaged_file_is_refused_or_still_makes_sense(board, damage):
    data = bytearray(micropython_uf2(board))
    start = len(data) - len(PLAIN)
    for at, word in damage.items():
        data[start + at : start + at + 4] = word.to_bytes(4, "little")
    try:
        firmware, micropython = read_micropython(bytes(data))
    except ValueError as error:
        assert str(error).startswith("it ")
        return
    assert max(firmware.pages) < micropython.files_at
    assert micropython.files_at + micropython.files_size == boards.XIP + board.flash_size
    assert uf2.parse(firmware.to_bytes()).pages.items() >= firmware.pages.items()


def test_a_real_micropython_uf2(request, join, mpy_cross):
    path = request.config.getoption("--uf2")
    if path is None:
        pytest.skip("give --uf2 with a file from https://micropython.org/download/")
    data = (request.config.invocation_params.dir / path).read_bytes()
    board = BOARDS[read_micropython(data)[1].board]
    join(data)
    assert contents(flashed(board, junk(board))).items() >= firmware_files(True).items()
