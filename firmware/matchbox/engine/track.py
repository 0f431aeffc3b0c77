"""The track record: how a run of outcomes is summed up."""

from __future__ import annotations

from matchbox.engine.game import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

RECENT = 20  # games in a win rate
MASTERED = 0.9  # the strength at which a brain has mastered its game


def recent(outcomes: Sequence[int], outcome: int = WIN, window: int = RECENT) -> tuple[int, int]:
    """How many of the latest games ended in `outcome`, and out of how many."""
    latest = list(outcomes[-window:])
    return latest.count(outcome), len(latest)


def curve(outcomes: Sequence[int], outcome: int = WIN, window: int = RECENT) -> Iterator[int]:
    """After each game, the percentage of the latest games that ended in `outcome`."""
    count = 0
    for game in range(len(outcomes)):
        count += outcomes[game] == outcome
        if game >= window:
            count -= outcomes[game - window] == outcome
        yield 100 * count // (window if game >= window else game + 1)
