"""Taking a side's typical brain to the gadget, as a named brain."""

from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.science.experiment.account import Account
from host_sim.science.training import Trainee
from matchbox.engine.history import History
from matchbox.engine.rule_set import RuleSet


def play_typical(gadget: SimulatedGadget, account: Account, letter: str) -> None:
    """Train it again, keeping its games, and start a game against it. RulesError if no room."""
    side = account.sides[letter]
    history = History(side.condition.game)
    Trainee(side.condition, side.typical, history).play_to(side.condition.games)
    reading = gadget.look()
    if there := next((key for key in reading.titles if _alike(reading.saved[key], history)), None):
        gadget.send("choose", there)
    else:
        gadget.adopt(account.labels[letter], history)
    gadget.send("new_game")


def _alike(one: History, other: History) -> bool:
    games = range(1, other.generation + 1)
    return (
        RuleSet.of(one.game) == RuleSet.of(other.game)
        and one.generation == other.generation
        and all(one.match(game).moves == other.match(game).moves for game in games)
    )
