"""How the best moves repeat up the pile, under any rules."""

from functools import cache

from matchbox.engine.nim import Nim
from matchbox.engine.rule_set import RuleSet

_SETTLED, _FAR = 60, 200  # some rules start irregularly, so the pattern is read well up the pile


@cache
def pattern_length(rules: RuleSet) -> int:
    """After how many boxes it repeats."""
    game, piles = Nim(_FAR, rules), range(_SETTLED, _FAR - _SETTLED)
    return next(
        length
        for length in range(1, _SETTLED)
        if all(game.is_checkpoint(pile) == game.is_checkpoint(pile + length) for pile in piles)
    )
