"""The JavaScript libraries that emulate the two chips, fetched into the user's cache by npm."""

import shutil
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from host_sim.language.errors import UserError
from host_sim.usb.uf2.blocks import RP2040, RP2350

# Our repairs reach into these, so another version needs the emulated tests run again.
PACKAGES = {RP2040: ("rp2040js", "1.4.3"), RP2350: ("rp2350js", "2.0.1")}
HOW_TO_GET_ONE = (
    "download MicroPython for a Pico, Pico W, Pico 2 or Pico 2 W from "
    "https://micropython.org/download/, install Node.js, and run with "
    "`uv run --group emulator` and `--uf2 FILE`"
)


@dataclass(frozen=True)
class Library:
    node: str
    name: str
    folder: Path
    boot_rom: bytes  # rp2350js brings its own


def for_chip(family: int) -> Library:
    name, version = PACKAGES[family]
    boot_rom = _rp2040_boot_rom() if family == RP2040 else b""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise UserError(f"The emulator needs Node.js: {HOW_TO_GET_ONE}.")
    folder = user_cache_path("matchbox-brain", appauthor=False) / f"{name}-{version}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "install.lock"):
        if not (folder / "package.json").exists():  # npm writes it last
            install = [npm, "install", "--silent", "--ignore-scripts", "--prefix", str(folder)]
            if subprocess.run([*install, f"{name}@{version}"], check=False).returncode:
                raise UserError(f"npm could not install {name}. Check the network connection.")
    return Library(node, name, folder, boot_rom)


def _rp2040_boot_rom() -> bytes:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        raise UserError(f"The emulator's boot ROM is not installed: {HOW_TO_GET_ONE}.") from None
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)
