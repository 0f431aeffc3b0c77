"""What the window is told about a gadget, and the small interface of whatever tells it."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Protocol

from matchbox.engine.game import VISITOR
from matchbox.engine.history import History
from matchbox.engine.nim import Nim
from matchbox.engine.registry import SIZED

if TYPE_CHECKING:
    from matchbox.engine.protocol import Game

PLAYING = ("starting", "visitor", "brain", "counting")
JUDGING = ("ending", "lesson")


@dataclass(frozen=True)
class Sight:
    """One moment: a history, which gives the beads, and then the firmware's `feed.facts`."""

    history: History
    limit: int
    position: int
    generation: int = 0
    mode: str = "play"
    phase: str = "waiting"
    words: tuple[str, ...] = ()
    box: int | None = None
    colour: int | None = None
    row: int | None = None
    learned: bool = False  # whether the latest generation's changes are on show...
    taught: int = 0  # ...and how many of them the lesson has reached
    moves: tuple[int, ...] = ()
    seat: int = 0
    opponent: str = VISITOR
    outcome: int | None = None
    locked: bool = False
    _: KW_ONLY
    # Every history that belongs on the chart, with its length so that growth counts as change.
    charted: tuple[tuple[History, int], ...] = ()
    legend: tuple[str, ...] = ("", "", "")
    settings: Mapping[str, int | str] = field(default_factory=dict)
    trouble: str = ""
    link: str = ""  # why a real gadget is not being shown live, if it is not

    @property
    def game(self) -> "Game":
        return self.history.game

    @property
    def nim(self) -> bool:
        return isinstance(self.game, Nim)

    @property
    def throwaway(self) -> bool:
        return self.mode == "demo"

    @property
    def training(self) -> bool:
        """Whether a teacher is at work, in a batch or in one slow game."""
        slow = self.opponent != VISITOR and self.phase in PLAYING + JUDGING
        return slow or self.phase == "training"


def charted(shown: History, saved: Mapping[str, History]) -> tuple[tuple[History, int], ...]:
    """Nim's three brains share a chart, where a demo stands in for the brain of its size."""
    name = shown.game.name
    group = SIZED.names if name in SIZED.names else (name,)
    histories = [shown if each == name else saved[each] for each in group]
    return tuple((history, history.generation) for history in histories)


class Source(Protocol):
    def advance(self, ms: float) -> None:
        """Let this much real time pass."""

    def look(self) -> Sight: ...
    def close(self) -> None: ...
