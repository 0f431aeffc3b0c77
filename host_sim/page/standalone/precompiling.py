"""Compiling ahead what the standalone page needs to start, which halves a visitor's first wait.

Only the same version of Python can do it: the one that is running, or else Pyodide itself, if
Node is there to run it. With neither, the page compiles it at every start.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.page.standalone import pyodide

_PATIENCE_S = 300
# Both ways leave out "debug ranges", the columns that a traceback marks, which are a tenth of it.
_SCRIPT = """
import sys
sys.path.append("library")
sys.dont_write_bytecode = True
from host_sim.page.standalone.precompiling_run import compile_what_starts
compile_what_starts("library")
"""
_IN_PYODIDE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS(`${python.FS.cwd()}/library`, "library");
python.runPython(process.argv[1]);
"""


def bytecode(library: dict[str, bytes], runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Compiled modules, each under the name of its source. There may be none."""
    if sys.implementation.cache_tag == pyodide.CACHE_TAG:
        command = [sys.executable, "-I", "-S", "-Xno_debug_ranges", "-c", _SCRIPT]
    elif node := shutil.which("node"):
        command = [node, "--input-type=module", "--eval", _IN_PYODIDE, _SCRIPT]
    else:
        return {}
    files = runtime | {f"library/{name}": data for name, data in library.items()}
    try:
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
            subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_PATIENCE_S, check=True
            )
            made = {name: folder / "library" / f"{name}c" for name in library}
            return {name: path.read_bytes() for name, path in made.items() if path.is_file()}
    except (OSError, subprocess.SubprocessError):  # such as a Node that is too old for Pyodide
        return {}
