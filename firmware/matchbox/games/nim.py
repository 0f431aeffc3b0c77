"""Nim on the lights: slot n - 1 is bead n of the pile, and box n of the brain."""

from __future__ import annotations

from matchbox.drivers.layout import BAR_LIGHTS, BEADS
from matchbox.engine import tint
from matchbox.engine.game import LOSS, VISITOR, WIN
from matchbox.engine.gone_for_good import gone_for_good
from matchbox.engine.nim import COLOUR_NAMES, SMALLEST_BOX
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
    from collections.abc import Callable, Sequence

    from matchbox.drivers.oled import Row
    from matchbox.engine.match import Change, Match
    from matchbox.ui.stage import Flow, Stage

_SLOT = SMALLEST_BOX - 1  # of box index 0
_TRAVEL = 4  # how far from its box a bead appears, or vanishes
_tints: dict[int, int] = {}  # mixed as they are first needed


def _colour_name(colour: int, beads: int = 1) -> str:
    """In some languages it agrees with the beads."""
    return text("nim." + COLOUR_NAMES[colour], count=beads)


class View:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._scene, self._slots = stage, stage.scene, stage.lights.slots
        # Demo changes the pile on the scene, but never these.
        game = stage.scene.brain.game
        self._takes, self._poisoned = game.every_move, game.result(0) == LOSS
        self._last = POISON if self._poisoned else GOLD

    def rule(self) -> str:
        return text("nim.rule" if self._poisoned else "nim.rule_wins")

    def position(self, level: int = FULL) -> None:
        """Bead 1 always looks like poison, or like gold if it wins."""
        pile = self._scene.position
        self._stage.clear()
        if pile:
            self._slots[:pile] = [dim(BEAD, level)] * pile
            self._slots[0] = self._last

    def opening(self, who: str) -> Flow:
        self._stage.say("nim.new_game", starts=text("starts." + who), rule=self.rule())
        yield from self._stage.wait(600, lambda done: self.position(FULL // 2 + done // 2))

    def buttons_for(self, move: int) -> tuple[int, ...]:
        return (self._takes.index(move),)

    def visitor_turn(self, match: Match) -> Flow:
        stage, takes, legal = self._stage, self._takes, len(match.game.moves(match.position))
        paint = self._offer(match)
        # When there is only one move, any colour makes it.
        while (colour := (yield from stage.ask(paint))) >= legal > 1:
            stage.refuse()
            why = "nim.too_many" if len(takes) > legal else "nim.no_green"
            stage.say(why, count=match.position, first=1, second=takes[1])
        self._play(match, min(colour, legal - 1))

    def _play(self, match: Match, colour: int) -> None:
        self._scene.box, self._scene.hint, self._scene.odds = None, None, []
        match.play(self._takes[colour])

    def _offer(self, match: Match) -> Callable[[], None]:
        """Say what the visitor may take. Returns what paints it, once a frame."""
        stage, scene, pile, takes = self._stage, self._scene, match.position, self._takes
        moves = match.game.moves(pile)
        legal, words = len(moves), {"first": 1, "second": takes[1], "third": takes[-1]}
        offered = [f"take:{take}" for take in (takes if legal > 1 else (1, 1, 1))]
        scene.legend = tuple(offered + [""])[:3]
        self.position()
        stage.say(("nim.one_left", "nim.two_left", "nim.your_turn")[legal - 1], count=pile, **words)
        scene.hint = hint = self._hint(pile)
        # Each take's deepest bead has its button's colour. A hint paints all that it would take.
        paints = [(moves[colour], colour) for colour in range(legal)]
        if hint is not None:
            paints = [(depth + 1, hint) for depth in range(takes[hint])]

        def offer() -> None:
            level = pulse(stage.now)
            for depth, colour in paints:
                slot = pile - depth  # the last bead keeps its own colour, even when on offer
                self._slots[slot] = dim(BUTTON_COLOURS[colour] if slot else self._last, level)
            for slot in range(pile, takes[-1]):
                self._slots[slot] = ORANGE if stage.refusing() else 0

        return offer

    def _hint(self, pile: int) -> int | None:
        """With hints, open the box for this pile. Returns the colour that it has most of."""
        scene, opened = self._scene, self._scene.brain.game.box(pile)
        if not opened or scene.fun != "hints":
            return None
        scene.box, counts = opened[0], scene.brain.counts(opened[0])
        scene.odds = [BUTTON_COLOURS[each] for each in _shares(counts)]
        hint = tint.favourite(counts)
        advice = text("nim.no_favourite")
        if hint is not None:
            advice = text("nim.hint", take=self._takes[hint])
        self._show_counts("nim.your_box", scene.box, advice)
        return hint

    def show_draw(self, box: int, colour: int) -> Flow:
        """The box opens at the top of the pile. Its beads show on the bar, and one is drawn."""
        stage, scene, pile = self._stage, self._scene, self._scene.position
        self.position(10)
        self._slots[pile - 1] = WHITE
        stage.say("nim.open", box=pile)
        yield from stage.wait(300)

        odds = _shares(scene.brain.counts(box))
        scene.odds = [BUTTON_COLOURS[each] for each in odds]
        self._show_counts("nim.shake", box)
        yield from stage.wait(900)

        landing = odds.index(colour) + (odds.count(colour) - 1) // 2

        def run(done: int) -> None:
            for light in range(len(odds)):
                here = light == done * landing // FULL
                scene.odds[light] = WHITE if here else BUTTON_COLOURS[odds[light]]

        yield from stage.wait(150 + 50 * landing, run)
        scene.colour = colour
        stage.sound(tunes.DRAWN)
        stage.say("nim.drew", box=pile, colour=_colour_name(colour), take=self._takes[colour])
        scene.odds = [BUTTON_COLOURS[colour] if each == colour else 0 for each in odds]
        self._slots[pile - 1] = BUTTON_COLOURS[colour]
        yield from stage.wait(750)
        scene.odds = []

    def show_move(self, move: int, after: int, who: str) -> Flow:
        """The beads are marked in their button's colour, then leave one by one."""
        stage, scene = self._stage, self._scene
        if scene.box is None:
            stage.say("nim.took." + who, count=move)
        self.position()
        for slot in range(max(after, 1), scene.position):
            self._slots[slot] = BUTTON_COLOURS[self._takes.index(move)]
        yield from stage.wait(260)
        while scene.position > after:
            scene.position -= 1
            self._slots[scene.position] = 0
            stage.sound(tunes.BEAD)
            yield from stage.wait(130)

    def ending(self, match: Match, result: str) -> Flow:
        """Gold runs up the strip when the brain loses; poison drains down it when it wins."""
        stage, slots = self._stage, self._slots
        brain_won = match.outcome == WIN
        rival = "visitor" if match.opponent == VISITOR else "teacher"
        if match.position:
            whose = "other" if brain_won else "brain"
            stage.say("nim.resigned." + whose, result=result, box=match.position)
        else:
            took_it = "brain" if brain_won != self._poisoned else rival
            stage.say("nim.last." + took_it, result=result)
        length = max(match.game.start, 16)

        def rise(done: int) -> None:
            for slot in range(length):
                behind = done * (length + 24) // FULL - slot
                slots[slot] = GOLD if 0 < behind <= 24 and behind % 8 < 5 else 0

        def drain(done: int) -> None:
            for slot in range(length):
                slots[slot] = POISON if slot * FULL <= (FULL - done) * length else 0

        stage.clear()
        yield from stage.wait(1600, drain if brain_won else rise)

    def teach(self, change: Change, ms: int) -> Flow:
        """A bead flies into the box, or out of it."""
        stage, slots = self._stage, self._slots
        box, colour, beads, refilled = change
        slot, paint = box + _SLOT, BUTTON_COLOURS[colour]
        what = "nim.refilled" if refilled else "nim.gains" if beads > 0 else "nim.loses"
        stage.say(what, box=slot + 1, colour=_colour_name(colour, abs(beads)), count=abs(beads))
        way = 1 if slot + _TRAVEL < stage.lights.layout.beads else -1

        def fly(done: int) -> None:
            flown = min(done * (_TRAVEL + 1) * 3 // (2 * FULL), _TRAVEL + 1)
            away = _TRAVEL - flown if beads > 0 else flown
            for step in range(1, _TRAVEL + 1):
                slots[slot + way * step] = paint if step == away else 0
            slots[slot] = paint if away <= 0 else WHITE if refilled and flown > _TRAVEL else GREY

        stage.clear()
        yield from stage.wait(ms, fly)

    def promise(self, box: int, colour: int) -> Flow:
        """The box turns gold, and the colour that it has given up fades away beside it."""
        slot = box + _SLOT
        beside = slot + 1 if slot + 1 < self._stage.lights.layout.beads else slot - 1
        self._stage.say("nim.promise", box=slot + 1, take=self._takes[colour])
        self._stage.clear()
        self._slots[slot] = GOLD

        def fade(done: int) -> None:
            self._slots[beside] = dim(BUTTON_COLOURS[colour], FULL - done)

        yield from self._stage.wait(2600, fade)

    def gap(self) -> str:
        """A first move that is always the same jumps over some boxes, which then learn nothing."""
        brain = self._scene.brain
        first = brain.game.boxes - 1
        colour, level = tint.early_tint(brain.counts(first), brain.rules)
        jumped = range(max(first - self._takes[colour] + 1, 0), first) if level else ()
        grey = [
            box + SMALLEST_BOX
            for box in jumped
            if not tint.early_tint(brain.counts(box), brain.rules)[1]
        ]
        return text("nim.gap", count=len(grey), box=grey[0], other=grey[-1]) if grey else ""

    def tints(self) -> None:
        self._stage.clear()
        for box in range(self._scene.brain.game.boxes):
            self._slots[box + _SLOT] = self._tint(box)

    def retint(self, match: Match) -> None:
        """The tints of the boxes that a match opened; the others are as they were."""
        for slot in match.drawn:
            if slot is not None:
                box = slot // len(self._takes)
                self._slots[box + _SLOT] = self._tint(box)

    def mark(self, changes: list[Change]) -> None:
        """Boxes that have just changed swell towards white, as their tint may not have moved."""
        level = pulse(self._stage.now, 0) * 2 // 3
        for change in changes:
            self._slots[change[0] + _SLOT] = mix(self._tint(change[0]), WHITE, level)

    def look(self, box: int) -> Flow:
        """For ever: which box this is, and then its three counts."""
        stage, counts = self._stage, self._scene.brain.counts(box)
        began = text("nim.began", count=self._scene.brain.rules.start[0])
        gone = [self._takes[colour] for _, colour in gone_for_good(self._scene.brain, [box])]
        never = text(f"nim.never_{len(gone)}", take=gone[0], other=gone[-1]) if gone else ""
        self._show_counts("nim.inside", box, began, never)
        while True:
            self.tints()
            self._slots[:BEADS] = [dim(colour, 12) for colour in self._slots[:BEADS]]
            self._slots[box + _SLOT] = WHITE
            yield from stage.wait(900)
            if stage.lights.layout.painter:  # the counts have a place of their own
                continue
            stage.clear()
            abacus = _abacus(counts)
            self._slots[: len(abacus)] = abacus
            yield from stage.wait(2600)

    def _tint(self, box: int) -> int:
        brain = self._scene.brain
        colour, level = tint.early_tint(brain.counts(box), brain.rules)
        key = level * len(COLOUR_NAMES) + colour
        if key not in _tints:
            _tints[key] = mix(GREY, BUTTON_COLOURS[colour], level * FULL // tint.FULL)
        return _tints[key]

    def _show_counts(self, message: str, box: int, *notes: str) -> None:
        """A title, a row for each colour, and up to two more lines."""
        counts = self._scene.brain.counts(box)
        words = lines(message, box=box + SMALLEST_BOX)
        rows: list[Row] = [words[0]] if len(notes) == 2 else ["", words[0]]
        for colour in range(len(self._takes)):
            label = text("nim.gauge", colour=_colour_name(colour), take=self._takes[colour])
            rows.append(("gauge", label, counts[colour], max(counts)))
        rows.extend([""] * (len(COLOUR_NAMES) - len(counts)))
        rows.extend(notes or ("",))
        self._stage.show(rows, message, words)


def _shares(counts: Sequence[int]) -> list[int]:
    """A colour for each light of the bar: a bead each, or else in proportion, but never none."""
    total = sum(counts)
    lights = list(counts)
    if total > BAR_LIGHTS:
        lights = [count and max(count * BAR_LIGHTS // total, 1) for count in lights]
        lights[lights.index(max(lights))] += BAR_LIGHTS - sum(lights)
    return [colour for colour in range(len(lights)) for _ in range(lights[colour])]


def _abacus(counts: Sequence[int]) -> list[int]:
    """Red, blue, green, with a gap between. White is 1,000, gold 100, bright 10 and dim 1."""
    lights: list[int] = []
    for colour in range(len(counts)):
        count, paint = counts[colour], BUTTON_COLOURS[colour]
        lights += [WHITE] * (count // 1000) + [GOLD] * (count // 100 % 10)
        lights += [paint] * (count // 10 % 10)
        lights += [dim(paint, 14)] * (count % 10) + [0]
    return lights[:BEADS]
