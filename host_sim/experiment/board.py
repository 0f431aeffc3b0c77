"""An experiment as pages for a display board, in type that reads from a metre away."""

from collections.abc import Mapping, Sequence
from functools import partial
from xml.sax.saxutils import escape

from reportlab.platypus import Flowable, KeepTogether

from host_sim.experiment import board_chart
from host_sim.experiment.account import Account
from host_sim.experiment.comparison import Comparison
from host_sim.experiment.writing import PIECES
from host_sim.kit.booklet import WIDTH, Booklet, beside, gap, heading, steps, text, typed
from host_sim.kit.pen import FAINT, Pen
from host_sim.lab.training import Trainee
from host_sim.language import Language

_HEADING, _BODY, _SMALL, _SMALLEST = 34, 24, 20, 16  # points
_RULED = 15.0  # millimetres between lines to write on
_FIRST_COLUMN = 52.0


class Board:
    """`words` has whichever of writing.PIECES were typed. The rest get room for a pen."""

    def __init__(self, _: Language, booklet: Booklet, words: Mapping[str, str]) -> None:
        self._, self._booklet, self._words = _, booklet, words

    def add(self, comparisons: Sequence[Comparison]) -> None:
        _, page = self._, self._booklet.page
        accounts = [Account(_, comparison) for comparison in comparisons]
        page(
            *self._typed("title", _("My experiment")),
            *_section(_("My question"), *self._typed("question", accounts[0].question())),
            *_section(_("My prediction"), *(self._typed("prediction") or [self._ruled(6)])),
        )
        for account in accounts:
            for story in (self._fair_test, self._chart, self._results, self._boxes):
                page(*story(account))
        page(_heading(_("My conclusion")), *(self._typed("conclusion") or [self._ruled(12)]))
        for method in dict.fromkeys(tuple(account.method()) for account in accounts):
            alike = [each.command() for each in accounts if tuple(each.method()) == method]
            page(
                _heading(_("The method")),
                *steps(*map(escape, method), size=_BODY),
                gap(4),
                _plain(_("To get the same results again:"), 14),
                *(_plain(command, 14) for command in alike),
            )

    def _typed(self, name: str, otherwise: str = "") -> list[Flowable]:
        words = self._words.get(name) or otherwise
        return typed(words, PIECES[name].points, PIECES[name].heavy) if words else []

    def _ruled(self, lines: int) -> Flowable:
        def rule(pen: Pen) -> None:
            for line in range(1, lines + 1):
                pen.line((0, line * _RULED), (WIDTH, line * _RULED), ink=FAINT)

        return self._booklet.picture(WIDTH, lines * _RULED, rule)

    def _fair_test(self, account: Account) -> list[Flowable]:
        _ = self._
        return [
            _heading(_("What I changed")),
            _plain(account.changed(), bold=True),
            *(_plain(account.named(letter)) for letter in account.sides),
            *_section(_("What I measured"), _plain(account.measured())),
            *_section(_("What I kept the same"), _two_columns(account.kept(), _BODY)),
        ]

    def _chart(self, account: Account) -> list[Flowable]:
        paint = partial(board_chart.draw, self._, account)
        return [
            _heading(self._("How they learned")),
            self._booklet.picture(WIDTH, board_chart.HEIGHT, paint),
            _plain(account.key(), _SMALL),
        ]

    def _results(self, account: Account) -> list[Flowable]:
        """The table lies on its side, with a column for each letter, so its type stays large."""
        headings, *rows = account.table()
        columns = [[letter, *row[1:]] for letter, row in zip(account.sides, rows, strict=True)]
        table = list(zip(headings, *columns, strict=True))
        widths = [_FIRST_COLUMN, *[(WIDTH - _FIRST_COLUMN) / len(rows)] * len(rows)]
        size = _BODY if len(rows) <= 2 else _SMALL
        cells = [[_cell(name, bold=True), *(_cell(f, size) for f in rest)] for name, *rest in table]
        return [
            _heading(self._("The results")),
            _plain(account.headline(), 28, bold=True),
            *(_plain(note, _SMALL) for note in account.verdict.notes()),
            gap(2),
            self._booklet.table(cells, widths, height=21),
            _two_columns([row[0] for row in rows], _SMALL),
            gap(5),
            *(
                _plain(score, _BODY if len(rows) <= 2 else _SMALLEST)
                for score in account.verdict.scores()
            ),
        ]

    def _boxes(self, account: Account) -> list[Flowable]:
        _, part = self._, account.first.profile.report_part()
        story = [_heading(_("Inside a typical brain")), _plain(part.large_caption(_), _SMALL)]
        for letter, side in account.sides.items():
            brain = Trainee(side.condition, side.typical).play_to(side.condition.games).brain
            picture = self._booklet.picture(
                WIDTH, part.large_height(brain), partial(part.draw_large, brain, WIDTH)
            )
            label = _plain(account.named(letter), bold=True)
            story.append(KeepTogether([gap(3), label, picture]))
        return story


def _heading(words: str) -> Flowable:
    return heading(escape(words), _HEADING)


def _section(name: str, *story: Flowable) -> list[Flowable]:
    return [gap(6), _heading(name), *story]


def _plain(words: str, size: float = _BODY, bold: bool = False) -> Flowable:
    return text(f"<b>{escape(words)}</b>" if bold else escape(words), size)


def _two_columns(lines: Sequence[str], size: float) -> Flowable:
    story, half = [_plain(words, size) for words in lines], -(-len(lines) // 2)
    return beside(story[:half], story[half:], above=0)


def _cell(words: str, size: float = _SMALL, bold: bool = False) -> Flowable:
    shown = f"<b>{escape(words)}</b>" if bold else escape(words)
    return text(f'<para alignment="center" leftIndent="2" rightIndent="2">{shown}</para>', size)
