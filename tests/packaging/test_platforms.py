"""The README's two commands install on each computer that it names, with no compiler."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from hardware.tools import LIBRARIES

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
ALLOWED = SpecifierSet(PROJECT["project"]["requires-python"])
PYTHONS = list(ALLOWED.filter(f"3.{n}" for n in range(99)))
WINDOWS_ON_ARM = "aarch64-pc-windows-msvc"
PLATFORMS = [
    "x86_64-pc-windows-msvc",
    WINDOWS_ON_ARM,
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
DRAWING_TOOLS = set(LIBRARIES)

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")


def uv(*words):
    oldest_mac = {"MACOSX_DEPLOYMENT_TARGET": "11.0"}
    command = ["uv", *words, "--offline", "--color", "never"]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | oldest_mac, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


def installed(folder, platform, *groups):
    """What uv would install from the lock file, by Python version, taking only wheels."""
    lock = folder / "pylock.toml"  # in this form, uv needs no interpreter of each version
    uv("export", "--frozen", "--no-emit-project", *groups, "--output-file", lock)
    dry_run = ["pip", "install", "--dry-run", "--no-build", "--target", folder, "-r", lock]
    for python in PYTHONS:
        plan = uv(*dry_run, "--python-platform", platform, "--python-version", python)
        yield set(re.findall(r"^ \+ ([\w-]+)==", plan, re.MULTILINE))


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_first_command_installs_and_leaves_out_the_drawing_tools(platform, tmp_path):
    assert PYTHONS
    for names in installed(tmp_path, platform):
        assert {"littlefs-python", "pytest"} <= names
        assert ("mpy-cross" in names) == (platform != WINDOWS_ON_ARM)
        assert not DRAWING_TOOLS & names


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_drawing_tools_install_too(platform, tmp_path):
    for names in installed(tmp_path, platform, "--group", "hardware"):
        assert names >= DRAWING_TOOLS


def test_files_are_copied_so_that_a_synced_folder_keeps_them():
    assert PROJECT["tool"]["uv"]["link-mode"] == "copy"
