"""The machine that each group builds. benchmarks/lesson.py shows why it has these rules."""

from host_sim.games.reachable_boxes import boxes_in_play
from host_sim.games.registry import MAIN
from matchbox.engine.registry import kind_of
from matchbox.engine.rule_set import GARDNER, RuleSet

RULES = RuleSet(pile=6, **GARDNER)
GAME = RULES.game()
ROUNDS, GAMES_A_ROUND = 4, 5  # a round for each of a group's four jobs

BEADS = dict(zip(RULES.takes, MAIN.beads, strict=True))  # by how many counters each takes
# Each cup's box, by the number on the cup, in the order in which a game meets them.
CUPS = {GAME.label(box): box for box in reversed(boxes_in_play(GAME, [GAME.usual_seat]))}


def good_bead(cup: int) -> int:
    """The one that can never lose. This is for the answer key: the machine is not told."""
    (take,) = kind_of(GAME).strategy(GAME).perfect(cup)
    return take


def bead_count() -> int:
    return sum(len(GAME.moves(cup)) for cup in CUPS)
