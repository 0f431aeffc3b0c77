"""All that a gadget remembers, and reading it from a flash."""

from dataclasses import dataclass, field

from host_sim.errors import UserError
from matchbox.drivers.board import FileSystem
from matchbox.drivers.flash import Flash
from matchbox.engine.history import History
from matchbox.engine.registry import NAMES, SIZED, game_named
from matchbox.storage.chosen import Chosen
from matchbox.storage.saved_brain import SavedBrain
from matchbox.storage.settings import DEFAULTS, Settings, read_settings


class TooNew(UserError):
    """A flash holds a brain in a later format."""


@dataclass
class Saved:
    """`histories` has every name in NAMES; one that is left out has had no games."""

    histories: dict[str, History] = field(default_factory=dict)
    settings: dict[str, int | str] = field(default_factory=lambda: dict(DEFAULTS))
    pile: int = SIZED.sizes[0]
    locked: bool = False
    abandoned: dict[str, int] = field(default_factory=dict)  # by brain, where there are any
    warnings: list[str] = field(default_factory=list)  # damage met while reading a flash

    def __post_init__(self) -> None:
        given = self.histories
        self.histories = {name: given.get(name) or History(game_named(name)) for name in NAMES}


def read_flash(storage: FileSystem) -> Saved:
    """Read as the firmware does at boot, writing nothing."""
    return saved_from(storage, load_brains(storage))


def load_brains(storage: FileSystem) -> list[SavedBrain]:
    brains = [SavedBrain(Flash(storage), game_named(name)) for name in NAMES]
    for brain in brains:
        if brain.newer:
            raise TooNew(
                f"Brain {brain.game.name} was saved by a newer Matchbox Brain, and is left as it "
                "is. Update Matchbox Brain on this computer."
            )
    return brains


def saved_from(storage: FileSystem, brains: list[SavedBrain]) -> Saved:
    histories = {brain.game.name: brain.history for brain in brains}
    warnings = [
        f"Brain {brain.game.name} has a damaged file; "
        f"{brain.history.generation} games could be read."
        for brain in brains
        if brain.hurt
    ]
    chosen, settings = Chosen(Flash(storage)), Settings(read_settings(Flash(storage)))
    abandoned = {brain.game.name: brain.abandoned for brain in brains if brain.abandoned}
    return Saved(histories, settings.values, chosen.pile, chosen.locked, abandoned, warnings)
