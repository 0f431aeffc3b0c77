"""The lesson's chart of wins in each round, for the page and for paper."""

from collections.abc import Sequence

from host_sim.drawing.chart import EXPECTED, LOOKS, Axis, Chart, Line, counting_axis
from host_sim.language import Language
from host_sim.papers.lesson.machine import GAMES_A_ROUND, ROUNDS


def wins_chart(
    _: Language, bands: Sequence[tuple[float, float]] = (), averages: Sequence[float | None] = ()
) -> Chart:
    """For each round: the range to expect, and the class's average once it has one."""
    rounds = tuple((n, _("Round {n}", n=n)) for n in range(1, ROUNDS + 1))
    band = tuple((n, low, high) for n, (low, high) in enumerate(bands, 1))
    points = tuple((n, wins) for n, wins in enumerate(averages, 1) if wins is not None)
    return Chart(
        _("Games that the machine won"),
        Axis(0.5, ROUNDS + 0.5, rounds),
        counting_axis(_, GAMES_A_ROUND),
        [Line(_("Expected"), EXPECTED, band=band), Line(_("Average"), LOOKS[0], points)],
    )
