"""Short explanations for a ten-year-old. The page and the printed papers both use these."""

from functools import cache

from host_sim.games.explanation import PLACES, Explanation
from host_sim.games.registry import PROFILES, part_of
from host_sim.language import ENGLISH, Language
from matchbox.engine.registry import SIZED
from matchbox.engine.rule_set import RuleSet


@cache
def about(
    kind: str, _: Language = ENGLISH, rules: RuleSet | None = None
) -> tuple[Explanation, ...]:
    """The explanations for a kind of game, in reading order, starting with its rules.

    A named brain gives its own `rules`.
    """
    if rules:
        return tuple(part_of(SIZED.name, "explanations").explanations(_, rules))
    return tuple(part_of(kind, "explanations").explanations(_))


@cache
def on_the_page(kind: str, _: Language, rules: RuleSet | None = None) -> tuple[Explanation, ...]:
    """Those that the page shows, with all that belong beside one part of it together."""
    every = about(kind, _, rules)
    return tuple(each for place in PLACES for each in every if each.beside == place)


def by_key(_: Language = ENGLISH, rules: RuleSet | None = None) -> dict[str, Explanation]:
    """Those of every game."""
    return {each.key: each for kind in PROFILES for each in about(kind, _, rules)}
