"""The libraries that draw the case and the schematic. Few people need them."""

from importlib.util import find_spec

from host_sim.language.errors import UserError

LIBRARIES = ("manifold3d", "schemdraw", "trimesh")  # the group `hardware` in pyproject.toml


def require() -> None:
    if not all(map(find_spec, LIBRARIES)):
        raise UserError("This needs the drawing tools. Start it with `uv run --group hardware`.")
