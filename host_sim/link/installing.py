"""Putting the firmware on a Pico. Brains, settings and other people's files stay as they are."""

import itertools
import posixpath
from binascii import crc32
from contextlib import suppress
from dataclasses import dataclass

from host_sim.chips.flash_sizes import BLOCK
from host_sim.link import bundle
from host_sim.link.bundle import MAIN, OLDEST_MICROPYTHON, PACKAGE, dotted
from host_sim.link.pico import About, Pico
from host_sim.link.pico_files import Entry, PicoFiles
from host_sim.link.ports import GET_MICROPYTHON
from host_sim.link.talk import printable
from host_sim.link.trouble import MAKE_ROOM, LinkTrouble
from matchbox.drivers.flash import Flash
from matchbox.storage.settings import CHOICES, SETTINGS_FILE, entry, lines_of, read_settings
from matchbox.storage.settings_template import template

BOOT = "boot.py"  # which MicroPython runs before main.py. We have none
_MOST_BOOT = 20_000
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
    def is_installed(self) -> bool:
        """A copy of the whole firmware folder counts too. Its extra files do no harm."""
        sources = Plan(bundle.firmware_files(compiled=False), self.found)
        return not (self.wrong or self.stale) or not sources.wrong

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


class Installing:
    """Making one changes nothing. Then: `clear_the_way`, `copy` each of `to_copy`, and `finish`.

    `kept` has the new name for each file of somebody else's that is where one of ours goes,
    or that would keep the gadget from running.
    """

    def __init__(self, pico: Pico, files: dict[str, bytes]) -> None:
        self._pico, self._storage = pico, PicoFiles(pico)
        self._flash = Flash(self._storage)
        self.plan = plan = Plan.survey(self._storage, files)
        self.to_copy = [path for path in plan.wrong if path != MAIN]
        self.kept: dict[str, str] = {}
        hindering = [BOOT] if boot_hinders(pico, self._flash) else []
        self._needed = bool(plan.wrong or plan.stale or hindering)
        if self._needed:
            _check_room(plan, self._storage.free_bytes())
            theirs = _theirs(self._flash, plan) + hindering
            self.kept = {path: _free_name(path, plan) for path in theirs}

    def clear_the_way(self) -> None:
        """From here until `finish`, the gadget does not start."""
        if not self._needed:
            return
        storage, plan = self._storage, self.plan
        for path, name in self.kept.items():
            storage.rename(path, name)
        self._flash.replace(MAIN, [UNFINISHED])
        for path in plan.stale:
            (storage.rmdir if path.endswith("/") else storage.remove)(path.rstrip("/"))
        for folder in bundle.folders(plan.files):
            if f"{folder}/" not in plan.found:
                storage.mkdir(folder)

    def copy(self, path: str) -> None:
        file = self._storage.open(path, "wb")  # in place, since nothing runs until main.py is back
        file.write(self.plan.files[path])
        file.close()

    def finish(self) -> None:
        files = self.plan.files
        if self._needed:
            _verify(self._storage, files, unless=[MAIN])
            self._pico.run(f"import {PACKAGE}.gadget")
            self._flash.settle(bundle.folders(files))
            self._flash.replace(MAIN, [files[MAIN]])
            _verify(self._storage, {MAIN: files[MAIN]}, unless=[])
        if SETTINGS_FILE not in self.plan.found or SETTINGS_FILE in self.kept:
            self._flash.replace(SETTINGS_FILE, [template()])


def check_version(about: About) -> None:
    if about.version < OLDEST_MICROPYTHON:
        raise LinkTrouble(
            "too_old",
            f"MicroPython {dotted(about.version)} is too old: {dotted(OLDEST_MICROPYTHON)} or "
            f"later is needed. If it has brains, run `matchbox backup` first. To update it, "
            f"{GET_MICROPYTHON}.",
            found=dotted(about.version),
            needed=dotted(OLDEST_MICROPYTHON),
        )


def boot_hinders(pico: Pico, flash: Flash) -> bool:
    """Whether a boot.py holds up every start, or starts a watchdog, which we would never feed."""
    with suppress(OSError):
        if code := flash.read(BOOT, _MOST_BOOT):
            return pico.slow_to_boot or b"WDT(" in code
    return False


def _blocks(size: int) -> int:
    # Each block links to earlier ones.
    return 0 if size <= bundle.INLINE_BYTES else -(-size // (BLOCK - 8))


def _check_room(plan: Plan, free: int) -> None:
    if plan.bytes_needed > free:
        sizes = {path: entry.size for path, entry in plan.found.items() if entry.crc is None}
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:3]
        names = ", ".join(f"{printable(p)} ({sizes[p] // 1024} KB)" for p in largest if sizes[p])
        raise LinkTrouble(
            "no_room",
            f"The flash of the Pico is too full: {plan.bytes_needed // 1024} KB are needed and "
            f"{free // 1024} KB are free. Nothing was changed. Its largest files are {names}. "
            + MAKE_ROOM,
            files=names,
        )


def _theirs(flash: Flash, plan: Plan) -> list[str]:
    start = None
    with suppress(OSError):  # what cannot be read is nobody's program
        start = flash.read(MAIN, 100)
    theirs = [MAIN] if start and SIGNATURE not in start else []
    if theirs or f"{PACKAGE}/" not in plan.found:
        theirs += [path for path in plan.wrong if path in plan.found and path.startswith("lib/")]
        names = [entry(line)[0] for line in lines_of(read_settings(flash) or b"")]
        if any(names) and CHOICES.keys().isdisjoint(names) and "format" not in names:
            theirs.append(SETTINGS_FILE)
    # A file where one of our folders goes, or one that an import would find before ours.
    in_the_way = [*bundle.folders(plan.files), "__future__.py", "__future__.mpy"]
    return theirs + [path for path in in_the_way if path in plan.found]


def _free_name(path: str, plan: Plan) -> str:
    stem, ending = posixpath.splitext(path)
    names = (f"{stem}_old{n}{ending}" for n in itertools.count(1))
    return next(name for name in names if name not in plan.found)


def _verify(storage: PicoFiles, files: dict[str, bytes], unless: list[str]) -> None:
    wrong = [path for path in Plan.survey(storage, files).wrong if path not in unless]
    if wrong:
        raise LinkTrouble(
            "not_whole",
            f"{wrong[0]} did not arrive whole. Run `matchbox install` again. If this keeps "
            "happening, try another cable, and then another Pico.",
        )
