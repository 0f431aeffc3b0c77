import errno
import os
import sys
from pathlib import Path

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from host_sim.language.errors import UserError
from host_sim.usb import ports, stopped_pico
from host_sim.usb.ports import cannot_open, find_port
from tests.usb.bench import chip_with

PICO, ARDUINO, DEBUG_PROBE = (0x2E8A, 0x0005), (0x2341, 0x0043), (0x2E8A, 0x000C)
COMMANDS = [["install"], ["backup", "out.matchbox"], ["set"], ["doctor"]]


@pytest.fixture
def attach(monkeypatch):
    def attach(devices):
        found = []
        for name, (vid, pid) in devices.items():
            found.append(ListPortInfo(name, skip_link_detection=True))
            found[-1].vid, found[-1].pid, found[-1].serial_number = (
                vid,
                pid,
                vid and f"e6{name[-1]}",
            )
        monkeypatch.setattr(ports, "comports", lambda: found)

    return attach


@pytest.mark.parametrize(
    ("typed", "port"),
    [
        (None, "COM7"),
        ("auto", "COM7"),
        ("id:E63", "COM3"),
        ("port:auto", "auto"),
        ("a0", "/dev/ttyACM0"),
        ("u1", "/dev/ttyUSB1"),
        ("c12", "COM12"),
        (" COM4 ", "COM4"),
        ("rfc2217://localhost:4000", "rfc2217://localhost:4000"),
    ],
)
def test_every_spelling_of_a_port(attach, typed, port):
    attach({"COM1": (None, None), "COM3": ARDUINO, "COM5": DEBUG_PROBE, "COM7": PICO})
    assert find_port(typed) == port


@pytest.mark.parametrize(
    ("devices", "typed", "said"),
    [
        ({"COM3": ARDUINO}, None, "No Pico was found.*carries data"),
        ({"COM3": PICO, "COM4": PICO}, None, r"2 Picos.*COM4 \(id:e64\).*--port COM3"),
        ({"COM5": DEBUG_PROBE}, None, "COM5 does not seem to run MicroPython"),
        ({"COM6": (0x239A, 0x80F4)}, None, "COM6 seems to run CircuitPython.*Copy any files"),
        ({}, None, "carries data.*Arduino.*boot.py.*erases"),
        ({"COM3": PICO}, "id:99", "serial number 99.*COM3"),
        ({"COM3": PICO}, "list", "one port.*COM3"),
    ],
)
def test_no_single_pico(attach, devices, typed, said):
    attach(devices)
    with pytest.raises(UserError, match=said):
        find_port(typed)


@pytest.mark.parametrize("command", COMMANDS)
def test_no_board_writes_nothing(matchbox, tmp_path, command):
    said = matchbox(*command, code=1).text
    assert "No Pico was found" in said
    assert ("--sim" in said) == (command[0] in ("backup", "set"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("drive", ["RPI-RP2", "RP2350"])
def test_bootsel_on_a_mac_or_linux(monkeypatch, drive):
    monkeypatch.setattr(sys, "platform", "darwin")
    Path("drives", drive).mkdir(parents=True)
    with pytest.raises(UserError, match="BOOTSEL mode"):
        find_port(None)


@pytest.mark.skipif(sys.platform == "win32", reason="a folder stands in for the drive")
def test_bootsel_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    Path("E:").mkdir()
    Path("E:/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: SAMD21\n")
    assert not ports.in_bootsel()
    Path("E:/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    assert ports.in_bootsel()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((errno.EACCES, "could not open port X: [Errno 13] Permission denied: 'X'"), "dialout"),
        ((errno.EBUSY, "could not open port X: [Errno 16] Resource busy: 'X'"), "Close Thonny"),
        (
            ("could not open port 'X': PermissionError(13, 'Zugriff verweigert', None, 5)",),
            "Thonny",
        ),
        (("could not open port 'X': FileNotFoundError(2, 'Not found', None, 2)",), "no port X"),
    ],
)
def test_what_pyserial_says_on_each_system(arguments, said):
    assert said in str(cannot_open("X", serial.SerialException(*arguments)))


@pytest.mark.parametrize(
    ("port", "said"), [("./no-such-port", "There is no port"), ("nonsense://", "Cannot open")]
)
def test_a_wrong_port(matchbox, port, said):
    assert said in matchbox("set", "--port", port, code=1).text


def test_the_one_pico_is_found_and_used(matchbox, plug_in, attach):
    attach({plug_in(chip_with({"settings.txt": b"limit=1000"})).port: PICO})
    assert "limit=1000" in matchbox("set").text


def test_a_port_that_thonny_holds(matchbox, plug_in):
    port = plug_in().port
    with serial.Serial(port, exclusive=True):
        assert "Close Thonny" in matchbox("install", "--port", port, code=1).text


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_port_where_nothing_answers(matchbox, monkeypatch):
    monkeypatch.setattr(stopped_pico, "ANSWER_S", 0.05)
    ends = os.openpty()
    done = matchbox("install", "--port", os.ttyname(ends[1]), code=1)
    for end in ends:
        os.close(end)
    assert "No MicroPython answers" in done.text
    assert done.text.index("boot.py") < done.text.index("backup") < done.text.index("erases")
    assert done.out == ""
