"""What the window is told about a gadget, and the small interface of whatever tells it."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import TYPE_CHECKING, Protocol

from host_sim.button_words import button_words
from host_sim.exhibit.sources import sight
from matchbox.engine.game import VISITOR
from matchbox.engine.history import History
from matchbox.engine.nim import Nim
from matchbox.engine.registry import SIZED
from matchbox.ui.text import trouble_sentence

if TYPE_CHECKING:
    from matchbox.engine.protocol import Game

PLAYING = ("starting", "visitor", "brain", "counting")
JUDGING = ("ending", "lesson")


@dataclass(frozen=True)
class Sight:
    """One moment: a history, which gives the beads, and then the snapshot's fields."""

    history: History
    limit: int
    position: int
    generation: int = 0
    mode: str = "play"
    phase: str = "waiting"
    message: str = ""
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


_LINKS = {
    "unplugged": "It has been unplugged. Plug it in again, and this window will carry on.",
    "other_release": "It runs another release. Close this window and run: matchbox install",
    "silent": "It is not answering. Unplug it and plug it in again. If that does not help, "
    "close this window and run: matchbox install",
    "calling": "Calling it over USB.",
}
_FAR_BEHIND = 50  # games


def seen(source: sight.Sight) -> Sight:
    now, (held, total) = source.gadget, source.fetched
    facts = {each.name: getattr(now, each.name) for each in fields(Sight) if not each.kw_only}
    trouble = f"{trouble_sentence(now.trouble)}." if now.trouble else ""
    if total - held > _FAR_BEHIND:
        trouble = f"Fetching its games: {held:,} of {total:,}."
    return Sight(
        **facts,
        charted=charted(now.history, source.saved),
        legend=tuple(map(button_words, now.legend)),
        settings=now.settings | {"speed": now.speed},
        trouble=trouble,
        link=_LINKS.get(source.link, ""),
    )


class Source(Protocol):
    def advance(self, ms: float) -> None:
        """Let this much real time pass."""

    def look(self) -> Sight: ...
    def close(self) -> None: ...
