"""The page's report. It is made a slice at a time, each asked for by scripts/files.js."""

from collections.abc import Iterator

from host_sim.drawing.booklet import Booklet
from host_sim.drawing.style import Paper, Style
from host_sim.language import N_, Language
from host_sim.language.errors import UserError
from host_sim.papers.report.measured_history import Story
from host_sim.papers.report.own_brains import OwnBrains
from host_sim.saves.saved_contents import Saved
from host_sim.science.tally import Study

_SLICE_S = 0.05


class UnfinishedError(UserError):
    """Ask again, with the option "carry_on". `progress` runs from 0 to 1."""

    def __init__(self, progress: float) -> None:
        super().__init__(N_("Training new brains like yours, to see what is typical."))
        self.progress = progress


class ReportDownload:
    """Of the brains as they were when it was asked for."""

    def __init__(self, saved: Saved, language: Language) -> None:
        self._brains, self.language = OwnBrains(saved, language), language
        if not self._brains.has_games:
            raise UserError(N_("No brain has played yet. Play or train one first."))
        self._stories: list[Story] = []
        self._study = Study([])
        self._slices = self._work()

    def work(self) -> None:
        """Raises UnfinishedError until all is ready for `pdf`."""
        progress = next(self._slices, None)
        if progress is not None:
            raise UnfinishedError(progress)

    def pdf(self, paper: Paper) -> bytes:
        _ = self.language
        booklet = Booklet(_("My results"), Style(paper, language=_))
        self._brains.add_to(booklet, self._stories, self._study.results())
        return booklet.pdf()

    def _work(self) -> Iterator[float]:
        for story in self._brains.stories():
            self._stories.append(story)
            yield 0
        self._study = Study([story.condition for story in self._stories])
        while self._study.progress < 1:
            self._study.advance(_SLICE_S)
            yield self._study.progress
