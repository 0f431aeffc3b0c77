"""Writing what loading.py reads. Each writer is a generator that pauses between files.

A damaged file is copied to damaged/ before it is mended.
"""

from __future__ import annotations

from array import array

from matchbox import store
from matchbox.drivers.flash_writer import FlashWriter
from matchbox.engine.brain import Brain
from matchbox.loading import replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.engine.history import History
    from matchbox.store import Chosen, SavedBrain


def save_chosen(chosen: Chosen) -> Iterator[None]:
    if chosen.newer:
        return
    flash, contents = FlashWriter.beside(chosen.flash), bytes([chosen.pile, chosen.locked])
    chosen.unsaved = True
    if chosen.damaged:
        flash.set_aside([store.CHOSEN])
        chosen.damaged = False
    flash.replace(store.CHOSEN, store.seal(store.CHOSEN_KIND, contents))
    chosen.unsaved = False
    yield from flash.settle()


def save_brain(saved: SavedBrain) -> Iterator[None]:
    """Bring every file up to date, writing nothing if it already is."""
    if not saved.frozen:
        yield from _catch_up(FlashWriter.beside(saved.flash), saved)


def replace_brain(saved: SavedBrain, history: History) -> Iterator[None]:
    """Put another history in this one's place; an empty one forgets.

    The first copy goes last, in one step, so a power cut leaves the old brain or the new.
    """
    if saved.frozen:
        return
    flash, (first, spare) = FlashWriter.beside(saved.flash), saved.copies
    if saved.hurt:  # the first copy is about to stand alone
        yield from _catch_up(flash, saved)
    for path in (saved.beads_path, spare):
        flash.remove(path)
        saved.held[path] = 0
    del saved.held[spare]
    flash.replace(first, _whole_file(history))
    saved.history, saved.held[first], saved.hurt = history, history.generation, False
    replay(saved, Brain(saved.game), 0)
    yield from _catch_up(flash, saved)


def _catch_up(flash: FlashWriter, saved: SavedBrain) -> Iterator[None]:
    if saved.damaged:
        flash.set_aside(saved.damaged)
        saved.damaged = []
    history, generation = saved.history, saved.history.generation
    for path in saved.copies:
        held = saved.held.get(path)
        if held == generation or (held is None and not (generation or saved.hurt)):
            continue
        if held is None:
            flash.replace(path, _whole_file(history))
        else:
            flash.append(path, history.records(held))
        saved.held[path] = generation
        yield
    held = saved.held.get(saved.beads_path)
    # A load replays the games since; the more boxes, the longer this file takes to write.
    if held is None or generation - held >= 3 + saved.game.boxes // 50:
        tag = generation.to_bytes(2, "little") + history.checksum(generation)
        counts = array("H", [saved.brain.beads[slot] for slot in saved.slots()])
        yield
        flash.replace(saved.beads_path, store.seal(store.BEADS_KIND, tag + bytes(counts)))
        saved.held[saved.beads_path] = generation
    yield from flash.settle()


def _whole_file(history: History) -> Iterator[bytes]:
    yield store.header(store.GAMES_KIND)
    yield from history.records()
