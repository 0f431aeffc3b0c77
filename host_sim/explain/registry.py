"""Each game's explanations."""

from functools import cache

from host_sim.explain import nim, noughts
from host_sim.explain.explanation import Explanation
from host_sim.language import ENGLISH, Language

_GAMES = {"nim": nim.explanations, "menace": noughts.explanations}


@cache
def about(kind: str, _: Language = ENGLISH) -> tuple[Explanation, ...]:
    """The explanations for a kind of game, in reading order, starting with its rules."""
    return _GAMES[kind](_)


BY_KEY = {each.key: each for kind in _GAMES for each in about(kind)}
