"""Nim on the page: a pile of beads, and boxes in columns so that their pattern lines up."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from host_sim.chance import seeded
from host_sim.exhibit.games.look import NOTHING, Figure, Happening, Look
from host_sim.explain.nim import EXAMPLE_BOX
from host_sim.games.nim.profile import BEADS
from host_sim.language import Language
from host_sim.words import percent
from matchbox.engine.brain import Brain
from matchbox.engine.game import LOSS, SELF, VISITOR, WIN
from matchbox.engine.nim import PILES, SMALLEST_BOX, TAKES, Nim, is_checkpoint
from matchbox.engine.nim_strategy import CAREFUL_FROM
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import FULL, tint

_PATTERN = len(TAKES) + 1  # boxes, after which the best moves repeat
_MOST_ROWS = 6
_FEW_OPENINGS, _FEW_GAMES = 5, 0.1  # fewer than this many, or than this share of all games
_PICTURED = (0, 20, 50, 100)  # generations


@dataclass(frozen=True)
class Box:
    pile: int
    counts: tuple[int, ...]  # of each colour that it may hold
    happening: Happening = NOTHING

    @property
    def favourite(self) -> int | None:
        colour, level = tint(self.counts)
        return colour if level else None

    @property
    def sureness(self) -> int:
        """How much of its favourite's colour the sleeve takes, in percent."""
        _, level = tint(self.counts)
        return 35 + 65 * level // FULL if level else 0


@dataclass(frozen=True)
class PileBead:
    number: int
    state: str  # "here", "leaving", "gone", or "taught" when the lesson is at its box
    take: int  # the move that it stands for, or 0


class NimLook(Look):
    folder = "nim"
    beads = BEADS
    takes = TAKES
    is_checkpoint = staticmethod(is_checkpoint)

    @staticmethod
    def title(_: Language, size: int) -> str:
        return _("Nim {pile}", pile=size)

    def box_number(self, box: int) -> int:
        return self.view.game.label(box)

    def challenge(self) -> tuple[str, str]:
        _ = self._
        return (
            _("Can you beat the matchboxes?"),
            _("Take 1, 2 or 3 beads in turn. Whoever takes the last one loses."),
        )

    def your_turn(self) -> str:
        _ = self._
        return _.ngettext(
            "Only the poison bead is left, and you have to take it.",
            "There are {n} beads left. Whoever takes the last one loses.",
            self.view.gadget.position,
        )

    def shaking(self, box: int) -> str:
        _ = self._
        return _(
            "There are {box} beads left, so it shakes box {box} and picks a bead without looking.",
            box=self.box_number(box),
        )

    def drawn(self, box: int, colour: int) -> str:
        _ = self._
        return _(
            "Box {box} gave {colour}, so it takes {take}.",
            box=self.box_number(box),
            colour=self.colour_name(colour),
            take=TAKES[colour],
        )

    def visitor_moved(self, move: int) -> str:
        _ = self._
        return _("You take {take}.", take=move)

    def teacher_moved(self, move: int) -> str:
        _ = self._
        return _("The teacher takes {take}.", take=move)

    def why_it_ended(self) -> str:
        _, gadget = self._, self.view.gadget
        if gadget.outcome == LOSS:
            return _("The brain took the last bead.")
        if gadget.opponent == VISITOR:
            return _("You took the last bead.")
        return _("The other side took the last bead.")

    def why_illegal(self) -> str:
        _ = self._
        return _("There are not that many left.")

    def careful_teacher(self) -> str:
        _ = self._
        return _("Perfect once {beads} or fewer are left.", beads=CAREFUL_FROM)

    def chart_topic(self) -> str:
        view = self.view
        self_taught = any(view.past(history).self_taught() for history in view.charted())
        return "self-play" if self_taught and not view.choices.strength else "strength"

    def figure(self, topic: str) -> Figure:
        return _figures(self._).get(topic, [])

    def pile(self) -> list[PileBead]:
        gadget, start = self.view.gadget, self.view.game.start
        left = gadget.position
        staying = start - sum(gadget.moves) if gadget.phase == "counting" else left
        taught = None if gadget.box is None else self.box_number(gadget.box)
        pile = []
        for number in range(1, start + 1):
            take = left - number + 1
            if number > left:
                pile.append(PileBead(number, "taught" if number == taught else "gone", 0))
            elif number > staying:
                pile.append(PileBead(number, "leaving", gadget.moves[-1]))
            else:
                offered = gadget.phase == "visitor" and take in TAKES
                pile.append(PileBead(number, "here", take if offered else 0))
        return pile

    def boxes(self) -> dict[int, Box]:
        game, counts = self.view.game, self.view.counts()
        return {
            box: Box(game.label(box), counts[box][: len(game.legal_colours(box))], happening)
            for box, happening in enumerate(self.happenings())
        }

    def shelf_grid(self) -> tuple[int, int]:
        """Columns and rows."""
        boxes = self.view.game.boxes
        columns = _PATTERN * math.ceil(boxes / _PATTERN / _MOST_ROWS)
        return columns, math.ceil(boxes / columns)

    def odds(self, box: Box) -> list[str]:
        _, total = self._, sum(box.counts)
        return [
            _(
                "Take {take}: {chance} ({count} of {total})",
                take=TAKES[colour],
                chance=percent(count / total),
                count=count,
                total=total,
            )
            for colour, count in enumerate(box.counts)
        ]

    def verdict(self, box: Box) -> str:
        """Why it has the tint that it has."""
        _, view = self._, self.view
        if box.favourite is not None:
            return _("Its favourite move is to take {take}.", take=TAKES[box.favourite])
        opened = view.openings(box.pile - SMALLEST_BOX)
        if opened < max(_FEW_OPENINGS, _FEW_GAMES * view.generation):
            if is_checkpoint(box.pile):
                return _("Grey because it has hardly been opened. It is also a checkpoint.")
            return _("Grey because it has hardly been opened.")
        if is_checkpoint(box.pile):
            return _("Grey because it is a checkpoint: every move loses to a good player.")
        return _("Grey because no move is clearly ahead yet.")


@cache
def _figures(_: Language) -> dict[str, Figure]:
    """The engine fills these boxes, with one seeded brain."""
    game = Nim(PILES[0])
    brain, teacher, randbelow = Brain(game), Teacher(game, SELF), seeded(1)

    def box(pile: int = EXAMPLE_BOX, more_blue: int = 0) -> Box:
        red, blue, green = brain.counts(pile - SMALLEST_BOX)
        return Box(pile, (red, blue + more_blue, green))

    choosing: Figure = [(box(), _("A new box {box}", box=EXAMPLE_BOX))]
    learning: Figure = [
        (box(), _("It picks blue")),
        (box(more_blue=game.rules.rewards[WIN]), _("If it wins")),
        (box(more_blue=game.rules.rewards[LOSS]), _("If it loses")),
    ]
    growing: Figure = []
    for before, generation in pairwise((0, *_PICTURED)):
        for _game in range(generation - before):
            brain.learn(teacher.play(brain, randbelow))
        growing.append((box(), _("Generation {generation}", generation=generation)))
    pattern: Figure = [
        (box(pile), _("A checkpoint") if is_checkpoint(pile) else _("A favourite"))
        for pile in range(EXAMPLE_BOX - 1, EXAMPLE_BOX + len(TAKES))
    ]
    return {
        "choosing": choosing,
        "learning": learning,
        "luck": growing,
        "generations": growing,
        "tints": pattern,
    }
