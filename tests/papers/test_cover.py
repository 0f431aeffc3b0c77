"""The cover, folded up by arithmetic and lowered over the parts."""

from itertools import combinations, product
from math import dist

import pytest

from host_sim.boards.wiring import tabletop
from host_sim.boards.wiring.plan import Part
from host_sim.language import ENGLISH
from host_sim.papers.kits.cover_shape import TAB, Cover
from host_sim.papers.kits.registry import KITS
from matchbox.drivers.wiring import PINS
from tests.papers.reader import read

COVER = Cover(tabletop.plan(ENGLISH, PINS))


def inside(corners, point):
    """Of a flat outline, and not on its edge."""

    def crossings(x, y):
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        return sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in sides
        )

    near = product((-0.01, 0.01), (-0.02, 0.02))
    return all(crossings(point[0] + dx, point[1] + dy) % 2 for dx, dy in near)


class Wall:
    """A face where it is after folding."""

    def __init__(self, piece, face):
        self.piece, self.face, self.pose = piece, face, piece.pose_of(face)

    def on_paper(self, point):
        """Where a point in the room is on this face's paper, and how far in front of its print."""
        away = [a - b for a, b in zip(point, self.pose.origin, strict=True)]
        x, y, out = (sum(map(float.__mul__, map(float, axis), away)) for axis in self.pose[1:])
        return (x, y), out

    def is_card(self, at):
        holed = any(inside(hole, at) for hole in self.face.holes)
        return inside(self.face.corners, at) and not holed

    def spots(self, step=2):
        xs, ys = zip(*self.face.corners, strict=True)
        grid = product(*(range(int(min(s)), int(max(s)), step) for s in (xs, ys)))
        return [(x + 0.5, y + 0.5) for x, y in grid if self.is_card((x + 0.5, y + 0.5))]


def walls(cover):
    return [Wall(piece, face) for piece in cover.pieces.values() for face in piece.faces]


WALLS = [w for w in walls(COVER) if w.face.name != TAB and "foot" not in w.face.name]
TABS = [w for w in walls(COVER) if w.face.name == TAB]
CARD = [(w.face.name, w.pose.place(at)) for w in walls(COVER) for at in w.spots()]


def gap_between(body, point):
    spans = (body.left, body.right), (body.front, body.back), (0, body.top)
    nearest = [min(max(at, low), high) for at, (low, high) in zip(point, spans, strict=True)]
    return dist(point, nearest)


def test_no_two_faces_of_a_piece_overlap_on_the_paper():
    for one, other in combinations(walls(COVER), 2):
        if one.piece is other.piece:
            assert not any(map(other.is_card, one.spots(4))), (one.face.name, other.face.name)


def test_every_edge_meets_another_or_stands_on_the_table():
    def steps(wall):
        for (ax, ay), (bx, by) in wall.face.edges:
            length = round(dist((ax, ay), (bx, by)))
            for share in ((n + 0.5) / length for n in range(length)):
                at = wall.pose.place((ax + share * (bx - ax), ay + share * (by - ay)))
                yield tuple(round(part, 3) for part in at)

    points = [at for wall in WALLS for at in steps(wall)]
    assert min(z for _, _, z in points) == 0
    raised = sorted(at for at in points if at[2])
    assert raised[::2] == raised[1::2]
    assert len(set(raised)) == len(raised) // 2


def test_every_tab_lies_flat_on_another_piece_and_covers_no_hole():
    assert len(TABS) == 12
    for tab in TABS:
        for at in map(tab.pose.place, tab.spots()):
            under = [w for w in WALLS if w.piece is not tab.piece and not w.on_paper(at)[1]]
            assert any(w.is_card(w.on_paper(at)[0]) for w in under), at


def test_the_card_touches_no_part_and_keeps_away_from_what_gets_hot():
    for body in COVER.bodies:
        least = 10 if body.kind in ("fuse", "diode") else 0.4
        near = [(name, at) for name, at in CARD if body.left - least < at[0] < body.right + least]
        assert not {name for name, at in near if gap_between(body, at) < least}, body


def test_from_above_only_the_buttons_show_and_they_stand_proud():
    roofs = [w for w in WALLS if w.pose.out == (0, 0, 1)]
    for body in COVER.bodies:
        if body.kind in ("board", "button", "usb"):
            continue
        for x, y in product((body.left, body.right), (body.front, body.back)):
            over = [(*w.on_paper((x, y, body.top)), w) for w in roofs]
            hidden = any(out < 0 and wall.is_card(at) for at, out, wall in over)
            assert hidden == (body.kind != "cap"), body
    assert all(cap.top - COVER.deck >= 4 for cap in COVER.caps)


def test_a_childs_finger_fits_through_no_hole_beside_what_fills_it():
    holes = {wall.face.name: wall.face.holes for wall in WALLS if wall.face.holes}
    fillings = {"deck": (13, 13), "left end": (12, 19), "right end": (6, 2), "top": (27, 27)}
    assert holes.keys() == fillings.keys()
    for name, (width, height) in fillings.items():
        for (left, top), _, (right, bottom), _ in holes[name]:
            assert right - left - width < 5 and bottom - top - height < 5


def test_the_holes_follow_the_wiring():
    plan = tabletop.plan(ENGLISH, PINS)
    [at] = [
        n for n, item in enumerate(plan.items) if isinstance(item, Part) and item.name == "white"
    ]
    legs = {name: leg._replace(x=leg.x + 1) for name, leg in plan.items[at].legs.items()}
    plan.items[at] = plan.items[at]._replace(legs=legs)
    before, after = (cover.pieces["A"].faces[3].holes for cover in (COVER, Cover(plan)))
    moved = [new[0][0] - old[0][0] for old, new in zip(before, after, strict=True)]
    assert moved == pytest.approx([0, 0, 0, 2.54])

    plan.wire("red", tabletop.hole("a", 14), tabletop.hole("a", 38))
    with pytest.raises(ValueError, match="must lie low"):
        Cover(plan)


@pytest.mark.parametrize(("paper", "lang"), [("a4", "es"), ("letter", "fr")])
def test_it_prints_at_its_true_size_on_three_pages(paper, lang):
    _, hood, ends = read(KITS["cover"].pdf({"paper": paper, "lang": lang}))
    squares = [s for s in hood.curves + hood.rects if round(s.width) == round(s.height) == 14]
    assert [round(s.x - squares[0].x, 2) for s in squares] == [0, 17.78, 35.56, 53.34]
    assert max(line.width for line in hood.lines) == pytest.approx(171, abs=0.01)
    assert [round(line.width) for line in ends.lines].count(COVER.depth) == 3
