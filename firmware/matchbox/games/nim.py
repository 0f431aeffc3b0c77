"""Nim on the lights: slot n - 1 is bead n of the pile, and box n of the brain."""

from __future__ import annotations

from matchbox.controls import LEGENDS
from matchbox.drivers.layout import BEADS
from matchbox.engine import tint
from matchbox.engine.game import VISITOR, WIN
from matchbox.engine.nim import COLOUR_NAMES, SMALLEST_BOX, TAKES
from matchbox.ui import tunes
from matchbox.ui.colours import (
    BEAD,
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
from matchbox.ui.text import lines, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.drivers.oled import Row
    from matchbox.engine.match import Change, Match
    from matchbox.ui.stage import Flow, Stage

_SLOT = SMALLEST_BOX - 1  # of box index 0
_ODDS_LIGHTS = 12
_TRAVEL = 4  # how far from its box a bead appears, or vanishes
_tints: dict[int, int] = {}  # mixed as they are first needed


def _colour_name(colour: int) -> str:
    return text(COLOUR_NAMES[colour])


class View:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._scene, self._slots = stage, stage.scene, stage.lights.slots

    def position(self, level: int = FULL) -> None:
        """Bead 1 always looks like poison."""
        pile = self._scene.position
        self._stage.clear()
        if pile:
            self._slots[:pile] = [dim(BEAD, level)] * pile
            self._slots[0] = POISON

    def opening(self, who: str) -> Flow:
        self._stage.say("nim.new_game", starts=text("starts." + who))
        yield from self._stage.wait(900, lambda done: self.position(FULL // 2 + done // 2))

    def buttons_for(self, move: int) -> tuple[int, ...]:
        return (TAKES.index(move),)

    def visitor_turn(self, match: Match) -> Flow:
        stage, pile = self._stage, match.position
        legal = len(match.game.moves(pile))
        self._scene.legend = LEGENDS["play"]
        self.position()
        stage.say(("nim.one_left", "nim.two_left", "nim.your_turn")[legal - 1], count=pile)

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
            stage.say("nim.too_many", count=pile)
        match.play(TAKES[colour])

    def show_draw(self, box: int, colour: int) -> Flow:
        """The box opens at the top of the pile, its odds show, and a light runs to one bead."""
        stage, slots, pile = self._stage, self._slots, self._scene.position
        counts = self._scene.brain.counts(box)
        self.position(10)
        slots[pile - 1] = WHITE
        stage.say("nim.open", box=pile)
        yield from stage.wait(450)

        first = pile + 1 if pile + 1 + _ODDS_LIGHTS <= BEADS else pile - 2 - _ODDS_LIGHTS
        odds = _shares(counts)
        slots[first : first + len(odds)] = [BUTTON_COLOURS[each] for each in odds]
        self._show_counts("nim.shake", box)
        yield from stage.wait(800)

        landing = odds.index(colour) + (odds.count(colour) - 1) // 2

        def run(done: int) -> None:
            for light in range(len(odds)):
                here = light == done * landing // FULL
                slots[first + light] = WHITE if here else BUTTON_COLOURS[odds[light]]

        yield from stage.wait(150 + 50 * landing, run)
        self._scene.colour = colour
        stage.sound(tunes.DRAWN)
        stage.say("nim.drew", box=pile, colour=_colour_name(colour), take=TAKES[colour])
        for light in range(len(odds)):
            slots[first + light] = BUTTON_COLOURS[colour] if odds[light] == colour else 0
        yield from stage.wait(550)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        """The beads are marked in their button's colour, then leave one by one."""
        stage, scene = self._stage, self._scene
        if scene.box is None:
            stage.say("nim.took." + who, count=move)
        self.position()
        for slot in range(max(after, 1), scene.position):
            self._slots[slot] = BUTTON_COLOURS[move - 1]
        yield from stage.wait(350)
        while scene.position > after:
            scene.position -= 1
            self._slots[scene.position] = 0
            stage.sound(tunes.BEAD)
            yield from stage.wait(280)

    def ending(self, match: Match, result: str) -> Flow:
        """Gold runs up the strip when the brain loses; poison drains down it when it wins."""
        stage, slots = self._stage, self._slots
        brain_won = match.outcome == WIN
        rival = "visitor" if match.opponent == VISITOR else "teacher"
        stage.say("nim.last." + (rival if brain_won else "brain"), result=result)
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
        what = "nim.refilled" if refilled else "nim.gains" if beads > 0 else "nim.loses"
        stage.say(what, box=slot + 1, colour=_colour_name(colour))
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
        self._show_counts("nim.inside", box)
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

    def _show_counts(self, message: str, box: int) -> None:
        counts = self._scene.brain.counts(box)
        words = lines(message, box=box + SMALLEST_BOX)
        rows: list[Row] = ["", words[0]]
        for colour in range(len(TAKES)):
            label = text("nim.gauge", colour=_colour_name(colour), take=TAKES[colour])
            rows.append(("gauge", label, counts[colour], max(counts)))
        self._stage.show(rows + [""], message, words)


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
