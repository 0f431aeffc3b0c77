"""What the games on a 3 x 3 board share: the squares, their pieces, and a move in two presses.

In a position, the low nine bits are the first player's pieces and the next nine the second's.
"""

from __future__ import annotations

from matchbox.drivers.layout import LINK, LINKS
from matchbox.drivers.lights import BOARD
from matchbox.engine.game import DRAW, WIN
from matchbox.ui.colours import FULL, GOLD, POISON, dim
from matchbox.ui.text import lines, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from matchbox.drivers.oled import Row
    from matchbox.engine.match import Match
    from matchbox.ui.drawing import Picture
    from matchbox.ui.stage import Flow, Stage

# Which of a square's four lights are lit, so that shape tells the pieces apart as well as hue.
SLANT, BLOCK, DOT = 0b1001, 0b1111, 0b0010
COLUMNS = ("left", "centre", "right")  # as a legend
_RIVAL_COLOUR = 0xA0A0A0
_SECOND_PRESS_MS = 6000  # and then the first is asked for again


class BoardView:
    """A game's View adds the rest of games/view.py, with `prompt` and `offer`."""

    pictures: tuple[Picture, Picture]  # of each player's piece, on the screen
    places_for: Callable[[int], tuple[int, ...]]  # a move's presses: 0 is the leftmost button
    # Given the legal moves and a note: ask for the first press, or the second if there is a `row`.
    prompt: Callable[[Sequence[int], str], None]
    offer: Callable[[Sequence[int]], None]  # once a frame: light the squares that can be picked

    def __init__(self, stage: Stage) -> None:
        self.stage, self.scene, self.slots = stage, stage.scene, stage.lights.slots
        self.buttons = stage.left_to_right
        self.words = stage.scene.brain.game.kind + "."  # how its identifiers in ui/text begin

    def buttons_for(self, move: int) -> tuple[int, ...]:
        return tuple([self.buttons[place] for place in self.places_for(move)])

    def label(self, places: Sequence[str]) -> None:
        """What the buttons do, from left to right."""
        self.scene.legend = tuple([places[self.buttons.index(button)] for button in range(3)])

    def position(self) -> None:
        self.pieces(self.scene.position, FULL)

    def rule(self) -> str:
        return text(self.words + "rule")

    def gap(self) -> str:
        return ""

    def opening(self, who: str) -> Flow:
        self.position()
        self.stage.say(self.words + "new_game", starts=text("starts." + who))
        yield from self.stage.wait(800)

    def visitor_turn(self, match: Match) -> Flow:
        stage, scene, moves = self.stage, self.scene, match.game.moves(match.position)
        stage.haste, scene.row = 1, None
        self.prompt(moves, "your_turn")
        while True:
            if (press := stage.take()) is not None:
                press = self.buttons.index(press)
                presses = (press,) if scene.row is None else (scene.row, press)
                wanted = [m for m in moves if self.places_for(m)[: len(presses)] == presses]
                if wanted and self.places_for(wanted[0]) == presses:
                    scene.row = scene.box = None
                    match.play(wanted[0])
                    return
                if not wanted:
                    stage.refuse()
                scene.row = press if wanted else None
                self.prompt(moves, "your_turn" if wanted else "taken")
            elif scene.row is not None and stage.now - stage.pressed_at > _SECOND_PRESS_MS:
                scene.row = None
                self.prompt(moves, "your_turn")
            self.offer(moves)
            yield

    def flourish(self, match: Match, bright: Sequence[int]) -> Flow:
        """Gold rises when the brain loses, poison drains when it wins, and a draw just fades."""

        def move(done: int) -> None:
            self.pieces(match.position, FULL - done * 3 // 4 if match.outcome == DRAW else 12)
            if match.outcome != DRAW:
                step = done * 6 // (FULL + 1) % 3
                row = step if match.outcome == WIN else 2 - step
                for square in range(3 * row, 3 * row + 3):
                    self.square(square, POISON if match.outcome == WIN else GOLD, BLOCK)
            for square in bright:
                self.piece(match.position, square, FULL)

        yield from self.stage.wait(2000, move)

    def as_played(self, box: int, colour: int) -> tuple[int, int]:
        """The position at which this game opened a box, and the move that a colour meant."""
        match = self.scene.match
        assert match is not None
        position = match.game.start
        for move in match.moves:
            opened = match.game.box(position)
            if opened and opened[0] == box:
                return position, opened[1][colour]
            position = match.game.play(position, move)
        raise ValueError("this game did not open that box")

    def pieces(self, position: int, level: int) -> None:
        self.stage.clear(BOARD)
        self.slots[LINK : LINK + LINKS] = [0] * LINKS
        if position:
            for square in range(9):
                self.piece(position, square, level)

    def piece(self, position: int, square: int, level: int) -> None:
        """Those on the brain's usual side are gold."""
        ours = 9 * self.scene.brain.game.usual_seat
        if position >> square + ours & 1:
            self.square(square, dim(GOLD, level), SLANT)
        elif position >> square + 9 - ours & 1:
            self.square(square, dim(_RIVAL_COLOUR, level), BLOCK)

    def square(self, square: int, colour: int, shape: int) -> None:
        for light in range(4):
            self.slots[4 * square + light] = colour if shape >> light & 1 else 0

    def picture(self, position: int, square: int) -> Picture:
        """Of whatever stands on a square."""
        if position >> square & 1:
            return self.pictures[0]
        return self.pictures[1] if position >> square + 9 & 1 else ()

    def write(
        self, position: int, notes: Mapping[int, str | Picture], message: str, **details: object
    ) -> None:
        """The board on the screen, with notes in place of some squares, and words beside it."""
        words = lines(self.words + message, **details)
        squares = tuple([notes.get(at) or self.picture(position, at) for at in range(9)])
        beside = [""] + words + [""] * 5
        rows: list[Row] = [("board", squares, page, beside[page]) for page in range(6)]
        self.stage.show(rows, self.words + message, words)
