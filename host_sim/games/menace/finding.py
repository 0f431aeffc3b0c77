"""The chart that leads from a board on the table to its box, and the example that goes with it."""

from collections import defaultdict
from collections.abc import Sequence

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import WIDTH, Booklet, beside, heading, steps, text, title
from host_sim.drawing.pen import BOLD, SOFT, Pen
from host_sim.games.menace.label import board, label
from host_sim.games.menace.profile import BEADS
from matchbox.engine.brain import Brain
from matchbox.engine.noughts import Noughts, family

_NAMES, _GUTTER = 11.0, 3.0  # widths

Families = dict[tuple[int, int, int, int], list[int]]  # (stage, *family) -> its boxes


def span(boxes: Sequence[int]) -> str:
    """Neighbouring boxes, by their printed numbers."""
    return f"{boxes[0] + 1}\N{EN DASH}{boxes[-1] + 1}" if boxes[1:] else str(boxes[0] + 1)


def chart(booklet: Booklet, game: Noughts) -> None:
    _ = booklet.language
    families: Families = defaultdict(list)
    for box in range(game.boxes):
        families[game.stage(box), *family(game.label(box))].append(box)
    story = [
        title(_("Finding the box")),
        text(_("However a board is turned or mirrored, these things stay the same.")),
        *steps(
            _("<b>Count the crosses</b>, and go to that row of tables. An empty board is box 1."),
            _("<b>Look at the centre square</b>, and pick the left, middle or right table."),
            _(
                "<b>Count the crosses in corners and the noughts in corners.</b> Where that row "
                "and column meet are the only boxes that it can be."
            ),
        ),
    ]
    for stage in range(1, game.stage(game.boxes - 1) + 1):
        row = _.ngettext(
            "{n} cross on the board: move {move}",
            "{n} crosses on the board: move {move}",
            stage,
            move=stage + 1,
        )
        story += [heading(row), _tables(booklet, families, stage)]
    story += [
        heading(_("Then look along those boxes")),
        text(
            _(
                "There are never more than {most}. It is quickest to "
                "keep each group together, in a row or with a rubber band round it. If no label "
                "matches, check that it is MENACE's turn and that nobody has won.",
                most=max(map(len, families.values())),
            )
        ),
    ]
    booklet.page(*story)


def _tables(booklet: Booklet, families: Families, stage: int) -> Flowable:
    """One for each centre: crosses in corners down the side, noughts in corners along the top."""
    _, tables = booklet.language, []
    centres = _("Centre empty"), _("X in the centre"), _("O in the centre")
    for centre in range(len(centres)):
        cells = {
            key[2:]: span(boxes) for key, boxes in families.items() if key[:2] == (stage, centre)
        }
        down, along = (range(max(counts) + 1) for counts in zip(*cells, strict=True))
        rows = [[_("corners"), *["O" * noughts or _("no O") for noughts in along]]]
        for crosses in down:
            rows.append(["X" * crosses or _("no X"), *[cells.get((crosses, n), "") for n in along]])
        tables.append(rows)
    columns = [len(rows[0]) - 1 for rows in tables]
    cell = (WIDTH - 3 * _NAMES - 2 * _GUTTER) / sum(columns)
    return beside(
        *[
            [text(f"<b>{name}</b>"), booklet.table(rows, [_NAMES, *[cell] * count], 9, 8)]
            for name, rows, count in zip(centres, tables, columns, strict=True)
        ],
        widths=[_NAMES + cell * count for count in columns],
        above=0,
    )


def example(booklet: Booklet, brain: Brain) -> Flowable:
    """A board on the table, its label, and the label held so that it matches."""
    _, game = booklet.language, brain.game
    position = game.play(game.play(game.start, 2), 5)
    box, squares = game.box(position) or (0, ())
    held = [squares.index(place) for place in range(9)]
    colour = game.legal_colours(box)[0]
    letters = [bead.mark(_) for bead in BEADS]

    def paint(pen: Pen) -> None:
        board(pen.moved(3, 3), 27, position)
        label(pen.moved(45, 0), brain, box)
        board(pen.moved(108, 3), 27, game.label(box), letters, held)
        board(pen.moved(159, 3), 27, game.play(position, squares[colour]))
        for x in (37.5, 100.5, 147):
            pen.line((x - 3, 16.5), (x + 3, 16.5), weight=0.5, ink=SOFT)
            pen.line((x + 1, 14.5), (x + 3, 16.5), (x + 1, 18.5), weight=0.5, ink=SOFT)
        for x, first, second in (
            (16.5, _("On the table"), _("MENACE to move")),
            (69, _("This is box {box}", box=box + 1), _("(an example: do not cut it out)")),
            (121.5, _("Turn the label"), _("until it matches the table")),
            (
                172.5,
                f"{BEADS[colour].one(_).capitalize()} ({letters[colour]})",
                _("puts the cross here"),
            ),
        ):
            room = min(50, 2 * x, 2 * (WIDTH - x))
            pen.text(x, 37, first, 9.5, BOLD, fit=room)
            pen.text(x, 41.3, second, 9, ink=SOFT, fit=room)

    return booklet.picture(WIDTH, 45, paint)
