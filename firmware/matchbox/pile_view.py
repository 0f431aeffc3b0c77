"""Nim on the lights: slot n - 1 is bead n of the pile, and box n of the brain."""

from __future__ import annotations

from matchbox import tunes
from matchbox.colours import (
    BUTTON_COLOURS,
    FULL,
    GOLD,
    GREY,
    ORANGE,
    POISON,
    WHITE,
    dim,
    mix,
    pulse,
)
from matchbox.controls import LEGENDS
from matchbox.engine import tint
from matchbox.engine.game import VISITOR, WIN
from matchbox.engine.nim import COLOUR_NAMES, SMALLEST_BOX, TAKES
from matchbox.layout import BEADS
from matchbox.pile import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.engine.match import Change, Match
    from matchbox.stage import Flow

_SLOT = SMALLEST_BOX - 1  # of box index 0
_ODDS_LIGHTS = 12
_TRAVEL = 4  # how far from its box a bead appears, or vanishes
_tints: dict[int, int] = {}  # mixed as they are first needed


def _beads(count: int) -> str:
    return "1 bead" if count == 1 else f"{count} beads"


class PileView(Pile):
    def opening(self, words: str) -> Flow:
        self._stage.say("NEW GAME", words, self.rule)
        yield from self._stage.wait(900, lambda done: self.position(FULL // 2 + done // 2))

    def visitor_turn(self, match: Match) -> Flow:
        stage, pile = self._stage, match.position
        legal = len(match.game.moves(pile))
        self._scene.legend = LEGENDS["play"]
        self.position()
        stage.say(
            "YOUR TURN",
            f"{_beads(pile)} left.",
            "Take " + ("1.", "1 or 2.", "1, 2 or 3.")[legal - 1],
        )

        def offer() -> None:
            level = pulse(stage.now)
            for colour in range(legal):
                # The poison bead keeps its own colour, even when it is on offer.
                slot = pile - TAKES[colour]
                self._slots[slot] = dim(BUTTON_COLOURS[colour] if slot else POISON, level)
            if legal < len(TAKES):
                self._slots[pile : len(TAKES)] = [ORANGE if stage.refusing() else 0] * (
                    len(TAKES) - pile
                )

        while (colour := (yield from stage.ask(offer))) >= legal:
            stage.refuse()
            stage.say("TOO MANY", f"Only {_beads(pile)} left.")
        match.play(TAKES[colour])

    def show_draw(self, box: int, colour: int) -> Flow:
        """The box opens at the top of the pile, its odds show, and a light runs to one bead."""
        stage, slots, pile = self._stage, self._slots, self._scene.position
        counts = self._scene.brain.counts(box)
        self.position(10)
        slots[pile - 1] = WHITE
        stage.say("MY TURN", f"I open box {pile}.")
        yield from stage.wait(450)

        first = pile + 1 if pile + 1 + _ODDS_LIGHTS <= BEADS else pile - 2 - _ODDS_LIGHTS
        odds = _shares(counts)
        slots[first : first + len(odds)] = [BUTTON_COLOURS[each] for each in odds]
        self._show_counts(f"I shake box {pile}...", counts)
        yield from stage.wait(800)

        landing = odds.index(colour) + (odds.count(colour) - 1) // 2

        def run(done: int) -> None:
            for light in range(len(odds)):
                here = light == done * landing // FULL
                slots[first + light] = WHITE if here else BUTTON_COLOURS[odds[light]]

        yield from stage.wait(150 + 50 * landing, run)
        self._scene.colour = colour
        stage.sound(tunes.DRAWN)
        stage.say("MY TURN", f"Box {pile}: drew {COLOUR_NAMES[colour]},", f"takes {TAKES[colour]}.")
        for light in range(len(odds)):
            slots[first + light] = BUTTON_COLOURS[colour] if odds[light] == colour else 0
        yield from stage.wait(550)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        """The beads are marked in their button's colour, then leave one by one."""
        stage, scene = self._stage, self._scene
        if scene.box is None:
            if who == "Teacher":
                stage.say("TEACHER", f"took {_beads(move)}.")
            else:
                stage.say(who.upper() + " TOOK", _beads(move) + ".")
        self.position()
        for slot in range(max(after, 1), scene.position):
            self._slots[slot] = BUTTON_COLOURS[move - 1]
        yield from stage.wait(350)
        while scene.position > after:
            scene.position -= 1
            self._slots[scene.position] = 0
            stage.sound(tunes.BEAD)
            yield from stage.wait(280)

    def ending(self, match: Match, headline: str) -> Flow:
        """Gold runs up the strip when the brain loses; poison drains down it when it wins."""
        stage, slots = self._stage, self._slots
        brain_won = match.outcome == WIN
        rival = "You" if match.opponent == VISITOR else "The other side"
        stage.say(headline, f"{rival if brain_won else 'I'} took", "the last bead.")
        length = max(match.game.start, 16)

        def rise(done: int) -> None:
            for slot in range(length):
                behind = done * (length + 24) // FULL - slot
                slots[slot] = GOLD if 0 < behind <= 24 and behind % 8 < 5 else 0

        def drain(done: int) -> None:
            for slot in range(length):
                slots[slot] = POISON if slot * FULL <= (FULL - done) * length else 0

        stage.clear()
        yield from stage.wait(2200, drain if brain_won else rise)

    def teach(self, change: Change, ms: int) -> Flow:
        """A bead flies into the box, or out of it."""
        stage, slots = self._stage, self._slots
        box, colour, beads, refilled = change
        slot, paint = box + _SLOT, BUTTON_COLOURS[colour]
        what = f"{'gains' if beads > 0 else 'loses'} a {COLOUR_NAMES[colour]} bead."
        stage.say("I LEARN", f"Box {slot + 1}", what, "Empty! One of each." if refilled else "")
        way = 1 if slot + _TRAVEL < BEADS else -1

        def fly(done: int) -> None:
            flown = min(done * (_TRAVEL + 1) * 3 // (2 * FULL), _TRAVEL + 1)
            away = _TRAVEL - flown if beads > 0 else flown
            for step in range(1, _TRAVEL + 1):
                slots[slot + way * step] = paint if step == away else 0
            slots[slot] = paint if away <= 0 else WHITE if refilled and flown > _TRAVEL else GREY

        stage.clear()
        yield from stage.wait(ms, fly)

    def tints(self) -> None:
        self._stage.clear()
        for box in range(self._scene.brain.game.boxes):
            self._slots[box + _SLOT] = self._tint(box)

    def retint(self, match: Match) -> None:
        """The tints of the boxes that a match opened; the others are as they were."""
        for slot in match.drawn:
            if slot is not None:
                box = slot // len(TAKES)
                self._slots[box + _SLOT] = self._tint(box)

    def mark(self, changes: list[Change]) -> None:
        """Boxes that have just changed swell towards white, as their tint may not have moved."""
        level = pulse(self._stage.now, 0) * 2 // 3
        for change in changes:
            self._slots[change[0] + _SLOT] = mix(self._tint(change[0]), WHITE, level)

    def look(self, box: int) -> Flow:
        """For ever: which box this is, and then its three counts."""
        stage, counts = self._stage, self._scene.brain.counts(box)
        self._show_counts(f"Inside box {box + SMALLEST_BOX}", counts)
        while True:
            self.tints()
            self._slots[:BEADS] = [dim(colour, 12) for colour in self._slots[:BEADS]]
            self._slots[box + _SLOT] = WHITE
            yield from stage.wait(900)
            stage.clear()
            abacus = _abacus(counts)
            self._slots[: len(abacus)] = abacus
            yield from stage.wait(2600)

    def _tint(self, box: int) -> int:
        colour, level = tint.tint(self._scene.brain.counts(box))
        key = level * len(TAKES) + colour
        if key not in _tints:
            _tints[key] = mix(GREY, BUTTON_COLOURS[colour], level * FULL // tint.FULL)
        return _tints[key]

    def _show_counts(self, title: str, counts: Sequence[int]) -> None:
        most = max(counts)
        gauges = [("gauge", f"{COLOUR_NAMES[c]} ({TAKES[c]})", counts[c], most) for c in range(3)]
        tally = ", ".join([f"{counts[c]} {COLOUR_NAMES[c]}" for c in range(3)])
        self._stage.show(["", title, gauges[0], gauges[1], gauges[2], ""], title, tally)


def _shares(counts: Sequence[int]) -> list[int]:
    """A colour for each of up to 12 lights: a bead each, or else in proportion, but never none."""
    total = sum(counts)
    lights = list(counts)
    if total > _ODDS_LIGHTS:
        lights = [count and max(count * _ODDS_LIGHTS // total, 1) for count in lights]
        lights[lights.index(max(lights))] += _ODDS_LIGHTS - sum(lights)
    return [colour for colour in range(len(lights)) for _ in range(lights[colour])]


def _abacus(counts: Sequence[int]) -> list[int]:
    """Red, blue, green, with a gap between: a gold light is 100, a bright one 10, a dim one 1."""
    lights: list[int] = []
    for colour in range(len(counts)):
        count, paint = counts[colour], BUTTON_COLOURS[colour]
        lights += [GOLD] * (count // 100) + [paint] * (count // 10 % 10)
        lights += [dim(paint, 14)] * (count % 10) + [0]
    return lights[:BEADS]
