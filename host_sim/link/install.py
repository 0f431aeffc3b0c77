"""Putting the firmware on a Pico. Brains, settings and other people's files stay as they are."""

import itertools
import sys
from binascii import crc32
from contextlib import suppress
from dataclasses import dataclass

from rich.progress import track

from host_sim.chips.flash import BLOCK
from host_sim.errors import UserError
from host_sim.link import bundle
from host_sim.link.bundle import MAIN, OLDEST_MICROPYTHON, PACKAGE, dotted
from host_sim.link.pico import About, Pico
from host_sim.link.pico_files import Entry, PicoFiles
from host_sim.link.ports import GET_MICROPYTHON
from host_sim.link.talk import confirm, printable, say, tell, warn
from host_sim.link.target import MAKE_ROOM
from matchbox import VERSION
from matchbox.drivers.flash import Flash
from matchbox.storage.settings import SETTINGS_FILE
from matchbox.storage.settings_file import template

SIGNATURE = b'"""Matchbox Brain'  # how every main.py of ours begins
# Stands in for main.py meanwhile, so that a mixture of two releases never runs on the brains.
UNFINISHED = SIGNATURE + b'."""\nprint("Half installed. Run matchbox install again.")\n'
_SPARE_BLOCKS = 8  # for a file's new copy beside its old one, and for folders that outgrow a pair


@dataclass(frozen=True)
class Plan:
    """How a Pico's files differ from the firmware's."""

    files: dict[str, bytes]
    found: dict[str, Entry]

    @classmethod
    def survey(cls, storage: PicoFiles, files: dict[str, bytes]) -> "Plan":
        outside = (path for path in files if not path.startswith(f"{PACKAGE}/"))
        return cls(files, storage.survey((f"{PACKAGE}/", *outside)))

    @property
    def wrong(self) -> list[str]:
        """Missing, out of date or damaged."""
        return [
            path
            for path, data in self.files.items()
            if self.found.get(path) != Entry(len(data), crc32(data))
        ]

    @property
    def stale(self) -> list[str]:
        """Left by another release, and maybe hiding a new file. Folders follow their contents."""
        wanted = set(self.files) | self._folders
        ours = (path for path in self.found if path.startswith(f"{PACKAGE}/"))
        return sorted((path for path in ours if path not in wanted), reverse=True)

    @property
    def bytes_needed(self) -> int:
        new = sum(_blocks(len(self.files[path])) for path in self.wrong)
        going = (path for path in self.wrong + self.stale if path in self.found)
        old = sum(_blocks(self.found[path].size) for path in going if path != MAIN)
        folders = 2 * len(self._folders - set(self.found))
        return BLOCK * (max(new - old, 0) + folders + _SPARE_BLOCKS)

    @property
    def _folders(self) -> set[str]:
        return {f"{folder}/" for folder in bundle.folders(self.files)}


def install(pico: Pico, source: bool, yes: bool) -> None:
    about = pico.about()
    tell(f"Found MicroPython {dotted(about.version)} on {pico.port} ({about.machine}).")
    check_version(about)
    if about.platform != "rp2":
        warn("This is not a Raspberry Pi Pico, so the gadget may not work on it.")
    files = bundle.firmware_files(False) if source else bundle.files_for(about.mpy_version)
    if not source and not bundle.is_compiled(files):
        say("Files cannot be compiled here for it, so it gets the sources, which start slower.")
    storage = PicoFiles(pico)
    flash, plan = Flash(storage), Plan.survey(storage, files)
    changes = f"{len(plan.wrong)} copied, {len(plan.stale)} removed"
    if plan.wrong or plan.stale:
        _check_room(plan, storage.free_bytes())
        _clear_the_way(flash, plan, yes)
        _copy(storage, plan)
        _verify(storage, files, unless=[MAIN])
        pico.run(f"import {PACKAGE}.gadget")
        flash.settle(bundle.folders(files))
        flash.replace(MAIN, [files[MAIN]])
        _verify(storage, {MAIN: files[MAIN]}, unless=[])
    if SETTINGS_FILE not in plan.found:
        flash.replace(SETTINGS_FILE, [template()])
    say(f"Matchbox Brain {VERSION} is installed: {len(files)} files checked, {changes}.")
    say("Any brains and settings were kept. The gadget is starting.")


def check_version(about: About) -> None:
    if about.version < OLDEST_MICROPYTHON:
        raise UserError(
            f"MicroPython {dotted(about.version)} is too old: {dotted(OLDEST_MICROPYTHON)} or "
            f"later is needed. To update it, {GET_MICROPYTHON}."
        )


def _blocks(size: int) -> int:
    # Each block links to earlier ones.
    return 0 if size <= bundle.INLINE_BYTES else -(-size // (BLOCK - 8))


def _check_room(plan: Plan, free: int) -> None:
    if plan.bytes_needed > free:
        sizes = {path: entry.size for path, entry in plan.found.items() if entry.crc is None}
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:3]
        names = ", ".join(f"{printable(p)} ({sizes[p] // 1024} KB)" for p in largest if sizes[p])
        raise UserError(
            f"The flash of the Pico is too full: {plan.bytes_needed // 1024} KB are needed and "
            f"{free // 1024} KB are free. Nothing was changed. Its largest files are {names}. "
            + MAKE_ROOM
        )


def _clear_the_way(flash: Flash, plan: Plan, yes: bool) -> None:
    """Keep what somebody else has put where our files go, and stop ours from starting."""
    start = None
    with suppress(OSError):  # what cannot be read is nobody's program
        start = flash.read(MAIN, 100)
    theirs = [MAIN] if start and SIGNATURE not in start else []
    if theirs or f"{PACKAGE}/" not in plan.found:
        theirs += [path for path in plan.wrong if path in plan.found and path.startswith("lib/")]
    kept = {path: _free_name(path, plan) for path in theirs}
    if MAIN in kept:
        say(f"This Pico has another program's {MAIN}, which will be kept as {kept[MAIN]}.")
        confirm("Start Matchbox Brain in its place?", yes)
    for path, name in kept.items():
        flash.files.os.rename(path, name)
        say(f"Renamed {path} to {name}.")
    flash.replace(MAIN, [UNFINISHED])


def _free_name(path: str, plan: Plan) -> str:
    names = (f"{path.removesuffix('.py')}_old{n}.py" for n in itertools.count(1))
    return next(name for name in names if name not in plan.found)


def _copy(storage: PicoFiles, plan: Plan) -> None:
    for path in plan.stale:
        (storage.rmdir if path.endswith("/") else storage.remove)(path.rstrip("/"))
    for folder in bundle.folders(plan.files):
        if f"{folder}/" not in plan.found:
            storage.mkdir(folder)
    paths = [path for path in plan.wrong if path != MAIN]
    for path in track(paths, "Copying", transient=True, disable=not sys.stdout.isatty()):
        file = storage.open(path, "wb")  # in place, since nothing runs until main.py is back
        file.write(plan.files[path])
        file.close()


def _verify(storage: PicoFiles, files: dict[str, bytes], unless: list[str]) -> None:
    wrong = [path for path in Plan.survey(storage, files).wrong if path not in unless]
    if wrong:
        raise UserError(
            f"{wrong[0]} did not arrive whole. Run `matchbox install` again. If this keeps "
            "happening, try another cable, and then another Pico."
        )
