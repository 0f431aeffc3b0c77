"""The files that make a Pico a Matchbox Brain."""

import subprocess
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import matchbox
from host_sim.language.errors import UserError
from host_sim.usb.install import one_file
from host_sim.usb.install.shrinking import shrunk
from matchbox.storage.sealed_file import FOLDERS

MAIN = "main.py"
PACKAGE = "matchbox"
PACK = f"{PACKAGE}.mpy"  # all of it, compiled. MicroPython prefers the folder, if that is there too
OLDEST_MICROPYTHON = (1, 25)  # the first whose startswith takes a tuple
_PACKAGE = Path(matchbox.__file__).parent
_IN_A_WHEEL = Path(__file__).parents[2] / "firmware_root"
# Only the standalone page has this: what goes outside the package, and any compiled files.
READY_MADE = Path(__file__).with_name("firmware.zip")


def firmware_files(compiled: bool) -> dict[str, bytes]:
    """Path on the board -> contents. Compiling raises OSError if mpy-cross cannot run here."""
    return dict(_compiled() if compiled else _sources())


def files_for(mpy_version: int | None) -> dict[str, bytes]:
    """Compiled files, if a MicroPython with that .mpy version can load them; else the sources."""
    try:
        files = firmware_files(compiled=True)
    except OSError:
        return firmware_files(compiled=False)
    # A second number, the sub-version, only matters to native code, and we have none.
    return files if files[PACK][1] == mpy_version else _sources()


def folders(files: dict[str, bytes]) -> list[str]:
    """Parents first. Those for the brains are included, so that no visitor waits for them."""
    found = {path[:at] for path in files for at, c in enumerate(path) if c == "/"}
    return sorted(found | set(FOLDERS))


def is_compiled(files: dict[str, bytes]) -> bool:
    return PACK in files


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _sources() -> dict[str, bytes]:
    root = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parent
    outside = (*root.glob(MAIN), *root.glob("lib/**/*.py"))
    paths = {path.relative_to(root): path for path in outside}
    paths |= {path.relative_to(_PACKAGE.parent): path for path in _PACKAGE.rglob("*.py")}
    # git may have checked them out with CRLF, and every computer should install the same bytes.
    return {name: data for name, data in _ready_made().items() if name.endswith(".py")} | {
        name.as_posix(): path.read_bytes().replace(b"\r\n", b"\n")
        for name, path in sorted(paths.items())
        if not path.name.startswith(".")  # macOS leaves ._ files on memory sticks
    }


def _ready_made() -> dict[str, bytes]:
    if not READY_MADE.is_file():
        return {}
    with zipfile.ZipFile(READY_MADE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@cache
def _compiled() -> dict[str, bytes]:
    if is_compiled(ready_made := _ready_made()):
        return ready_made
    sources, inside = _sources(), f"{PACKAGE}/"
    # MicroPython only starts a main.py as source.
    outside = {path: data for path, data in sources.items() if not path.startswith(inside)}
    modules = {path.removeprefix(inside): sources[path] for path in sources if path not in outside}
    try:
        pack = one_file.packed(PACKAGE, shrunk(PACKAGE, modules), compile_module)
    except (SyntaxError, UserError):
        for path, source in modules.items():  # as written, so that it names the right line
            compile_module(path, source)
        raise
    return outside | {PACK: pack}


def compile_module(path: str, source: bytes) -> bytes:
    """`path` is the file's within the package."""
    try:
        import mpy_cross
    except ImportError as error:  # there is none for Windows on Arm
        raise OSError("mpy-cross is not installed") from error

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        # Named as the Pico will know it, so that it need not keep two names for each file.
        name = f"{one_file.FOLDER}/{path.removesuffix('.py')}.mpy"
        words = ("-O3", "-s", name, "-o", "out.mpy", "in.py")  # line numbers take 4 KB of its heap
        process = mpy_cross.run(*words, cwd=scratch, stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if "Traceback" in complaint:
            where = " ".join(complaint.split('"in.py",')[-1].split())
            raise UserError(
                f"MicroPython cannot compile {PACKAGE}/{path} ({where}). Correct it and try again."
            )
        if process.returncode:
            raise OSError(f"mpy-cross failed: {complaint}")
        return Path(scratch, "out.mpy").read_bytes()
