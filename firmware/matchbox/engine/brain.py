"""The whole "AI": draw a bead to move; add beads after a win, remove one after a loss."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.game import Rules
    from matchbox.engine.match import Match
    from matchbox.engine.protocol import Game, RandBelow

MOST_BEADS = 65535  # of one colour in one box, as a count has 16 bits


class Brain:
    """Boxes of coloured beads. It knows nothing of the game but which colours are legal.

    `beads` holds a count for each colour, box after box: slot `box * colours + colour`.
    """

    def draw(self, box: int, randbelow: RandBelow) -> int | None:
        """Shake the box and pick one bead, each as likely as any other. None if it is empty."""
        total = self._totals[self._checked(box)]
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
        """Reward or punish every bead that was drawn in a finished match."""
        self._check_lesson(match)
        beads, totals, colours = self.beads, self._totals, self.colours
        reward, next_reward = match.rewards(self.rules)
        match.refilled.clear()
        for slot in match.drawn:
            if slot is not None:
                box, had = slot // colours, beads[slot]
                # A box cannot give up more beads of a colour than it has.
                change = reward if had + reward > 0 else -had
                beads[slot] = had + change
                totals[box] = total = totals[box] + change
                if not total and self.rules.refill:
                    self._fill(box, 1)
                    match.refilled.append(match.drawn.index(slot))
            reward, next_reward = next_reward, reward  # the two seats take turns

    # That was all of the learning. The rest is housekeeping.

    def __init__(
        self, game: Game, rules: Rules | None = None, beads: array[int] | None = None
    ) -> None:
        """A new brain, or one that takes over `beads`."""
        self.game = game
        self.rules = rules or game.rules
        self.colours = game.colours
        self.beads = beads or array("H", bytes(2 * game.boxes * game.colours))
        self._totals = [0] * game.boxes
        for box in range(game.boxes):
            if beads:
                self._totals[box] = sum(self.counts(box))
            else:
                self._fill(box, self._starting_beads(box))

    def counts(self, box: int) -> array[int]:
        """How many beads of each colour a box holds."""
        first = self._checked(box) * self.colours
        return self.beads[first : first + self.colours]

    def copy(self) -> Brain:
        return Brain(self.game, self.rules, self.beads[:])

    def unlearn(self, match: Match) -> None:
        """Take back the latest `learn`: exactly, if the rules remove at most one bead."""
        beads, totals, colours = self.beads, self._totals, self.colours
        for turn in match.refilled:
            self._fill((match.drawn[turn] or 0) // colours, 0)
        reward, next_reward = match.rewards(self.rules)
        for slot in match.drawn:
            if slot is not None:
                beads[slot] -= reward
                totals[slot // colours] -= reward
            reward, next_reward = next_reward, reward

    def is_dead(self) -> bool:
        """Whether the first box is empty, so that every game is resigned before it starts."""
        opening = self.game.box(self.game.start)
        return opening is not None and not self._totals[opening[0]]

    def check_game(self, game: Game) -> None:
        """A brain can also play a smaller size of its game, as it has all of those boxes."""
        if game.colours != self.colours or game.boxes > len(self._totals):
            raise ValueError(f"a brain for {self.game.name} has no boxes for {game.name}")

    def _check_lesson(self, match: Match) -> None:
        self.check_game(match.game)
        rewards = match.rewards(self.rules)
        if max(self._totals) + max(rewards) > MOST_BEADS:
            for turn, slot in enumerate(match.drawn):
                if slot is not None and self.beads[slot] + rewards[turn % 2] > MOST_BEADS:
                    raise ValueError(f"a box holds at most {MOST_BEADS} beads of a colour")

    def _checked(self, box: int) -> int:
        if not 0 <= box < len(self._totals):
            raise ValueError(f"there is no box {box}: they run from 0 to {len(self._totals) - 1}")
        return box

    def _starting_beads(self, box: int) -> int:
        start, stage = self.rules.start, self.game.stage(box)
        if stage >= len(start) or not 0 <= start[stage] <= MOST_BEADS:
            raise ValueError(f"Rules.start needs a count from 0 to {MOST_BEADS} for each stage")
        return start[stage]

    def _fill(self, box: int, count: int) -> None:
        legal = self.game.legal_colours(box)
        for colour in legal:
            self.beads[box * self.colours + colour] = count
        self._totals[box] = count * len(legal)
