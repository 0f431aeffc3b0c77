"""Everything that the gadget remembers: settings, choices and the one brain that is in use.

A change takes effect at once, and its writing joins a queue. The gadget works through that one
file at a time, on a still frame, before any mode runs again. Whatever the flash refuses stays in
memory, lights the trouble light, and is tried again at the next save.
"""

from __future__ import annotations

from matchbox.drivers.flash import FULL
from matchbox.drivers.layout import BAR_LIGHTS
from matchbox.engine.game import FIRST, LOSS, WIN
from matchbox.engine.history import History
from matchbox.engine.match import seat_for
from matchbox.engine.registry import (
    NAMED,
    NAMES,
    SIZED,
    game_named,
    kind_and_size,
    kind_named,
    kind_of,
)
from matchbox.storage.brain_files import GamesFiles
from matchbox.storage.chosen import Chosen
from matchbox.storage.saved_brain import BlankBrain, SavedBrain
from matchbox.storage.sealed_file import FOLDERS, NAMED_LIST
from matchbox.storage.settings import layout_of
from matchbox.storage.settings_file import TOO_LONG, SettingsFile
from matchbox.storage.write_queue import WriteQueue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.engine.history import Pupil
    from matchbox.engine.match import Match
    from matchbox.engine.protocol import Game
    from matchbox.engine.registry import Kind
    from matchbox.storage.named_brains import Label, NamedBrains
    from matchbox.storage.settings import Trouble, Value

CRASH_LOG = "crash.txt"
_LOG_BYTES = 500  # littlefs keeps a file this small in its folder's own block
_REFUSALS = {FULL: "flash_full", TOO_LONG: "setting_not_saved"}


class SavedData:
    def __init__(self, flash: Flash, let_go: Callable[[Kind], bool] = lambda kind: False) -> None:
        """`let_go` is called before a change of brain, for whoever else holds the old one.

        It returns whether memory is so small that the new one should put its old games away.
        """
        self._flash, self._let_go = flash, let_go
        self._queue = WriteQueue()
        self._unsaved: dict[str, list[bytes]] = {}  # the refused games of brains not in use
        self._abandoned: dict[str, int] = {}  # and their counts, which may also be unsaved
        self._searched = False  # whether every brain has been searched for a wiped block
        self.latest_for_fun: bytes  # how the last few games past the limit ended
        self._reset_score()
        self.refused = False  # whether a write has ever failed
        self.settings = SettingsFile(flash)
        self.layout = layout_of(self.settings.values)  # as it was at power-on
        self.chosen = Chosen(flash)
        # The trouble light is on while there are any.
        self.troubles: list[Trouble] = self.settings.troubles + self.chosen.troubles()
        self._named: NamedBrains | None = None
        self.title = ""  # of the brain in use, if it is a named one
        self.pupil: SavedBrain  # the brain in use
        self._has_named = any(flash.exists(f"{folder}/{NAMED_LIST}") for folder in FOLDERS)
        if self._has_named:
            self.named()
        self._use(self._chosen_name())

    def report(self, *troubles: Trouble) -> None:
        self.troubles += [trouble for trouble in troubles if trouble not in self.troubles]

    # The brain in use

    def limit(self) -> int:
        """The generation at which it stops learning."""
        return self.kind.limit or self.settings.number("limit")

    def teacher(self) -> str:
        return self.settings.word(self.kind.teacher_setting)

    def seat(self, pupil: Pupil) -> int:
        played = pupil.history.generation + sum(self._for_fun)
        return seat_for(pupil.game, self.settings.word("starts"), played)

    def has_given_up(self, pupil: Pupil) -> bool:
        """Whether it would resign its next game before a move was made."""
        return pupil.brain.is_dead() and self.seat(pupil) == FIRST

    def score(self) -> tuple[int, int]:
        """The games that visitors have won, and that it has won against them."""
        learned = self.pupil.history.score()
        return learned[LOSS] + self._for_fun[LOSS], learned[WIN] + self._for_fun[WIN]

    def is_learning(self) -> bool:
        return self.pupil.history.generation < self.limit()

    def learn(self, match: Match) -> None:
        """Learn from a finished game, and save it. Past the limit it only goes on the score."""
        if self.is_learning():
            self.pupil.learn(match)
        elif match.outcome is not None:
            self._for_fun[match.outcome] += 1
            self.latest_for_fun = (self.latest_for_fun + bytes([match.outcome]))[-BAR_LIGHTS:]
        self.save()

    def count_abandoned(self) -> None:
        if self.is_learning():
            self.pupil.abandoned += 1
            self.save()

    def forget(self) -> None:
        pupil = self.pupil
        self._reset_score()
        self._queue.add(lambda: pupil.replace(History(pupil.game)))

    # Choices and settings

    def pile_of(self, name: str) -> int:
        """0 for a game on a board."""
        if name in NAMED:
            return self.named().rules(name).pile
        return kind_and_size(name)[1] if name in SIZED.names else 0

    def fits(self, name: str) -> bool:
        """Whether there are lights enough for a brain's pile."""
        return self.pile_of(name) <= self.layout.beads

    def choose(self, name: str) -> None:
        """Change to one of the registry's NAMES, or to a named brain."""
        kind = SIZED if name in NAMED else kind_and_size(name)[0]
        if name in SIZED.names:
            self.chosen.pile = kind_and_size(name)[1]
        if self._has_named and kind is SIZED:
            self.named().use(name if name in NAMED else None)
        self.settings.change("game", kind.name)
        if name != self.pupil.game.name:
            self.finish()  # or a brain could be read back before its last games were written
            self._reset_score()
            self._change_brain()
        self._queue.add(self.chosen.save)
        self._queue.add(self._save_named)
        self._queue.add(self.settings.save)

    def lock(self, locked: bool) -> None:
        self.chosen.locked = locked
        self._queue.add(self.chosen.save)

    def change(self, name: str, value: Value) -> None:
        """Change a setting to one of its CHOICES. Wiring settings wait for the next boot."""
        self.settings.change(name, value)
        if name == "game":
            self.choose(self._chosen_name())
        self._queue.add(self.settings.save)

    # The other brains

    def named(self) -> NamedBrains:
        """A gadget that has none never loads their code. After a change, call `named_changed`."""
        if not self._named:
            from matchbox.storage.named_brains import NamedBrains

            self._named, self._has_named = NamedBrains(self._flash), True
            self.report(*self._named.troubles())
        return self._named

    def let_go_of_named(self) -> bool:
        """Once their list is saved it can be read again when needed. True if it has gone."""
        if self._named and self._named.is_saved():
            self._named = None
        return not self._named

    def named_keys(self) -> tuple[str, ...]:
        return self.named().keys() if self._has_named else ()

    def labels(self) -> dict[str, Label]:
        return self.named().labels() if self._has_named else {}

    def named_changed(self) -> None:
        """The brain in use may have a new title, or have gone."""
        self.choose(self._chosen_name())
        self.title, keys = self._title_of(self.pupil.game.name), self.named_keys()
        for key in NAMED:
            if key not in keys:
                self._unsaved.pop(key, None)
                self._abandoned.pop(key, None)

    def game(self, name: str) -> Game:
        return self.named().game(name) if name in NAMED else game_named(name)

    def history(self, name: str) -> History:
        """The games of any brain. Unless it is the one in use, they are read from flash."""
        if name == self.pupil.game.name:
            return self.pupil.history
        history = History(self.game(name))
        list(self.read_history(history))
        return history

    def abandoned(self, name: str) -> int:
        return (self.pupil if name == self.pupil.game.name else self._read(name)).abandoned

    def read_history(self, history: History) -> Iterator[None]:
        """Fill an empty history with the games of a brain that is not in use, a page at a time."""
        yield from GamesFiles(self._flash, history.game).read(history)
        for records in self._unsaved.get(history.game.name, ()):
            history.extend(records)

    # Writing

    def save(self) -> None:
        """The brain in use, and then whatever else is waiting to be written."""
        choices = (self.chosen.save, self._save_named, self.settings.save, self.settings.make)
        for job in (self.pupil.save,) + choices:
            self._queue.add(job)
        if self._unsaved:
            self._queue.add(lambda: self._save_others(list(self._unsaved)))

    def log(self, report: str) -> None:
        """Keep the end of a traceback for `matchbox doctor`, unless it is already there."""
        data = report.encode()[-_LOG_BYTES:]

        def write() -> Iterator[None]:
            if self._flash.read(CRASH_LOG, _LOG_BYTES) != data:
                self._flash.replace(CRASH_LOG, [data])
            yield

        self._queue.add(write)

    def busy(self) -> bool:
        return self._queue.busy()

    def work(self) -> None:
        """Write the next file in the queue."""
        try:
            self._queue.work()
        except OSError as error:
            what = _REFUSALS.get(error.errno or 0, "flash_fault")
            if what == "flash_fault" and not self._searched:
                self._searched = True
                self._queue.retry_after(self._mend_every_brain)
            else:
                self._queue.skip()
                self.refused = True
                self.report((what, {"error": error.errno or 0}))

    def finish(self) -> None:
        while self.busy():
            self.work()

    def recover(self) -> None:
        """After an error, which may have left the beads half changed: work them out again."""
        self._queue = WriteQueue()
        self._change_brain()

    def _reset_score(self) -> None:
        self._for_fun = [0, 0, 0]  # how many games past the limit it has lost, drawn and won
        self.latest_for_fun = b""

    def _chosen_name(self) -> str:
        """The brain that was chosen; or if the strip is too short, the largest that fits."""
        name = self._wanted_name()
        if self.fits(name):
            return name
        self.report(("short_strip", {"pile": self.pile_of(name), "most": self.layout.beads}))
        return [each for each in SIZED.names if self.fits(each)][-1]

    def _wanted_name(self) -> str:
        kind = kind_named(self.settings.word("game"))
        if kind is SIZED and self._has_named and (key := self.named().in_use()):
            return key
        return kind.names[kind.sizes.index(self.chosen.pile) if kind is SIZED else 0]

    def _change_brain(self) -> None:
        """A Pico W has no room for two brains, so the old one goes before the new is read.

        The games that the flash has refused wait in memory for their brain to come back.
        """
        if unsaved := self.pupil.unsaved():
            self._unsaved[self.pupil.game.name] = unsaved
        if not self.pupil.newer:
            self._abandoned[self.pupil.game.name] = self.pupil.abandoned
        self.pupil, self.kind, self.title = BlankBrain(SIZED.game(SIZED.sizes[0])), SIZED, ""
        is_small = self._let_go(kind_named(self.settings.word("game")))
        try:
            self._use(self._chosen_name())
            self._unsaved.pop(self.pupil.game.name, None)
            if is_small:
                self.pupil.put_away()
        except MemoryError:
            self.report(("no_memory", {}))

    def _use(self, name: str) -> None:
        self.pupil = self._read(name)
        self.kind = kind_of(self.pupil.game)
        self.title = self._title_of(name)

    def _title_of(self, name: str) -> str:
        return self.named().title(name) if name in NAMED else ""

    def _read(self, name: str) -> SavedBrain:
        pupil = SavedBrain(self._flash, self.game(name), self._unsaved.get(name, ()))
        pupil.abandoned = self._abandoned.get(name, pupil.abandoned)
        self.report(*pupil.troubles())
        return pupil

    def _mend_every_brain(self) -> Iterator[None]:
        """One file with a wiped block, of any brain, stops all writing until it is set aside."""
        if self.pupil.hurt:
            yield from self.pupil.save()
        if self._named and self._named.hurt:
            yield from self._named.save()
        names = NAMES + self.named_keys()
        yield from self._save_others([name for name in names if name != self.pupil.game.name])

    def _save_named(self) -> Iterator[None]:
        if self._named:
            yield from self._named.save()

    def _save_others(self, names: list[str]) -> Iterator[None]:
        for name in names:
            try:
                pupil = self._read(name)
            except MemoryError:  # it will have to wait until it is the one in use
                continue
            if pupil.hurt or name in self._unsaved:
                yield from pupil.save()
                self._unsaved.pop(name, None)
