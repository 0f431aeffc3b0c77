"""Everything that the gadget remembers: settings, choices and the one brain that is in use.

Changes take effect at once, and the writing is queued with a Scribe. The gadget works through
the queue one file at a time, on a still frame, before any mode runs again.
"""

from __future__ import annotations

from matchbox import wiring
from matchbox.drivers.flash import Flash
from matchbox.engine.brain import Brain
from matchbox.engine.match import seat_for
from matchbox.engine.nim import PILES, Nim
from matchbox.settings import Settings
from matchbox.store import MOST_GAMES, Chosen, SavedBrain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.board import Storage
    from matchbox.scribe import Scribe
    from matchbox.settings import Trouble, Value
    from matchbox.store import Pupil


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.flash = Flash(storage)
        self.troubles: list[Trouble] = []  # the trouble light is on while there are any
        self.games_for_fun = 0
        self.on_drop: Callable[[], None] = lambda: None  # for whoever else holds the old brain
        self._scribe: Scribe | None = None  # only while there is something to write
        self.swept = False  # whether every brain has been searched for a wiped block
        self.settings = Settings(wiring.read_settings(storage))
        for trouble in self.settings.troubles:
            self.report(trouble)
        self.chosen = Chosen(self.flash)
        if self.chosen.damaged or self.chosen.newer:
            state = "is too new" if self.chosen.newer else "was damaged"
            self.report(("The saved size", state, "starting unlocked, with the smallest pile"))
        self._load()

    def report(self, trouble: Trouble) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)

    def is_nim(self) -> bool:
        return isinstance(self.saved.game, Nim)

    def limit(self) -> int:
        """The generation at which the brain in use stops learning."""
        return self.settings.number("limit") if self.is_nim() else MOST_GAMES

    def teacher_setting(self) -> str:
        return "teacher" if self.is_nim() else "menace_teacher"

    def seat(self, pupil: Pupil) -> int:
        played = pupil.history.generation + self.games_for_fun
        return seat_for(pupil.game, self.settings.word("starts"), played)

    def scribe(self) -> Scribe:
        if not self._scribe:
            from matchbox.scribe import Scribe

            self._scribe = Scribe(self)
        return self._scribe

    def save(self) -> None:
        self.scribe().everything()

    def forget(self) -> None:
        self.scribe().forget()

    def choose_pile(self, pile: int) -> None:
        """Change to the Nim brain for one of PILES."""
        changed, self.chosen.pile = pile != self.chosen.pile, pile
        if self.settings.word("game") != "nim":
            self.change("game", "nim")
        elif changed:
            self.change_brain()
        if changed:
            self.scribe().chosen()

    def lock(self, locked: bool) -> None:
        self.chosen.locked = locked
        self.scribe().chosen()

    def change(self, name: str, value: Value) -> None:
        """Change a setting to one of its CHOICES. Wiring settings wait for the next boot."""
        changed = value != self.settings.values[name]
        self.settings.values[name] = value
        if name == "game" and changed:
            self.change_brain()
        self.scribe().setting(name)

    def drop(self) -> None:
        """Let go of the brain and all that is unsaved, for a small stand-in that is never saved."""
        self._scribe = None
        self.saved = SavedBrain(self.flash, Nim(PILES[0]))
        self.saved.brain, self.saved.frozen = Brain(self.saved.game), True

    def busy(self) -> bool:
        return self._scribe is not None

    def work(self) -> None:
        """Write the next file in the queue."""
        if not self.scribe().work():
            self._scribe = None

    def finish(self) -> None:
        while self._scribe:
            self.work()

    def change_brain(self) -> None:
        """A Pico W has no room for two brains, so the old one goes before the new is read."""
        self.finish()  # or a brain could be read back before its last games were written
        self.drop()
        self.on_drop()
        self._load()

    def _load(self) -> None:
        """Read the brain that the settings and the chosen size call for."""
        try:
            from matchbox.loading import load_brain  # here, so that it can be unloaded

            if self.settings.word("game") == "nim":
                saved = SavedBrain(self.flash, Nim(self.chosen.pile))
            else:
                from matchbox.engine.noughts import Noughts

                saved = SavedBrain(self.flash, Noughts())
            for _ in load_brain(saved):
                pass
        except MemoryError:
            self.drop()
            self.report(("Out of memory:", "restart me", "until then, new games are not saved"))
            return
        self.saved = saved
        self.report_on(saved)

    def report_on(self, saved: SavedBrain) -> None:
        name = f"Brain {saved.game.name}"
        if saved.newer:
            self.report((name, "is too new to read", "it is left alone; new games are not saved"))
        elif saved.hurt:
            kept = f"{saved.history.generation} games were kept; damaged files go to damaged/"
            self.report((name, "had a damaged save", kept))
