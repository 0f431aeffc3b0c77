"""The case with everything in it, and the checks that stand in for a trial print."""

import io
from itertools import combinations

import trimesh
from manifold3d import Manifold

from hardware.case import outlines, shell
from hardware.case.sizes import Sizes
from hardware.case.solids import solid_of, stl
from host_sim.language.errors import UserError

TOUCHING = 0.01  # cubic millimetres: less overlap than this is two faces in contact
_DIRECTIONS = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "down": (0, -1, 0),
    "up": (0, 1, 0),
    "backwards": (0, 0, -1),
    "forwards": (0, 0, 1),
}
MOST_PLAY = 1.5


class Case:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes = sizes
        self.front, self.back = shell.front(sizes), shell.back(sizes)
        self.on_front, self.in_back = outlines.on_front(sizes), outlines.in_back(sizes)

    def files(self) -> dict[str, bytes]:
        """Each piece the way up that it is printed."""
        front = shell.face_down(self.front, self.sizes)
        return {"front.stl": stl(front), "back.stl": stl(self.back)}

    def problems(self) -> list[str]:
        flawed = [f"{name} {flaw}" for name, data in self.files().items() for flaw in flaws(data)]
        return flawed + self._collisions() + self._loose_parts()

    def check(self) -> None:
        if problems := self.problems():
            listed = "".join(f"\n- {problem}" for problem in problems)
            raise UserError(
                f"These sizes do not make a working case:{listed}\n"
                "Check your measurements, or make more room with a larger depth."
            )

    def _collisions(self) -> list[str]:
        solids = {"front": self.front, "back": self.back} | self.on_front | self.in_back
        solids |= outlines.sight_lines(self.sizes)
        return [
            f"the {one} and the {other} overlap by {overlap:.2f} cubic mm"
            for one, other in combinations(solids, 2)
            if (overlap := _overlap(solids[one], solids[other])) > TOUCHING
        ]

    def _loose_parts(self) -> list[str]:
        """The panel and the OLED have no screws, so the case must stop them on all six sides."""
        problems = []
        for name in ("panel", "OLED"):
            for way, (x, y, z) in _DIRECTIONS.items():
                moved = self.on_front[name].translate((x * MOST_PLAY, y * MOST_PLAY, z * MOST_PLAY))
                if all(_overlap(moved, piece) <= TOUCHING for piece in (self.back, self.front)):
                    problems.append(f"the {name} can move {MOST_PLAY} mm {way}")
        return problems


def flaws(data: bytes) -> list[str]:
    """What a slicer would find wrong with an STL file, read back from its bytes."""
    mesh = trimesh.load_mesh(io.BytesIO(data), file_type="stl")
    if not mesh.is_volume:  # closed, with every face the right way out
        return ["is not watertight"]
    pieces = len(solid_of(mesh).decompose())
    return [] if pieces == 1 else [f"is in {pieces} pieces"]


def _overlap(one: Manifold, other: Manifold) -> float:
    return float((one ^ other).volume())
