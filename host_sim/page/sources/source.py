"""What the page is told about a gadget, and the small interface of whatever tells it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from host_sim.page.sources.displays import Displays
from matchbox.engine.history import History
from matchbox.remote.snapshot import Snapshot

# Why a real gadget is not being shown live, if it is not.
Link = Literal["", "calling", "silent", "unplugged", "other_release"]


@dataclass(frozen=True)
class Reading:
    gadget: Snapshot
    saved: Mapping[str, History]  # by name; a real gadget's are as far as they have come across
    link: Link = ""
    fetched: tuple[int, int] = (0, 0)  # over USB: the games on show that have arrived, and all
    titles: Mapping[str, str] = field(default_factory=dict)  # of the named brains in `saved`


class Source(Protocol):
    def advance(self, ms: float) -> None:
        """Let this much real time pass."""

    def look(self) -> Reading: ...
    def displays(self) -> Displays | None:
        """None if its lights and screen cannot be seen."""

    def send(self, command: str, *arguments: object) -> None:
        """One of simulator_commands.py. ValueError if it is known to be barred or impossible."""

    def close(self) -> None: ...
