"""The class's curve over the expected band, and what it shows."""

from typing import NamedTuple

from host_sim.drawing.chart import Chart
from host_sim.language import Language
from host_sim.page.features.lesson.results import Results
from host_sim.papers.lesson.forecast import CLEAR_GAIN, expected
from host_sim.papers.lesson.machine import GAMES_A_ROUND, ROUNDS
from host_sim.papers.lesson.wins_chart import wins_chart


class Round(NamedTuple):
    """Wins, averaged over the groups. The band is for as many groups as have finished."""

    number: int
    average: float | None
    low: float
    high: float


def rounds(results: Results) -> list[Round]:
    found = []
    for index in range(ROUNDS):
        wins = results.in_round(index)
        band = expected().band(index, len(wins) or len(results.groups))
        found.append(Round(index + 1, sum(wins) / len(wins) if wins else None, *band))
    return found


def chart(_: Language, curve: list[Round]) -> Chart:
    bands = [(each.low, each.high) for each in curve]
    return wins_chart(_, bands, [each.average for each in curve])


def finding(_: Language, results: Results) -> str:
    gains = results.gains()
    if not gains:
        return _("Type how many of its {games} games each machine won.", games=GAMES_A_ROUND)
    return _(
        "Machines that have improved by {gain} wins or more: {improved} of {groups}.",
        gain=CLEAR_GAIN,
        improved=sum(gain >= CLEAR_GAIN for gain in gains),
        groups=len(gains),
    )


def surprise(_: Language, curve: list[Round]) -> str:
    """Something to check, if the latest round is outside the band."""
    for latest in reversed(curve):
        if latest.average is None:
            continue
        if latest.average < latest.low:
            return _("Below the band. It may be luck. Are thrown-away beads staying out?")
        if latest.average > latest.high:
            return _("Above the band. It may be luck. Are the Players trying to win?")
        break
    return ""
