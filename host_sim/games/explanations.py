"""Each game's explanations."""

from collections.abc import Callable
from functools import cache

from host_sim.games.explanation import Explanation
from host_sim.games.hexapawn import explanations
from host_sim.games.menace import explanations as noughts
from host_sim.games.nim import explanations as nim
from host_sim.language import ENGLISH, Language
from matchbox.engine.rule_set import RuleSet

_GAMES: dict[str, Callable[[Language], tuple[Explanation, ...]]] = {
    "nim": nim.explanations,
    "menace": noughts.explanations,
    "hexapawn": explanations.explanations,
}


@cache
def about(
    kind: str, _: Language = ENGLISH, rules: RuleSet | None = None
) -> tuple[Explanation, ...]:
    """The explanations for a kind of game, in reading order, starting with its rules.

    A named brain gives its own `rules`.
    """
    return nim.explanations(_, rules) if rules else _GAMES[kind](_)


BY_KEY = {each.key: each for kind in _GAMES for each in about(kind)}
