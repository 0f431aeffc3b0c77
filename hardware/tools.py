"""The libraries that draw the case and the schematic. Few people need them, so they come late."""

import os
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from host_sim.language.errors import UserError

LIBRARIES = ("manifold3d", "schemdraw", "trimesh")  # the group `hardware` in pyproject.toml


def fetch() -> None:
    """Have uv add them to this Python, if they are not there yet. Raises UserError."""
    if all(map(find_spec, LIBRARIES)):
        return
    uv = os.environ.get("UV")  # `uv run` says where uv is
    if not uv:
        raise UserError(f"This needs {', '.join(LIBRARIES)}. Start it with `uv run`.")
    done = subprocess.run(
        [uv, "sync", "--frozen", "--inexact", "--only-group", "hardware", "--quiet"],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"UV_PROJECT_ENVIRONMENT": sys.prefix, "UV_PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UserError(
            "The drawing tools could not be downloaded. Check the network, and try again.\n"
            + done.stderr.strip()
        )
    invalidate_caches()
