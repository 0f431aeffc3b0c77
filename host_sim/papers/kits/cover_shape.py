"""The cover's shape, worked out from what stands on the breadboard.

It is a box tall enough for the jumper wires, with one corner pushed in to make a low deck for the
buttons. Distances are those of host_sim.boards.wiring.clearances.
"""

from math import ceil, floor

from host_sim.boards.wiring.clearances import BOARD_LENGTH, BOARD_WIDTH, Body, bodies
from host_sim.boards.wiring.plan import Plan
from host_sim.papers.kits.folding import Face, Piece, Point, Pose, Vector, bounds, rectangle

SCREEN, LARGE_SCREEN = (24, 13), (32, 17)  # windows for the 0.96 and the 1.3 inch
TAB = "tab"
_GAP = 3  # round the breadboard
_BAY = 37  # behind it, for the screen, the terminal block and the slack in the wires
_FINGER = 15  # from the middle of the first button to the wall beside it
_LEAD_SLOT = (10, 5)
_TAB_WIDTH, _FOOT = 7, 10
_RIGHT, _LEFT, _BACK, _FRONT = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)
_UP, _DOWN = (0, 0, 1), (0, 0, -1)


class Cover:
    def __init__(self, plan: Plan) -> None:
        self.bodies = bodies(plan)
        self.caps = self._all("cap")
        self.length, self.depth = BOARD_LENGTH + 2 * _GAP, _GAP + BOARD_WIDTH + _BAY
        self.height = ceil(max(body.top for body in self.bodies)) + 6
        self.deck = ceil(max(body.top for body in self._all("button"))) + 2
        # The deck starts `beside` from the left end, and goes `reach` back from the front.
        self.beside = floor(_GAP + self.caps[0].middle[0] - _FINGER)
        wires = [wire for wire in self._all("jumper") if _GAP + wire.right > self.beside]
        self.reach = floor(_GAP + min(wire.front for wire in wires)) - 1
        if self.reach <= _GAP + max(cap.back for cap in self.caps) + 1:
            raise ValueError("a wire stands where the cover must lie low, by the buttons")
        self.screen = self.length / 2, _BAY * 2 / 3  # on the paper, from the top's back left
        self.pieces = {
            "A": self._hood(),
            "B": self._left_end(),
            "C": self._right_end(),
            "D": self._cheek(),
        }

    def button_at(self, cap: Body) -> Point:
        """On the paper. The deck lies below a slice of the top and the wall behind the buttons."""
        x, y = cap.middle
        return _GAP + x, self.depth + self.height - self.deck - (_GAP + y)

    def seen(self, width: float) -> dict[str, list[list[Point]]]:
        """Each face that shows in a picture from the front right: its outline, then its holes."""
        seen = {
            face.name: [
                [_in_picture(piece.pose_of(face).place(corner)) for corner in outline]
                for outline in (face.corners, *face.holes)
            ]
            for piece in self.pieces.values()
            for face in piece.faces
            if face.name not in (TAB, "back foot")
            and piece.pose_of(face).out in (_UP, _FRONT, _RIGHT)
        }
        (left, top), (right, _) = bounds(at for shapes in seen.values() for at in shapes[0])
        scale = width / (right - left)
        return {
            name: [[(scale * (x - left), scale * (y - top)) for x, y in shape] for shape in shapes]
            for name, shapes in seen.items()
        }

    def _all(self, kind: str) -> list[Body]:
        return [body for body in self.bodies if body.kind == kind]

    def _hood(self) -> Piece:
        """The back, the top and the front. One slit lets the corner be pushed in."""
        length, depth, beside = self.length, self.depth, self.beside
        step, drop = depth - self.reach, self.height - self.deck
        corners: list[Point] = [(0, 0), (length, 0), (length, step), (beside, step)]
        window = rectangle(*self.screen, *SCREEN)
        top = Face("top", [*corners, (beside, depth), (0, depth)], holes=(window,))
        back = top.flap("back", 0, self.height)
        riser = top.flap("riser", 2, drop)
        holes = tuple(
            rectangle(*self.button_at(cap), cap.right - cap.left + 1, cap.back - cap.front + 1)
            for cap in self.caps
        )
        deck = riser.flap("deck", 2, self.reach, forwards=True)._replace(holes=holes)
        lip, floor_line = depth + drop, depth + self.height
        corners = [(0, depth), (beside, depth), (beside, lip), (length, lip)]
        front = Face("front", [*corners, (length, floor_line), (0, floor_line)], top)
        feet = [
            back.flap("back foot", 2, _FOOT, forwards=True),
            front.flap("front foot", 4, _FOOT, forwards=True),
        ]
        sides = [(back, 1), (back, 3), (top, 1), (top, 5), (riser, 1), (deck, 1)]
        tabs = [_tab(face, edge) for face, edge in [*sides, (front, 3), (front, 5)]]
        pose = Pose((-_GAP, depth - _GAP, self.height), _RIGHT, _FRONT, _UP)
        return Piece([top, back, riser, deck, front, *feet, *tabs], pose, (deck.edges[2],))

    def _left_end(self) -> Piece:
        [plug] = self._all("usb")
        along = self.depth - _GAP - plug.middle[1]
        arch = self._arch(along, plug.back - plug.front + 2, plug.top + 1)
        outline = rectangle(self.depth / 2, self.height / 2, self.depth, self.height)
        pose = Pose((-_GAP, self.depth - _GAP, self.height), _FRONT, _DOWN, _LEFT)
        return Piece([Face("left end", outline, holes=(arch,))], pose)

    def _right_end(self) -> Piece:
        depth, height, reach, drop = self.depth, self.height, self.reach, self.height - self.deck
        outline: list[Point] = [(0, drop), (reach, drop), (reach, 0), (depth, 0)]
        slot = self._arch(depth - _BAY / 2, *_LEAD_SLOT)
        face = Face("right end", [*outline, (depth, height), (0, height)], holes=(slot,))
        return Piece([face], Pose((self.length - _GAP, -_GAP, height), _BACK, _DOWN, _RIGHT))

    def _cheek(self) -> Piece:
        """The small wall to the left of the buttons."""
        drop = self.height - self.deck
        face = Face("cheek", rectangle(self.reach / 2, drop / 2, self.reach, drop))
        tabs = [_tab(face, 0), _tab(face, 1, True), _tab(face, 2, True), _tab(face, 3)]
        pose = Pose((self.beside - _GAP, -_GAP, self.height), _BACK, _DOWN, _RIGHT)
        return Piece([face, *tabs], pose)

    def _arch(self, along: float, width: float, height: float) -> list[Point]:
        """Open at the bottom, so that the cover drops over a cable."""
        return rectangle(along, self.height - height / 2, width, height)


def _tab(face: Face, edge: int, forwards: bool = False) -> Face:
    return face.flap(TAB, edge, _TAB_WIDTH, _TAB_WIDTH, forwards)


def _in_picture(point: Vector) -> Point:
    right, back, up = point
    return 0.82 * right + 0.57 * back, 0.33 * right - 0.47 * back - 0.82 * up
