"""Hexapawn on the page: the board, one box opened wide, and all the others beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from host_sim.games.hexapawn import shapes
from host_sim.games.hexapawn.profile import BEADS
from host_sim.language import Language
from host_sim.page.looks.board import BoardLook
from host_sim.page.looks.look import NOTHING, Figure, Happening
from matchbox.engine.game import FIRST, SECOND, VISITOR
from matchbox.engine.hexapawn import has_crossed, mirror, owner, squares

_SQUARES = range(9)


@dataclass(frozen=True)
class Arrow:
    move: int
    colour: int
    held: bool  # whether its bead is still in the box

    @property
    def outline(self) -> str:
        return _path([shapes.arrow(self.move)])

    @property
    def tail(self) -> tuple[int, int]:
        x, y = shapes.tail(self.move)
        return round(100 * x), round(100 * y)


@dataclass(frozen=True)
class Box:
    number: int
    position: int
    arrows: tuple[Arrow, ...]
    happening: Happening = NOTHING
    shut: bool = False  # while the visitor plays with no hints
    needed: bool = True  # whether any game can still lead to it

    @property
    def beads(self) -> int:
        return sum(arrow.held for arrow in self.arrows)

    def pawns(self, player: int) -> str:
        return _pawns(self.position, player)


@dataclass(frozen=True)
class Square:
    number: int
    owner: int | None
    label: str
    lifts: bool  # whether a click picks up its pawn
    move: int | None  # that a click makes
    lifted: bool
    winning: bool


class HexapawnLook(BoardLook):
    folder = "hexapawn"
    beads = BEADS

    @staticmethod
    def title(_: Language, size: int) -> str:
        return _("Hexapawn")

    def challenge(self) -> tuple[str, str]:
        _ = self._
        return (
            _("Can you win at Hexapawn?"),
            _("Pawns step ahead and capture diagonally. Get one to the far row."),
        )

    def your_turn(self) -> str:
        _, gadget = self._, self.view.gadget
        if self.chosen_moves() is not None:
            return _("Now choose where that pawn goes.")
        if gadget.fun == "hints":
            if any(arrow.held for arrow in self.arrows()):
                return _("You have the gold pawns. Follow one of the arrows from its box.")
            return _("This box is empty, so the brain would give up here.")
        if gadget.seat == FIRST:
            return _("You have the gold pawns. Choose one, and then where it goes.")
        return _("Choose a white pawn. It steps ahead, or captures diagonally.")

    def drawn(self, box: int, colour: int) -> str:
        _ = self._
        return _(
            "Box {box} gave {bead}, so its pawn goes from {start} to {end}.",
            box=self.box_number(box),
            bead=self.beads[colour].one(_),
            **self._ends(self.view.gadget.moves[-1]),
        )

    def visitor_moved(self, move: int) -> str:
        _ = self._
        return _("Your pawn goes from {start} to {end}.", **self._ends(move))

    def teacher_moved(self, move: int) -> str:
        _ = self._
        return _("Its pawn goes from {start} to {end}.", **self._ends(move))

    def promise(self, box: int, colour: int) -> str:
        _ = self._
        if not any(self.view.counts()[box]):
            return _("Box {box} is empty now. Next time, it will give up there.", box=box + 1)
        return _("It will never follow that arrow from box {box} again.", box=box + 1)

    def why_it_ended(self) -> str:
        _, gadget = self._, self.view.gadget
        if self.view.game.result(gadget.position) is None:
            return _("Its box is empty, so it resigns.")
        if has_crossed(gadget.position):
            return _("A pawn has reached the far row.")
        if len(gadget.moves) % 2 == gadget.seat:
            return _("The brain has no move left.")
        if gadget.opponent == VISITOR:
            return _("You have no move left.")
        return _("The teacher has no move left.")

    def why_illegal(self) -> str:
        _ = self._
        if self.chosen_moves() is None:
            return _("First choose one of your pawns that can move.")
        return _("A pawn steps straight ahead to a free square, or captures diagonally.")

    def careful_teacher(self) -> str:
        _ = self._
        return _("Looks one move ahead.")

    def chart_topic(self) -> str:
        return "needs-losses"

    def figure(self, topic: str) -> Figure:
        game = self.view.game
        first = game.label(0)
        if topic == "hexapawn-rules":
            return [(self._box(0, game.label(0)), ""), (self._box(1, game.label(1)), "")]
        if topic == "mirrors":
            return [(self._box(0, first), ""), (self._box(0, mirror(first)), "")]
        return []

    def board(self) -> list[Square]:
        """A click picks up a pawn, or moves it. If only one can go there, it need not be picked."""
        _, view, gadget = self._, self.view, self.view.gadget
        legal = view.game.moves(gadget.position) if gadget.phase == "visitor" else ()
        chosen, last = self.chosen_moves(), squares(gadget.moves[-1])[1] if gadget.moves else None
        board = []
        for square in _SQUARES:
            player, name = owner(gadget.position, square), self.square_name(square)
            here = [move for move in chosen or legal if squares(move)[1] == square]
            if player is None:
                label = _("{square}: free", square=name)
            elif player == gadget.seat or (player == SECOND and not gadget.fun):
                label = _("{square}: the brain's pawn", square=name)
            else:
                label = _("{square}: your pawn", square=name)
            board.append(
                Square(
                    square,
                    player,
                    label,
                    lifts=any(squares(move)[0] == square for move in legal),
                    move=here[0] if len(here) == 1 else None,
                    lifted=any(squares(move)[0] == square for move in chosen or ()),
                    winning=square == last and has_crossed(gadget.position),
                )
            )
        return board

    def pawn(self) -> str:
        """Alone on the first square."""
        return _path([shapes.pawn(0)])

    def arrows(self) -> list[Arrow]:
        """Over the board: those of a box that is being shaken, or that gives a hint."""
        view, gadget = self.view, self.view.gadget
        if view.open_box is None or gadget.phase not in ("brain", "visitor"):
            return []
        box = self._box(view.open_box, gadget.position, view.counts()[view.open_box])
        return [each for each in box.arrows if each.held and gadget.colour in (None, each.colour)]

    def boxes(self) -> dict[int, Box]:
        view, counts, happenings = self.view, self.view.counts(), self.happenings()
        shut, needed = view.gadget.fun == "alone", self._needed(counts)
        return {
            box: replace(
                self._box(box, view.game.label(box), counts[box]),
                happening=happenings[box],
                shut=shut,
                needed=shut or box in needed,
            )
            for box in range(view.game.boxes)
        }

    def large_box(self, boxes: dict[int, Box]) -> Box:
        """The one to open wide, held as it was if it has played in the game on the table."""
        view, played = self.view, self.played()
        if view.live and (waiting := view.game.box(view.gadget.position)):
            played[waiting[0]] = view.gadget.position, waiting[1]  # for a hint, or on giving up
        wanted = (view.examined, view.open_box, *view.changes(), *reversed(played), 0)
        box = next(box for box in wanted if box is not None)
        if box not in played:
            return boxes[box]
        held = self._box(box, played[box][0], view.counts()[box])
        return replace(boxes[box], position=held.position, arrows=held.arrows)

    def holding(self, box: Box) -> str:
        _, upright = self._, box.position == self.view.game.label(box.number - 1)
        return "" if upright else _("Mirrored to match the board.")

    def described(self, box: Box) -> str:
        """For someone who cannot see its picture."""
        _ = self._
        pawns = [
            _.all_of([self.square_name(at) for at in _SQUARES if owner(box.position, at) == player])
            for player in (SECOND, FIRST)
        ]
        said = [_("Its pawns: {ours}. The other pawns: {theirs}.", ours=pawns[0], theirs=pawns[1])]
        for arrow in () if box.shut else box.arrows:
            facts = {"colour": self.beads[arrow.colour].word(_), **self._ends(arrow.move)}
            if arrow.held:
                said.append(_("From {start} to {end}: {colour}.", **facts))
            else:
                said.append(_("From {start} to {end}: thrown away.", **facts))
        return " ".join(said)

    def _needed(self, counts: list[tuple[int, ...]]) -> set[int]:
        """The boxes that the beads which are left can lead to. A box only leads to later ones."""
        game = self.view.game

        def after_any_reply(position: int) -> set[int]:
            replies = (game.box(game.play(position, reply)) for reply in game.moves(position))
            return {opened[0] for opened in replies if opened}

        needed = after_any_reply(game.start)
        for box in range(game.boxes):
            label = game.label(box)
            for move, count in zip(game.moves(label), counts[box], strict=False):
                if count and box in needed:
                    needed |= after_any_reply(game.play(label, move))
        return needed

    def _box(self, box: int, position: int, counts: tuple[int, ...] | None = None) -> Box:
        opened = self.view.game.box(position)
        assert opened
        arrows = (
            Arrow(move, colour, counts is None or counts[colour] > 0)
            for colour, move in enumerate(opened[1])
        )
        return Box(box + 1, position, tuple(arrows))

    def chosen_moves(self) -> list[int] | None:
        """Those of the pawn that has been picked up, by a click or with the gadget's buttons."""
        view, gadget = self.view, self.view.gadget
        moves = view.game.moves(gadget.position) if gadget.phase == "visitor" else ()
        clicked = [move for move in moves if squares(move)[0] == view.choices.lifted]
        return clicked or [move for move in moves if squares(move)[0] % 3 == gadget.row] or None

    def _ends(self, move: int) -> dict[str, str]:
        start, end = map(self.square_name, squares(move))
        return {"start": start, "end": end}


@cache
def _pawns(position: int, player: int) -> str:
    return _path(shapes.pawn(square) for square in _SQUARES if owner(position, square) == player)


def _path(outlines: Iterable[list[shapes.Point]]) -> str:
    """For an SVG whose squares are 100 wide."""
    return "".join(
        "M" + " ".join(f"{100 * x:.0f},{100 * y:.0f}" for x, y in outline) + "z"
        for outline in outlines
    )


LOOK = HexapawnLook
