"""A box of Nim as the page draws it, and the examples that go with the explanations."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from host_sim.chips.chance import seeded
from host_sim.games.nim.explanations import example_box
from host_sim.language import Language
from host_sim.page.looks.look import NOTHING, Figure, Happening
from matchbox.engine.brain import Brain
from matchbox.engine.game import SELF
from matchbox.engine.nim import SMALLEST_BOX, Nim
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import FULL, early_tint, favourite

_PICTURED = (0, 20, 50, 100)  # generations


@dataclass(frozen=True)
class Box:
    pile: int
    counts: tuple[int, ...]  # of each colour that it may hold; none if it is shut
    rules: RuleSet
    happening: Happening = NOTHING
    # People teach slowly. For them, a box is compared with the count that each colour began with.
    began: int | None = None

    @property
    def favourite(self) -> int | None:
        return favourite(self.counts) if self.sureness else None

    @property
    def sureness(self) -> int:
        """How much of its favourite's colour the sleeve takes, in percent."""
        _, level = early_tint(self.counts, self.rules.rules())
        return 35 + 65 * level // FULL if level else 0


@cache
def figures(_: Language, rules: RuleSet) -> dict[str, Figure]:
    """The engine fills these boxes, with one seeded brain."""
    game, example = Nim(rules.pile, rules), example_box(rules)
    brain, teacher, randbelow = Brain(game), Teacher(game, SELF), seeded(1)

    def box(pile: int = example, more_blue: int = 0) -> Box:
        counts = brain.counts(pile - SMALLEST_BOX)
        counts[1] = max(counts[1] + more_blue, 0)
        return Box(pile, tuple(counts[: len(game.moves(pile))]), rules)

    choosing: Figure = [(box(), _("A new box {box}", box=example))]
    learning: Figure = [
        (box(), _("It picks blue")),
        (box(more_blue=rules.win), _("If it wins")),
        (box(more_blue=rules.loss), _("If it loses")),
    ]
    growing: Figure = []
    for before, generation in pairwise((0, *_PICTURED)):
        for _game in range(generation - before):
            brain.learn(teacher.play(brain, randbelow))
        growing.append((box(), _("Generation {generation}", generation=generation)))
    pattern: Figure = [
        (box(pile), _("A checkpoint") if game.is_checkpoint(pile) else _("A favourite"))
        for pile in range(example - 1, example + 3)
        if game.box(pile)
    ]
    return {
        "choosing": choosing,
        "learning": learning if rules.takes[1] <= example else [],
        "generations": growing,
        "tints": pattern,
    }
