"""One game from the first move to the result, remembering which beads were drawn."""

from __future__ import annotations

from matchbox.engine.game import DRAW, FIRST, SECOND, SELF, STARTS, VISITOR, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from matchbox.engine.brain import Brain
    from matchbox.engine.game import Rules
    from matchbox.engine.protocol import Game, RandBelow

    Choices = Callable[[int], Sequence[int]]  # position -> the moves to pick from
    Change = tuple[int, int, int, bool]  # box, colour, beads added, whether it was refilled


def seat_for(game: Game, starts: str, played: int) -> int:
    """The brain's seat after `played` games. "auto" gives it the seat that can win."""
    if starts not in STARTS:
        raise ValueError("starts must be one of " + ", ".join(STARTS))
    if starts == "auto" or not game.either_seat:
        return game.usual_seat
    if starts == "alternate":
        return played % 2
    return FIRST if starts == "brain" else SECOND


class Match:
    """The brain sits in `seat` and faces `opponent`: VISITOR, or the name of a teacher."""

    def __init__(self, game: Game, seat: int, opponent: str = VISITOR) -> None:
        if seat not in (FIRST, SECOND):
            raise ValueError("the seat must be FIRST or SECOND")
        if seat != game.usual_seat and not game.either_seat:
            raise ValueError(f"{game.name} has no boxes for that seat")
        self.game = game
        self.seat = seat
        self.opponent = opponent
        self.position = game.start
        self.moves: list[int] = []
        self.drawn: list[int | None] = []  # the slot of each move's bead
        self.outcome: int | None = None  # for the brain, once the game is over
        self.refilled: list[int] = []  # once learned from: the turns whose box ran empty
        self.unpaid: dict[int, int] = {}  # and by turn, the beads that a box was too poor to lose
        self.prompted = False  # whether `play` has made a move that was the brain's to draw

    def brains_turn(self) -> bool:
        return len(self.moves) % 2 == self.seat or self.opponent == SELF

    def play(self, move: int) -> None:
        """The opponent's move."""
        if self.outcome is not None or move not in self.game.moves(self.position):
            raise ValueError(f"{move} is not a legal move")
        if self.brains_turn() and self.game.box(self.position):
            self.prompted = True
        self.moves.append(move)
        self.drawn.append(None)
        self._arrive(self.game.play(self.position, move))

    def draw(self, brain: Brain, randbelow: RandBelow) -> None:
        """The brain's move."""
        if self.outcome is not None or not self.brains_turn():
            raise ValueError("it is not the brain's turn")
        self.play_on(brain, self.game.moves, randbelow, 1)

    def play_on(self, brain: Brain, choices: Choices, randbelow: RandBelow, turns: int) -> None:
        """Play up to `turns` turns. The opponent picks among its `choices`, if it has any.

        The brain opens the box for the position and plays the bead it draws. It resigns if the
        box is empty, and moves at random if there is no box.
        """
        game, position, moves, drawn = self.game, self.position, self.moves, self.drawn
        if game is not brain.game:
            brain.check_game(game)
        # Looked up once, as this loop is most of the time that training takes.
        box_for, play, draw, colours = game.box, game.play, brain.draw, brain.colours
        ours, swap = self.brains_turn(), self.opponent != SELF
        for _ in range(turns):
            opened = box_for(position) if ours else None
            if opened:
                box, meanings = opened
                colour = draw(box, randbelow)
                if colour is None:
                    self._arrive(position, resigned=True)
                    return
                move = meanings[colour]
                drawn.append(box * colours + colour)
            elif game.result(position) is None:
                options = (not ours and choices(position)) or game.moves(position)
                move = options[randbelow(len(options))]
                drawn.append(None)
            else:
                break
            moves.append(move)
            position = play(position, move)
            if swap:
                ours = not ours
        self._arrive(position)

    def replay(self, moves: list[int]) -> None:
        """Repeat a whole earlier game, working out which bead was drawn for each move."""
        game, position = self.game, self.position
        box_for, play, colours = game.box, game.play, game.colours
        ours, swap = self.brains_turn(), self.opponent != SELF
        drawn: list[int | None] = [None] * len(moves)
        for turn in range(len(moves)):
            move = moves[turn]
            if ours and (opened := box_for(position)):
                box, meanings = opened
                drawn[turn] = box * colours + meanings.index(move)
            position = play(position, move)
            if swap:
                ours = not ours
        self.moves, self.drawn = moves, drawn
        self._arrive(position, resigned=game.result(position) is None)

    def rewards(self, rules: Rules) -> list[int]:
        """What each turn's bead earns. Against itself, the brain is paid in both seats."""
        if self.outcome is None:
            raise ValueError("the game is not over")
        first, drawn = self.outcome if self.seat == FIRST else WIN - self.outcome, self.drawn
        rewards = [rules.rewards[first], rules.rewards[WIN - first]] * ((len(drawn) + 1) // 2)
        del rewards[len(drawn) :]
        if rules.blame == "last" and first != DRAW:
            loser = SECOND if first == WIN else FIRST
            with_beads = [turn for turn in range(loser, len(drawn), 2) if drawn[turn] is not None]
            for turn in with_beads[:-1]:
                rewards[turn] = 0
        return rewards

    def paid(self, rules: Rules) -> list[int]:
        """Once learned from: the rewards, less any penalty that a box had no beads for."""
        paid = self.rewards(rules)
        for turn in self.unpaid:
            paid[turn] += self.unpaid[turn]
        return paid

    def changes(self) -> list[Change]:
        """The boxes that this match changed, under the game's own rules."""
        paid, colours = self.paid(self.game.rules), self.game.colours
        return [
            (slot // colours, slot % colours, paid[turn], turn in self.refilled)
            for turn, slot in enumerate(self.drawn)
            if slot is not None and paid[turn]
        ]

    def _arrive(self, position: int, resigned: bool = False) -> None:
        self.position = position
        result = WIN if resigned else self.game.result(position)  # for whoever moved last
        if result is not None:
            self.outcome = WIN - result if len(self.moves) % 2 == self.seat else result
