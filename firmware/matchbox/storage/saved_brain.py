"""A brain that lives in flash. No power cut, and no one damaged file, loses a saved game."""

from __future__ import annotations

from matchbox.engine.brain import Brain, no_beads
from matchbox.engine.history import History, Pupil
from matchbox.storage.brain_files import BeadsFile, GamesFiles
from matchbox.storage.paged_history import PagedHistory
from matchbox.storage.sealed_file import FOLDERS, TwinFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from matchbox.drivers.flash import Flash
    from matchbox.engine.protocol import Game
    from matchbox.storage.settings import Trouble

MOST_ABANDONED = 65535


def remove_files(flash: Flash, name: str) -> None:
    for folder in FOLDERS:
        for ending in ("beads", "games", "left"):
            flash.remove(f"{folder}/{name}.{ending}")


class SavedBrain(Pupil):
    """Making one reads its files, and writes nothing. Its writers pause between files."""

    def __init__(
        self, flash: Flash, game: Game, unsaved: Iterable[bytes] = (), paged: bool = False
    ) -> None:
        """`unsaved` is what an earlier one could not write. If `paged`, old games stay in flash."""
        self._flash, self._paged, self.game = flash, paged, game
        self._games, self._beads = GamesFiles(flash, game), BeadsFile(flash, game)
        self._left = TwinFile(flash, game.name + ".left", b"L", usual=bytes(2))
        self.abandoned = int.from_bytes(self._left.contents, "little")  # games left unfinished
        self._lent_at: int | None = None  # the brain's `lessons` when it was lent
        brain = Brain(game, None, no_beads(game))  # first, as it needs the biggest hole in the heap
        self._beads.load(brain)
        list(self._games.read(history := self.new_history()))
        if paged and self._games.hurt and not self._games.has_a_whole_copy():
            self._games = GamesFiles(flash, game)  # mending may remove the files that it needs
            list(self._games.read(history := History(game)))
        for records in unsaved:
            history.extend(records)
        generation = self._beads.generation_in(history)
        # A later release's files are left alone, and a blank brain plays in their place.
        self.newer = self._games.newer or self._beads.newer
        if self.newer:
            history, generation = History(game), None
        super().__init__(history, brain)
        self._replay(generation)

    @property
    def hurt(self) -> bool:
        """Whether a file is damaged or missing, and has yet to be mended by a save."""
        return not self.newer and (self._games.hurt or self._beads.damaged or self._left.hurt)

    def troubles(self) -> list[Trouble]:
        if self.newer:
            return [("brain_newer", {"brain": self.game.name})]
        if self.hurt:
            return [("brain_hurt", {"brain": self.game.name, "games": self.history.generation})]
        return []

    def unsaved(self) -> list[bytes]:
        """The records of the games that are not in flash yet."""
        return [] if self.newer else list(self.history.records(self._games.safe))

    def lend(self) -> Brain:
        """For time travel or Demo to change, as a Pico W has no room for a second big brain."""
        if self._lent_at is None:
            self._lent_at = self.brain.lessons
        if isinstance(self.history, PagedHistory):
            self.history.forget_fetched()
        return self.brain

    def take_back(self) -> None:
        """Put the beads of a brain that was lent back as they were."""
        if self._lent_at not in (None, self.brain.lessons):
            self._beads.load(self.brain)
            self._replay(None if self.newer else self._beads.generation_in(self.history))
        self._lent_at = None

    def new_history(self) -> History:
        return PagedHistory(self._flash, self.game) if self._paged else History(self.game)

    def save(self) -> Iterator[None]:
        """Bring every file up to date. A damaged one is copied to damaged/ before it is mended."""
        if self.newer:
            return
        self._flash.set_aside(self._games.damaged + [self._beads.path] * self._beads.damaged)
        self._games.damaged, self._beads.damaged = [], False
        yield from self._games.write(self.history)
        if self._lent_at is None:
            self._beads.save(self)
        yield from self._left.write(min(self.abandoned, MOST_ABANDONED).to_bytes(2, "little"))

    def replace(self, history: History, abandoned: int = 0) -> Iterator[None]:
        """Put another history in this one's place; an empty one forgets.

        The first copy goes last, in one step, so a power cut leaves the old brain or the new.
        """
        if self.newer:
            return
        if self.hurt:  # the first copy is about to stand alone
            yield from self.save()
        self._beads.remove()
        self._games.replace(history)
        self.history, self.abandoned, self._lent_at = history, abandoned, None
        self._replay(None)
        yield from self.save()

    def _replay(self, generation: int | None) -> None:
        """Bring the brain up to the present, from a generation or else from new."""
        if generation is None:
            self.brain.start_again()
        for later in range((generation or 0) + 1, self.history.generation + 1):
            try:
                self.brain.learn(self.history.match(later))
            except (IndexError, ValueError):  # an impossible game, despite its checksum
                self._cut_short(later - 1)
                break
        self.history.vouch_for(self.brain)

    def _cut_short(self, generation: int) -> None:
        whole, self.history = self.history, History(self.game)
        for page in whole.records():
            room = (generation - self.history.generation) * whole.record_size
            self.history.extend(page[:room])
        self._games.condemn(generation)
        self._replay(None)
