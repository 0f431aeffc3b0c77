"""One drag-and-drop file with MicroPython and the firmware, for setting up many Picos."""

from collections.abc import Mapping
from pathlib import Path

from host_sim.boards.guides.steps import DOWNLOADS
from host_sim.chips.flash import BLOCK, Files, FlashChip
from host_sim.files.writing import check_output, write_bytes
from host_sim.language.errors import UserError
from host_sim.language.os_errors import cause
from host_sim.saves import changing_settings
from host_sim.terminal.talk import say, tell, warn
from host_sim.usb.install import bundle
from host_sim.usb.install.bundle import OLDEST_MICROPYTHON, dotted
from host_sim.usb.install.which_board import called, say_it_is_a_breadboard, warn_of_a_pico_2
from host_sim.usb.uf2 import blocks
from host_sim.usb.uf2.binary_info import MicroPython, identify
from matchbox import VERSION
from matchbox.drivers.flash import Flash
from matchbox.drivers.profiles import BREADBOARD
from matchbox.storage.settings import SETTINGS_FILE
from matchbox.storage.settings_template import template

# A UF2 does not say which .mpy files it loads, so a later MicroPython than this gets sources.
_NEWEST_KNOWN, _ITS_MPY_VERSION = (1, 29), 6


def make_uf2(source: Path, out: Path, settings: Mapping[str, changing_settings.Value]) -> None:
    if out.suffix.lower() != ".uf2":
        raise UserError(f"--out must be a file name that ends in .uf2, not {out}.")
    try:
        with source.open("rb") as file:
            data = file.read(blocks.MAX_BYTES + 1)
        check_output(out, [source])
        if (out.parent / "INFO_UF2.TXT").exists():  # it would vanish in the middle of the job
            raise UserError("Write the file to your computer first, then drag it onto the Pico.")
    except OSError as error:
        raise UserError(
            f"Cannot read {error.filename}: {cause(error)}. Check its name and folder."
        ) from error
    try:
        firmware, micropython = read_micropython(data)
    except ValueError as error:
        raise UserError(
            f"{source} cannot be used: {error}. Download the newest .uf2 file for your board "
            f"from {DOWNLOADS}"
        ) from None
    board = str(settings.get("board", BREADBOARD.name))
    # Every sector is included, even a blank one, or what an older install left could win.
    joined = firmware.adding(
        micropython.files_at, _filesystem(micropython, {"board": board, **settings})
    )
    write_bytes(out, joined.to_bytes())
    tell(f"Wrote {out}")
    say(
        f"It holds Matchbox Brain {VERSION} and MicroPython {dotted(micropython.version)}, and is "
        f"only for the {micropython.board}. It is set up for {called(board)}. Plug each Pico in "
        "with BOOTSEL held, and drag the file onto the drive that appears."
    )
    if "board" not in settings:
        say_it_is_a_breadboard()
    if firmware.family == blocks.RP2350:
        warn_of_a_pico_2(board)
    warn(
        "Flashing it erases the brains, the settings and every other file on a Pico. To keep "
        "them, use `matchbox install` instead, or `matchbox backup` first."
    )


def read_micropython(data: bytes) -> tuple[blocks.Uf2, MicroPython]:
    firmware = blocks.parse(data)
    micropython = identify(firmware)
    if micropython.version < OLDEST_MICROPYTHON:
        raise ValueError(
            f"it is MicroPython {dotted(micropython.version)}, and "
            f"{dotted(OLDEST_MICROPYTHON)} or later is needed"
        )
    return firmware, micropython


def _filesystem(micropython: MicroPython, settings: Mapping[str, changing_settings.Value]) -> bytes:
    known = micropython.version[:2] <= _NEWEST_KNOWN
    files = bundle.files_for(_ITS_MPY_VERSION if known else None) | {SETTINGS_FILE: template()}
    chip = FlashChip(blocks=micropython.files_size // BLOCK)
    flash = Flash(Files(chip))
    for folder in bundle.folders(files):
        flash.files.os.mkdir(folder)
    for path, data in files.items():
        flash.replace(path, [data])
    changing_settings.apply(Files(chip), settings)
    flash.settle(bundle.folders(files))
    return chip.image()
