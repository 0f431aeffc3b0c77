"""Summing up the brains of a condition as they arrive, without keeping them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from host_sim.lab.runner import run_batches
from host_sim.lab.stats import Estimate, Finishes, Mean, Spread, share
from host_sim.lab.training import RATES, Condition, Run, latest_measures, out_of
from matchbox.engine.tint import FULL

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Curve:
    """A measure at each of a condition's points: the mean of all brains, and the band."""

    mean: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True)
class Tints:
    """Indexed by point, box and colour."""

    first: Floats  # how strongly the colour shows in the first brain, from 0 to 1
    mean: Floats  # the same, over all brains
    showing: Floats  # the share of brains in which the colour shows at all


@dataclass(frozen=True)
class Result:
    condition: Condition
    curves: dict[str, Curve]  # the RATES, and "strength" if the game has one
    final: dict[str, Estimate]  # the measures of summary.csv that apply to this game
    mastered: Finishes
    died: Finishes
    tints: Tints | None
    ends: dict[str, Spread]  # of the measures in `curves`, after the last game


class Tally:
    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.brains = 0
        self._points = np.array(condition.points)
        self._windows = np.minimum(self._points, condition.window)
        measures = [*RATES, "strength"] if condition.profile.has_strength else RATES
        self._spreads = {
            name: [Spread(out_of(condition, name, point)) for point in condition.points]
            for name in measures
        }
        self._means = {name: Mean() for name in self._spreads}
        self._survivor_losses = Mean()
        self._mastered: Counter[int] = Counter()
        self._died: Counter[int] = Counter()
        self._tints: list[Floats] = []  # the fields of Tints, the last two as sums

    def add(self, runs: list[Run]) -> None:
        outcomes = np.array([run.outcomes for run in runs], np.uint8)
        for name, outcome in RATES.items():
            so_far = np.pad((outcomes == outcome).cumsum(axis=1, dtype=float), ((0, 0), (1, 0)))
            latest = so_far[:, self._points] - so_far[:, self._points - self._windows]
            self._add_scores(name, latest)
        if "strength" in self._spreads:
            strengths = np.array([run.strengths for run in runs])
            self._add_scores("strength", strengths * self._spreads["strength"][0].out_of)
        for run in runs:
            measures = latest_measures(self.condition, run)
            for name, value in measures.items():
                self._means[name].add(value)
            if run.mastered_at is not None:
                self._mastered[run.mastered_at] += 1
            if run.died_at is None:
                self._survivor_losses.add(measures["loss_rate"])
            else:
                self._died[run.died_at] += 1
            if run.tints:
                self._add_tints(run)
        self.brains += len(runs)

    def result(self) -> Result:
        brains = self.brains
        mastered, died = Finishes(self._mastered, brains), Finishes(self._died, brains)
        final = {name: mean.estimate() for name, mean in self._means.items()}
        if self.condition.profile.has_strength:
            final["mastered_share"] = share(self._mastered.total(), brains)
            final["mastered_median"] = mastered.median()
        if self.condition.profile.can_die:
            final["dead_share"] = share(self._died.total(), brains)
            final["survivor_loss_rate"] = self._survivor_losses.estimate()
        curves = {
            name: Curve(*np.transpose([spread.figures() for spread in spreads]))
            for name, spreads in self._spreads.items()
        }
        tints = None
        if self._tints:
            tints = Tints(self._tints[0], self._tints[1] / brains, self._tints[2] / brains)
        ends = {name: spreads[-1] for name, spreads in self._spreads.items()}
        return Result(self.condition, curves, final, mastered, died, tints, ends)

    def _add_scores(self, measure: str, scores: Floats) -> None:
        """`scores` has a row for each brain, and a column for each point."""
        for spread, column in zip(self._spreads[measure], scores.T.tolist(), strict=True):
            spread.add(column)

    def _add_tints(self, run: Run) -> None:
        game = self.condition.game
        pairs = np.frombuffer(b"".join(run.tints), np.uint8).reshape(-1, game.boxes, 2)
        shown = (pairs[..., :1] == np.arange(game.colours)) * (pairs[..., 1:] / FULL)
        if not self._tints:
            self._tints = [shown, np.zeros_like(shown), np.zeros_like(shown)]
        self._tints[1] += shown
        self._tints[2] += shown > 0


def measure(
    conditions: Sequence[Condition],
    jobs: int | None = None,
    each_brain: Callable[[Condition, int, Run], None] | None = None,
) -> list[Result]:
    """Train every brain of every condition, with a progress bar if anyone is watching."""
    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    results = []
    with progress, closing(run_batches(conditions, jobs)) as batches:
        bar = progress.add_task("Training brains", total=sum(c.brains for c in conditions))
        for condition in conditions:
            tally = Tally(condition)
            while tally.brains < condition.brains:
                runs = next(batches)
                if each_brain:
                    for number, run in enumerate(runs, tally.brains + 1):
                        each_brain(condition, number, run)
                tally.add(runs)
                progress.advance(bar, len(runs))
            results.append(tally.result())
    return results


def grouped(results: Iterable[Result], field: str) -> list[list[Result]]:
    """Split by one field of their conditions, such as "teacher", keeping their order."""
    groups: dict[object, list[Result]] = {}
    for result in results:
        groups.setdefault(getattr(result.condition, field), []).append(result)
    return list(groups.values())
