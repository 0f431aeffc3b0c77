"""A comparison in sentences and a table. In English it is all ASCII, for any console."""

from dataclasses import replace

from host_sim.experiment import variables
from host_sim.experiment.comparison import Comparison, Side
from host_sim.experiment.verdict import Contest, contests, winner
from host_sim.lab.training import Condition
from host_sim.language import Language
from matchbox.engine.track import MASTERED


class Account:
    """Only `headline`, `reasons` and `table` need the sides to have finished."""

    def __init__(self, _: Language, comparison: Comparison) -> None:
        self._, self.comparison, self.first = _, comparison, comparison.first
        self.sides = comparison.lettered
        self._name = comparison.changed or ("piles" if self.first.rule_set else "boxes")
        self.labels = {
            letter: variables.label(_, self._name, variables.value_of(side.condition, self._name))
            for letter, side in self.sides.items()
        }

    def named(self, letter: str) -> str:
        _ = self._
        return _("{side}: {label}", side=letter, label=self.labels[letter])

    def question(self) -> str:
        """For someone who has not written their own."""
        _ = self._
        if not self.comparison.changed:
            return _("How well do the brains learn?")
        return _("{thing}: which choice learns best?", thing=self.changed())

    def changed(self) -> str:
        changed = self.comparison.changed
        return variables.title(self._, changed) if changed else self._("Nothing")

    def charted(self) -> str:
        return self._("Strength") if self.first.profile.has_strength else self._("Games lost")

    def measured(self) -> str:
        _, first = self._, self.first
        if not first.profile.has_strength:
            return _("How many of its last {games} games each brain lost.", games=self._window)
        return _(
            "Each brain's strength: its chance of beating a perfect player. "
            "At {strength} it has mastered the game.",
            strength=_.percent(MASTERED),
        )

    def kept(self) -> list[str]:
        _, first = self._, self.first
        kept = [
            _.ngettext("{n} brain a side", "{n} brains a side", first.brains),
            _.ngettext("{n} game each", "{n} games each", first.games),
        ]
        for name in (*variables.SETTING, *variables.RULES):
            values = {variables.value_of(side.condition, name) for side in self.sides.values()}
            if len(values) == 1 and all(values) and name != self.comparison.changed:
                kept.append(variables.label(_, name, values.pop()))
        return kept

    def key(self) -> str:
        return self._("A line is the average of a side's brains. Its band holds 8 in 10 of them.")

    def method(self) -> list[str]:
        _, first = self._, self.first
        steps = [
            _(
                "The computer made new {game} brains, {brains} for each side, and trained them "
                "all up to game {games}.",
                game=first.profile.name,
                brains=first.brains,
                games=first.games,
            )
        ]
        if len(self.sides) == 1:
            return steps
        race = _("The one that lost fewer of its last games won the race.")
        if first.profile.has_strength:
            race = _("The first to master the game won. If neither did, the stronger one won.")
        return [
            *steps,
            _("Each brain raced the brain with the same number on every other side."),
            race,
            _(
                "If the change made no difference, each race would be like tossing a coin. "
                "So a side must win more races than luck would give it. This is the sign test."
            ),
            _("Luck alone fools this test no more than 1 time in 20."),
        ]

    def command(self) -> str:
        """The one that gives these same results."""
        first, changed = self.first, self.comparison.changed
        flags = {name: variables.value_of(first, name) for name in variables.SETTING}
        for side in self.sides.values():
            flags |= variables.unusual(side.condition)
        flags |= {"brains": str(first.brains), "games": str(first.games), "seed": str(first.seed)}
        if changed:
            values = [variables.value_of(side.condition, changed) for side in self.sides.values()]
            between = "/" if "," in "".join(values) else ","
            flags |= {changed: "", "compare": f"{changed}={between.join(values)}"}
        typed = (f"--{name} {value}" for name, value in flags.items() if value)
        return " ".join([f"matchbox lab --game {first.kind}", *typed])

    def headline(self) -> str:
        _, found = self._, contests(self.comparison)
        if not found:
            return _("There is only one side, so there is nothing to compare.")
        if not any(contest.clear for contest in found):
            return _("Too close to call.")
        if not (letter := winner(found)):
            return _("No side beat all the others, but some were clearly ahead.")
        two, side = len(self.sides) == 2, {"side": letter, "label": self.labels[letter]}
        if not self.first.profile.has_strength:
            return _("{side} ({label}) usually lost fewer games.", **side)
        if self.sides[letter].mastered.when(0.5) is None:
            return _("{side} ({label}) learned the most.", **side)
        if two:
            return _("{side} ({label}) learned faster.", **side)
        return _("{side} ({label}) learned fastest.", **side)

    def reasons(self) -> list[str]:
        """A sentence for each pair of sides, and what to make of them."""
        _, found = self._, contests(self.comparison)
        reasons = [self._score(contest) for contest in found]
        if any(contest.needed <= contest.won + contest.lost for contest in found):
            reasons.append(_("Fewer wins than that could be luck."))
        by_losses = found and not self.first.profile.has_strength
        if by_losses and any(map(_hopeless, self.sides.values())):
            reasons.append(
                _("A brain that always loses adds a lot to the average, but loses just one race.")
            )
        if any(contest.clear and self._alike(contest) for contest in found):
            reasons.append(_("Those sides had the same rules, so this was a fluke."))
        elif found and all(map(self._alike, found)):
            reasons.append(_("The sides had the same rules, so only their luck differed."))
        elif not all(contest.clear for contest in found):
            reasons.append(_("More brains may settle a close call."))
        return reasons

    def table(self) -> list[list[str]]:
        """The headings, and then a row for each side."""
        _, last = self._, {"games": self._window}
        wins, losses = (
            _("Wins, last {games} games", **last),
            _("Losses, last {games} games", **last),
        )
        headings = [wins, losses, _("Brains that lost all {games}", **last)]
        if self.first.profile.has_strength:
            headings = [
                _("Mastered it"),
                _("Games it took (median)"),
                _("Final strength"),
                wins,
            ]
        rows = [[self.named(letter), *self._figures(side)] for letter, side in self.sides.items()]
        return [[_("Side"), *headings], *rows]

    @property
    def _window(self) -> int:
        return min(self.first.window, self.first.games)

    def _figures(self, side: Side) -> list[str]:
        _, first = self._, self.first
        wins = _.percent(side.mean("win_rate"))
        if not first.profile.has_strength:
            hopeless = _("{some} of {all}", some=_hopeless(side), all=first.brains)
            return [wins, _.percent(side.mean("loss_rate")), hopeless]
        median = side.mastered.when(0.5)
        return [
            _("{some} of {all}", some=side.mastered.by(first.games), all=first.brains),
            _("over {games}", games=first.games) if median is None else _.number(median),
            _.percent(side.mean("strength")),
            wins,
        ]

    def _score(self, contest: Contest) -> str:
        _, facts = self._, vars(contest)
        if contest.needed > contest.won + contest.lost:
            return _("{leader} against {other}: {won} to {lost}. Too few races to tell.", **facts)
        if contest.clear:
            return _(
                "{leader} beat {other}, {won} races to {lost}. It needed {needed} wins.", **facts
            )
        return _("{leader} against {other}: {won} to {lost}. It needed {needed} wins.", **facts)

    def _alike(self, contest: Contest) -> bool:
        one, other = (self.sides[letter].condition for letter in (contest.leader, contest.other))
        return _but_for_luck(one) == _but_for_luck(other)


def _hopeless(side: Side) -> int:
    """How many brains lost all their latest games, as one does whose first box is empty."""
    return sum(score.loss_rate == 1 for score in side.scores)


def _but_for_luck(condition: Condition) -> Condition:
    return replace(condition, seed=0, repeat=0)
