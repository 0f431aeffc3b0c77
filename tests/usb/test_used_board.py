"""A Pico that held another project, which is the usual kind."""

import pytest

from host_sim.usb import stopped_pico as link
from host_sim.usb.install.bundle import firmware_files
from tests.usb.bench import BREADBOARD, chip_with

BROKEN = b"raise SystemError('a leftover was imported')"
MODULES = ("array", "binascii", "io", "json", "os", "random", "select")
STUBBORN = b"""
import time
while True:
    try:
        time.sleep_ms(1)
    except KeyboardInterrupt:
        pass
"""


@pytest.fixture
def impatience(monkeypatch):
    monkeypatch.setattr(link, "BOOT_S", 0.5)
    monkeypatch.setattr(link, "ANSWER_S", 2)


def test_nothing_left_behind_stands_in_for_what_we_use(matchbox, plug_in):
    theirs = {f"{folder}{name}.py": BROKEN for name in MODULES[1:] for folder in ("", "lib/")}
    theirs |= {"array.py": b"", "boot.py": b"import array\nopen = len = dir = None"}
    in_the_way = {"__future__.py": b"", "brains": b"cauliflower", "settings.txt": b"ssid = home"}
    pico = plug_in(chip_with(theirs | in_the_way))
    said = matchbox("install", "--port", pico.port).text
    assert "boot.py runs first. It seems harmless" in said
    renamed = ("__future___old1.py", "brains_old1", "settings_old1.txt")
    kept = dict(zip(renamed, in_the_way.values(), strict=True))
    assert pico.files() == firmware_files(True) | BREADBOARD | theirs | kept
    assert pico.is_playing()
    assert "No faults found" in matchbox("doctor", "--yes", "--port", pico.port).text


@pytest.mark.parametrize(
    "boot",
    [b"import time\nprint('Joining Wi-Fi')\ntime.sleep_ms(7000)", b"import machine\nmachine.WDT()"],
    ids=["slow", "watchdog"],
)
def test_a_boot_py_that_hinders_the_gadget_is_named_and_kept(matchbox, plug_in, impatience, boot):
    pico = plug_in(chip_with({"boot.py": boot}, brains={"nim-12": 3}, installed=True))
    said = matchbox("doctor", "--yes", "--port", pico.port, code=1).text
    assert "boot.py runs first, and holds up or restarts the gadget" in said
    said += matchbox("install", "--port", pico.port).text
    assert "Renamed boot.py to boot_old1.py" in said
    assert "uf2" not in said
    assert (pico.files()["boot_old1.py"], pico.saved().histories["nim-12"].generation) == (boot, 3)
    assert pico.is_playing()


def test_a_boot_py_that_will_not_stop_is_named(matchbox, plug_in, impatience):
    pico = plug_in(chip_with({"boot.py": STUBBORN}))
    assert "boot.py" in matchbox("install", "--port", pico.port, code=1).text


def test_circuitpython_on_a_named_port_is_named(matchbox, plug_in, monkeypatch):
    pretending = link._CLEAN_SLATE.replace("sys.implementation.name", "'circuitpython'")
    monkeypatch.setattr(link, "_CLEAN_SLATE", pretending)
    pico = plug_in()
    assert "seems to run CircuitPython" in matchbox("install", "--port", pico.port, code=1).text
    assert not pico.events("write")
