"""A game and all of its rules, as one value. Flags, forms and saved brains all become one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from host_sim.games.registry import PROFILES
from matchbox.engine.game import Rules
from matchbox.engine.rule_set import RuleSet

if TYPE_CHECKING:
    from matchbox.engine.protocol import Game


@dataclass(frozen=True)
class GameRules:
    kind: str  # of game
    size: int  # its pile, or its number of boxes
    beads: tuple[int, ...]  # of each colour in a new box, by stage of the game
    win: int
    draw: int
    loss: int
    blame: str
    empty: str
    takes: tuple[int, ...] = ()  # only a game with a pile has these two
    last_bead: str = ""

    @staticmethod
    def of(game: Game) -> GameRules:
        own, (loss, draw, win) = game.rules, game.rules.rewards
        empty = "refill" if own.refill else "resign"
        learning = tuple(own.start), win, draw, loss, own.blame, empty
        if not PROFILES[game.kind].has_piles:
            return GameRules(game.kind, game.size, *learning)
        rule_set = RuleSet.of(game)
        return GameRules(game.kind, game.size, *learning, rule_set.takes, rule_set.last_bead)

    @staticmethod
    def usual(kind: str, size: int) -> GameRules:
        return GameRules.of(_usual_game(kind, size))

    def for_brain(self) -> Rules:
        """In the form that the engine's Brain takes."""
        if self.takes:
            return self.game().rules  # a History only takes a brain with its game's own
        return Rules(self.beads, self.win, self.draw, self.loss, self.empty == "refill", self.blame)

    def rule_set(self) -> RuleSet | None:
        """In the form that a named brain keeps. Only a game with a pile has one."""
        if not self.takes:
            return None
        return RuleSet(
            pile=self.size,
            takes=self.takes,
            last_bead=self.last_bead,
            beads=self.beads[0],
            win=self.win,
            loss=self.loss,
            blame=self.blame,
            empty=self.empty,
        )

    def game(self) -> Game:
        return _game(self)


@lru_cache(maxsize=256)
def _game(rules: GameRules) -> Game:
    rule_set = rules.rule_set()
    return _remembering(rule_set.game()) if rule_set else _usual_game(rules.kind, rules.size)


@lru_cache(maxsize=256)
def _usual_game(kind: str, size: int) -> Game:
    return _remembering(PROFILES[kind].kind.game(size))


def _remembering(game: Game) -> Game:
    """A Pico has no room to remember these answers; a computer does, and plays much faster."""
    game.moves = cache(game.moves)  # type: ignore[method-assign]
    if not PROFILES[game.kind].has_piles:  # a pile's are quicker to work out than to remember
        game.box = cache(game.box)  # type: ignore[method-assign]
        game.play = cache(game.play)  # type: ignore[method-assign]
        game.result = cache(game.result)  # type: ignore[method-assign]
    return game
