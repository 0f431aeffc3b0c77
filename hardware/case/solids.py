"""Upright solids, each given by its centre, its size and the heights of its two ends."""

from collections.abc import Iterable

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold, Mesh, OpType
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath

from hardware.case.sizes import XY, corners
from host_sim.drawing import fonts
from host_sim.language.errors import UserError

SIDES = 32  # of a circle


def block(at: XY, width: float, length: float, low: float, high: float) -> Manifold:
    corner = (at[0] - width / 2, at[1] - length / 2, low)
    return Manifold.cube((width, length, _height(low, high))).translate(corner)


def rod(at: XY, diameter: float, low: float, high: float) -> Manifold:
    return Manifold.cylinder(_height(low, high), diameter / 2, diameter / 2, SIDES).translate(
        (*at, low)
    )


def rounded(
    at: XY, width: float, length: float, radius: float, low: float, high: float
) -> Manifold:
    centres = corners(at, width - 2 * radius, length - 2 * radius)
    return Manifold.batch_hull([rod(centre, 2 * radius, low, high) for centre in centres])


def letters(at: XY, words: str, size: float, low: float, high: float) -> Manifold:
    # Curves are split according to their size, so draw large and shrink.
    path = TextPath((0, 0), words, size=100, prop=FontProperties(fname=fonts.BLACK))
    shape = CrossSection.even_odd([np.array(ring) * size / 100 for ring in path.to_polygons()])
    left, bottom, right, top = shape.bounds()
    shift = (at[0] - (left + right) / 2, at[1] - (bottom + top) / 2, low)
    return Manifold.extrude(shape, high - low).translate(shift)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def mesh(solid: Manifold) -> trimesh.Trimesh:
    made = solid.to_mesh()
    return trimesh.Trimesh(made.vert_properties[:, :3], made.tri_verts, process=False)


def solid_of(surface: trimesh.Trimesh) -> Manifold:
    return Manifold(
        Mesh(np.array(surface.vertices, np.float32), np.array(surface.faces, np.uint32))
    )


def stl(solid: Manifold) -> bytes:
    data: bytes = trimesh.exchange.stl.export_stl(mesh(solid))
    return data


def _height(low: float, high: float) -> float:
    if high <= low:
        raise UserError("The parts are thicker than the case. Give it a larger depth.")
    return high - low
