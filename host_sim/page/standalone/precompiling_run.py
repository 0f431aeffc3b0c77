"""Starts the standalone page's Python once, to see what it imports. precompiling.py runs this."""

import json
import py_compile
import sys
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path

from host_sim.page.standalone.in_browser import InBrowser

_PYODIDE_STARTS_WITH = ("pyodide.code", "pyodide.webloop", "pyodide._package_loader")
_NEEDED_SOON = (
    "_pyodide.",
    "matchbox.modes.",
    "matchbox.flows.",
    "matchbox.games.",
    "matchbox.ui.",
    "host_sim.page.compiled_",
)


def compile_what_starts(library: str) -> None:
    """Put a .pyc file beside each module that is needed to start, or at the first few clicks."""
    for name in _PYODIDE_STARTS_WITH:
        import_module(name)
    first_visit = {"files": {}, "lost": False, "seed": None, "error": "", "detail": ""}
    InBrowser(json.dumps(first_visit), lambda message: None).tick()
    for path in Path(library).rglob("*.py"):
        within = path.relative_to(library)
        name = ".".join(within.with_suffix("").parts).removesuffix(".__init__")
        wanted = name in sys.modules or name.startswith(_NEEDED_SOON)
        if wanted and not FrozenImporter.find_spec(name):  # which Python has inside it
            py_compile.compile(
                str(path),
                cfile=f"{path}c",
                dfile=f"/library/{within.as_posix()}",
                doraise=True,
                optimize=0 if name.startswith(("host_sim", "matchbox")) else 2,  # no docstrings
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
