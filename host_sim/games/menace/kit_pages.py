"""The kit for Michie's MENACE: the whole machine, or the one that fits in a lesson."""

from itertools import groupby

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import HALF, WIDTH, Booklet, beside, gap, heading, steps, text, title
from host_sim.drawing.style import Style
from host_sim.games.finding_explanations import about
from host_sim.games.menace import finding
from host_sim.games.menace.label import label
from host_sim.games.menace.profile import BEADS
from host_sim.papers.explaining import explained
from host_sim.papers.kits import labels, tally
from host_sim.papers.kits.shopping import shopping_list, spares_note
from matchbox.engine.brain import Brain
from matchbox.engine.game import DRAW, WIN
from matchbox.engine.noughts import MACHINES, Noughts

_FULL = max(MACHINES)
_GAMES, _LESSON_GAMES = 100, 30  # that the tally sheet and the spare beads allow for
_REWARDS = Noughts.rules.rewards


def menace_kit(boxes: int, style: Style) -> bytes:
    game = Noughts(MACHINES[boxes])
    brain, lesson = Brain(game), boxes < _FULL
    games = _LESSON_GAMES if lesson else _GAMES
    _ = style.language
    booklet = Booklet(_("MENACE, {boxes} boxes", boxes=boxes), style)
    _building(booklet, brain, games, lesson)
    _playing(booklet, brain, lesson)
    if not lesson:
        finding.chart(booklet, game)
    _labels(booklet, brain, lesson)
    _tally(booklet, brain, games, lesson)
    return booklet.pdf()


def _building(booklet: Booklet, brain: Brain, games: int, lesson: bool) -> None:
    _, boxes = booklet.language, brain.game.boxes
    if lesson:
        things = _(
            "<b>{boxes} matchboxes or paper cups</b>, a dice, scissors, glue, and paper to play "
            "on.",
            boxes=boxes,
        )
        stick = _("Cut out the labels and stick one on each box.")
        left, right = ["michie"], ["luck"]
    else:
        things = _(
            "<b>{boxes} empty matchboxes</b>, scissors, glue, and paper to play on.", boxes=boxes
        )
        stick = _(
            "Cut out the labels and stick one on each box. Write its number on the end of the "
            "drawer too."
        )
        left, right = ["michie", "staircase"], ["symmetry", "luck"]
    booklet.page(
        title(_("Build MENACE"), 30),
        text(_("{boxes} boxes of beads that learn to play noughts and crosses.", boxes=boxes), 14),
        gap(3),
        beside(
            [
                heading(_("Shopping list")),
                shopping_list(booklet, brain, BEADS, games, HALF),
                spares_note(booklet, games),
            ],
            [
                heading(_("You also need")),
                text(things),
                text(
                    _(
                        "Get beads of <b>one size and shape</b>, about 5 mm across, so that "
                        "fingers cannot tell them apart. Keep them away from small children."
                    )
                ),
                text(
                    _(
                        "<b>Dried beans will do.</b> Use one kind of white bean, and mark each "
                        "with a colour, or with the letter in its dot."
                    )
                ),
                heading(_("Making it")),
                *steps(
                    stick,
                    _("Fill each box from its label. <b>R4</b> in a dot means 4 red beads."),
                    _(
                        "Set the boxes out in number order. Box 1 plays in every game, so give it "
                        "a cup if it overflows."
                    ),
                ),
            ],
        ),
        beside(explained(*left, language=_), explained(*right, language=_)),
    )


def _playing(booklet: Booklet, brain: Brain, lesson: bool) -> None:
    _ = booklet.language
    dying = [
        _(
            "If <b>box 1</b> is ever empty, MENACE can never play again. Write down how "
            "long it lasted, fill every box from its label, and start afresh."
        )
    ]
    careless = next(each for each in about(brain.game.kind, _) if each.key == "careless")
    if lesson:
        dying.append(
            _(
                "That cannot happen in one tally sheet's games. But if you go on, about half of "
                "these small machines run out within 200 games against a careful player. You have "
                "done nothing wrong."
            )
        )
        find = _("An empty board is box 1.")
        no_box = _(
            "<b>After its second move</b> there are no more boxes, so MENACE plays at random. "
            "Count along the free squares and roll a dice. Roll again if the number is too big."
        )
    else:
        find = _("The chart on the next page tells you where to look.")
        no_box = _("<b>The last free square</b> needs no box: MENACE just takes it.")
    booklet.page(
        title(_("How to play MENACE")),
        text(
            _("<b>MENACE is crosses and always goes first.</b> You are noughts. On its turn:"), 12
        ),
        *steps(
            _("<b>Find the box</b> whose crosses and noughts match the game.") + " " + find,
            _(
                "<b>Turn the label</b> until it looks just like the game. If no turn works, you "
                "need its mirror image: use the small board, which is the label seen from behind. "
                "If several ways match, pick one before you draw."
            ),
            _(
                "<b>Shake the box and draw one bead</b> without looking. Put a cross on the square "
                "that has that colour's dot."
            ),
            _(
                "<b>Leave the bead on the lid</b>, and the box out in front, until the game is "
                "over."
            ),
            size=12,
        ),
        text(no_box, 12),
        gap(3),
        finding.example(booklet, brain),
        heading(_("After the game, pay every box that has a bead on its lid")),
        booklet.table(
            [
                ("MENACE", _("The bead on the lid"), _("More beads of that colour")),
                (_("won"), _("goes back in"), _("add {beads}", beads=_REWARDS[WIN])),
                (_("drew"), _("goes back in"), _("add {beads}", beads=_REWARDS[DRAW])),
                (_("lost or resigned"), _("is taken away"), _.pgettext("no more beads", "none")),
            ],
            (56, 68, 68),
            8,
            11,
        ),
        beside(
            [
                heading(_("An empty box")),
                text(
                    _(
                        "If the box it needs is empty, MENACE <b>resigns</b>. That is a loss, so "
                        "the beads on the other lids are taken away. Do not refill the box."
                    )
                ),
                text(" ".join(dying)),
            ],
            [
                heading(_("Play properly")),
                text(_("<b>Win when you can, and block when you must.</b>")),
                text(careless.paragraphs[0]),
            ],
        ),
    )


def _labels(booklet: Booklet, brain: Brain, lesson: bool) -> None:
    _, game = booklet.language, brain.game
    first, second, *later = [list(boxes) for _move, boxes in groupby(range(game.boxes), game.stage)]

    def group(boxes: list[int]) -> list[Flowable]:
        which = {"move": game.stage(boxes[0]) + 1, "numbers": finding.span(boxes)}
        name = _.ngettext(
            "Move {move}: box {numbers}", "Move {move}: boxes {numbers}", len(boxes), **which
        )
        return [heading(name), *labels.rows(booklet, label, brain, boxes)]

    story = [title(_("Labels")), text(_("Cut along the dashed lines. Each label fits a matchbox."))]
    if lesson:
        story.append(
            booklet.notice(
                _(
                    "<b>This is a simplification.</b> Michie's real MENACE has {all} boxes, for "
                    "four moves. These {few} cover the first two, and after that it plays at "
                    "random. It can learn how to start a game, but never how to finish one, so a "
                    "careful player will go on beating it.",
                    all=_FULL,
                    few=game.boxes,
                )
            )
        )
    booklet.page(
        *story,
        *group(first),
        *group(second),
        gap(5),
        labels.colour_key(BEADS, _),
        ruler=True,
    )
    for boxes in later:
        for sheet in labels.sheets(boxes):
            booklet.page(*group(list(sheet)), ruler=True)


def _tally(booklet: Booklet, brain: Brain, games: int, lesson: bool) -> None:
    _, start = booklet.language, sum(brain.counts(0))
    if lesson:
        prompt = _(
            "Tick one box for each game. Do not expect it to win much more by the end: the change "
            "shows in its beads."
        )
        across, row, height = 10, 6.5, 88
        names = [bead.word(_) for bead in BEADS]
        ending = [
            heading(_("What did it learn?")),
            text(_("Count the beads in box 1 at the end. Which square does it like to start on?")),
            booklet.table([names, [""] * len(names)], [WIDTH / len(names)] * len(names)),
        ]
    else:
        prompt = _(
            "Tick one box for each game. It loses most games at first and needs a few hundred, so "
            "print spare sheets."
        )
        across, row, height, ending = 20, 5.4, 88, []
    booklet.page(
        *tally.top(prompt, _),
        *tally.ticks(
            booklet,
            (_("MENACE won"), _.pgettext("a tied game", "Draw"), _("MENACE lost")),
            games,
            across,
            row,
        ),
        heading(_("Beads in box 1")),
        text(
            _(
                "It starts with {start}. Go up {win} for a win, up {draw} for a "
                "draw, and down 1 for a loss.",
                start=start,
                win=_REWARDS[WIN],
                draw=_REWARDS[DRAW],
            )
        ),
        tally.graph(booklet, games, range(0, 101, 2), start, height),
        *ending,
    )
