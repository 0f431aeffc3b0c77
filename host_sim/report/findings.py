"""The sentences of the report. Each is worked out from the games; none is written in advance."""

from host_sim.lab.tally import Curve, Result
from host_sim.language import ENGLISH
from host_sim.report.story import Story, score
from host_sim.rule_words import differences, value
from host_sim.words import counted, percent
from matchbox.engine.game import LOSS, VISITOR
from matchbox.engine.match import Match
from matchbox.engine.registry import NAMES

_FEWEST_TO_COMPARE = 5  # games at each end


def progress(story: Story) -> str:
    """How it began and how it ended."""
    sentence = f"It {_first_and_last(story, story.matches)}."
    if story.died_at is not None:
        return (
            f"{sentence} Its first box ran out of beads at generation {story.died_at:,}, "
            "so it can never play again."
        )
    if not story.profile.has_strength:
        return sentence
    strengths = f"{percent(story.strengths[0])} at the start and is {percent(story.strengths[-1])}"
    mastery = "It has not mastered the game yet."
    if story.mastered_at is not None:
        mastery = f"It mastered the game at generation {story.mastered_at:,}."
    return f"{sentence} Its strength was {strengths} now. {mastery}"


def _first_and_last(story: Story, matches: list[Match]) -> str:
    """Where there are draws, a draw is good, so a brain is judged by its losses."""
    by_losses = story.game.can_draw

    def count(some: list[Match]) -> int:
        return score(some).lost if by_losses else score(some).won

    verb = "lost" if by_losses else "won"
    end = min(story.condition.window, len(matches) // 2)
    if end < _FEWEST_TO_COMPARE:
        return f"{verb} {count(matches)} of its {counted(len(matches), 'game')}"
    return (
        f"{verb} {count(matches[:end])} of its first {end} games "
        f"and {count(matches[-end:])} of its last {end}"
    )


def comparison(story: Story, typical: Result) -> str:
    """Where it stands among the lab's brains."""
    brains = typical.condition.brains
    if not story.profile.has_strength:
        place = _place("loss rate", story.rates(LOSS)[-1], typical.curves["loss_rate"])
        if not story.profile.can_die:
            return place
        dead = typical.died.by(story.games)
        return f"{place} Of the lab's {brains} brains, {dead or 'none'} emptied the first box."
    place = _place("strength", story.strengths[-1], typical.curves["strength"])
    mastered, median = typical.mastered.by(story.games), typical.mastered.when(0.5)
    half = "" if median is None else f", half of them by generation {median:,}"
    return (
        f"{place} By generation {story.games:,}, {mastered or 'none'} of the lab's {brains} "
        f"brains had mastered the game{half}."
    )


def _place(name: str, value: float, curve: Curve) -> str:
    low, high, ours = (round(float(rate), 3) for rate in (curve.low[-1], curve.high[-1], value))
    where = "below" if ours < low else "above" if ours > high else "within"
    band = percent(low, 1) if low == high else f"{percent(low, 1)} to {percent(high, 1)}"
    return f"Its {name}, {percent(ours, 1)}, is {where} the typical range ({band})."


def people(story: Story) -> str:
    if not story.abandoned:
        return _finished_by_people(story)
    left = counted(story.abandoned, "more game")
    return f"{_finished_by_people(story)} People left {left} unfinished, which taught it nothing."


def own_rules(story: Story) -> str:
    """Nothing for a standard brain, whose title says it all."""
    rule_set = story.condition.rule_set
    if story.game.name in NAMES or not rule_set:
        return ""
    rules = [value(ENGLISH, "pile", rule_set.pile), *differences(ENGLISH, rule_set)]
    return f"Its rules: {'; '.join(rules)}. The rest are as usual."


def _finished_by_people(story: Story) -> str:
    matches = story.against(VISITOR)
    if not matches:
        return "All of its games were against teachers. No person has taught it yet."
    if len(matches) == story.games:
        return "All of its games were against people. No teacher has trained it."
    return (
        f"People played {len(matches):,} of its {counted(story.games, 'game')}. "
        f"Against them it {_first_and_last(story, matches)}."
    )
