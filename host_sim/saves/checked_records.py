"""Rebuilding a history from records that came from outside: a backup, or the serial feed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.match import Match

if TYPE_CHECKING:
    from matchbox.engine.protocol import Game


class Replay:
    """A checksum only shows that a record is as it was written, not that it could be played."""

    def __init__(self, game: Game) -> None:
        self.history, self._given, self._brain = History(game), History(game), Brain(game)

    def add(self, record: bytes) -> None:
        """Play and learn the next game. After a ValueError this replay is of no further use."""
        generation = self.history.generation + 1
        if not self._given.extend(record) or self._given.generation != generation:
            raise ValueError("it is not the next game")
        try:
            match = self._given.match(generation)
            self._check(match)
        except IndexError:
            raise ValueError("it is not a game at all") from None
        self.history.learn(self._brain, match)
        if self.history.checksum(generation) != self._given.checksum(generation):
            raise ValueError("it was learned by other rules")

    def _check(self, match: Match) -> None:
        game, brain, again = match.game, self._brain, Match(match.game, match.seat)
        for move in match.moves:
            again.play(move)
        if again.outcome is None:
            opened = game.box(again.position) if match.brains_turn() else None
            if not opened or any(brain.counts(opened[0])):
                raise ValueError("only the brain resigns, and only when its box is empty")
        if match.seat != game.usual_seat and not game.either_seat:
            raise ValueError("the brain is in the wrong seat")
        if any(slot is not None and not brain.beads[slot] for slot in match.drawn):
            raise ValueError("it draws a bead that is not there")
