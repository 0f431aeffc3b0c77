"""What the four buttons do."""

from reportlab.platypus import Flowable

from host_sim.drawing import beads
from host_sim.drawing.booklet import WIDTH, Booklet, text
from host_sim.drawing.pen import BOLD, Pen
from host_sim.games.registry import PROFILES
from host_sim.language import Language
from host_sim.language.button_words import button_words, mode_words
from matchbox.controls import (
    BUTTON_NAMES,
    LEGENDS,
    LOCK_HOLD_MS,
    LOCKED_MODES,
    MODES,
    SETTINGS_HOLD_MS,
    SIZES,
    WHITE,
)
from matchbox.drivers.layout import BEADS


def button(pen: Pen, x: float, y: float, radius: float, which: int) -> None:
    """A button as it is marked on the gadget: 1, 2, 3, or M for mode."""
    pen.dot(x, y, radius, beads.named(BUTTON_NAMES[which]), "M" if which == WHITE else which + 1)


def legend(booklet: Booklet, longest: int = BEADS) -> list[Flowable]:
    """A pile beyond the `longest` that the lights have room for is left out."""
    _ = booklet.language

    def head(which: int) -> Flowable:
        def paint(pen: Pen) -> None:
            button(pen, 3, 3, 3, which)
            pen.text(7.5, 3, beads.named(BUTTON_NAMES[which]).word(_), 10, BOLD, align="left")

        return booklet.picture(18, 6, paint)

    purposes = {
        "play": _("play against the brain"),
        "brain": _("look inside, and wind time back"),
        "train": _("let it practise by itself"),
        "demo": _("watch a spare brain learn from nothing"),
        "size": _("choose the pile"),
    }
    rows: list[list[object]] = [[_("Mode"), _("What it is for"), *map(head, range(WHITE))]]
    for mode in MODES:
        doing = [button_words(each, _) for each in LEGENDS[mode]]
        if LEGENDS[mode] == SIZES:
            doing = [size if int(size) <= longest else "" for size in doing]
        rows.append([mode_words(mode, _), purposes[mode], *doing])
    bar = _(
        "<b>The bar</b> shows the latest games in Play, and a bright light means that the "
        "brain won. When a box opens, the bar shows the beads in it. In the other modes it "
        "fills up as the brain gets older."
    )
    past = _("<b>In Brain,</b> wind time back and press red and blue together to play that brain.")
    games = [_(profile.buttons) for profile in PROFILES.values() if profile.buttons]
    return [
        booklet.table(rows, (22, WIDTH - 22 - 3 * 31, 31, 31, 31), 8),
        *map(text, (white_words(_), bar, past, *games)),
    ]


def white_words(_: Language) -> str:
    return _(
        "<b>White (M)</b> goes to the next mode. In a game, press it twice. Hold it for "
        "{seconds} s to open the settings.",
        seconds=SETTINGS_HOLD_MS / 1000,
    )


def story_words(_: Language) -> str:
    return _("Hold blue in Play for the story.")


def lock_note(_: Language) -> Flowable:
    """Apart from the legend, which visitors read."""
    return text(lock_words(_))


def lock_words(_: Language) -> str:
    return _(
        "<b>Fair lock:</b> hold red and green together for {seconds} s. Only {modes} are left. "
        "Do the same to unlock.",
        seconds=LOCK_HOLD_MS / 1000,
        modes=_.all_of(mode_words(mode, _) for mode in LOCKED_MODES),
    )
