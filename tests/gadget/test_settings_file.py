"""settings.txt as people really save it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchbox import settings_typed, wiring
from matchbox.controls import GREEN, RED, WHITE
from matchbox.settings import CHOICES, DEFAULTS, Settings, tidy_values
from matchbox.settings_text import MEANINGS, edited, template
from tests.gadget.table import Table, contents, flash_with, read

CLEAN = "lights = zigzag\nlimit = 1000\nsound = off\nlights_pin = 22\ndisplay = sh1106\n"
WANTED = {"lights": "zigzag", "limit": 1000, "sound": "off", "lights_pin": 22, "display": "sh1106"}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").rstrip().encode(),
        CLEAN.upper().encode(),
        CLEAN.replace(" = ", "\t:\t").replace("\n", "  \n\n").encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CLEAN.replace("= ", '= "').replace("\n", '"\n').encode(),
        CLEAN.replace("= ", "= \u201c").replace("\n", "\u201d\n").encode("utf-16"),
        CLEAN.replace("= ", "= \u201c").replace("\n", "\u201d # café\n").encode("cp1252"),
        b"[my]\n; hi\nLights = Zig-Zag\nlimit=1,000\nsound=No\nLights pin=GP22\ndisplay=SH 1106",
    ],
)
def test_every_way_of_saving_it_reads_as_the_clean_form(data):
    settings = Settings(data)
    assert (settings.values, settings.troubles) == (DEFAULTS | WANTED, [])
    again = Settings(edited(data, "limit", 250))
    assert (again.values, again.troubles) == (DEFAULTS | WANTED | {"limit": 250}, [])


def test_the_new_file_explains_every_setting_and_changes_nothing():
    settings = Settings(template())
    assert (settings.values, settings.troubles) == (DEFAULTS, [])
    assert tidy_values(template()) == DEFAULTS
    assert sorted(name for name, _ in MEANINGS) == sorted(CHOICES)
    assert [DEFAULTS[name] for name in wiring.PINS] == [28, 10, 11, 12, 13, 4, 5, 15]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("brightness = 99", "bad brightness"),
        ("brightness = -2", "bad brightness"),
        ("teacher", "bad teacher"),
        ("colour = red", "colour?"),
        ("red_pin = 25", "bad red_pin"),
        ("red_pin = 11", "bad red_pin"),
        ("sda_pin = 6", "bad sda_pin"),
        ("limit = 250\nlimit = 1000", "limit twice"),
    ],
)
def test_a_bad_line_costs_only_itself_and_is_named(line, named):
    table = Table(flash_with(f"sound = off\n{line}\nlimit = 1000", nim_12=3))
    assert table.gadget.shelf.settings.values == DEFAULTS | {"sound": "off", "limit": 1000}
    assert (table.beads, table.troubled, table.generation) == ("Pooooooooooo", True, 3)
    table.says("settings.txt line ", named)
    assert named.encode() in table.serial.receive()


def test_every_part_can_move_to_other_pins():
    pins = dict(zip(wiring.PINS, (0, 11, 10, 2, 3, 26, 27, 28), strict=True))
    table = Table(flash_with("\n".join(f"{name} = {pin}" for name, pin in pins.items())))
    assert (table.strip.pin, table.board.buttons[RED].number, table.troubled) == (0, 11, False)
    table.play_nim()
    table.says("Gen 1")
    assert table.piezo.notes


def test_changing_a_setting_keeps_what_somebody_typed():
    typed = "# Zoë's gadget\r\nBrightness: 2  # dim room\r\nmystery = 7\r\n"
    table = Table(flash_with(typed))
    table.open_settings()
    table.press(GREEN, WHITE)
    assert read(table.flash, "settings.txt").decode() == typed.replace(
        "Brightness: 2", "brightness = 3"
    )


@pytest.mark.parametrize(
    ("text", "named"), [("format = 2\nsound = off", "is too new"), ("#" * 5000, "is too long")]
)
def test_a_newer_or_oversized_file_is_never_rewritten(text, named):
    table = Table(flash_with(text))
    table.says(named)
    before = contents(table.flash)
    table.open_settings()
    table.press(GREEN, WHITE)
    assert contents(table.flash) == before


values = st.sampled_from([str(v) for choices in CHOICES.values() for v in choices]) | st.text()
lines = st.builds("{} = {}".format, st.sampled_from([*CHOICES, "format"]), values)
files = st.binary(max_size=300) | st.lists(lines, max_size=20).map(
    lambda ls: "\n".join(ls).encode()
)


@given(files)
def test_nothing_typed_can_stop_the_boot_or_damage_a_brain(data):
    chip = flash_with(data, nim_12=2)
    before, table = contents(chip), Table(chip)
    values = table.gadget.shelf.settings.values
    assert all(values[name] in CHOICES[name] for name in CHOICES)
    assert len({values[name] for name in wiring.PINS}) == len(wiring.PINS)
    assert any(table.strip.wire)
    assert contents(chip) == before


tidy_lines = st.sampled_from(
    [f"{name} = {value}".encode() for name in CHOICES for value in CHOICES[name][:5]]
    + [
        b"Sound=OFF",
        b"=",
        b"= on",
        b"sound",
        b"red_pin = 10",
        b"format = 1",
        b"format = 2",
        b"",
        b"  ",
    ]
)
endings = st.sampled_from([b"\n", b"\r\n", b"\r", b" # x\r"]) | st.binary(max_size=3).map(
    lambda junk: b"#" + junk + b"\n"
)


@given(st.lists(st.tuples(tidy_lines, endings).map(b"".join), max_size=5).map(b"".join) | files)
def test_the_shortcut_for_a_tidy_file_agrees_with_reading_it_in_full(data):
    quick, full = Settings(data), Settings(b"")
    settings_typed.read(full, data)
    assert vars(quick) == vars(full)


@given(files, st.sampled_from(["brightness", "sound", "teacher", "limit"]), st.data())
def test_an_edit_changes_one_setting_only(data, name, draw):
    value = draw.draw(st.sampled_from(CHOICES[name]))
    assert Settings(edited(data, name, value)).values == Settings(data).values | {name: value}
