"""The score of one brain: its history's games with people, and the log's that came after its limit.

A logged game counts if its checksum is in the history. So forgetting a brain resets its score, and
bringing the brain back restores it, with no change to the log.
"""

from __future__ import annotations

from matchbox.drivers.layout import BAR_LIGHTS
from matchbox.engine.game import LOSS, WIN
from matchbox.storage.visit_record import (
    ENDING_AT,
    GAME_AT,
    GENERATION_AT,
    KIND_AT,
    KINDS,
    SIZE,
    UNFINISHED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.history import History

    Shown = tuple[int, int, bytes]  # visitors' wins, the brain's, and how the latest games ended

_REAL = KINDS.index("real")


class Score:
    def __init__(self) -> None:
        self.unlearned = [0, 0, 0]  # how many games past the limit it has lost, drawn and won
        self._latest: list[int] = []  # of those: generation * 4 + outcome
        self._player, self._generation = b"", -1  # of the last record; -1 if it was another brain
        self._shown: Shown = (0, 0, b"")
        self._shown_at = -1  # the generation that it is right for

    def count(self, records: bytes, history: History) -> None:
        for at in range(0, len(records), SIZE):
            ending = records[at + ENDING_AT] & 3
            if records[at + KIND_AT] != _REAL or ending == UNFINISHED:
                continue
            player = records[at + GENERATION_AT : at + GAME_AT]
            if player != self._player:
                generation = player[0] | player[1] << 8
                ours = (
                    generation <= history.generation and history.checksum(generation) == player[2:]
                )
                self._player, self._generation = player, generation if ours else -1
            if self._generation >= 0:
                self.unlearned[ending] += 1
                self._latest.append(self._generation * 4 + ending)
                self._shown_at = -1
        del self._latest[:-BAR_LIGHTS]

    def shown(self, history: History) -> Shown:
        if self._shown_at != history.generation:
            self._shown_at = last = history.generation
            latest = b""
            for generation in range(max(last - BAR_LIGHTS, 0) + 1, last + 1):
                latest += history.outcomes(generation - 1, generation)
                latest += bytes([each & 3 for each in self._latest if each >> 2 == generation])
            learned, later = history.score(), self.unlearned
            lost, won = learned[LOSS] + later[LOSS], learned[WIN] + later[WIN]
            self._shown = lost, won, latest[-BAR_LIGHTS:]
        return self._shown
