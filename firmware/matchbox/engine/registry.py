"""Every game that the gadget plays. Nothing else needs to know which one is being played.

A game is an entry at the end of KINDS, and these files. docs/add-a-game.md has an example.

    engine/NAME.py            its rules, with `of_size(size)`
    engine/NAME_strategy.py   its teachers, as `Strategy(game)`, and `strength(brain)` if it has one
    games/NAME.py             how it looks and is played, as `View(stage)`
    ui/text/NAME_en.py        its sentences, and the same for each other language

They are loaded when first needed, because finding MENACE's boxes takes a Pico a while.
"""

from __future__ import annotations

from matchbox.engine.game import CAREFUL, EITHER_SEAT_TEACHERS, ONE_SEAT_TEACHERS, PERFECT, RANDOM
from matchbox.engine.match import seat_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from matchbox.engine.brain import Brain
    from matchbox.engine.protocol import Game, Strategy

MOST_GAMES = 1000  # that any saved brain holds


class Kind:
    """A kind of game. It has a saved brain for each of its `sizes`."""

    def __init__(
        self,
        name: str,
        files: str,
        *,
        title: str,
        brain_title: str,
        sizes: tuple[int, ...],
        teachers: tuple[str, ...],
        teacher_setting: str,
        limit: int | None = None,
        has_strength: bool = False,
        needs_board: bool = False,
    ) -> None:
        self.name = name  # in settings.txt, and in the names of its brains
        self.files = files
        self.title, self.brain_title = title, brain_title  # for the comments in settings.txt
        self.sizes = sizes
        self.names = tuple([f"{name}-{size}" for size in sizes])
        self.teachers, self.teacher_setting = teachers, teacher_setting
        self.limit = limit  # where it stops learning, unless the `limit` setting says
        self.has_strength = has_strength  # whether one seat can always win
        self.needs_board = needs_board  # a panel or a screen: a strip alone cannot show it

    def game(self, size: int) -> Game:
        game: Game = self.load("engine.{}").of_size(size)
        return game

    def strategy(self, game: Game) -> Strategy:
        strategy: Strategy = self.load("engine.{}_strategy").Strategy(game)
        return strategy

    def strength(self, brain: Brain) -> float:
        """The chance, from 0 to 1, that a brain beats the perfect teacher from the winning seat."""
        if not self.has_strength:
            raise ValueError(f"{self.title} has no strength, as perfect play is never beaten")
        return float(self.load("engine.{}_strategy").strength(brain))

    def is_unbeatable(self, brain: Brain, starts: str) -> bool:
        """Whether it wins every game, in the seat that this setting always gives it."""
        usual = brain.game.usual_seat
        seated = seat_for(brain.game, starts, 0) == seat_for(brain.game, starts, 1) == usual
        return self.has_strength and seated and self.strength(brain) == 1

    def load(self, place: str) -> Any:  # noqa: ANN401 (a module)
        """One of its files, such as "games.{}"."""
        return __import__("matchbox." + place.format(self.files), None, None, ("*",))


KINDS = (
    Kind(
        "nim",
        "nim",
        title="Nim",
        brain_title="a Nim brain",
        sizes=(12, 21, 42),
        teachers=EITHER_SEAT_TEACHERS,
        teacher_setting="teacher",
        has_strength=True,
    ),
    Kind(
        "menace",
        "noughts",
        title="noughts and crosses",
        brain_title="MENACE",
        sizes=(304,),
        teachers=ONE_SEAT_TEACHERS,
        teacher_setting="menace_teacher",
        limit=MOST_GAMES,
        needs_board=True,
    ),
    Kind(
        "hexapawn",
        "hexapawn",
        title="Hexapawn",
        brain_title="the Hexapawn brain",
        sizes=(19,),
        teachers=(PERFECT, CAREFUL, RANDOM),
        teacher_setting="hexapawn_teacher",
        limit=250,
        has_strength=True,
        needs_board=True,
    ),
)  # the end of KINDS
SIZED = KINDS[0]  # the game that a new gadget plays, and whose sizes the Size mode offers
NAMES = tuple([name for kind in KINDS for name in kind.names])
NAMED = tuple([f"own-{number}" for number in range(1, 13)])  # the keys of named brains


def kind_named(name: str) -> Kind:
    for kind in KINDS:
        if kind.name == name:
            return kind
    raise ValueError(f"no game is called {name}")


def kind_of(game: Game) -> Kind:
    return kind_named(game.kind)


def kind_and_size(name: str) -> tuple[Kind, int]:
    """What one of NAMES stands for."""
    for kind in KINDS:
        if name in kind.names:
            return kind, kind.sizes[kind.names.index(name)]
    raise ValueError(f"no brain is called {name}")


def game_named(name: str) -> Game:
    kind, size = kind_and_size(name)
    return kind.game(size)
