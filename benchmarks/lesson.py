"""Which pile and rule should the lesson use? `uv run python benchmarks/lesson.py`

Prints the share of groups that see a clear improvement by rounds 3 and 4, for each kind of player.
"""

from host_sim.papers.lesson.forecast import Forecast, one_move
from matchbox.engine.rule_set import GARDNER, RuleSet

PILES = range(5, 11)


def main() -> None:
    print("| Rule | Pile | Players see one move ahead | Perfect players | Random players |")
    print("| --- | --- | --- | --- | --- |")
    for name, changes in (("Gardner's", GARDNER), ("Usual", {})):
        for pile in PILES:
            rules = RuleSet(pile=pile, **changes)
            forecasts = (Forecast(rules, sight) for sight in (one_move(rules), pile, 0))
            shares = (f"{each.improved(2):.0%}, {each.improved(3):.0%}" for each in forecasts)
            print(f"| {name} | {pile} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
