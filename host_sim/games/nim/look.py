"""Nim on the page: a pile of beads, and boxes in columns so that their pattern lines up."""

import math
from dataclasses import dataclass

from host_sim.games.nim.box_pictures import Box, figures
from host_sim.games.nim.pattern import pattern_length
from host_sim.games.nim.profile import BEADS
from host_sim.language import Language, rule_words
from host_sim.page.looks.look import Figure, Look
from host_sim.page.view import View
from matchbox.engine.game import LOSS, VISITOR
from matchbox.engine.gone_for_good import gone_for_good
from matchbox.engine.nim import SMALLEST_BOX, Nim
from matchbox.engine.nim_strategy import CAREFUL_FROM
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.tint import favourite

_MOST_ROWS, _FEWEST_COLUMNS, _MOST_COLUMNS = 6, 3, 11
_PHONE_COLUMNS = (4, 3, 5)
_FEW_OPENINGS, _FEW_GAMES = 5, 0.1  # fewer than this many, or than this share of all games


@dataclass(frozen=True)
class PileBead:
    number: int
    state: str  # "here", "leaving", "gone", or "taught" when the lesson is at its box
    take: int  # the move that it stands for, or 0


class NimLook(Look):
    folder = "nim"
    beads = BEADS

    def __init__(self, view: View, _: Language) -> None:
        super().__init__(view, _)
        assert isinstance(view.game, Nim)
        self.rules, self.is_checkpoint = RuleSet.of(view.game), view.game.is_checkpoint
        self.takes, self.poisoned = self.rules.takes, self.rules.last_bead == "loses"

    @staticmethod
    def title(_: Language, size: int) -> str:
        return _("Nim {pile}", pile=size)

    def box_number(self, box: int) -> int:
        return self.view.game.label(box)

    def challenge(self) -> tuple[str, str]:
        _ = self._
        moves = _("Take {takes} beads in turn.", takes=rule_words.takes(_, self.takes))
        return _("Can you beat the matchboxes?"), f"{moves} {self._last_bead()}"

    def your_turn(self) -> str:
        _, box, hint = self._, self.view.gadget.box, self.hint()
        if box is not None and hint is not None:
            return _(
                "Its box {box} has {colour} in the lead, so the brain would take {take}.",
                box=self.box_number(box),
                colour=self.colour_name(hint),
                take=self.takes[hint],
            )
        if box is not None:
            return _(
                "Its box {box} has no favourite, so choose for yourself.", box=self.box_number(box)
            )
        left = self.view.gadget.position
        if left > 1:
            pile = _("There are {beads} beads left.", beads=left)
            return f"{pile} {self._last_bead()}"
        if self.poisoned:
            return _("Only the poison bead is left, and you have to take it.")
        return _("Only the gold bead is left. Take it!")

    def _last_bead(self) -> str:
        _ = self._
        if self.poisoned:
            return _("Whoever takes the last one loses.")
        return _("Whoever takes the last one wins.")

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
            take=self.takes[colour],
        )

    def visitor_moved(self, move: int) -> str:
        _ = self._
        return _("You take {take}.", take=move)

    def teacher_moved(self, move: int) -> str:
        _ = self._
        return _("The teacher takes {take}.", take=move)

    def promise(self, box: int, colour: int) -> str:
        _ = self._
        return _(
            "It will never take {take} from box {box} again: that colour cannot come back.",
            take=self.takes[colour],
            box=self.box_number(box),
        )

    def gap(self) -> str:
        """A first move that is always the same jumps over some boxes."""
        _, (*others, first) = self._, self.boxes().values()
        if first.favourite is None:
            return ""
        take = self.takes[first.favourite]
        grey = [box.pile for box in others if box.pile > first.pile - take and not box.sureness]
        if not grey:
            return ""
        return _.ngettext(
            "Box {box} is grey because it starts by taking {take}, and skips it.",
            "Boxes {box} and {other} are grey because it starts by taking {take}, and skips them.",
            len(grey),
            take=take,
            box=grey[0],
            other=grey[-1],
        )

    def why_it_ended(self) -> str:
        _, gadget = self._, self.view.gadget
        if left := self.view.game.start - sum(gadget.moves):
            if gadget.outcome == LOSS:
                return _("Box {box} is empty, so the brain gave up.", box=left)
            return _("Box {box} is empty, so the other side gave up.", box=left)
        if (gadget.outcome == LOSS) == self.poisoned:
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
        return figures(self._, self.view.own_rules or RuleSet()).get(topic, [])

    def box_in_hand(self) -> int:
        """The open one, or else the last that the brain opened, or else the pile's own."""
        view, gadget = self.view, self.view.gadget
        if view.open_box is not None:
            return view.open_box
        turns = range(gadget.seat, len(gadget.moves), 2)
        piles = [view.game.start, *(view.game.start - sum(gadget.moves[:turn]) for turn in turns)]
        return max(piles[-1], SMALLEST_BOX) - SMALLEST_BOX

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
                offered = gadget.phase == "visitor" and take in self.takes
                pile.append(PileBead(number, "here", take if offered else 0))
        return pile

    def boxes(self) -> dict[int, Box]:
        """In a game with no hints they are shut, but for the one that the brain opens."""
        view, game, counts = self.view, self.view.game, self.view.counts()
        began, boxes = self.began(), {}
        for box, happening in enumerate(self.happenings()):
            if view.gadget.fun == "alone" and box != view.open_box:
                boxes[box] = Box(game.label(box), (), self.rules)
            else:
                held = counts[box][: len(game.legal_colours(box))]
                boxes[box] = Box(game.label(box), held, self.rules, happening, began)
        return boxes

    def began(self) -> int | None:
        return self.view.game.rules.start[0] if self.view.gadget.mode in ("play", "brain") else None

    def hint(self) -> int | None:
        """The colour to point out on the visitor's turn. It comes from the beads alone."""
        gadget = self.view.gadget
        if gadget.phase != "visitor" or gadget.box is None:
            return None
        counts = self.view.past().at(gadget.generation).counts(gadget.box)
        return favourite(counts)

    def never(self, box: int) -> str:
        """What a box has settled for good."""
        _, brain = self._, self.view.past().at(self.view.generation)
        takes = [self.takes[colour] for _box, colour in gone_for_good(brain, [box])]
        if len(takes) > 1:
            return _(
                "It will never take {take} or {other} here again.", take=takes[0], other=takes[1]
            )
        return _("It will never take {take} here again.", take=takes[0]) if takes else ""

    def shelf_grid(self) -> tuple[int, int]:
        """Columns and rows. A row holds the pattern a whole number of times, if it can."""
        boxes, pattern = self.view.game.boxes, pattern_length(self.rules)
        wanted = max(math.ceil(boxes / _MOST_ROWS), _FEWEST_COLUMNS)
        columns = pattern * math.ceil(wanted / pattern)
        columns = min(columns, _MOST_COLUMNS)
        return columns, math.ceil(boxes / columns)

    def phone_columns(self) -> int:
        pattern = pattern_length(self.rules)
        return next((each for each in _PHONE_COLUMNS if each % pattern == 0), _PHONE_COLUMNS[0])

    def odds(self, box: Box) -> list[str]:
        _, total = self._, sum(box.counts)
        if not total:
            return []
        return [
            _(
                "Take {take}: {chance} ({count} of {total})",
                take=self.takes[colour],
                chance=_.percent(count / total),
                count=count,
                total=total,
            )
            for colour, count in enumerate(box.counts)
        ]

    def verdict(self, box: Box) -> str:
        """Why it has the tint that it has."""
        _, view = self._, self.view
        if not box.counts:
            return _("It is shut until this game is over.")
        if not any(box.counts):
            return _("It is empty, so the brain gives up here.")
        if box.favourite is not None:
            return _("Its favourite move is to take {take}.", take=self.takes[box.favourite])
        opened = view.openings(box.pile - SMALLEST_BOX)
        if opened < max(_FEW_OPENINGS, _FEW_GAMES * view.generation):
            if self.is_checkpoint(box.pile):
                return _("Grey because it has hardly been opened. It is also a checkpoint.")
            return _("Grey because it has hardly been opened.")
        if self.is_checkpoint(box.pile):
            return _("Grey because it is a checkpoint: every move loses to a good player.")
        return _("Grey because no move is clearly ahead yet.")


LOOK = NimLook
