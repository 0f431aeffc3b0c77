from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.flash import Files, FlashChip
from host_sim.language.errors import UserError
from host_sim.saves import changing_settings
from host_sim.saves.data_folder import own_store, peek_store
from host_sim.simulator import Simulator
from matchbox.drivers.wiring import PINS
from matchbox.storage import sealed_file
from matchbox.storage.settings import CHOICES, WIRING, Settings, defaults_of
from tests.usb.bench import chip_with, contents


def test_a_pico_is_changed_and_starts_again_with_the_change(matchbox, plug_in):
    typed = b"\xef\xbb\xbf# Class 7B\r\nBrightness: 2  # for the hall\r\n"
    pico = plug_in(chip_with({"settings.txt": typed}, installed=True))
    said = matchbox("set", "brightness=5", "lights_pin=GP22", "pile=21", "--port", pico.port).out
    assert said.splitlines()[0] == "brightness=5 (it was 2)"
    assert pico.files()["settings.txt"] == (
        b"\xef\xbb\xbf# Class 7B\r\nbrightness = 5  # for the hall\r\nlights_pin = 22\r\n"
    )
    assert pico.is_playing()
    _, pin, frame = pico.events("lights")[-1]
    lit = [any(bytes.fromhex(frame)[3 * at : 3 * at + 3]) for at in range(42)]
    assert (pin, sum(lit)) == (22, 21)


def test_listing_shows_everything_names_bad_lines_and_writes_nothing(matchbox, plug_in):
    pico = plug_in(chip_with({"settings.txt": b"sound=no\nlimit=\x1b[2Jlots\n"}))
    done = matchbox("set", "--port", pico.port)
    names = [line.split("=")[0] for line in done.out.splitlines()]
    assert sorted(names) == sorted([*CHOICES, "pile", "lock"])
    assert "sound=off" in done.out
    assert "settings.txt line 2: bad limit" in done.text
    assert "\x1b" not in done.text
    assert not pico.events("write")


@pytest.mark.parametrize(("where", "folder"), [(["--sim"], None), (["--data", "own"], Path("own"))])
def test_the_simulator_starts_with_the_change(matchbox, where, folder):
    matchbox("set", "Lock", "=", "Yes", "PILE=42", "menace-teacher=\u201cPerfect\u201d", *where)
    data = Simulator(peek_store(folder)).gadget.saved
    assert (data.chosen.locked, data.chosen.pile) == (True, 42)
    assert data.settings.word("menace_teacher") == "perfect"
    assert not data.troubles


def test_a_simulator_with_its_page_open_can_be_listed_but_not_changed(matchbox):
    with own_store(None):
        assert "brightness=3" in matchbox("set", "--sim").out
        assert "Close its page" in matchbox("set", "sound=off", "--sim", code=1).text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("brightnes=3", "Did you mean brightness?"),
        ("zzz=3", "`matchbox set` lists them"),
        ("=3", "no setting called"),
        ("brightness=6", "cannot be '6'. It can be 1, 2, 3, 4, 5."),
        ("brightness=\u00b2", "cannot be"),
        ("brightness 4", "Write brightness=VALUE"),
        ("lights_pin=34", "not the pin's place on the board"),
        ("pile=13", "12, 21, 42"),
        ("lock=maybe", "on, off"),
        ("sound=on sound=off", "given twice"),
        ("--port COM3 --sim", "not both"),
    ],
)
def test_a_mistake_is_named_before_a_pico_is_even_looked_for(matchbox, words, said):
    assert said in matchbox("set", *words.split(), code=1).text


@pytest.mark.parametrize(
    ("files", "words", "said"),
    [
        ({}, "sound=off red_pin=11", "red_pin and blue_pin would both be GP11"),
        ({}, "pile=21 sda_pin=6", "cannot use GP6 for SDA with GP5 for SCL"),
        ({"settings.txt": b"format=2"}, "pile=21 sound=off", "left as it is"),
        ({"settings.txt": b"#" * 5000}, "sound=off", "left as it is"),
        ({"settings.txt": b"#" * 4090}, "sound=off", "would be over 4096 bytes"),
        ({"brains/chosen": sealed_file.header(b"C", 2)}, "sound=off lock=on", "newer release"),
    ],
)
def test_all_of_a_change_is_written_or_none(files, words, said):
    chip = chip_with(files)
    with pytest.raises(UserError, match=said):
        changing_settings.apply(Files(chip), changing_settings.parse(words.split()))
    assert contents(chip) == files


def test_pins_can_be_swapped_and_an_ignored_line_does_not_undo_it():
    files = Files(chip_with({"settings.txt": b"piezo_pin=10\nlights_pin=12"}))
    changing_settings.apply(
        files, changing_settings.parse(["red_pin=11", "blue_pin=10", "green_pin=9"])
    )
    pins = {name: value for name, value in changing_settings.current(files).items() if name in PINS}
    assert pins == PINS | {"red_pin": 11, "blue_pin": 10, "green_pin": 9}
    assert not changing_settings.troubles(files)


def test_a_full_flash_keeps_the_old_settings(matchbox, plug_in):
    chip = chip_with({"settings.txt": b"sound=on\n" + b"#" * 999}, blocks=16)
    with pytest.raises(OSError, match="NOSPC"):
        for number in range(16):
            file = Files(chip).open(f"filler{number}", "wb")
            file.write(bytes(4000))
            file.close()
    pico = plug_in(chip)
    assert "is full. Delete files" in matchbox("set", "sound=off", "--port", pico.port, code=1).text
    assert pico.files() == contents(chip)


def assignments(names):
    pairs = [f"{name}={value}" for name in names for value in CHOICES[name]]
    return st.lists(st.sampled_from(pairs), max_size=5)


@given(assignments(CHOICES), assignments(CHOICES), st.lists(st.text(max_size=8), max_size=1))
def test_what_is_accepted_is_what_the_gadget_reads_and_nothing_else_moves(old, words, junk):
    data = "\n".join(old).encode()
    chip = FlashChip(blocks=16)
    file = Files(chip).open("settings.txt", "wb")
    file.write(data)
    file.close()
    try:
        wanted = changing_settings.parse(words + junk)
        changing_settings.apply(Files(chip), wanted)
    except UserError:
        assert contents(chip) == {"settings.txt": data}
    else:
        before = Settings(data).values
        if wanted.get("board", before["board"]) != before["board"]:
            before |= {name: defaults_of(wanted["board"])[name] for name in WIRING}
        assert Settings(contents(chip)["settings.txt"]).values == before | wanted


def test_a_pile_and_a_strip_that_do_not_go_together_are_named(matchbox):
    matchbox("set", "--sim", "pile=42")
    assert "too few lights for a pile of 42" in matchbox("set", "--sim", "strip_length=30").text
    assert "too few" not in matchbox("set", "--sim", "pile=21").text
    assert "room for 21 beads" in matchbox("set", "--sim", "pile=42", code=1).text
