"""Hexapawn on the lights and the screen. The brain's pawns start at the top.

A move is the pawn's column, and then the column that it goes to if there is a choice.
"""

from __future__ import annotations

from matchbox.drivers.layout import LINK
from matchbox.engine.game import VISITOR
from matchbox.engine.hexapawn import COLOUR_NAMES, has_crossed, squares
from matchbox.games.nine_squares import BLOCK, COLUMNS, BoardView
from matchbox.ui import tunes
from matchbox.ui.colours import BUTTON_COLOURS, FULL, GOLD, GREY, POISON, WHITE, dim, mix, pulse
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.engine.match import Change, Match
    from matchbox.ui.drawing import Picture
    from matchbox.ui.stage import Flow

_BEAD_COLOURS = BUTTON_COLOURS[:3] + (0xFFFF00,)
# Arrows on the screen. A capture's starts beside its pawn's foot and ends beside the other's head.
_TAIL, _TIP = (0x4000, 0x2000, 0x1000, 0x800, 0x400), (0x01, 0x12, 0x14, 0x18, 0x1E)  # on the left
_DIGITS = (b"B\x7f@", b"bQIF", b"AII6")  # 1, 2 and 3, as a gadget may have no font
_STEP = (0x20, 0x40, 0x80, 0x1FF, 0x80, 0x40, 0x20)


class View(BoardView):
    pictures = (
        (0x800, 0xC00, 0xAB0, 0x948, 0x808, 0x948, 0xAB0, 0xC00, 0x800),  # hollow
        (0x800, 0xC00, 0xEB0, 0xFF8, 0xFF8, 0xFF8, 0xEB0, 0xC00, 0x800),  # solid
    )

    def places_for(self, move: int) -> tuple[int, ...]:
        start, end = squares(move)
        moves = self.scene.brain.game.moves(self.scene.position)
        alike = [other for other in moves if squares(other)[0] % 3 == start % 3]
        return (start % 3, end % 3) if len(alike) > 1 else (start % 3,)

    def prompt(self, moves: Sequence[int], note: str) -> None:
        """Each square that can be picked has its button's number; or with hints, the arrows."""
        scene, picks = self.scene, self._picks(moves)
        places = [place for place in range(3) if place in [at % 3 for at in picks]]
        self.label([COLUMNS[place] if place in places else "" for place in range(3)])
        numbers = [button + 1 for button in self.buttons]
        self.position()
        notes = {at: self.picture(scene.position, at) + _digit(numbers[at % 3]) for at in picks}
        opened = scene.brain.game.box(scene.position) if scene.fun == "hints" else None
        if opened:
            scene.box = opened[0]
            notes = self._arrows(scene.position, self._held(scene.position))
            if note == "your_turn":
                note = "hint" if notes else "no_hint"
        choices = "\n".join([text(f"{self.words}pick.{at}", button=numbers[at]) for at in places])
        question = "which" if scene.row is None else "where"
        self.write(scene.position, notes, question, note=self._text(note), choices=choices)

    def offer(self, moves: Sequence[int]) -> None:
        """With hints, only the moves whose beads are still in the box."""
        scene, level = self.scene, pulse(self.stage.now)
        if scene.box is not None:
            moves = self._held(scene.position) or moves
        for at in self._picks(moves):
            paint = dim(BUTTON_COLOURS[self.buttons[at % 3]], level)
            if scene.row is None:
                self.square(at, paint, BLOCK)
            else:  # one light, so that a pawn which could be captured still shows
                self.slots[4 * at + 1] = paint
        for move in moves:
            if squares(move)[0] % 3 == scene.row:
                self.square(
                    squares(move)[0], BUTTON_COLOURS[self.buttons[squares(move)[0] % 3]], BLOCK
                )

    def show_draw(self, box: int, colour: int) -> Flow:
        """An arrow for each bead in the box, and then only the one that was drawn."""
        stage, position = self.stage, self.scene.position
        self._show(position, self._held(position), "shake", box)
        yield from stage.wait(1400)
        self.scene.colour = colour
        stage.sound(tunes.DRAWN)
        self._show(position, [self._meanings(position)[colour]], "drew", box, colour)
        yield from stage.wait(900)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        start, end = squares(move)
        self.scene.position = after
        self.position()
        how = "steps" if start % 3 == end % 3 else "captures"
        self.write(after, {}, "moved." + who, move=self._text(f"{how}.{start % 3}"))
        self.stage.sound(tunes.BEAD)
        return self.stage.wait(900)

    def ending(self, match: Match, result: str) -> Flow:
        bright = []
        if match.game.result(match.position) is None:
            why = "resigned"
        elif has_crossed(match.position):
            why, bright = "crossed", [squares(match.moves[-1])[1]]
        elif match.brains_turn():
            why = "stuck.brain"
        else:
            why = "stuck.visitor" if match.opponent == VISITOR else "stuck.teacher"
        self.write(match.position, {}, why, result=result)
        return self.flourish(match, bright)

    def teach(self, change: Change, ms: int) -> Flow:
        """The arrow of the bead that is thrown away fades."""
        box, colour = change[:2]
        position, move = self.as_played(box, colour)
        self._show(position, [move], "loses", box, colour)
        paint = _BEAD_COLOURS[colour]
        return self.stage.wait(ms * 2, lambda done: self._arrow(move, dim(paint, FULL - done)))

    def promise(self, box: int, colour: int) -> Flow:
        """The box as it is now."""
        position = self.as_played(box, colour)[0]
        self._show(position, self._held(position), "promise", box)
        return self.stage.wait(2600)

    def tints(self) -> None:
        """Light n is box n."""
        self.stage.clear()
        for box in range(self.scene.brain.game.boxes):
            self.slots[box] = self._tint(box)

    def retint(self, match: Match) -> None:
        for change in match.changes():
            self.slots[change[0]] = self._tint(change[0])

    def mark(self, changes: list[Change]) -> None:
        level = pulse(self.stage.now, 0) * 2 // 3
        for change in changes:
            self.slots[change[0]] = mix(self._tint(change[0]), WHITE, level)

    def look(self, box: int) -> Flow:
        game = self.scene.brain.game
        label = game.label(box)
        held = self._held(label)
        self._paint(label, held)
        details = {"box": box + 1, "move": game.stage(box) + 1, "began": len(game.moves(label))}
        self.write(label, self._arrows(label, held), "inside", count=len(held), **details)
        while True:
            yield

    def _text(self, message: str) -> str:
        return text(self.words + message)

    def _tint(self, box: int) -> int:
        """Grey while it is as new, gold once it has lost a bead, and poison when it is empty."""
        brain = self.scene.brain
        return GREY if brain.is_as_new(box) else GOLD if any(brain.counts(box)) else POISON

    def _picks(self, moves: Sequence[int]) -> list[int]:
        """The squares that the next press can pick: pawns, or where the chosen one can go."""
        column, pairs = self.scene.row, [squares(move) for move in moves]
        if column is None:
            return [start for start, _ in pairs]
        return [end for start, end in pairs if start % 3 == column]

    def _meanings(self, position: int) -> Sequence[int]:
        opened = self.scene.brain.game.box(position)
        assert opened is not None
        return opened[1]

    def _held(self, position: int) -> list[int]:
        """The moves that still have a bead, in the box for a position."""
        opened = self.scene.brain.game.box(position)
        assert opened is not None
        counts = self.scene.brain.counts(opened[0])
        return [move for colour, move in enumerate(opened[1]) if counts[colour]]

    def _show(
        self, position: int, moves: list[int], message: str, box: int, colour: int = 0
    ) -> None:
        self._paint(position, moves)
        bead = self._text("bead." + COLOUR_NAMES[colour])
        arrows = self._arrows(position, moves)
        self.write(position, arrows, message, box=box + 1, bead=bead, count=len(moves))

    def _paint(self, position: int, moves: list[int]) -> None:
        """Dim pawns, and each move's arrow in the colour of its bead."""
        self.pieces(position, 12)
        for move in moves:
            self._arrow(move, _BEAD_COLOURS[self._meanings(position).index(move)])

    def _arrow(self, move: int, paint: int) -> None:
        """A step is the top of the square ahead. A capture joins two corners across the lines."""
        start, end = squares(move)
        if self.stage.lights.layout.has_links:
            self.slots[LINK + min(start, end) // 3 * 5 + start % 3 + end % 3] = paint
        elif start % 3 == end % 3:
            self.slots[4 * end] = self.slots[4 * end + 1] = paint
        else:
            right = end % 3 > start % 3
            self.slots[4 * start + 2 + right] = self.slots[4 * end + 1 - right] = paint

    def _arrows(self, position: int, moves: list[int]) -> dict[int, Picture]:
        """The squares of the screen that these moves put an arrow on."""
        notes: dict[int, Picture] = {}
        pairs = [squares(move) for move in moves]
        for start, end in pairs:
            if start % 3 == end % 3:
                notes[end] = _STEP
                continue
            for at in (start, end):
                left = _side((at, at + 2) in pairs, (at - 4, at) in pairs)
                right = _side((at, at + 4) in pairs, (at - 2, at) in pairs)
                notes[at] = tuple(left + list(self.picture(position, at)) + right[::-1])
        return notes


def _side(tail: bool, tip: bool) -> list[int]:
    return [_TAIL[x] * tail | _TIP[x] * tip for x in range(len(_TAIL))]


def _digit(number: int) -> Picture:
    return (0,) + tuple([column << 4 for column in _DIGITS[number - 1]])
