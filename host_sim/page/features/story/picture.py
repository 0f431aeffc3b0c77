"""What the story's picture holds at each step: the pile, the boxes, and a bead that is out."""

from dataclasses import dataclass
from typing import NamedTuple

from host_sim.page.view import View
from matchbox.engine.game import FIRST
from matchbox.engine.tint import tint
from matchbox.remote.snapshot import Snapshot

_ROOM = 24  # beads that a tray can show
# What is large, in each step that is not about the pile alone.
_LAYOUTS = {
    **dict.fromkeys(("cover", "what_next"), "cover"),
    **dict.fromkeys(("boxes", "missed"), "boxes"),
    **dict.fromkeys(("blame", "thrown"), "bin"),
    **dict.fromkeys(("lucky", "unbeatable"), "box"),
    **dict.fromkeys(("bigger", "practising", "pattern", "beaten", "upset"), "grid"),
    **dict.fromkeys(("won", "lost"), "last"),
}
_NO_BOX_IN_FRONT = ("boxes", "grid", "cover", "last")
_BEAD_IS_OUT = ("drawn", "taking", "blame", "thrown", "lucky")


class Box(NamedTuple):
    pile: int
    counts: tuple[int, ...]  # of each colour that it can hold
    beads: list[tuple[int, bool]]  # those to draw: the colour, and whether it is there or a gap
    tint: int | None


@dataclass(frozen=True)
class Picture:
    layout: str
    left: int  # beads in the pile
    boxes: list[Box]
    open_pile: int | None  # the number on the box that is large
    out: int | None  # the colour of the bead that has been lifted from it
    leaving: range  # the beads of the pile that are about to go
    in_the_bin: list[int]


def brain_moved_last(gadget: Snapshot) -> bool:
    return len(gadget.moves) % 2 == (gadget.seat == FIRST)


def picture(view: View, step: str) -> Picture:
    gadget, game = view.gadget, view.game
    opened = gadget.box if _LAYOUTS.get(step) not in _NO_BOX_IN_FRONT else None
    out = gadget.colour if step in _BEAD_IS_OUT and opened is not None else None
    brain = view.past().at(gadget.generation)
    boxes = []
    for box in range(game.boxes):
        counts = tuple(brain.counts(box)[colour] for colour in game.legal_colours(box))
        lifted = out if box == opened and step != "thrown" else None
        colour, strength = tint(counts, game.rules)
        beads = _one_of_each(counts, lifted) if gadget.chapter == "four" else _handful(counts)
        boxes.append(Box(game.label(box), counts, beads, colour if strength else None))
    gone = [colour for box in boxes for colour, count in enumerate(box.counts) if not count]
    if step == "thrown" and out in gone:
        gone.remove(out)  # which is still on its way
    return Picture(
        layout=_LAYOUTS.get(step, "pile" if opened is None else "draw"),
        left=game.start if step in ("hello", "challenge", "secret", "end") else gadget.position,
        boxes=boxes,
        open_pile=None if opened is None else game.label(opened),
        out=out,
        leaving=_leaving(gadget, step),
        in_the_bin=gone,
    )


def _one_of_each(counts: tuple[int, ...], lifted: int | None) -> list[tuple[int, bool]]:
    return [(colour, count > 0 and colour != lifted) for colour, count in enumerate(counts)]


def _handful(counts: tuple[int, ...]) -> list[tuple[int, bool]]:
    """A full box keeps its shares of each colour, and even a lone bead is still seen."""
    scale = min(1, (_ROOM - len(counts)) / max(sum(counts), 1))
    shown = [count and max(1, int(count * scale)) for count in counts]
    return [(colour, True) for colour, count in enumerate(shown) for _ in range(count)]


def _leaving(gadget: Snapshot, step: str) -> range:
    left = gadget.position
    if step == "taking":
        return range(gadget.history.game.start - sum(gadget.moves) + 1, left + 1)
    colour = {"drawn": gadget.colour, "your_turn": gadget.hint, "not_that": gadget.hint}.get(step)
    return range(0) if colour is None else range(left - colour, left + 1)
