"""Noughts and crosses, explained."""

from host_sim.games.explanation import (
    BOXES,
    RECORD,
    Explanation,
    explanation,
    generations,
    luck,
    michie,
    real_words,
    who_was_michie,
)
from host_sim.language import Language
from matchbox.engine.game import DRAW, WIN
from matchbox.engine.noughts import VIEWS, Noughts
from matchbox.engine.registry import kind_named


def explanations(_: Language) -> tuple[Explanation, ...]:
    rewards, (first, second, third, fourth) = Noughts.rules.rewards, Noughts.rules.start
    return (
        explanation(
            "menace-rules",
            _("Noughts and crosses"),
            _("MENACE plays crosses and goes first. Three in a row wins."),
            _(
                "It finds the box that shows the board and picks out one bead without looking. "
                "Each colour stands for a square, and that is where its cross goes."
            ),
            _(
                "Afterwards, each box that played gets {win} more beads of the colour it picked "
                "for a win, or {draw} more for a draw. After a loss, the bead it picked is taken "
                "away.",
                win=rewards[WIN],
                draw=rewards[DRAW],
            ),
        ),
        explanation(
            "symmetry",
            _("One box, many boards"),
            _(
                "Turn a board round, or look at it in a mirror, and it is still the same puzzle. "
                "There are {ways} ways to look at a board, and they all share one box.",
                ways=len(VIEWS),
            ),
            _(
                "That is why {boxes} boxes are enough for over two thousand boards. Inside a box, "
                "each square has its own beads, so it may like just one corner.",
                boxes=kind_named("menace").sizes[0],
            ),
            beside=BOXES,
        ),
        explanation(
            "staircase",
            _("The staircase of beads"),
            _(
                "The box for the first move starts with {first} beads for each free square. "
                "Boxes for the next moves start with {second}, {third} and then {fourth}.",
                first=first,
                second=second,
                third=third,
                fourth=fourth,
            ),
            _(
                "A late move is more likely to be the one that lost the game, so one loss is "
                "enough to remove it for good. An early move may not be to blame, so it gets more "
                "chances."
            ),
            beside=BOXES,
        ),
        explanation(
            "resigning",
            _("Giving up"),
            _(
                "MENACE's boxes are never refilled. If it opens an empty one, it resigns: every "
                "move it tried from there has lost. That counts as a loss, so it learns to keep "
                "away from that board."
            ),
            _("If the very first box runs out, it can never play again, and needs a fresh start."),
            beside=BOXES,
        ),
        explanation(
            "careless",
            _("A careless teacher"),
            _(
                "If you forget to block, MENACE can win with a bad move, and that move gets "
                "{win} more beads. Soon it is sure about tricks that only work on careless "
                "players.",
                win=rewards[WIN],
            ),
            _(
                "So a kind opponent is a poor teacher. Play your best. Against good play it "
                "learns to draw, and a draw is the best that anyone can do."
            ),
            beside=RECORD,
        ),
        luck(_),
        generations(_),
        real_words(_),
        michie(_),
        who_was_michie(_),
    )
