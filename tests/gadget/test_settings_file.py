"""settings.txt as people really save it."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from host_sim.saves.settings_text import edited
from matchbox.controls import GREEN, RED, WHITE
from matchbox.drivers import wiring
from matchbox.drivers.profiles import pins_in_use
from matchbox.storage.settings import CHOICES, DEFAULTS, Settings
from matchbox.storage.settings_template import meanings, template
from tests.gadget.table import Table, contents, flash_with, read, write

CLEAN = "lights = zigzag\nlimit = 1000\nsound = off\nlights_pin = 22\ndisplay = sh1106\n"
WANTED = {"lights": "zigzag", "limit": 1000, "sound": "off", "lights_pin": 22, "display": "sh1106"}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").rstrip().encode(),
        CLEAN.upper().encode(),
        CLEAN.replace(" = ", "\t:\t").replace("\n", "  \n\n").encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CLEAN.replace("= ", '= "').replace("\n", '"\n').encode(),
        CLEAN.replace("= ", "= \u201c").replace("\n", "\u201d\n").encode(),
        CLEAN.replace("\n", " # café\n").encode("cp1252"),
        b"[my]\n; hi\nLights = Zig-Zag\nlimit=1,000\nsound=No\nLights pin=GP22\ndisplay=SH 1106",
    ],
)
def test_every_way_of_saving_it_reads_as_the_clean_form(data):
    settings = Settings(data)
    assert (settings.values, settings.troubles) == (DEFAULTS | WANTED, [])
    again = Settings(edited(data, "limit", 250))
    assert (again.values, again.troubles) == (DEFAULTS | WANTED | {"limit": 250}, [])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_in_utf_16_is_named_and_left_alone(encoding):
    chip = flash_with()
    write(chip, "settings.txt", data := CLEAN.encode(encoding))
    table = Table(chip)
    assert table.snapshot().trouble == ("settings_not_utf8", {})
    table.command("set", "brightness", 5)
    table.command("park")
    assert read(chip, "settings.txt") == data


def test_the_new_file_explains_every_setting_and_changes_nothing():
    settings = Settings(template())
    assert (settings.values, settings.troubles) == (DEFAULTS, [])
    assert sorted(name for name, _ in meanings()) == sorted(CHOICES)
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
    assert table.gadget.saved.settings.values == DEFAULTS | {"sound": "off", "limit": 1000}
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
    values = table.gadget.saved.settings.values
    assert all(values[name] in CHOICES[name] for name in CHOICES)
    pins = pins_in_use(values)
    assert len(set(pins.values())) == len(pins)
    assert any(table.strip.wire)
    assert contents(chip) == before


@given(
    st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=20),
    st.sampled_from(["utf-8", "utf-8-sig"]),
)
@example("上课用", "utf-8")
@example("Zoë 🙂", "utf-8")
def test_a_comment_in_any_script_is_no_trouble_and_survives_an_edit(comment, encoding):
    data = f"# {comment}\r\nlimit = 1000  # {comment}\r\n".encode(encoding)
    assert (Settings(data).values["limit"], Settings(data).troubles) == (1000, [])
    again = edited(data, "limit", 250).decode("utf-8-sig")
    assert again == f"# {comment}\r\nlimit = 250  # {comment}\r\n"


@pytest.mark.parametrize(
    "typed",
    [
        "2,0",
        "2 6",
        "2\N{NO-BREAK SPACE}6",
        "2é6",
        "0,020",
        ",5",
        "2.6",
        "2-6",
        "pi 2",
        "2½",
    ],
)
def test_what_is_not_one_whole_number_is_a_bad_value(typed):
    settings = Settings(f"lights_pin = {typed}".encode())
    assert (settings.values, [what for what, _ in settings.troubles]) == (DEFAULTS, ["bad_value"])


@pytest.mark.parametrize("typed", ["1,000", "1 000", "1\N{NARROW NO-BREAK SPACE}000", "1000.0"])
def test_a_thousand_can_be_written_with_a_separator(typed):
    assert Settings(f"limit = {typed}".encode()).values["limit"] == 1000


@given(files, st.sampled_from(["brightness", "sound", "teacher", "limit"]), st.data())
def test_an_edit_changes_one_setting_only(data, name, draw):
    value = draw.draw(st.sampled_from(CHOICES[name]))
    assert Settings(edited(data, name, value)).values == Settings(data).values | {name: value}
