"""Noughts and crosses on the page: the board, one box turned to match it, and a shelf of all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from host_sim.games.menace.marks import mark
from host_sim.games.menace.profile import BEADS
from host_sim.language import Language
from host_sim.page.looks.board import BoardLook
from host_sim.page.looks.look import NOTHING, Figure, Happening
from matchbox.engine.game import DRAW
from matchbox.engine.noughts import VIEWS, winning_line

_SQUARES = range(9)


@dataclass(frozen=True)
class Box:
    number: int
    position: int
    counts: tuple[int, ...]  # by colour
    used: bool = True  # whether it has ever been opened
    happening: Happening = NOTHING
    way: Sequence[int] = VIEWS[0]  # the square that each colour stands for

    @property
    def cells(self) -> list[tuple[str, int, int]]:
        """In reading order: each square's mark, its colour of bead, and how many of those."""
        colours = map(self.way.index, _SQUARES)
        return [
            (mark(self.position, square).strip(), colour, self.counts[colour])
            for square, colour in enumerate(colours)
        ]


@dataclass(frozen=True)
class Square:
    move: int
    mark: str  # "X", "O" or ""
    label: str
    offered: bool
    winning: bool


class MenaceLook(BoardLook):
    folder = "menace"
    beads = BEADS

    @staticmethod
    def title(_: Language, size: int) -> str:
        return _("Noughts and crosses")

    def challenge(self) -> tuple[str, str]:
        _ = self._
        return (
            _("Can you beat MENACE?"),
            _("It plays crosses and you play noughts. Three in a row wins."),
        )

    def your_turn(self) -> str:
        _ = self._
        if not self.view.gadget.moves:
            return self.challenge()[1]
        return _(
            "It chose the {square} square. Put your nought on a free one.",
            square=self.square_name(self.view.gadget.moves[-1]),
        )

    def drawn(self, box: int, colour: int) -> str:
        _ = self._
        return _(
            "Box {box} gave {colour}, so its cross goes on that colour's square.",
            box=self.box_number(box),
            colour=self.colour_name(colour),
        )

    def visitor_moved(self, move: int) -> str:
        _ = self._
        return _("Your nought goes on the {square} square.", square=self.square_name(move))

    def teacher_moved(self, move: int) -> str:
        _ = self._
        return _("Its nought goes on the {square} square.", square=self.square_name(move))

    def promise(self, box: int, colour: int) -> str:
        _ = self._
        return _(
            "Box {box} has no {colour} beads left, so it will never play there again.",
            box=self.box_number(box),
            colour=self.colour_name(colour),
        )

    def why_it_ended(self) -> str:
        _, gadget = self._, self.view.gadget
        if gadget.outcome == DRAW:
            return _("The board is full, and nobody has three in a row.")
        if winning_line(gadget.position):
            return _("Three in a row.")
        return _("Its box is empty, so it resigns.")

    def why_illegal(self) -> str:
        _ = self._
        return _("That square is taken.")

    def careful_teacher(self) -> str:
        _ = self._
        return _("Wins or blocks when it can.")

    def chart_topic(self) -> str:
        return "careless"

    def figure(self, topic: str) -> Figure:
        _, game = self._, self.view.game
        if topic == "menace-rules":
            return [(_new_box(game.start, game.rules.start[0]), _("The first box"))]
        if topic == "symmetry":
            boards = [game.play(game.play(game.start, way[0]), way[1]) for way in VIEWS]
            return [(_new_box(board, game.rules.start[1]), "") for board in boards]
        if topic == "staircase":
            return [
                (_new_box(game.label(boxes[0]), count), _("Move {move}", move=stage + 1))
                for stage, (boxes, count) in enumerate(
                    zip(self.groups(), game.rules.start, strict=True)
                )
            ]
        return []

    def board(self) -> list[Square]:
        _, gadget = self._, self.view.gadget
        squares = []
        for square in _SQUARES:
            sign, name = mark(gadget.position, square).strip(), self.square_name(square)
            labels = {
                "X": _("{square}: cross", square=name),
                "O": _("{square}: nought", square=name),
                "": _("{square}: free", square=name),
            }
            offered = gadget.phase == "visitor" and not sign and gadget.row in (None, square // 3)
            winning = square in winning_line(gadget.position)
            squares.append(Square(square, sign, labels[sign], offered, winning))
        return squares

    def groups(self) -> list[list[int]]:
        """The boxes for each of its moves."""
        game = self.view.game
        groups: list[list[int]] = [[] for _ in game.rules.start]
        for box in range(game.boxes):
            groups[game.stage(box)].append(box)
        return groups

    def boxes(self) -> dict[int, Box]:
        """Those of the group that is being browsed."""
        view, counts, happenings = self.view, self.view.counts(), self.happenings()
        return {
            box: Box(
                box + 1, view.game.label(box), counts[box], view.openings(box) > 0, happenings[box]
            )
            for box in self.groups()[view.choices.group]
        }

    def large_box(self, boxes: dict[int, Box]) -> Box:
        """The one to open wide, held as it was if it has played in the game on the table."""
        view, played = self.view, self.played()
        wanted = (view.examined, view.open_box, *played, *boxes)
        box = next(box for box in wanted if box is not None and box in boxes)
        position, way = played.get(box, (boxes[box].position, VIEWS[0]))
        return replace(boxes[box], position=position, way=way)

    def holding(self, box: Box) -> str:
        _, turn = self._, VIEWS.index(tuple(box.way))
        if turn >= len(VIEWS) // 2:
            return _("Mirrored to match the board.")
        return _("Turned to match the board.") if turn else ""


def _new_box(position: int, count: int) -> Box:
    return Box(0, position, tuple(count * (mark(position, square) == " ") for square in _SQUARES))


LOOK = MenaceLook
