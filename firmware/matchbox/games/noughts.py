"""Noughts and crosses on the lights and the screen. The brain is crosses."""

from __future__ import annotations

from matchbox.engine.game import DRAW
from matchbox.engine.noughts import VIEWS, winning_line
from matchbox.games.nine_squares import BLOCK, COLUMNS, DOT, SLANT, BoardView
from matchbox.ui import tunes
from matchbox.ui.colours import BUTTON_COLOURS, FULL, ORANGE, POISON, WHITE, dim, mix, pulse
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.engine.match import Change, Match
    from matchbox.ui.stage import Flow

_HEAT = (DOT, 0b1010, 0b1110)
_ROWS = ("top", "middle", "bottom")


class View(BoardView):
    pictures = (
        (0xC18, 0xE38, 0x770, 0x3E0, 0x1C0, 0x3E0, 0x770, 0xE38, 0xC18),  # X
        (0x3E0, 0x7F0, 0xE38, 0xC18, 0xC18, 0xC18, 0xE38, 0x7F0, 0x3E0),  # O
    )

    def places_for(self, move: int) -> tuple[int, ...]:
        """A row, then a column."""
        return divmod(move, 3)

    def prompt(self, moves: Sequence[int], note: str) -> None:
        scene = self.scene
        self.label(_ROWS if scene.row is None else COLUMNS)
        self.position()
        first, second, third = numbers = [str(button + 1) for button in self.buttons]
        notes = {square: numbers[square % 3] for square in moves if square // 3 == scene.row}
        question = "row" if scene.row is None else "column"
        self.write(
            scene.position,
            notes,
            question,
            note=text(self.words + note),
            first=first,
            second=second,
            third=third,
        )

    def offer(self, moves: Sequence[int]) -> None:
        row, level = self.scene.row, pulse(self.stage.now)
        for square in moves:
            button = self.buttons[square // 3 if row is None else square % 3]
            offered = row is None or square // 3 == row
            self.square(square, dim(BUTTON_COLOURS[button], level), DOT * offered)

    def show_draw(self, box: int, colour: int) -> Flow:
        """The box's beads, turned to match the board, and then the square that was drawn."""
        stage, position = self.stage, self.scene.position
        opened = self.scene.brain.game.box(position)
        assert opened is not None
        self._box(box, position, opened[1], "shake")
        yield from stage.wait(1400)
        self.scene.colour = colour
        stage.sound(tunes.DRAWN)
        self.square(opened[1][colour], WHITE, SLANT)
        yield from stage.wait(400)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        stage, scene = self.stage, self.scene
        scene.position = after
        self.position()
        square = text(f"menace.square.{move}")
        if scene.box is None:
            self.write(after, {}, "moved." + who, square=square)
        else:
            self.write(after, {}, "drew", box=scene.box + 1, square=square)
        stage.sound(tunes.BEAD)
        yield from stage.wait(700)

    def ending(self, match: Match, result: str) -> Flow:
        line = winning_line(match.position)
        resigned = not line and match.outcome != DRAW
        self.write(match.position, {}, "resigned" if resigned else "over", result=result)
        return self.flourish(match, line)

    def teach(self, change: Change, ms: int) -> Flow:
        """The board as the box saw it, with the drawn square filling up or emptying."""
        box, colour, beads, _ = change
        position, square = self.as_played(box, colour)
        self.pieces(position, 16)
        what = "gains" if beads > 0 else "loses"
        self.write(position, {square: f"{beads:+d}"}, what, box=box + 1, count=abs(beads))

        def fill(done: int) -> None:
            lights = min(done * 5 // FULL, 4)
            self.square(square, POISON, (1 << (lights if beads > 0 else 4 - lights)) - 1)

        return self.stage.wait(ms * 3 // 2, fill)

    def promise(self, box: int, colour: int) -> Flow:
        position, square = self.as_played(box, colour)
        self.pieces(position, 16)
        self.square(square, ORANGE, BLOCK)
        self.write(position, {square: "0"}, "promise", box=box + 1)
        return self.stage.wait(2600)

    def tints(self) -> None:
        """The opening box, as a heat map."""
        self._heat(0, 0, VIEWS[0])

    def retint(self, match: Match) -> None:
        self.tints()

    def mark(self, changes: list[Change]) -> None:
        """The opening square that has just been paid swells towards white."""
        if changes:
            level = pulse(self.stage.now, 0) * 2 // 3
            self.slots[4 * changes[0][1] + 1] = mix(POISON, WHITE, level)

    def look(self, box: int) -> Flow:
        self._box(box, self.scene.brain.game.label(box), VIEWS[0], "inside")
        while True:
            yield

    def _box(self, box: int, position: int, view: Sequence[int], message: str) -> None:
        self._heat(box, position, view)
        counts = self.scene.brain.counts(box)
        notes = {}
        for colour in self.scene.brain.game.legal_colours(box):
            count = counts[colour]
            notes[view[colour]] = str(count) if count < 1000 else f"{count // 1000}k"
        move = self.scene.brain.game.stage(box) + 1
        self.write(position, notes, message, box=box + 1, move=move)

    def _heat(self, box: int, position: int, view: Sequence[int]) -> None:
        """The more beads a square has, the brighter it is, and the more of its lights are on."""
        self.pieces(position, 20)
        counts = self.scene.brain.counts(box)
        most = max(counts)
        for colour in range(len(counts)):
            if counts[colour]:
                heat = counts[colour] * FULL // most
                shape = _HEAT[heat * len(_HEAT) // (FULL + 1)]
                self.square(view[colour], dim(POISON, 10 + heat * 22 // FULL), shape)
