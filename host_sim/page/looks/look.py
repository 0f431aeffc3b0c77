"""What the page needs of a game. Its look.py has a subclass of Look, as LOOK."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from host_sim.drawing.beads import Bead
from host_sim.language import Language
from host_sim.page.view import Change, View

Figure = list[tuple[object, str]]  # a row of boxes for the game's box.html, each with a caption


@dataclass(frozen=True)
class Happening:
    """What is going on at one box."""

    state: str = ""  # "shaken", "drawn", "taught" or "open", if the gadget has it open
    colour: int | None = None  # of the bead that was drawn or taught
    change: Change | None = None


NOTHING = Happening()


class Look(ABC):
    folder: str  # in games/, of table.html, shelf.html and box.html
    beads: tuple[Bead, ...]  # by colour

    def __init__(self, view: View, _: Language) -> None:
        self.view, self._ = view, _

    @staticmethod
    @abstractmethod
    def title(_: Language, size: int) -> str:
        """The name of the brain of this size."""

    @abstractmethod
    def box_number(self, box: int) -> int: ...

    @abstractmethod
    def challenge(self) -> tuple[str, str]:
        """A headline for a passer-by, and the rules in a sentence."""

    @abstractmethod
    def your_turn(self) -> str: ...

    @abstractmethod
    def shaking(self, box: int) -> str: ...

    @abstractmethod
    def drawn(self, box: int, colour: int) -> str: ...

    @abstractmethod
    def visitor_moved(self, move: int) -> str: ...

    @abstractmethod
    def teacher_moved(self, move: int) -> str: ...

    @abstractmethod
    def promise(self, box: int, colour: int) -> str:
        """Of a colour that has left a box for good."""

    @abstractmethod
    def gap(self) -> str:
        """Why some of a trained brain's boxes have learned nothing, if that needs saying."""

    @abstractmethod
    def why_it_ended(self) -> str: ...

    @abstractmethod
    def why_illegal(self) -> str:
        """Of a move that cannot be made in this position."""

    @abstractmethod
    def careful_teacher(self) -> str:
        """How that teacher plays this game."""

    @abstractmethod
    def chart_topic(self) -> str:
        """The key of the explanation that goes with the track record."""

    @abstractmethod
    def boxes(self) -> Mapping[int, Hashable]:
        """Those on the shelf, by index, for box.html."""

    @abstractmethod
    def figure(self, topic: str) -> Figure:
        """What to show under an explanation, if anything."""

    def happenings(self) -> list[Happening]:
        view, gadget, changes = self.view, self.view.gadget, self.view.changes()
        found = [NOTHING] * view.game.boxes
        for box in {*changes, view.open_box}:
            if box is not None:
                state, colour = ("", None)
                if box == view.open_box:
                    drawing = "shaken" if gadget.colour is None else "drawn"
                    state = {"brain": drawing, "counting": drawing, "lesson": "taught"}.get(
                        gadget.phase, "open"
                    )
                    state, colour = "open" if view.promising else state, gadget.colour
                found[box] = Happening(state, colour, changes.get(box))
        return found

    def colour_name(self, colour: int) -> str:
        return self.beads[colour].word(self._)

    def openings(self, box: int) -> str:
        _, games = self._, self.view.openings(box)
        if not games:
            return _("Never opened in a game that it learned from.")
        return _.ngettext("Opened in {n} game.", "Opened in {n} games.", games)
