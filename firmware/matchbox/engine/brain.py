"""The whole "AI": draw a bead to move; add beads after a win, remove one after a loss."""

from __future__ import annotations

from array import array

from matchbox.engine.game import FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.game import Rules
    from matchbox.engine.match import Match
    from matchbox.engine.protocol import Game, RandBelow

MOST_BEADS = 65535  # of one colour in one box, as a count has 16 bits


class Brain:
    """Boxes of coloured beads. It knows nothing of the game but which colours are legal.

    `beads` holds a count for each colour, box after box: slot `box * colours + colour`.
    `totals` holds the number of beads in each box.
    """

    def draw(self, box: int, randbelow: RandBelow) -> int | None:
        """Shake the box and pick one bead, each as likely as any other. None if it is empty."""
        if not 0 <= box < self.boxes:
            raise self._no_box(box)
        total = self.totals[box]
        if not total:
            return None
        bead = randbelow(total)
        if not 0 <= bead < total:
            raise ValueError("randbelow(n) must return one of 0 to n - 1")
        beads = self.beads
        slot = first = box * self.colours
        while bead >= beads[slot]:
            bead -= beads[slot]
            slot += 1
        return slot - first

    def learn(self, match: Match) -> None:
        """Reward or punish the beads that were drawn in a finished match."""
        rewards = match.rewards(self.rules)
        if match.game is not self.game or self.lessons >= self._safe_lessons:
            self._check_lesson(match, rewards)
        beads, totals, colours, drawn = self.beads, self.totals, self.colours, match.drawn
        match.refilled, match.unpaid = [], {}
        self.lessons += 1
        for turn in range(len(drawn)):
            slot = drawn[turn]
            if slot is not None:
                box, had, change = slot // colours, beads[slot], rewards[turn]
                if had + change < 0:  # a box cannot give up more beads than it has
                    match.unpaid[turn] = -change - had
                    change = -had
                beads[slot] = had + change
                totals[box] += change
                if not totals[box] and self.rules.refill:
                    self._fill(box, 1)
                    match.refilled.append(turn)

    # That was all of the learning. The rest is housekeeping.

    def __init__(
        self, game: Game, rules: Rules | None = None, beads: array[int] | None = None
    ) -> None:
        """A new brain, or one that takes over `beads`."""
        self.game = game
        self.rules = rules or game.rules
        self.boxes, self.colours = game.boxes, game.colours
        self.lessons = -1  # counts every change, by which a History sees that it has changed
        self.beads = beads or no_beads(game)
        self.totals = [0] * game.boxes
        if beads:
            self.recount()
        else:
            self.start_again()

    def start_again(self) -> None:
        """Fill every box as it was when it was new."""
        for box in range(self.boxes):
            self._fill(box, self._starting_beads(box))
        self._note_the_totals()

    def recount(self) -> None:
        """After `beads` has been filled from outside."""
        beads, colours = self.beads, self.colours
        for box in range(self.boxes):
            self.totals[box] = sum(beads[box * colours : (box + 1) * colours])
        self._note_the_totals()

    def counts(self, box: int) -> array[int]:
        """How many beads of each colour a box holds."""
        if not 0 <= box < self.boxes:
            raise self._no_box(box)
        first = box * self.colours
        return self.beads[first : first + self.colours]

    def copy(self) -> Brain:
        return Brain(self.game, self.rules, self.beads[:])

    def unlearn(self, match: Match) -> None:
        """Take back the latest `learn`."""
        beads, totals, colours, drawn = self.beads, self.totals, self.colours, match.drawn
        self.lessons += 1
        for turn in match.refilled:
            self._fill((drawn[turn] or 0) // colours, 0)
        changes = match.paid(self.rules)
        for turn in range(len(drawn)):
            slot = drawn[turn]
            if slot is not None:
                change = changes[turn]
                beads[slot] -= change
                totals[slot // colours] -= change

    def is_as_new(self, box: int) -> bool:
        start, counts = self._starting_beads(box), self.counts(box)
        return all(counts[colour] == start for colour in self.game.legal_colours(box))

    def is_dead(self) -> bool:
        """Whether the first box is empty, so that every game is resigned before it starts."""
        opening = self.game.box(self.game.start)
        return opening is not None and not self.totals[opening[0]]

    def has_given_up(self) -> bool:
        """Whether it is dead in its usual seat. A brain that moves second needs no first box."""
        return self.game.usual_seat == FIRST and self.is_dead()

    def check_game(self, game: Game) -> None:
        """A brain can also play a smaller size of its game, as it has all of those boxes."""
        if game.every_move != self.game.every_move or game.boxes > self.boxes:
            raise ValueError(f"a brain for {self.game.name} has no boxes for {game.name}")

    def _note_the_totals(self) -> None:
        """No count can overflow for some more lessons, which are usually tens of thousands."""
        self.lessons += 1
        biggest_change = max([abs(reward) for reward in self.rules.rewards] + [1])
        self._safe_lessons = self.lessons + (MOST_BEADS - max(self.totals)) // biggest_change

    def _check_lesson(self, match: Match, rewards: list[int]) -> None:
        self.check_game(match.game)
        for turn in range(len(match.drawn)):
            slot = match.drawn[turn]
            if slot is not None and self.beads[slot] + rewards[turn] > MOST_BEADS:
                raise ValueError(f"a box holds at most {MOST_BEADS} beads of a colour")

    def _no_box(self, box: int) -> ValueError:
        return ValueError(f"there is no box {box}: they run from 0 to {self.boxes - 1}")

    def _starting_beads(self, box: int) -> int:
        start, stage = self.rules.start, self.game.stage(box)
        if stage >= len(start) or not 0 <= start[stage] <= MOST_BEADS:
            raise ValueError(f"Rules.start needs a count from 0 to {MOST_BEADS} for each stage")
        return start[stage]

    def _fill(self, box: int, count: int) -> None:
        legal = self.game.legal_colours(box)
        for colour in legal:
            self.beads[box * self.colours + colour] = count
        self.totals[box] = count * len(legal)


def no_beads(game: Game) -> array[int]:
    """Empty boxes. Making all the zeros at once would need twice the room, which a Pico lacks."""
    beads = array("H", range(game.boxes * game.colours))
    zeros = array("H", bytes(2 * game.boxes))
    for first in range(0, len(beads), game.boxes):
        beads[first : first + game.boxes] = zeros
    return beads
