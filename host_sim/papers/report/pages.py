"""The pages: the question and the track record, a page for each brain, and the conclusion."""

from collections.abc import Iterator, Sequence
from functools import partial
from xml.sax.saxutils import escape

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import WIDTH, Booklet, beside, gap, heading, text
from host_sim.language import Language
from host_sim.papers.display_board import (
    BoardPages,
    Part,
    Stretch,
    chart_part,
    figures,
    plain,
    section,
)
from host_sim.papers.explaining import explained
from host_sim.papers.report import findings, plots
from host_sim.papers.report.game_part import report_part
from host_sim.papers.report.measured_history import TYPICAL_BRAINS, Story, score
from host_sim.science.experiment.variables import label
from host_sim.science.tally import Result
from matchbox.engine.game import SELF, VISITOR, WIN
from matchbox.engine.track import MASTERED

_SIZES = (16, 15, 14, 13, 12, 11, 10)  # points
_MOST_SUMMARIES = 4  # that fit on the first page. Each brain's own page has its summary too
_MOST_ROWS = 10  # that fit under its chart. A longer table has a page of its own
_OPPONENTS = 112.0  # millimetres across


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
    _, pages = booklet.language, BoardPages(booklet, {}, _SIZES)
    name = _("How my matchboxes learned")
    if not stories:
        pages.page(name, lambda size: [plain(whole_score, size)])
        return
    chart = partial(_track_record, pages, stories)
    results = partial(_results, _, stories, unplayed, whole_score)
    if len(stories) <= _MOST_ROWS:
        pages.opening(name, "", lambda size: [*chart(size), *results(size)])
    else:
        pages.opening(name, "", chart)
        pages.page(_("The results"), results)
    for story, lab in zip(stories, typical, strict=True):
        pages.page(findings.headline(story, _), partial(_brain, pages, story, lab))
    pages.closing(lambda size: [_method(_, stories, 0.8 * size)])


def _track_record(pages: BoardPages, stories: Sequence[Story], size: float) -> Iterator[Part]:
    _ = pages.booklet.language
    chart = plots.track_record(stories, _)
    yield section(_("The track record"), size)
    yield chart_part(chart, 5 * size, 0.85 * size, _("Games played"))
    yield pages.key(chart.lines, 0.85 * size)


def _results(
    _: Language, stories: Sequence[Story], unplayed: Sequence[str], whole_score: str, size: float
) -> Iterator[Part]:
    yield figures(_standings(_, stories), size)
    if whole_score:
        yield plain(whole_score, size)
    if len(stories) <= _MOST_SUMMARIES:
        for story in stories:
            yield text(f"<b>{escape(story.title)}.</b> {escape(findings.progress(story, _))}", size)
    if unplayed:
        advice = _("Play or train, then make this report again.")
        none = _("No games yet: {brains}.", brains=_.all_of(unplayed))
        yield text(f"<b>{escape(none)}</b> {advice}", size)


def _standings(_: Language, stories: Sequence[Story]) -> list[list[str]]:
    rows = [[_("Brain"), _("Generations"), _("Against people"), _("Latest win rate")]]
    rows[0] += [_("Strength"), _("Mastered at")]
    for story in stories:
        mastery = ["-", "-"]
        if story.profile.has_strength:
            when = _("not yet") if story.mastered_at is None else _.number(story.mastered_at)
            mastery = [_.percent(story.strengths[-1]), when]
        played = (_.number(story.games), _.number(len(story.against(VISITOR)) + len(story.later)))
        rows.append([story.title, *played, _.percent(story.rates(WIN)[-1]), *mastery])
    return rows


def _brain(pages: BoardPages, story: Story, typical: Result, size: float) -> Iterator[Part]:
    _, boxes = pages.booklet.language, report_part(story.profile)
    charts = plots.against_typical(story, typical, _)
    yield plain(f"{findings.own_rules(story, _)} {findings.progress(story, _)}".strip(), size)
    yield section(_("Was my brain typical?"), size)
    yield Stretch(5.5 * size, partial(plots.draw_pair, charts, story, 0.8 * size))
    yield pages.key([*reversed(charts[0].lines), *plots.opponents_key(_)], 0.8 * size)
    yield gap(2)
    yield plain(findings.comparison(story, typical, _), size)
    yield section(_("Inside the boxes"), size)
    yield pages.booklet.picture(WIDTH, boxes.height(story) + 1, partial(boxes.draw, story, WIDTH))
    yield plain(boxes.caption(story), 0.85 * size)
    yield beside(
        [section(_("People and teachers"), size), plain(findings.people(story, _), 0.85 * size)],
        [figures(_opponents(_, story), 0.85 * size, _OPPONENTS)],
        widths=(WIDTH - _OPPONENTS - 5, _OPPONENTS),
        above=2,
    )


def _opponents(_: Language, story: Story) -> list[list[str]]:
    rows = [[_("Against"), _("Games"), _("Won"), _("Drew"), _("Lost"), _("Win rate")]]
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
    return rows


def _method(_: Language, stories: Sequence[Story], size: float) -> Flowable:
    said = [
        _(
            "Every game that a brain learned from was saved, and played through again for "
            "these pages. Games past the generation limit are in the scores, "
            "but not the charts."
        ),
        _(
            "To see what is typical, the computer trained {brains} new brains for each of "
            "mine, with the same opponents in the same order. The grey band leaves out the "
            "top tenth and the bottom tenth, so luck alone takes a brain outside it now and "
            "then.",
            brains=TYPICAL_BRAINS,
        ),
    ]
    if any(story.against(VISITOR) for story in stories):
        said.append(
            _(
                "The computer cannot copy a person, so the careful teacher played the people's "
                "games. If they played better or worse than it does, that can move my brain "
                "away from the band too."
            )
        )
    if masterable := dict.fromkeys(s.profile.name for s in stories if s.profile.has_strength):
        said.append(
            _(
                "A brain has mastered {games} once its strength has reached {strength}.",
                games=_.one_of(masterable),
                strength=_.percent(MASTERED),
            )
        )
    topics = list(report_part(stories[0].profile).TOPICS)
    if any(story.against(SELF) for story in stories):
        topics.append("self-play")
    method = [heading(_("How these figures were made"), size + 2.5)]
    method += [plain(words, size) for words in said]
    rules = stories[0].condition.rule_set
    return beside(method, explained(*topics, size=size, rules=rules, language=_), above=6)
