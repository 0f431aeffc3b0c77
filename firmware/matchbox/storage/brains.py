"""The saved brains: which there are, and the one that is in use, which alone is in memory."""

from __future__ import annotations

from matchbox.engine.brain import Brain
from matchbox.engine.history import History, Pupil
from matchbox.engine.registry import (
    NAMED,
    NAMES,
    SIZED,
    game_named,
    kind_and_size,
    kind_named,
)
from matchbox.storage.brain_files import GamesFiles
from matchbox.storage.saved_brain import SavedBrain
from matchbox.storage.sealed_file import FOLDERS, NAMED_LIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from matchbox.engine.protocol import Game
    from matchbox.engine.registry import Kind
    from matchbox.storage.named_brains import NamedBrains
    from matchbox.storage.saved_data import SavedData


class NoBrain(SavedBrain):
    """It holds the place of a brain that is being read. It is never played, and never saved."""

    def __init__(self) -> None:
        game = SIZED.game(SIZED.sizes[0])
        Pupil.__init__(self, History(game), Brain(game))
        self.newer, self.abandoned, self._lent_at = True, 0, None


class Brains:
    def __init__(self, saved: SavedData, make_room: Callable[[Kind], None], paged: bool) -> None:
        """`make_room` is called before a brain is read, when nothing here holds the old one.

        If it is `paged`, a brain leaves its old games in flash.
        """
        self._saved, self._flash, self._settings = saved, saved.flash, saved.settings
        self._make_room, self._paged = make_room, paged
        self._unsaved: dict[str, list[bytes]] = {}  # the refused games of brains not in use
        self._abandoned: dict[str, int] = {}  # and their counts, which may also be unsaved
        self._named: NamedBrains | None = None
        self._has_named = any(self._flash.exists(f"{each}/{NAMED_LIST}") for each in FOLDERS)
        self.is_roomy = True  # whether the heap can hold the code of two games
        self.edition = 0  # goes up whenever the brain in use has another history
        self.pupil: SavedBrain  # the brain in use
        self._read_the_chosen()

    def leave_room_for_the_story(self) -> bool:
        """It is about the game of piles, whose code a Pico W cannot hold beside another's."""
        return self.kind is SIZED or self.is_roomy

    def limit(self) -> int:
        """The generation at which it stops learning."""
        return self.kind.limit or self._settings.number("limit")

    def teacher(self) -> str:
        return self._settings.word(self.kind.teacher_setting)

    def forget(self) -> None:
        pupil = self.pupil

        def forget() -> Iterator[None]:
            self.edition += 1
            yield from pupil.replace(pupil.new_history())

        self._saved.writes.add(forget)

    def pile_of(self, name: str) -> int:
        """0 for a game on a board."""
        if name in NAMED:
            return self.named().rules(name).pile
        return kind_and_size(name)[1] if name in SIZED.names else 0

    def fits(self, name: str) -> bool:
        """Whether there are lights enough for a brain's pile."""
        return self.pile_of(name) <= self._saved.layout.beads

    def choose(self, name: str) -> None:
        """Change to one of the registry's NAMES, or to a named brain."""
        saved, kind = self._saved, SIZED if name in NAMED else kind_and_size(name)[0]
        if name in SIZED.names:
            saved.chosen.pile = kind_and_size(name)[1]
        self._settings.change("game", kind.name)
        if kind is not self.kind:
            saved.writes.finish()
            self._put_down()
            self._let_go()
        saved.writes.add(saved.chosen.save, self._settings.save)
        if kind is not self.kind:
            saved.writes.finish()
            self._let_go()
        if self._has_named and kind is SIZED:
            self.named().use(name if name in NAMED else None)
            saved.writes.add(self._save_named)
        if name != self.pupil.game.name or not self.is_loaded():
            saved.writes.finish()  # or a brain could be read back before it had been written
            self.read_again()

    def choose_again(self) -> None:
        """The game may be another, or a named brain have a new title, or have gone."""
        self.choose(self._chosen_name())
        self._look_for_named()
        self._read_label(self.pupil.game.name)

    def is_loaded(self) -> bool:
        return not isinstance(self.pupil, NoBrain)

    def read_again(self) -> None:
        """Whichever is chosen. A Pico W has no room for two brains, so the old one goes first."""
        self._put_down()
        self._read_the_chosen()

    def read(self, name: str) -> SavedBrain:
        """A brain that is not in use."""
        return self._read(self.game(name))

    def _read(self, game: Game) -> SavedBrain:
        name = game.name
        pupil = SavedBrain(self._flash, game, self._unsaved.get(name, ()), self._paged)
        pupil.abandoned = self._abandoned.get(name, pupil.abandoned)
        self._saved.report(*pupil.troubles())
        return pupil

    def read_history(self, history: History) -> Generator[None, None, None]:
        """Fill an empty history with the games of a brain that is not in use, a page at a time."""
        yield from GamesFiles(self._flash, history.game).read(history)
        for records in self._unsaved.get(history.game.name, ()):
            history.extend(records)

    def game(self, name: str) -> Game:
        return self.named().game(name) if name in NAMED else game_named(name)

    def named(self) -> NamedBrains:
        """A gadget that has none never loads their code. After a change, call `choose_again`."""
        if not self._named:
            from matchbox.storage.named_brains import NamedBrains

            self._named, self._has_named = NamedBrains(self._flash), True
            self._saved.report(*self._named.troubles())
        return self._named

    def named_keys(self) -> tuple[str, ...]:
        return self.named().keys() if self._has_named else ()

    def let_go_of_named(self) -> None:
        """Once their list is saved it can be read again when needed."""
        if self._named and self._named.is_saved():
            self._named = None

    def remove_named(self, key: str) -> None:
        self.named().remove(key)
        self.choose_again()
        self._unsaved.pop(key, None)
        self._abandoned.pop(key, None)

    def save(self) -> Iterator[None]:
        """What the flash has refused of the brains that are not in use."""
        yield from self._save_named()
        yield from self._save_others(list(self._unsaved))

    def mend(self) -> Iterator[None]:
        """Every brain that has a damaged file."""
        if self.pupil.hurt:
            yield from self.pupil.save()
        names = NAMES + self.named_keys()
        if self._named and self._named.hurt:
            yield from self._named.save()
        yield from self._save_others([name for name in names if name != self.pupil.game.name])

    def _put_down(self) -> None:
        """The games that the flash has refused wait in memory for their brain to come back."""
        if unsaved := self.pupil.unsaved():
            self._unsaved[self.pupil.game.name] = unsaved
        if not self.pupil.newer:
            self._abandoned[self.pupil.game.name] = self.pupil.abandoned
        if self.is_loaded():
            self.pupil = NoBrain()

    def _let_go(self) -> None:
        """There is no room for the code of the settings and of the named brains together."""
        self.let_go_of_named()
        self._make_room(self.kind)

    def _read_the_chosen(self) -> None:
        """A brain stays for long, so it is read when no passing code is in its way."""
        name, kind = self._chosen_name(), kind_named(self._settings.word("game"))
        self._read_label(name)
        if not self.edition or name in NAMED:
            self._look_for_named()
        rules = self.named().rules(name) if name in NAMED else None
        self.let_go_of_named()
        self._make_room(kind)
        self.pupil = self._read(rules.game(name) if rules else game_named(name))
        self._unsaved.pop(name, None)
        self.kind: Kind = kind
        self.edition += 1

    def _look_for_named(self) -> None:
        pile = self.named().smallest_pile() if self._has_named else None
        self.offers_named: bool = pile is not None and pile <= self._saved.layout.beads

    def _read_label(self, name: str) -> None:
        self.title = self.named().title(name) if name in NAMED else ""  # if it is a named brain
        self.rules = self.named().rules(name).plain() if name in NAMED else None

    def _chosen_name(self) -> str:
        """The brain that was chosen; or if the strip is too short, the largest that fits."""
        name = self._wanted_name()
        if self.fits(name):
            return name
        most = self._saved.layout.beads
        self._saved.report(("short_strip", {"pile": self.pile_of(name), "most": most}))
        return [each for each in SIZED.names if self.fits(each)][-1]

    def _wanted_name(self) -> str:
        kind = kind_named(self._settings.word("game"))
        if kind is SIZED and self._has_named and (key := self.named().in_use()):
            return key
        return kind.names[kind.sizes.index(self._saved.chosen.pile) if kind is SIZED else 0]

    def _save_named(self) -> Iterator[None]:
        if self._named:
            yield from self._named.save()

    def _save_others(self, names: list[str]) -> Iterator[None]:
        for name in names:
            try:
                pupil = self.read(name)
            except MemoryError:  # it will have to wait until it is the one in use
                continue
            if pupil.hurt or name in self._unsaved:
                yield from pupil.save()
                self._unsaved.pop(name, None)
