"""Nim, explained."""

from host_sim.games.explanation import (
    BOXES,
    ON_PAPER,
    RECORD,
    Explanation,
    explanation,
    generations,
    luck,
    michie,
    real_words,
    who_was_michie,
)
from host_sim.games.nim.pattern import pattern_length
from host_sim.language import Language, rule_words
from matchbox.engine.nim import PILES, Nim
from matchbox.engine.rule_set import RuleSet
from matchbox.engine.track import RECENT

_USUAL = RuleSet()
_EXAMPLE_BOX, _CHECKPOINTS_NAMED = 7, 6


def explanations(_: Language, rules: RuleSet = _USUAL) -> tuple[Explanation, ...]:
    return (
        _rules(_, rules),
        _choosing(_, rules),
        _learning(_, rules),
        *([luck(_)] if rules.win > 0 else []),  # which is all about prizes
        _tints(_, rules),
        _empty(_, rules),
        generations(_),
        real_words(_),
        *_how_good_it_is(_, rules),
        _bigger(_, rules),
        michie(_),
        who_was_michie(_),
    )


def example_box(rules: RuleSet) -> int:
    """One with every colour in it, if the pile is big enough."""
    return min(max(_EXAMPLE_BOX, rules.takes[-1]), rules.pile)


def _rules(_: Language, rules: RuleSet) -> Explanation:
    return explanation(
        "rules",
        _("The rules"),
        _(
            "There is one pile of beads. You and the brain take turns to remove {takes} of them.",
            takes=rule_words.takes(_, rules.takes),
        ),
        _("The last bead is poison. Whoever takes it loses.")
        if rules.last_bead == "loses"
        else _("The last bead is gold. Whoever takes it wins."),
        _(
            "The game is called Nim. When the last bead loses it is misère Nim, from the French "
            "word for misery: you win by not getting the last one."
        ),
    )


def _choosing(_: Language, rules: RuleSet) -> Explanation:
    takes = dict(zip(("red", "blue", "green"), rules.takes, strict=False))
    if len(takes) == 2:
        colours = _("red takes {red} and blue takes {blue}", **takes)
    else:
        colours = _("red takes {red}, blue takes {blue} and green takes {green}", **takes)
    return explanation(
        "choosing",
        _("How a box chooses"),
        _(
            "The brain is a row of matchboxes, one for each size of pile. With {box} left, it "
            "shakes box {box} and picks out one bead without looking: {colours}.",
            box=example_box(rules),
            colours=colours,
        ),
        _.ngettext(
            "A new box has {n} bead of each colour, so it is only guessing. "
            "Nobody has told it how to win.",
            "A new box has {n} beads of each colour, so it is only guessing. "
            "Nobody has told it how to win.",
            rules.beads,
        ),
        beside=ON_PAPER if rules.takes == _USUAL.takes else BOXES,
    )


def _learning(_: Language, rules: RuleSet) -> Explanation:
    if rules.win and rules.loss:
        effect = _(
            "So moves that won get picked more often, and moves that lost fade out. "
            "That is the whole trick."
        )
    elif rules.win:
        effect = _("So moves that won get picked more often. That is the whole trick.")
    elif rules.loss:
        effect = _("So moves that lost fade out, and the rest are left. That is the whole trick.")
    else:
        effect = _("So its boxes never change, and it learns nothing at all.")
    paying = f"{_after_a_win(_, rules)} {_after_a_loss(_, rules)}"
    return explanation("learning", _("How it learns"), paying, effect, beside=BOXES)


def _after_a_win(_: Language, rules: RuleSet) -> str:
    if not rules.win:
        return _("After a win, its boxes stay as they were.")
    return _.ngettext(
        "After a win, each box that played gets {n} more bead of the colour it picked.",
        "After a win, each box that played gets {n} more beads of the colour it picked.",
        rules.win,
    )


def _after_a_loss(_: Language, rules: RuleSet) -> str:
    if not rules.loss:
        return _("After a loss, nothing is taken away.")
    if rules.blame == "last":
        return _.ngettext(
            "After a loss, only the last bead that it picked is taken away.",
            "After a loss, only the last box that played loses beads: {n} of the colour it "
            "picked, or as many as there are.",
            -rules.loss,
        )
    return _.ngettext(
        "After a loss, the bead it picked is taken away.",
        "After a loss, each box that played loses {n} beads of the colour it picked, or as many "
        "as there are.",
        -rules.loss,
    )


def _bigger(_: Language, rules: RuleSet) -> Explanation:
    small, big = (Nim(pile, rules).checkpoints for pile in (PILES[0], PILES[-1]))
    if rules.blame == "last":
        backwards = _(
            "The brain has to discover that backwards. Only its last move gets the blame, so the "
            "boxes near the end learn first. Learning creeps up the pile, one checkpoint at a time."
        )
        longer = _("Each one takes more games to find.")
    else:
        backwards = _(
            "The brain has to discover that backwards. A good early move shares the blame for "
            "every bad move after it, so it hardly pays until the boxes nearer the end are "
            "right. Learning creeps up the pile, one checkpoint at a time."
        )
        longer = _(
            "A longer game also has more moves to share the blame, so twice the pile takes "
            "more than twice the games."
        )
    sizes = _(
        "A pile of {small} has {few} checkpoints and a pile of {big} has {many}.",
        small=PILES[0],
        few=len(small),
        big=PILES[-1],
        many=len(big),
    )
    return explanation(
        "bigger",
        _("Why big games take so long"),
        _(
            "Piles of {piles} and so on are checkpoints. Leave one for the other player, "
            "and you can always leave them another, further down.",
            piles=", ".join(map(str, small[:_CHECKPOINTS_NAMED])),
        ),
        backwards,
        f"{sizes} {longer}",
        beside=RECORD,
    )


def _tints(_: Language, rules: RuleSet) -> Explanation:
    if rules.takes == _USUAL.takes:
        pattern = _("Watch for a pattern: red, blue, green, grey, over and over.")
    else:
        pattern = _("Watch for a pattern that repeats every {n} boxes.", n=pattern_length(rules))
    grey = _(
        "The grey boxes in it are checkpoints, where every move loses to a good player. A box "
        "also stays grey if it has hardly been opened."
    )
    return explanation(
        "tints",
        _("Reading the colours"),
        _(
            "A box glows in the colour of its favourite move. The surer it is, the stronger "
            "the colour. Grey means no favourite."
        ),
        f"{pattern} {grey}",
        beside=BOXES,
    )


def _empty(_: Language, rules: RuleSet) -> Explanation:
    if not rules.loss:
        paragraphs = [_("Losing costs this brain nothing, so its boxes never run out.")]
    elif rules.empty == "resign":
        paragraphs = [
            _(
                "A box that keeps losing runs out of beads, and stays empty. If the brain opens "
                "it again, it gives up, and the move that led there gets the blame."
            ),
            _("So it learns to stay away from checkpoints, where there is no good move to find."),
        ]
    else:
        paragraphs = [
            _(
                "A box that keeps losing runs out of beads. It gets one new bead for each move it "
                "could make, and starts guessing again."
            ),
            _(
                "At a checkpoint this happens again and again, because there is no good move to "
                "find."
            ),
        ]
    return explanation("empty", _("When a box runs out"), *paragraphs, beside=BOXES)


def _how_good_it_is(_: Language, rules: RuleSet) -> list[Explanation]:
    both_sides = _("When the brain trains against itself, it plays both sides from the same boxes.")
    if rules.win and rules.loss and rules.blame == "all":
        paid = _("The winning side's moves gain beads, and the losing side's moves lose them.")
    else:
        paid = _("One side learns from a win, and the other from a loss.")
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
            beside=RECORD,
        ),
        explanation(
            "self-play",
            _("Winning against itself"),
            f"{both_sides} {paid}",
            _(
                "The chart follows one side: normally the one that can always win if it makes no "
                "mistakes. Winning half of the last {games} games is no better than guessing. "
                "Winning nearly all of them means it has found the secret.",
                games=RECENT,
            ),
            beside=RECORD,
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
            beside=RECORD,
        ),
    ]
