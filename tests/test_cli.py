"""What any command does when it is interrupted, or the computer lets it down."""

import os
import shutil

import pytest

from host_sim.chips.flash import FlashChip
from tests.command import matchbox, python
from tests.firmware_folder import FIRMWARE

# Does something else when a module is first imported, by whatever imports it.
INSTEAD_OF = """
import signal, sys
class Finder:
    def find_spec(self, name, *_):
        if name == {name!r}:
            {what}
sys.meta_path.insert(0, Finder())
"""
CTRL_C = "signal.raise_signal(signal.SIGINT)"
CTRL_C_IN_DISGUISE = f"""
            try: {CTRL_C}
            except KeyboardInterrupt: raise ImportError("the library failed to load")"""
# One is imported before Typer takes over, and one after.
MODULES = ["typer", "host_sim.usb.pico_or_simulator"]


@pytest.mark.parametrize("what", [CTRL_C, CTRL_C_IN_DISGUISE], ids=["plain", "disguised"])
@pytest.mark.parametrize("name", MODULES)
def test_ctrl_c_while_starting_is_quiet(tmp_path, name, what):
    done = matchbox("set", "--data", tmp_path, before=INSTEAD_OF.format(name=name, what=what))
    assert (done.returncode, "Traceback" in done.stderr) == (130, False)


def test_no_other_early_end_is_taken_for_ctrl_d(tmp_path):
    before = INSTEAD_OF.format(name=MODULES[1], what="raise EOFError('of a pipe')")
    done = matchbox("set", "--data", tmp_path, before=before)
    assert (done.returncode, "EOFError: of a pipe" in done.stderr) == (1, True)


def test_an_error_from_the_system_that_no_command_expects_is_one_line(tmp_path):
    before = INSTEAD_OF.format(name=MODULES[1], what="raise OSError(28, '', 'fonts.json')")
    done = matchbox("set", "--data", tmp_path, before=before)
    assert (done.returncode, done.stderr) == (
        1,
        "matchbox: Cannot use fonts.json: the disk is full.\n",
    )


def test_only_the_firmware_goes_without_caches(tmp_path):
    shutil.copytree(FIRMWARE / "matchbox", tmp_path / "matchbox", ignore=lambda *_: ["__pycache__"])
    (tmp_path / "mine.py").touch()
    code = "import host_sim, mine, matchbox.engine.brain as brain; print(brain.__file__)"
    done = python(code, cwd=tmp_path, env={"PYTHONPYCACHEPREFIX": ""})
    assert done.stdout.startswith(str(tmp_path)), done.stderr
    assert [path.parent for path in tmp_path.rglob("*.pyc")] == [tmp_path / "__pycache__"]


@pytest.mark.skipif(os.name != "posix", reason="makes links")
@pytest.mark.parametrize("out", ["sim/flash.img", "sim/in-use.lock", "link", "twin"])
def test_a_backup_never_replaces_the_live_data(tmp_path, out):
    image = tmp_path / "sim" / "flash.img"
    image.parent.mkdir()
    image.write_bytes(FlashChip().image())
    (tmp_path / "link").symlink_to(image)
    (tmp_path / "twin").hardlink_to(image)
    done = matchbox("backup", out, "--data", "sim", "--yes", cwd=tmp_path)
    assert (done.returncode, "never written over" in done.stderr) == (1, True)
    assert {path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == {
        FlashChip().image()
    }
