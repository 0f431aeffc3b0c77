import pytest

from matchbox.drivers.lights import CAP_MA, CHANNEL_MA
from matchbox.storage import sealed_file
from matchbox.ui import tunes
from tests.usb.bench import BREADBOARD, chip_with

SOUND_BUILD = {"presses": [[10], [11], [12], [13]], "oled": [4, 5, 0x3C]}
ALL_WELL = {"log": "", "lights": "11", "screen": "1", "sound": "1"}


@pytest.fixture(scope="module")
def installed():
    return chip_with(BREADBOARD, brains={"nim-12": 7}, installed=True)


@pytest.fixture
def doctor(matchbox, plug_in, installed):
    """Returns the Pico, all that was said, and the closing list of faults."""

    def run(chip=installed, code=1, bench=None, **answers):
        pico = plug_in(chip, **SOUND_BUILD | (bench or {}))
        typed = "".join(f"{key}\n" for key in "".join((ALL_WELL | answers).values()))
        said = matchbox("doctor", "--port", pico.port, typed=typed, code=code).text
        assert "Not tested" not in said
        return pico, said, said.partition("To put right")[2]

    return run


def test_a_sound_gadget(doctor):
    pico, said, _ = doctor(code=0, lights="x11", sound="51")
    assert said.endswith("No faults found.")
    assert "nim-12 has 7 games" in said
    assert [hertz for _, pin, hertz in pico.events("tone") if pin == 15] == [*tunes.SCALE[::2]] * 2
    frames = [bytes.fromhex(frame) for _, pin, frame in pico.events("lights") if pin == 28]
    assert max(map(sum, frames)) * CHANNEL_MA / 255 <= CAP_MA
    assert pico.is_playing()
    assert not pico.events("write")


def test_the_screen_is_switched_on_with_a_whole_frame_at_either_address(doctor):
    pico, _, _ = doctor(code=0, bench={"oled": [4, 5, 0x3D]})
    writes = [bytes.fromhex(data) for _, data in pico.events("i2c")]
    pages = [data[1:] for data in writes if data[0] == 0x40]
    assert [(page[0], page[-1]) for page in pages] == [(255, 255)] * 8
    assert all(column & 1 for column in pages[0])
    assert writes[-1] == b"\0\xaf"


@pytest.mark.parametrize(
    ("bench", "answers", "faults"),
    [
        (
            {"presses": [[11], [10], [], [9]], "oled": [5, 4, 0x3C]},
            {"lights": "2", "screen": "", "sound": "2"},
            [
                "Lights: Nothing lights. Check the data wire from GP28 (pin 34)",
                "Buttons: The red button's wire is on GP11 (pin 15). Move it to GP10",
                "Buttons: The blue button's wire is on GP10 (pin 14). Move it to GP11",
                "Buttons: The white button's wire is on GP9 (pin 12). Move it to GP13 (pin 17)",
                "Buttons: The green button does not answer.",
                "Screen: SDA and SCL are swapped",
                "Sound: Check the resistor from GP15 (pin 20)",
            ],
        ),
        (
            {"grounded": [28, 13, 5], "presses": [[10, 11], [11], [12]]},
            {"lights": "2", "sound": "3"},
            [
                "Lights: Nothing lights, and GP28 (pin 34) is held low",
                "Buttons: The red button presses GP10 (pin 14) and GP11 (pin 15) together",
                "Buttons: The white button reads as pressed all the time, so GP13 (pin 17)",
                "Screen: Check the SCL wire to GP5 (pin 7): something joins it to ground",
                "Sound: That is an active buzzer",
            ],
        ),
        (
            {"presses": [], "oled": None},
            {"lights": "4"},
            [
                "Lights: Press in the GND wire",
                "Buttons: No button answers. Check the wire from a GND pin",
                "Screen: It does not answer. Check VCC to 3V3 (pin 36)",
            ],
        ),
        ({}, {"screen": "222"}, ["Screen: This screen has 128 x 32 dots"]),
        ({}, {"screen": "221"}, ["Screen: It answers, but neither way of drawing works"]),
        ({"loose": True}, {"lights": "3", "screen": ""}, ["chain breaks", "answers, then stops"]),
    ],
)
def test_each_fault_names_its_wire(doctor, bench, answers, faults):
    _, said, summary = doctor(bench=bench, **answers)
    assert [fault for fault in faults if fault not in summary] == []
    assert said.count("FAULT") == len(faults)


def test_optional_parts_are_optional(doctor):
    doctor(code=0, bench={"oled": None}, screen="2", sound="4")


def test_it_needs_no_firmware_and_follows_the_settings(doctor):
    chip = chip_with({"settings.txt": b"red_pin=2\ndisplay=none\nlights=panel\nboard=breadboard"})
    bench = {"presses": [[2], [11], [12], [13]]}
    pico, said, summary = doctor(chip, bench=bench, lights="11", screen="121")
    assert said.count("FAULT") == 1
    assert "not installed. Run: matchbox install" in summary
    assert "changed to match. (display=sh1106)" in said
    assert pico.files()["settings.txt"].split(b"\r\n")[:3] == [
        b"red_pin=2",
        b"display = sh1106",
        b"lights=panel",
    ]


def test_the_crash_log_is_shown_and_can_be_cleared(doctor):
    log = b'  File "matchbox/modes/play.py", line 9\nKeyError: \x1b[2J\xff\n'
    pico, said, _ = doctor(
        chip_with(BREADBOARD | {"crash.txt": log}, installed=True), code=0, log="2"
    )
    assert '| File "matchbox/modes/play.py", line 9 | KeyError: ?[2J' in said
    assert "crash.txt" not in pico.files()


@pytest.mark.parametrize(
    ("brain", "said"),
    [
        (b"junk", "nim-21 has a damaged file"),
        (sealed_file.header(b"G", 2), "newer"),
    ],
)
@pytest.mark.parametrize("options", [["--yes"], []])
def test_with_nobody_there_it_checks_what_it_can(matchbox, plug_in, brain, said, options):
    files = {
        "settings.txt": b"limit=9\nboard=breadboard",
        "brains/nim-21.games": brain,
        "matchbox/old.py": b"",
    }
    pico = plug_in(chip_with(files, blocks=16), grounded=[11], oled=[4, 5, 0x3C])
    summary = matchbox("doctor", "--port", pico.port, *options, code=1).text.split("To put")[1]
    for fault in ("from another release", "line 1: bad limit", said, "blue button", "KB of flash"):
        assert fault in summary
    assert summary.endswith("Not tested: lights, buttons, screen, sound.")
    assert not pico.events("write", "tone")
