"""Reading a brain from the files that store.py describes. It never writes.

Each reader is a generator that pauses between pages.
"""

from __future__ import annotations

from array import array

from matchbox.drivers.flash import MISSING
from matchbox.engine.brain import Brain
from matchbox.engine.history import PAGE, History
from matchbox.store import (
    BEADS_KIND,
    GAMES_KIND,
    HEADER_SIZE,
    MOST_GAMES,
    OVERHEAD,
    header,
    is_newer,
    unseal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from matchbox.store import SavedBrain


def load_brain(saved: SavedBrain) -> Iterator[None]:
    yield from load_history(saved)
    _load_beads(saved)


def load_history(saved: SavedBrain) -> Iterator[None]:
    history = saved.history
    for path in saved.copies:
        yield from read_copy(saved, path)
    reached = -1
    while len(saved.damaged) > 1 and history.generation > reached:
        reached = history.generation  # each copy may get past the place where the other fails
        for path in saved.copies:
            yield from read_copy(saved, path)
    first = saved.held.get(saved.copies[0], 0)
    saved.hurt = bool(saved.damaged) or first < history.generation


def read_copy(saved: SavedBrain, path: str) -> Generator[None, None, None]:
    """Carry the history on with whatever a file can add to it, pausing after each page."""
    history = saved.history
    size = 0
    pieces = saved.flash.pieces(path, HEADER_SIZE, PAGE * history.record_size)
    try:
        head = bytes(next(pieces))
        saved.newer = saved.newer or is_newer(head)
        sound = head == header(GAMES_KIND)
        for page, piece in enumerate(pieces):
            if saved.newer or page * PAGE > MOST_GAMES:
                sound = False
                break
            sound = history.absorb(page, piece) and sound
            size += len(piece)
            yield
    except OSError as error:
        if error.errno == MISSING:
            return
        sound = False
    finally:
        pieces.close()
    if sound:
        saved.held[path] = size // history.record_size
    elif path not in saved.damaged:
        saved.damaged.append(path)


def _load_beads(saved: SavedBrain) -> None:
    game, history = saved.game, saved.history
    slots = array("H", saved.slots())
    size = 6 + 2 * len(slots)
    data = saved.flash.read(saved.beads_path, size + OVERHEAD + 1)
    if saved.newer or (data and is_newer(data)):
        saved.newer = saved.frozen = True
        saved.history, saved.brain = History(game), Brain(game)
        return
    contents = data and unseal(BEADS_KIND, data, size)
    generation = int.from_bytes(contents[:2], "little") if contents else 0
    if (
        contents
        and generation <= history.generation
        and contents[2:6] == history.checksum(generation)
    ):
        beads = array("H", bytes(2 * game.boxes * game.colours))
        counts = array("H", contents[6:])
        for index in range(len(slots)):
            beads[slots[index]] = counts[index]
        saved.held[saved.beads_path] = generation
        replay(saved, Brain(game, None, beads), generation)
        return
    if data is None:
        saved.held[saved.beads_path] = 0
    else:
        saved.damaged.append(saved.beads_path)
        saved.hurt = True
    replay(saved, Brain(game), 0)


def replay(saved: SavedBrain, brain: Brain, generation: int) -> None:
    saved.brain = brain
    for later in range(generation + 1, saved.history.generation + 1):
        try:
            brain.learn(saved.history.match(later))
        except (IndexError, ValueError):  # an impossible game, despite its checksum
            _cut_short(saved, later - 1)
            return


def _cut_short(saved: SavedBrain, generation: int) -> None:
    whole, saved.history = saved.history, History(saved.game)
    for page in whole.records():
        room = (generation - saved.history.generation) * whole.record_size
        saved.history.extend(page[:room])
    replay(saved, Brain(saved.game), 0)
    saved.damaged += [path for path in saved.copies if path in saved.held]
    saved.held, saved.hurt = {}, True
