"""What the computer needs to know about a game, beyond the rules that the engine has."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import ClassVar

from host_sim.drawing.beads import Bead
from host_sim.language import Language
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST
from matchbox.engine.protocol import Game
from matchbox.engine.registry import Kind
from matchbox.engine.track import RECENT
from matchbox.storage.settings import LIMITS


class Profile:
    """A game fills in the first group, and changes whichever defaults do not suit it."""

    kind: Kind
    name: str  # of its brain, in a title
    beads: Sequence[Bead]  # by colour
    lab_sizes: Sequence[int]  # the piles, or numbers of boxes, that the lab can try

    borrows_from = ""  # the game whose files stand in for any that its own folder lacks
    has_piles = False  # whether its size is a pile; the lab then tries several side by side
    compares_teachers = False  # whether the lab's question on teachers plays it unasked
    window = RECENT  # how many of the latest games go into a rate
    published: ClassVar[dict[str, float]] = {}  # other people's loss rates, by teacher
    buttons = ""  # a sentence on how to move on the gadget, if the buttons' legend does not say

    def title(self, size: int) -> str:
        """A saved brain, among those of every game."""
        return self.name

    def game_title(self, _: Language) -> str:
        """The game, if its brain goes by another name."""
        return self.name

    def subject(self, size: int) -> str:
        """A lab's brains, among others of this game."""
        return self.name

    def might_have_mastered(self, brain: Brain) -> bool:
        """A quick look, which spares working out the strength of a brain that plainly has not."""
        return True

    def written(self, move: int) -> object:
        """A move in the CSV of games."""
        return move

    @cached_property
    def usual(self) -> Game:
        return self.kind.game(self.kind.sizes[0])

    @property
    def limit(self) -> int:
        """The generation at which a new gadget stops learning."""
        return self.kind.limit or LIMITS[0]

    @property
    def has_strength(self) -> bool:
        return self.kind.has_strength

    @cached_property
    def strength(self) -> Callable[[Brain], float]:
        """The same as `kind.strength`, without looking for the game's file at every call."""
        strength: Callable[[Brain], float] = self.kind.load("engine.{}_strategy").strength
        return strength

    @property
    def size_flag(self) -> str:
        return "piles" if self.has_piles else "boxes"

    @property
    def can_draw(self) -> bool:
        return self.usual.can_draw

    @cached_property
    def can_die(self) -> bool:
        """Whether it opens every game from one box, which stays empty once it is emptied."""
        return not self.usual.rules.refill and self.usual.usual_seat == FIRST
