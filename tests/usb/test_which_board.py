"""`install` and `uf2` tell a Pico which board it is on, before it can drive a pin."""

from pathlib import Path

import pytest

from host_sim.chips.flash import Files, FlashChip
from host_sim.saves import changing_settings
from host_sim.usb.install import bundle
from matchbox.drivers.flash import Flash
from matchbox.drivers.profiles import BOARDS, profile_named
from matchbox.storage.board_record import BoardRecord
from matchbox.storage.settings import MAX_BYTES, defaults_of, settings_on
from tests.usb import boards
from tests.usb.bench import chip_with, contents, states_of

RELEASED = {"main.py": b'"""Matchbox Brain."""', "settings.txt": b"lights_pin = 16\nsound = off\n"}


@pytest.fixture
def small_program(monkeypatch):
    """For where it is only the record that matters."""
    files = {"main.py": b'"""Matchbox Brain, anew."""', "matchbox/gadget.py": b""}
    monkeypatch.setattr(bundle, "files_for", lambda _: files)
    return files


def board_of(chip):
    settings = settings_on(Flash(Files(chip)))
    return settings.profile.name if settings.known else None


def test_a_new_pico_is_asked_and_lights_only_that_boards_pin(matchbox, plug_in):
    pico = plug_in()
    said = matchbox("install", "--port", pico.port, terminal=True, typed="\n9\n2\n").text
    assert "1. Breadboard" in said and "2. Kitronik ZIP96 Retro Gamer: a game controller" in said
    assert "set up for the Kitronik ZIP96" in said
    assert pico.outcome() == ["running"]
    assert {event[1] for event in pico.events("lights")} == {defaults_of("zip96")["lights_pin"]}


def test_with_its_settings_lost_even_the_first_light_is_on_that_boards_pin(plug_in):
    chip = chip_with(installed=True)
    changing_settings.apply(Files(chip), {"board": "bitdoglab"})
    Flash(Files(chip)).remove("settings.txt")
    pico = plug_in(chip)
    assert pico.outcome() == ["running"]
    assert {event[1] for event in pico.events("lights")} == {defaults_of("bitdoglab")["lights_pin"]}


def test_nothing_is_written_until_somebody_answers(matchbox, plug_in):
    pico = plug_in()
    assert "--board" in matchbox("install", "--port", pico.port, terminal=True, code=1).text
    assert not pico.events("write", "lights")


@pytest.mark.parametrize(("options", "terminal"), [(["--yes"], True), ([], False)])
def test_a_script_gets_the_breadboard_and_is_told(
    matchbox, plug_in, small_program, options, terminal
):
    pico = plug_in()
    said = matchbox("install", "--port", pico.port, *options, terminal=terminal, typed="2\n").text
    assert "gets the breadboard's pins" in said and "--board zip96" in said
    assert board_of(pico.chip()) == "breadboard"


@pytest.mark.parametrize("board", BOARDS)
def test_an_update_keeps_the_board_unasked(matchbox, plug_in, small_program, board):
    chip = chip_with(RELEASED)
    changing_settings.apply(Files(chip), {"board": board})
    pico = plug_in(chip)
    assert "Which board" not in matchbox("install", "--port", pico.port, terminal=True).text
    assert pico.files() == contents(chip) | small_program


def test_a_gadget_that_has_lost_its_record_is_not_taken_for_a_breadboard(
    matchbox, plug_in, small_program
):
    pico = plug_in(chip_with({"main.py": RELEASED["main.py"]}))
    matchbox("install", "--yes", "--port", pico.port)
    assert board_of(pico.chip()) is None
    matchbox("install", "--port", pico.port, terminal=True, typed="3\n")
    assert board_of(pico.chip()) == "bitdoglab"


def test_naming_a_board_changes_the_wiring_and_no_other_setting(matchbox, plug_in, small_program):
    pico = plug_in(chip_with(RELEASED | small_program))
    for board in ("BitDogLab", "zip96", "breadboard"):
        matchbox("install", "--board", board, "--port", pico.port, terminal=True)
        settings = settings_on(Flash(Files(pico.chip())))
        assert settings.values == defaults_of(board.lower()) | {"sound": "off"}
        assert settings.profile is profile_named(board.lower())


@pytest.mark.parametrize("held", [{}, RELEASED], ids=["blank", "released"])
def test_no_pulled_cable_starts_the_program_without_its_board(
    matchbox, plug_in, small_program, held
):
    pico = plug_in(chip_with(held, blocks=40))
    matchbox("install", "--board", "zip96", "--port", pico.port)
    recorded = 0
    for chip in states_of(pico):
        if contents(chip).get("main.py") != held.get("main.py"):
            assert BoardRecord(Flash(Files(chip))).name() == board_of(chip) == "zip96"
        elif board_of(chip) == "zip96" and not recorded:  # the first file of three is written
            again = plug_in(chip)
            matchbox("install", "--yes", "--port", again.port)
            assert again.files() == pico.files()
            recorded += 1
    assert recorded


def test_another_projects_board_setting_is_kept(matchbox, plug_in, small_program):
    pico = plug_in(chip_with({"settings.txt": b"board = esp32"}))
    matchbox("install", "--board", "zip96", "--port", pico.port)
    assert pico.files()["settings_old1.txt"] == b"board = esp32"
    assert board_of(pico.chip()) == "zip96"


def test_a_board_that_cannot_be_recorded_changes_nothing(matchbox, plug_in):
    pico = plug_in(chip_with(RELEASED | {"settings.txt": b"#" * (MAX_BYTES + 1)}))
    for board, why in (("zip96", "or shorten it"), ("zip69", "zip96"), ("", "zip96")):
        assert why in matchbox("install", "--board", board, "--port", pico.port, code=1).text
    assert not pico.events("write")


@pytest.mark.parametrize("board", [None, *BOARDS])
def test_a_uf2_knows_its_board(matchbox, small_program, board):
    pico_2 = boards.BOARDS["Pico 2"]
    Path("in.uf2").write_bytes(boards.micropython_uf2(pico_2))
    options = ["--set", "lights_pin=16", *(["--board", board] if board else [])]
    said = matchbox("uf2", "in.uf2", "--out", "out.uf2", *options).text
    assert ("No board was named" in said) == (board is None)
    assert ("stick" in said) == (board == "zip96")
    flash = bytearray(pico_2.flash_size)
    boards.drag_onto(pico_2, flash, Path("out.uf2").read_bytes())
    settings = settings_on(Flash(Files(FlashChip(bytes(flash[pico_2.files_at :])))))
    assert settings.known
    assert settings.values == defaults_of(board or "breadboard") | {"lights_pin": 16}


def test_a_uf2_cannot_be_for_two_boards(matchbox):
    options = "--board", "zip96", "--set", "board=bitdoglab"
    assert "given twice" in matchbox("uf2", "in.uf2", "--out", "out.uf2", *options, code=1).text
