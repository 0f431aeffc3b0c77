"""Putting a backup onto a flash. The gadget keeps its own wiring settings."""

from host_sim.errors import UserError
from host_sim.link import changes
from host_sim.saved import Saved, load_brains, read_flash, saved_from
from matchbox.drivers.board import FileSystem
from matchbox.engine.history import History
from matchbox.storage.settings import WIRING


class Restoring:
    """Making one only works out what would change. `write` changes it."""

    def __init__(self, storage: FileSystem, new: Saved) -> None:
        self._storage, self._new = storage, new
        self._brains = load_brains(storage)
        self.old = saved_from(storage, self._brains)
        self.settings_now, barred = changes.current(storage), changes.off_limits(storage)
        self.warnings = [*self.old.warnings, *dict.fromkeys(barred.values())]
        self.settings = {
            name: value
            for name, value in _portable(new).items()
            if value != self.settings_now[name] and name not in barred
        }
        self.differing = [
            brain
            for brain in self._brains
            if not _same(brain.history, new.histories[brain.game.name])
            or brain.abandoned != new.abandoned.get(brain.game.name, 0)
        ]

    def write(self) -> None:
        self._mend()
        changes.apply(self._storage, self.settings)
        for brain in self.differing:
            name = brain.game.name
            list(brain.replace(self._new.histories[name], self._new.abandoned.get(name, 0)))
        arrived = read_flash(self._storage)
        if arrived.warnings or not all(
            map(_same, arrived.histories.values(), self._new.histories.values())
        ):
            raise UserError("A brain did not arrive whole. Run the same command again.")

    def _mend(self) -> None:
        """A file with a wiped block stops all writing until it is set aside, so those go first."""
        hurt = [brain for brain in self._brains if brain.hurt]
        for brain in hurt:
            try:
                list(brain.save())
            except OSError:
                if hurt.count(brain) > 1:
                    raise
                hurt.append(brain)  # another brain's file may be the one, so try again after them


def _portable(saved: Saved) -> dict[str, changes.Value]:
    settings = {name: value for name, value in saved.settings.items() if name not in WIRING}
    return {changes.PILE: saved.pile, changes.LOCK: "on" if saved.locked else "off"} | settings


def _same(one: History, other: History) -> bool:
    return list(one.records()) == list(other.records())
