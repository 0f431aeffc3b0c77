"""Nim, explained."""

from host_sim.explain.explanation import Explanation, explanation, generations, luck, michie
from host_sim.language import Language
from matchbox.engine.game import WIN
from matchbox.engine.nim import PILES, Nim, is_checkpoint
from matchbox.engine.track import RECENT

EXAMPLE_BOX = 7


def explanations(_: Language) -> tuple[Explanation, ...]:
    return (
        *_how_it_learns(_),
        luck(_),
        generations(_),
        *_what_it_learns(_),
        *_how_good_it_is(_),
        michie(_),
    )


def _how_it_learns(_: Language) -> list[Explanation]:
    return [
        explanation(
            "rules",
            _("The rules"),
            _(
                "There is one pile of beads. You and the brain take turns to remove "
                "1, 2 or 3 of them."
            ),
            _("The last bead is poison. Whoever takes it loses."),
        ),
        explanation(
            "choosing",
            _("How a box chooses"),
            _(
                "The brain is a row of matchboxes, one for each size of pile. With {box} left, it "
                "shakes box {box} and picks out one bead without looking: red takes 1, "
                "blue takes 2 and green takes 3.",
                box=EXAMPLE_BOX,
            ),
            _(
                "A new box has {beads} beads of each colour, so it is only guessing. "
                "Nobody has told it how to win.",
                beads=Nim.rules.start[0],
            ),
        ),
        explanation(
            "learning",
            _("How it learns"),
            _.ngettext(
                "After a win, each box that played gets {n} more bead of the "
                "colour it picked. After a loss, the bead it picked is taken away.",
                "After a win, each box that played gets {n} more beads of the "
                "colour it picked. After a loss, the bead it picked is taken away.",
                Nim.rules.rewards[WIN],
            ),
            _(
                "So moves that won get picked more often, and moves that lost fade out. "
                "That is the whole trick."
            ),
        ),
    ]


def _what_it_learns(_: Language) -> list[Explanation]:
    small, big = _checkpoints(PILES[0]), _checkpoints(PILES[-1])
    return [
        explanation(
            "bigger",
            _("Why big games take so long"),
            _(
                "Piles of {piles} and so on are checkpoints. Leave one for the other player, "
                "and you can always leave them the next one down.",
                piles=", ".join(map(str, small)),
            ),
            _(
                "The brain has to discover that backwards. A good early move shares the blame for "
                "every bad move after it, so it hardly pays until the boxes nearer the end are "
                "right. Learning creeps up the pile, one checkpoint at a time."
            ),
            _(
                "A pile of {small} has {few} checkpoints and a pile of {big} has {many}. "
                "A longer game also has more moves to share the blame, so twice the pile takes "
                "more than twice the games.",
                small=PILES[0],
                few=len(small),
                big=PILES[-1],
                many=len(big),
            ),
        ),
        explanation(
            "tints",
            _("Reading the colours"),
            _(
                "A box glows in the colour of its favourite move. The surer it is, the stronger "
                "the colour. Grey means no favourite."
            ),
            _(
                "Watch for a pattern: red, blue, green, grey, over and over. Those grey boxes are "
                "checkpoints, where every move loses to a good player. A box also stays grey if it "
                "has hardly been opened."
            ),
        ),
        explanation(
            "empty",
            _("When a box runs out"),
            _(
                "A box that keeps losing runs out of beads. It gets one new bead for each move it "
                "could make, and starts guessing again."
            ),
            _(
                "At a checkpoint this happens again and again, because there is no good move to "
                "find."
            ),
        ),
    ]


def _how_good_it_is(_: Language) -> list[Explanation]:
    return [
        explanation(
            "teacher",
            _("Why the teacher matters"),
            _(
                "A careless teacher lets bad moves win. The brain wins a lot and learns bad "
                "habits. A perfect teacher punishes every slip, so in a long game the brain almost "
                "never wins, and cannot tell its good moves from its bad ones."
            ),
            _("Playing against itself works well: its opponent is always just as good as it is."),
        ),
        explanation(
            "self-play",
            _("Winning against itself"),
            _(
                "When the brain trains against itself, it plays both sides from the same boxes. "
                "The winning side's moves gain beads, and the losing side's moves lose them."
            ),
            _(
                "The chart follows one side: normally the one that can always win if it makes no "
                "mistakes. Winning half of the last {games} games is no better than guessing. "
                "Winning nearly all of them means it has found the secret.",
                games=RECENT,
            ),
        ),
        explanation(
            "strength",
            _("Wins and strength"),
            _(
                "The win rate counts the last {games} games, so it depends on who the brain "
                "played. Beating a careless player proves very little.",
                games=RECENT,
            ),
            _(
                "Strength is a fairer test. It is the chance of beating a perfect player, starting "
                "from the side that can win, and it is worked out from the beads in the boxes."
            ),
        ),
    ]


def _checkpoints(pile: int) -> list[int]:
    return [left for left in range(1, pile + 1) if is_checkpoint(left)]
