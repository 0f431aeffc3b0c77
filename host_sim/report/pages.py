"""The pages: the question and the track record, a page for each brain, and the conclusion."""

from collections.abc import Sequence
from functools import partial
from xml.sax.saxutils import escape

from reportlab.platypus import Flowable

from host_sim.experiment.variables import label
from host_sim.kit.booklet import WIDTH, Booklet, beside, explained, gap, heading, text, title
from host_sim.kit.pen import BOLD, FAINT, Pen
from host_sim.lab.tally import Result
from host_sim.report import findings, plots
from host_sim.report.story import TYPICAL_BRAINS, Story, score
from matchbox.engine.game import SELF, VISITOR, WIN
from matchbox.engine.track import MASTERED

_CHART = 82.0  # millimetres tall
_TWO_LINES = 11.0  # millimetres, which a chart gives up to make room for more words
_NAME = 52.0  # millimetres across, for a brain's title
_LINE = 9.0  # millimetres between ruled lines: room for a child's handwriting
_MOST_SUMMARIES = 4  # that fit on the first page. Each brain's own page has its summary too


def add_brains(
    booklet: Booklet,
    stories: Sequence[Story],
    typical: Sequence[Result],
    unplayed: Sequence[str],
    whole_score: str,
) -> None:
    """`typical` goes with `stories`; `unplayed` names the brains that have no games.

    The first story's game is the one that the first and last pages chart and explain.
    With no stories, the log's games are all that there is to tell.
    """
    if not stories:
        booklet.page(
            title(booklet.language("How my matchboxes learned"), 28), _finding(whole_score)
        )
        return
    booklet.page(*_opening(booklet, stories, unplayed, whole_score))
    for story, lab in zip(stories, typical, strict=True):
        booklet.page(*_brain(booklet, story, lab))
    booklet.page(*_closing(booklet, stories))


def _finding(words: str, size: float = 10.5) -> Flowable:
    return text(escape(words), size)  # it may hold "<1%"


def _to_fill_in(booklet: Booklet, name: str, lines: int) -> list[Flowable]:
    def rule(pen: Pen) -> None:
        for line in range(1, lines + 1):
            pen.line((0, line * _LINE - 2), (WIDTH, line * _LINE - 2), ink=FAINT)

    return [heading(name), booklet.picture(WIDTH, lines * _LINE - 1, rule)]


def _opening(
    booklet: Booklet, stories: Sequence[Story], unplayed: Sequence[str], whole_score: str
) -> list[Flowable]:
    _ = booklet.language
    charted = [story for story in stories if story.profile is stories[0].profile]
    charted = charted[-plots.MOST_LINES :]  # named brains come last, and are the ones to show
    rows: list[Sequence[object]] = [
        (
            _("Brain"),
            _("Generations"),
            _("Against people"),
            _("Latest win rate"),
            _("Strength"),
            _("Mastered at"),
        )
    ]
    for story in stories:
        mastery: Sequence[object] = ("-", "-")
        if story.profile.has_strength:
            when = _("not yet") if story.mastered_at is None else _.number(story.mastered_at)
            mastery = (_.percent(story.strengths[-1]), when)
        played = (_.number(story.games), _.number(len(story.against(VISITOR)) + len(story.later)))
        name = booklet.picture(_NAME, 4, partial(_name, story.title))
        rows.append((name, *played, _.percent(story.rates(WIN)[-1]), *mastery))
    chart = _CHART - _TWO_LINES * bool(whole_score)
    page = [
        title(_("How my matchboxes learned"), 28),
        *_to_fill_in(booklet, _("My question"), 2),
        *_to_fill_in(booklet, _("What I expected, and why"), 3),
        heading(_("The track record")),
        booklet.picture(WIDTH, chart, partial(plots.track_record, charted, WIDTH, chart)),
        gap(2),
        booklet.table(rows, [_NAME] + [(WIDTH - _NAME) / 5] * 5, height=6.5),
    ]
    if whole_score:
        page.append(_finding(whole_score))
    if len(stories) <= _MOST_SUMMARIES:
        for story in stories:
            page.append(
                text(f"<b>{escape(story.title)}.</b> {escape(findings.progress(story, _))}")
            )
    if unplayed:
        advice = _("Play or train, then make this report again.")
        none = _("No games yet: {brains}.", brains=_.all_of(unplayed))
        page.append(text(f"<b>{escape(none)}</b> {advice}"))
    return page


def _name(title: str, pen: Pen) -> None:
    pen.text(_NAME / 2, 2, title, 10, BOLD, fit=_NAME - 3)


def _brain(booklet: Booklet, story: Story, typical: Result) -> list[Flowable]:
    _, boxes = booklet.language, story.profile.report_part()
    chart = _CHART - _TWO_LINES * bool(story.later)
    return [
        title(escape(findings.headline(story, _))),
        _finding(f"{findings.own_rules(story, _)} {findings.progress(story, _)}".strip(), 11.5),
        heading(_("Was my brain typical?")),
        booklet.picture(WIDTH, chart, partial(plots.against_typical, story, typical, WIDTH, chart)),
        gap(2),
        _finding(findings.comparison(story, typical, _)),
        heading(_("Inside the boxes")),
        booklet.picture(WIDTH, boxes.height(story), partial(boxes.draw, story, WIDTH)),
        gap(2),
        _finding(boxes.caption(story)),
        beside(
            [heading(_("People and teachers")), _finding(findings.people(story, _))],
            [_opponents(booklet, story)],
            widths=(68, 118),
            above=3,
        ),
    ]


def _opponents(booklet: Booklet, story: Story) -> Flowable:
    _ = booklet.language
    rows: list[list[object]] = [
        [_("Against"), _("Games"), _("Won"), _("Drew"), _("Lost"), _("Win rate")]
    ]
    opponents = {_("People"): story.against(VISITOR), _("People, later"): story.later}
    opponents |= {label(_, "teachers", name): story.against(name) for name in story.game.teachers}
    for name, matches in opponents.items():
        if matches:
            total = score(matches)
            counts = [_.number(count) for count in (total.games, total.won, total.drew, total.lost)]
            rows.append([name, *counts, _.percent(total.won / total.games)])
    if not story.game.can_draw:
        for row in rows:
            del row[3]
    others = len(rows[0]) - 1
    return booklet.table(rows, [36] + [82 / others] * others, height=5.4, size=9.5)


def _closing(booklet: Booklet, stories: Sequence[Story]) -> list[Flowable]:
    _ = booklet.language
    method = [
        heading(_("How these figures were made")),
        text(
            _(
                "Every game that a brain learned from was saved, and played through again for "
                "these pages. Games past the generation limit are in the scores, "
                "but not the charts."
            )
        ),
        text(
            _(
                "To see what is typical, the computer trained {brains} new brains for each of "
                "mine, with the same opponents in the same order. The grey band leaves out the "
                "top tenth and the bottom tenth, so luck alone takes a brain outside it now and "
                "then.",
                brains=TYPICAL_BRAINS,
            )
        ),
    ]
    if any(story.against(VISITOR) for story in stories):
        method.append(
            text(
                _(
                    "The computer cannot copy a person, so the careful teacher played the people's "
                    "games. If they played better or worse than it does, that can move my brain "
                    "away from the band too."
                )
            )
        )
    if masterable := dict.fromkeys(s.profile.name for s in stories if s.profile.has_strength):
        method.append(
            text(
                _(
                    "A brain has mastered {games} once its strength has reached {strength}.",
                    games=_.one_of(masterable),
                    strength=_.percent(MASTERED),
                )
            )
        )
    rules = stories[0].condition.rule_set
    topics = list(stories[0].profile.report_part().TOPICS)
    if any(story.against(SELF) for story in stories):
        topics.append("self-play")
    return [
        title(_("What I found out"), 28),
        *_to_fill_in(booklet, _("My conclusion"), 5),
        *_to_fill_in(booklet, _("What surprised me, and what I would try next"), 4),
        beside(
            method + explained(topics[0], rules=rules, language=_),
            explained(*topics[1:], rules=rules, language=_),
            above=6,
        ),
    ]
