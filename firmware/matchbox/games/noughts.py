"""Noughts and crosses on the lights and the screen. The brain is crosses."""

from __future__ import annotations

from matchbox.drivers.lights import BOARD
from matchbox.engine.game import DRAW, WIN
from matchbox.engine.noughts import mark, winning_line
from matchbox.ui import tunes
from matchbox.ui.colours import BUTTON_COLOURS, FULL, GOLD, ORANGE, POISON, WHITE, dim, mix, pulse
from matchbox.ui.text import lines, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from matchbox.drivers.oled import Row
    from matchbox.engine.match import Change, Match
    from matchbox.ui.stage import Flow, Stage

# Which of a square's four lights are lit, so that shape tells the marks apart as well as hue.
_CROSS, _NOUGHT, _DOT = 0b1001, 0b1111, 0b0010
_HEAT = (_DOT, 0b1010, 0b1110)
_NOUGHT_COLOUR = 0xA0A0A0
_ROW_MS = 6000  # to pick a column, before the row is asked for again
_ROWS, _COLUMNS = ("top", "middle", "bottom"), ("left", "centre", "right")
_UNTURNED = tuple(range(9))


class View:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._scene, self._slots = stage, stage.scene, stage.lights.slots

    def position(self, level: int = FULL) -> None:
        self._marks(self._scene.position, level)

    def rule(self) -> str:
        return text("menace.rule")

    def opening(self, who: str) -> Flow:
        self.position()
        self._stage.say("menace.new_game", starts=text("starts." + who))
        yield from self._stage.wait(1200)

    def buttons_for(self, move: int) -> tuple[int, ...]:
        return divmod(move, 3)

    def visitor_turn(self, match: Match) -> Flow:
        """A row, then a column. The free squares pulse in the colours that would pick them."""
        stage, scene = self._stage, self._scene
        free = list(match.game.moves(match.position))
        stage.haste = 1
        scene.row = asked = None
        self._prompt(free, "menace.your_turn")
        while True:
            if scene.row is not None and stage.now - stage.active_at > _ROW_MS:
                scene.row = None
            press, note = stage.take(), "menace.your_turn"
            if press is not None:
                wanted = [
                    s
                    for s in free
                    if (s // 3 == press if scene.row is None else s == scene.row * 3 + press)
                ]
                if wanted and scene.row is not None:
                    scene.row = None
                    match.play(wanted[0])
                    return
                scene.row = press if wanted else None
                if not wanted:
                    stage.refuse()
                    note = "menace.taken"
            if press is not None or scene.row != asked:
                asked = scene.row
                self._prompt(free, note)
            for square in free:
                button = square // 3 if scene.row is None else square % 3
                offered = scene.row is None or square // 3 == scene.row
                self._square(square, dim(BUTTON_COLOURS[button], pulse(stage.now)), _DOT * offered)
            yield

    def show_draw(self, box: int, colour: int) -> Flow:
        """The box's beads, turned to match the board, and then the square that was drawn."""
        stage, position = self._stage, self._scene.position
        opened = self._scene.brain.game.box(position)
        assert opened is not None
        self._box(box, position, opened[1], "menace.shake")
        yield from stage.wait(1400)
        self._scene.colour = colour
        stage.sound(tunes.DRAWN)
        self._square(opened[1][colour], WHITE, _CROSS)
        yield from stage.wait(400)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        stage, scene = self._stage, self._scene
        scene.position = after
        self.position()
        square = text(f"menace.square.{move}")
        if scene.box is None:
            self._write(after, {}, "menace.moved." + who, square=square)
        else:
            self._write(after, {}, "menace.drew", box=scene.box + 1, square=square)
        stage.sound(tunes.BEAD)
        yield from stage.wait(700)

    def ending(self, match: Match, result: str) -> Flow:
        """Gold rises when the brain loses, poison drains when it wins, and a draw just fades."""
        stage, position = self._stage, match.position
        line = winning_line(position)
        resigned = not line and match.outcome != DRAW
        self._write(position, {}, "menace.resigned" if resigned else "menace.over", result=result)

        def move(done: int) -> None:
            self._marks(position, FULL - done * 3 // 4 if match.outcome == DRAW else 12)
            for square in line:
                self._mark(position, square, FULL)
            if match.outcome != DRAW:
                step = done * 6 // (FULL + 1) % 3
                row = step if match.outcome == WIN else 2 - step
                for square in range(3 * row, 3 * row + 3):
                    if square not in line:
                        self._square(square, POISON if match.outcome == WIN else GOLD, _NOUGHT)

        yield from stage.wait(2400, move)

    def teach(self, change: Change, ms: int) -> Flow:
        """The board as the box saw it, with the drawn square filling up or emptying."""
        box, colour, beads, _ = change
        position, square = self._as_played(box, colour)
        self._marks(position, 16)
        what = "menace.gains" if beads > 0 else "menace.loses"
        self._write(position, {square: f"{beads:+d}"}, what, box=box + 1, count=abs(beads))

        def fill(done: int) -> None:
            lights = min(done * 5 // FULL, 4)
            self._square(square, POISON, (1 << (lights if beads > 0 else 4 - lights)) - 1)

        yield from self._stage.wait(ms * 3 // 2, fill)

    def promise(self, box: int, colour: int) -> Flow:
        position, square = self._as_played(box, colour)
        self._marks(position, 16)
        self._square(square, ORANGE, _NOUGHT)
        self._write(position, {square: "0"}, "menace.promise", box=box + 1)
        yield from self._stage.wait(2600)

    def gap(self) -> str:
        return ""

    def tints(self) -> None:
        """The opening box, as a heat map."""
        self._heat(0, 0, _UNTURNED)

    def retint(self, match: Match) -> None:
        self.tints()

    def mark(self, changes: list[Change]) -> None:
        """The opening square that has just been paid swells towards white."""
        if changes:
            level = pulse(self._stage.now, 0) * 2 // 3
            self._slots[4 * changes[0][1] + 1] = mix(POISON, WHITE, level)

    def look(self, box: int) -> Flow:
        self._box(box, self._scene.brain.game.label(box), _UNTURNED, "menace.inside")
        while True:
            yield

    def _as_played(self, box: int, colour: int) -> tuple[int, int]:
        """The position at which this game opened a box, and the square that a colour meant."""
        match = self._scene.match
        assert match is not None
        position = match.game.start
        for move in match.moves:
            opened = match.game.box(position)
            if opened and opened[0] == box:
                return position, opened[1][colour]
            position = match.game.play(position, move)
        raise ValueError("this game did not open that box")

    def _prompt(self, free: list[int], note: str) -> None:
        scene = self._scene
        scene.legend = _ROWS if scene.row is None else _COLUMNS
        self.position()
        notes = {s: str(s % 3 + 1) for s in free if s // 3 == scene.row}
        question = "menace.row" if scene.row is None else "menace.column"
        self._write(scene.position, notes, question, note=text(note))

    def _box(self, box: int, position: int, view: Sequence[int], message: str) -> None:
        self._heat(box, position, view)
        counts = self._scene.brain.counts(box)
        notes = {}
        for colour in self._scene.brain.game.legal_colours(box):
            count = counts[colour]
            notes[view[colour]] = str(count) if count < 1000 else f"{count // 1000}k"
        move = self._scene.brain.game.stage(box) + 1
        self._write(position, notes, message, box=box + 1, move=move)

    def _heat(self, box: int, position: int, view: Sequence[int]) -> None:
        """The more beads a square has, the brighter it is, and the more of its lights are on."""
        self._marks(position, 20)
        counts = self._scene.brain.counts(box)
        most = max(counts)
        for colour in range(len(counts)):
            if counts[colour]:
                heat = counts[colour] * FULL // most
                shape = _HEAT[heat * len(_HEAT) // (FULL + 1)]
                self._square(view[colour], dim(POISON, 10 + heat * 22 // FULL), shape)

    def _marks(self, position: int, level: int) -> None:
        self._stage.clear(BOARD)
        if position:
            for square in range(9):
                self._mark(position, square, level)

    def _mark(self, position: int, square: int, level: int) -> None:
        sign = mark(position, square)
        if sign == "X":
            self._square(square, dim(GOLD, level), _CROSS)
        elif sign == "O":
            self._square(square, dim(_NOUGHT_COLOUR, level), _NOUGHT)

    def _square(self, square: int, colour: int, shape: int) -> None:
        for light in range(4):
            self._slots[4 * square + light] = colour if shape >> light & 1 else 0

    def _write(self, position: int, notes: dict[int, str], message: str, **details: object) -> None:
        words = lines(message, **details)
        squares = tuple([notes.get(square) or mark(position, square) for square in range(9)])
        beside = [""] + words + [""] * 5
        rows: list[Row] = [("board", squares, page, beside[page]) for page in range(6)]
        self._stage.show(rows, message, words)
