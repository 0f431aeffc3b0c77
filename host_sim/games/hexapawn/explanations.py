"""Hexapawn, explained."""

from host_sim.games.explanation import (
    BOXES,
    ON_PAPER,
    RECORD,
    Explanation,
    explanation,
    generations,
    michie,
    real_words,
    who_was_michie,
)
from host_sim.language import Language


def explanations(_: Language) -> tuple[Explanation, ...]:
    return (
        explanation(
            "hexapawn-rules",
            _("Hexapawn"),
            _(
                "Each player has three pawns, and you go first. A pawn steps straight ahead to a "
                "free square, or captures diagonally. You win by reaching the far row, or by "
                "leaving the other player with no move."
            ),
            _(
                "The brain finds the box that shows the board, and picks out one bead without "
                "looking. Each colour stands for an arrow, and that is the move it makes."
            ),
        ),
        explanation(
            "throwing-away",
            _("Learning by losing"),
            _(
                "A new box has one bead for each move. When the brain loses, the last bead that it "
                "picked is thrown away, so it never makes that mistake again. A win changes "
                "nothing."
            ),
            _(
                "If it opens an empty box, it gives up: every move from there has lost. The bead "
                "that led there is thrown away, so it learns backwards from the end of the game."
            ),
            beside=ON_PAPER,
        ),
        explanation(
            "safe-beads",
            _("Why it cannot go wrong"),
            _(
                "Whoever moves second can always win, if they make no mistake. After a good move "
                "there is always another good move, so a good move is never the last one in a "
                "lost game."
            ),
            _(
                "That means only bad beads are thrown away. Every time you beat the brain it has "
                "one fewer, until you cannot beat it at all."
            ),
            beside=BOXES,
        ),
        explanation(
            "mirrors",
            _("Two boards, one box"),
            _(
                "A board and its mirror image are the same puzzle, so they share a box. A lesson "
                "learned on the left works on the right too."
            ),
            _("The brain can meet 37 different boards, and 19 boxes are enough for them all."),
            beside=BOXES,
        ),
        explanation(
            "needs-losses",
            _("It needs a good opponent"),
            _(
                "A mistake only costs a bead if you go on to win. If you let the brain off, the "
                "bad bead stays in its box."
            ),
            _(
                "The careful teacher always avoids some boards, so the brain never learns about "
                "them. Try each teacher in Demo, and compare the strength."
            ),
            beside=RECORD,
        ),
        generations(_),
        real_words(_),
        explanation(
            "gardner",
            _("Gardner's matchboxes"),
            _(
                "In 1962 Martin Gardner wanted his readers to build a matchbox machine like "
                "Donald Michie's, but that needed 304 boxes. So he invented Hexapawn, a much "
                "smaller game. His machine had 24 boxes, as it kept some mirror images apart."
            ),
        ),
        michie(_),
        who_was_michie(_),
    )
