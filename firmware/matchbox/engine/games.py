"""The games that have a saved brain, by name."""

from __future__ import annotations

from matchbox.engine.nim import NAME, PILES, Nim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.protocol import Game

MENACE = "menace-304"
NIM_NAMES = tuple(NAME.format(pile) for pile in PILES)
NAMES = NIM_NAMES + (MENACE,)


def game_named(name: str) -> Game:
    """Noughts and crosses is only loaded here, as finding its boxes takes a Pico a while."""
    if name == MENACE:
        from matchbox.engine.noughts import Noughts

        return Noughts()
    if name not in NIM_NAMES:
        raise ValueError(f"no game is called {name}")
    return Nim(PILES[NIM_NAMES.index(name)])
