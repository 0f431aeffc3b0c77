"""Flat pieces of card, and where each of their faces ends up when they are folded square."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

Point = tuple[float, float]  # on the paper, in millimetres right and down
Edge = tuple[Point, Point]
Vector = tuple[float, ...]  # in the room: right, back and up


class Face(NamedTuple):
    """Its corners run clockwise. The first two are the ends of the fold from its parent."""

    name: str
    corners: list[Point]
    parent: "Face | None" = None
    forwards: bool = False  # it folds towards the printed side
    holes: tuple[list[Point], ...] = ()

    @property
    def edges(self) -> list[Edge]:
        return list(zip(self.corners, [*self.corners[1:], self.corners[0]], strict=True))

    def flap(
        self, name: str, edge: int, width: float, taper: float = 0, forwards: bool = False
    ) -> "Face":
        """A face that hangs from the whole of one edge of this one."""
        end, start = self.edges[edge]
        (dx, dy), (nx, ny) = _directions(start, end)
        far = [
            (x + width * nx + inward * dx, y + width * ny + inward * dy)
            for (x, y), inward in ((end, -taper), (start, taper))
        ]
        return Face(name, [start, end, *far], self, forwards)


class Pose(NamedTuple):
    """Where the paper's (0, 0) is, and which way its right, its down and its print now face."""

    origin: Vector
    right: Vector
    down: Vector
    out: Vector

    def place(self, point: Point) -> Vector:
        return _sum((1, self.origin), (point[0], self.right), (point[1], self.down))

    def folded(self, start: Point, end: Point, forwards: bool) -> "Pose":
        """The pose of what lies beyond a fold."""
        (dx, dy), (nx, ny) = _directions(start, end)
        turn = 1 if forwards else -1
        along = _sum((dx, self.right), (dy, self.down))
        right = _sum((dx, along), (turn * nx, self.out))
        down = _sum((dy, along), (turn * ny, self.out))
        out = _sum((-turn * nx, self.right), (-turn * ny, self.down))
        origin = _sum((1, self.place(start)), (-start[0], right), (-start[1], down))
        return Pose(origin, right, down, out)


class Piece(NamedTuple):
    faces: list[Face]
    pose: Pose  # of the face that has no parent
    creases: tuple[Edge, ...] = ()  # more backward folds, where the faces join up in a ring

    def pose_of(self, face: Face) -> Pose:
        if face.parent is None:
            return self.pose
        return self.pose_of(face.parent).folded(*face.edges[0], face.forwards)

    def folds(self, forwards: bool) -> list[Edge]:
        found = [face.edges[0] for face in self.faces if face.parent and face.forwards == forwards]
        return found if forwards else [*found, *self.creases]

    def cuts(self) -> Iterator[Edge]:
        folds = [set(fold) for fold in self.folds(True) + self.folds(False)]
        for face in self.faces:
            yield from (edge for edge in face.edges if set(edge) not in folds)


def rectangle(x: float, y: float, width: float, height: float) -> list[Point]:
    """About its middle."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [(x + right * width / 2, y + down * height / 2) for right, down in corners]


def bounds(points: Iterable[Point]) -> tuple[Point, Point]:
    """The top left and the bottom right."""
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def middle(corners: list[Point]) -> Point:
    (left, top), (right, bottom) = bounds(corners)
    return (left + right) / 2, (top + bottom) / 2


def _directions(start: Point, end: Point) -> tuple[Point, Point]:
    """One step along a face's edge, and one step into the face."""
    length = dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return (dx, dy), (-dy, dx)


def _sum(*terms: tuple[float, Vector]) -> Vector:
    return tuple(sum(times * vector[axis] for times, vector in terms) for axis in range(3))
