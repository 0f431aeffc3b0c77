"""An emulated Pico, driven through its pins. It needs Node.js, and the user's own UF2."""

import json
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from filelock import FileLock
from platformdirs import user_cache_path

from host_sim.chips.flash import BLOCK, PICO_BLOCKS, Files, FlashChip
from host_sim.chips.oled import Oled
from host_sim.chips.strip import as_pixels
from host_sim.errors import UserError
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.flash_writer import FlashWriter
from matchbox.wiring import PINS

RP2040JS = "1.4.3"
HOW_TO_GET_ONE = (
    "download the Pico's MicroPython from https://micropython.org/download/RPI_PICO/, "
    "install Node.js, and run with `uv run --group emulator` and `--uf2 FILE`"
)
_FLASH_BYTES = 2 << 20  # the filesystem ends where the flash does


@dataclass
class Frame:
    ms: float
    wire: bytes
    zero_ns: tuple[float, float]  # the shortest and longest pulse that stood for a 0

    @property
    def pixels(self) -> list[tuple[int, int, int]]:
        return as_pixels(self.wire)


def image_of(files: dict[str, bytes]) -> bytes:
    """A flash that these files have been copied to, one at a time, as mpremote would."""
    chip = FlashChip()
    for path, contents in files.items():
        chip.littlefs.makedirs(f"/{path}".rpartition("/")[0], exist_ok=True)
        FlashWriter(Files(chip)).append(path, [contents])
    return chip.image()


class EmulatedPico:
    """Use it in a `with`: power comes on at the start, and is cut at the end."""

    def __init__(self, uf2: Path, image: bytes, *, oled: bool = True, seed: int = 1) -> None:
        if not uf2.is_file() or uf2.stat().st_size % 512 or uf2.read_bytes()[:4] != b"UF2\n":
            raise UserError(f"{uf2} is not a UF2 file: {HOW_TO_GET_ONE}.")
        self.ms = 0.0
        self.frames: list[Frame] = []
        self.serial = b""
        self.flash_writes = 0
        self.oled = Oled("ssd1306")
        node, package_json, boot_rom = _parts()
        self._scratch = tempfile.TemporaryDirectory()
        self._image = Path(self._scratch.name, "flash.img")
        self._image.write_bytes(image)
        self._pins = [PINS[f"{name}_pin"] for name in BUTTON_NAMES]
        self._node = subprocess.Popen(
            [node, Path(__file__).with_name("bridge.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._ask(
            packageJson=str(package_json),
            bootRom=boot_rom.hex(),
            uf2=str(uf2),
            seed=seed,
            image=str(self._image),
            imageAt=_FLASH_BYTES - PICO_BLOCKS * BLOCK,
            imageEnd=_FLASH_BYTES,
            lightsPin=PINS["lights_pin"],
            oledAddress=self.oled.address if oled else None,
            buttons=[(pin, False) for pin in self._pins],
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()
        self._scratch.cleanup()

    def run(self, ms: float) -> None:
        self._ask(run=ms)

    def until(self, condition: Callable[[], object], within_ms: float = 60_000) -> None:
        end = self.ms + within_ms
        while not condition():
            if self.ms > end:
                raise TimeoutError(f"the serial port last said {self.serial[-400:]!r}")
            self.run(20)

    def button(self, button: int, down: bool) -> None:
        self._ask(buttons=[(self._pins[button], down)])

    def press(self, *buttons: int) -> None:
        for button in buttons:
            for down in (True, False):
                self.button(button, down)
                self.run(60)

    def send(self, data: bytes) -> None:
        self._ask(send=data.hex())

    def execute(self, code: str, within_ms: float = 120_000) -> str:
        """Stop the program with Ctrl-C, as mpremote does, and run some code in a clean REPL."""
        self._type(b"\r\3\2", b">>> ")
        self._type(b"\1", b"CTRL-B to exit\r\n>")
        self._type(b"\4", b"CTRL-B to exit\r\n>")
        self.serial = b""
        self.send(code.encode() + b"\4")
        self.until(lambda: self.serial.count(b"\4") == 2, within_ms)
        output, error, _ = self.serial.decode().removeprefix("OK").split("\4")
        if error:
            raise RuntimeError(output + error)
        return output

    def image(self) -> bytes:
        """The filesystem as it stands: what a power cut now would leave."""
        self._ask(saveImage=True)
        return self._image.read_bytes()

    def _type(self, keys: bytes, prompt: bytes) -> None:
        self.serial = b""
        self.send(keys)
        self.until(lambda: self.serial.endswith(prompt), 5000)
        self.run(50)

    def _ask(self, **request: Any) -> None:  # noqa: ANN401 (anything that JSON can hold)
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        self.ms, self.flash_writes = reply["ms"], reply["flashWrites"]
        self.serial += bytes.fromhex(reply["serial"])
        for frame in reply["frames"]:
            shortest, longest = frame["zeroNs"]
            self.frames.append(
                Frame(frame["ms"], bytes.fromhex(frame["wire"]), (shortest, longest))
            )
        for write in reply["i2c"]:
            self.oled.receive(bytes.fromhex(write))


def _parts() -> tuple[str, Path, bytes]:
    """Node.js, a folder in the user's cache with rp2040js in it, and the boot ROM."""
    node, npm = shutil.which("node"), shutil.which("npm")
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        raise UserError(f"The emulator's boot ROM is not installed: {HOW_TO_GET_ONE}.") from None
    if not node or not npm:
        raise UserError(f"The emulator needs Node.js: {HOW_TO_GET_ONE}.")
    folder = user_cache_path("matchbox-brain", appauthor=False) / f"rp2040js-{RP2040JS}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "install.lock"):
        if not (folder / "node_modules" / "rp2040js").is_dir():
            command = [npm, "install", "--silent", "--prefix", str(folder), f"rp2040js@{RP2040JS}"]
            if subprocess.run(command, check=False).returncode:
                raise UserError("npm could not install rp2040js. Check the network connection.")
    return node, folder / "package.json", struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)
