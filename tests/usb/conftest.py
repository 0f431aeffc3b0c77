import io
import sys
import time
from types import SimpleNamespace

import pytest

from host_sim import cli
from host_sim.saves import data_folder
from tests.usb.bench import BenchPico, chip_with
from tests.usb.usb_socket import UsbSocket, ports_at


@pytest.fixture(autouse=True)
def nothing_of_the_users(monkeypatch, tmp_path):
    """No test may find a real Pico, or the real simulator's brains."""
    monkeypatch.setattr("host_sim.usb.ports.comports", list)
    monkeypatch.setattr("host_sim.usb.ports.DRIVE_FOLDERS", (tmp_path / "drives",))
    monkeypatch.setattr(data_folder, "user_data_path", lambda *_, **__: tmp_path / "user-data")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def quick_answers(monkeypatch):
    """mpremote naps for 10 ms between looks at the port, and the bench answers far sooner."""
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda wait: time.sleep(wait / 20))
    monkeypatch.setattr("mpremote.transport_serial.time", clock)


@pytest.fixture
def matchbox(monkeypatch, capsys):
    """Run a command, with `typed` waiting at the keyboard. `text` is all it said, unwrapped."""

    def run(*arguments, typed="", code=0, terminal=False):
        monkeypatch.setattr(sys, "argv", ["matchbox", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        sys.stdin.isatty = lambda: terminal
        with pytest.raises(SystemExit) as ended:
            cli.main()
        out, err = capsys.readouterr()
        assert code is None or ended.value.code == code, out + err
        return SimpleNamespace(out=out, text=" ".join((out + err).split()), code=ended.value.code)

    return run


@pytest.fixture
def usb(micropython, tmp_path, monkeypatch):
    """Whatever is plugged in here is found with no --port."""
    with UsbSocket(micropython, tmp_path) as socket:
        monkeypatch.setattr("host_sim.usb.ports.comports", lambda: ports_at(socket.path))
        yield socket


@pytest.fixture
def plug_in(micropython, tmp_path):
    picos = []

    def plug(chip=None, **bench):
        folder = tmp_path / f"pico-{len(picos)}"
        picos.append(BenchPico(micropython, folder, chip or chip_with(), **bench))
        return picos[-1]

    yield plug
    for pico in picos:
        pico.unplug()
