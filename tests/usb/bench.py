"""A Pico on the bench: real MicroPython and littlefs, behind a pseudo-terminal."""

import json
import os
import subprocess
import time
from functools import cache
from pathlib import Path
from random import Random

from host_sim.chips.flash import BLOCK, Files, FlashChip
from host_sim.saves.saved_contents import read_flash
from host_sim.saves.settings_text import edited
from host_sim.usb.install.bundle import firmware_files
from matchbox.drivers.flash import Flash
from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.registry import game_named
from matchbox.engine.teacher import Teacher
from matchbox.storage.saved_brain import SavedBrain
from matchbox.storage.settings_template import template
from tests.gadget.table import load, with_each_block_erased

HERE = Path(__file__).parent
BREADBOARD = {"settings.txt": edited(template(), "board", "breadboard")}  # as a new one has


@cache
def trained(name, games, seed=0, teacher="random"):
    game, random = game_named(name), Random(seed)
    brain, history, opponent = Brain(game), History(game), Teacher(game, teacher)
    for _ in range(games):
        history.learn(brain, opponent.play(brain, random.randrange))
    return history


def chip_with(files=None, brains=None, installed=False, blocks=352):
    chip = FlashChip(blocks=blocks)
    flash = Flash(Files(chip))
    for path, data in ((firmware_files(True) if installed else {}) | (files or {})).items():
        chip.littlefs.makedirs(f"/{path}".rpartition("/")[0], exist_ok=True)
        flash.replace(path, [data])
    for name, games in (brains or {}).items():
        saved = SavedBrain(flash, game_named(name))
        list(saved.replace(trained(name, games)))
    return chip


def contents(chip):
    files = Files(chip)
    return {path: Flash(files).read(path, 1 << 22) for path in files.paths()}


def states_of(pico):
    """One chip for each set of files and folders that there has been."""
    states = {}
    for image in pico.images():
        chip = FlashChip(image)
        states[repr((list(chip.littlefs.walk("/")), contents(chip)))] = image
    return [FlashChip(image) for image in states.values()]


def assert_no_one_block_holds_the_brains(chip):
    """Erase each block in turn. Losing a folder's only block would have MicroPython format."""
    whole = records(read_flash(Files(chip)))
    assert any(whole.values())
    for wiped in with_each_block_erased(chip):
        for name in (name for name in whole if whole[name]):
            assert b"".join(load(wiped, name).history.records()) == whole[name]


def records(saved):
    return {name: b"".join(history.records()) for name, history in saved.histories.items()}


def generations(saved):
    return {name: h.generation for name, h in saved.histories.items() if h.generation}


class BenchPico:
    """`bench` may give:

    grounded        pins that are held low
    presses         the pins that go low each time a button is awaited
    oled, loose     [SDA, SCL, address] of a screen; and that it fails once it is driven
    command_ms      how long each command takes, on the Pico's clock
    rest_ms         the gadget runs on, with this much real time between frames
    commands_left   the cable is pulled after this many commands,
    writes_left     or after this many flash writes
    """

    def __init__(self, micropython, folder, chip, **bench):
        import tty

        folder.mkdir()
        self._image, self._log = folder / "flash.img", folder / "log"
        self._at_first = chip.image()
        self._image.write_bytes(self._at_first)
        self._log.touch()
        board_end, self._computer_end = os.openpty()
        tty.setraw(self._computer_end)
        self.port = os.ttyname(self._computer_end)
        script = [HERE / "run_pico.py", self._image, self._log, json.dumps(bench)]
        self._process = subprocess.Popen(
            [micropython, "-X", "heapsize=16M", *script],
            env=os.environ | {"MICROPYPATH": str(HERE.parent / "real_micropython")},
            stdin=board_end,
            stdout=board_end,
        )
        os.close(board_end)

    def unplug(self):
        self._process.kill()
        self._process.wait()
        os.close(self._computer_end)

    def chip(self):
        return FlashChip(self._image.read_bytes())

    def images(self):
        """What a pulled cable would have left, after each erase or write so far."""
        image, writes = bytearray(self._at_first), Path(f"{self._image}.writes").read_bytes()
        for at in range(0, len(writes), 2 + BLOCK):
            start = int.from_bytes(writes[at : at + 2]) * BLOCK
            image[start : start + BLOCK] = writes[at + 2 : at + 2 + BLOCK]
            yield bytes(image)

    def files(self):
        return contents(self.chip())

    def saved(self):
        return read_flash(Files(self.chip()))

    def events(self, *kinds):
        lines = self._log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, lines) if not kinds or event[0] in kinds]

    def outcome(self):
        """Waits for main.py to settle or end, and returns that event."""
        for _ in range(6000):
            last = self.events("command", "running", "ended")[-1:]
            if last and last[0][0] != "command":
                return last[0]
            time.sleep(0.005)
        return None

    def is_playing(self):
        """Whether it is showing a pile."""
        return self.outcome() == ["running"] and any(bytes.fromhex(self.events("lights")[-1][2]))
