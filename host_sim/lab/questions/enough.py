"""Are 250 generations enough?"""

from collections.abc import Sequence

from host_sim.lab.questions import Answer
from host_sim.lab.questions.teachers import losses_finding
from host_sim.lab.words import taught
from host_sim.language.figures import counted, percent
from host_sim.science.tally import Result


def answer(results: Sequence[Result]) -> Answer:
    first = results[0].condition
    if not first.profile.has_strength:
        question = f"How well does {first.profile.name} play after {counted(first.games, 'game')}?"
        return Answer(question, [losses_finding(result) for result in results])
    limit = min(first.profile.limit, first.games)
    question = f"{'Is' if limit == 1 else 'Are'} {counted(limit, 'generation')} enough?"
    return Answer(question, [_finding(result, limit) for result in results])


def _finding(result: Result, limit: int) -> str:
    condition, mastered = result.condition, result.mastered
    part = mastered.by(limit) / condition.brains
    verdict = "yes" if part >= 0.9 else "usually" if part >= 0.5 else "no"
    subject = condition.profile.subject(condition.size)
    if condition.starts_mastered:
        return (
            f"{subject}, {taught(condition.teacher)}: there is nothing to learn. A new brain's "
            f"strength is already {percent(condition.first_strength)}."
        )
    finding = (
        f"{subject}, {taught(condition.teacher)}: {verdict}. {mastered.by(limit):,} of "
        f"{counted(condition.brains, 'brain')} ({percent(part)}) had mastered it by generation "
        f"{limit:,}"
    )
    if condition.games > limit:
        finding += f", and {mastered.by(condition.games):,} by {condition.games:,}"
    median = mastered.when(0.5)
    if median is None:
        if condition.rules.loss >= condition.rules.win:
            return f"{finding}. These rules pay as much for losing as for winning, or more."
        return f"{finding}. Use more --games to see whether the rest get there."
    return f"{finding}. Half got there by generation {median:,}."
