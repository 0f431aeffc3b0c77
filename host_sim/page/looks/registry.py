"""Each game's look, by the name of its kind."""

from host_sim.games.registry import PROFILES, part_of
from host_sim.language import Language
from host_sim.page.looks.look import Look
from host_sim.page.sources.source import Reading
from host_sim.page.view import View
from matchbox.engine.registry import NAMES, kind_and_size

_LOOKS: dict[str, type[Look]] = {kind: part_of(kind, "look").LOOK for kind in PROFILES}


def look_of(view: View, _: Language) -> Look:
    return _LOOKS[view.game.kind](view, _)


def brain_title(_: Language, name: str) -> str:
    kind, size = kind_and_size(name)
    return _LOOKS[kind.name].title(_, size)


def brain_titles(_: Language, reading: Reading) -> dict[str, str]:
    """Of the standard brains, and then the named ones."""
    return {name: brain_title(_, name) for name in NAMES} | dict(reading.titles)
