"""What the four buttons do."""

from reportlab.platypus import Flowable

from host_sim import beads
from host_sim.button_words import button_words
from host_sim.games.registry import PROFILES
from host_sim.kit.booklet import WIDTH, Booklet, text
from host_sim.kit.pen import BOLD, Pen
from host_sim.words import listed
from matchbox.controls import (
    BUTTON_NAMES,
    LEGENDS,
    LOCK_HOLD_MS,
    LOCKED_MODES,
    MODES,
    SETTINGS_HOLD_MS,
    WHITE,
)

_PURPOSES = {
    "play": "play against the brain",
    "brain": "look inside, and wind time back",
    "train": "let it practise by itself",
    "demo": "watch a spare brain learn from nothing",
    "size": "choose the pile",
}


def button(pen: Pen, x: float, y: float, radius: float, which: int) -> None:
    """A button as it is marked on the gadget: 1, 2, 3, or M for mode."""
    pen.dot(x, y, radius, beads.named(BUTTON_NAMES[which]), "M" if which == WHITE else which + 1)


def legend(booklet: Booklet) -> list[Flowable]:
    def head(which: int) -> Flowable:
        def paint(pen: Pen) -> None:
            button(pen, 3, 3, 3, which)
            pen.text(7.5, 3, BUTTON_NAMES[which], 10, BOLD, align="left")

        return booklet.picture(18, 6, paint)

    rows: list[list[object]] = [["Mode", "What it is for", *map(head, range(WHITE))]]
    rows += [[mode.title(), _PURPOSES[mode], *map(button_words, LEGENDS[mode])] for mode in MODES]
    return [
        booklet.table(rows, (22, WIDTH - 22 - 3 * 31, 31, 31, 31), 8),
        text(
            "<b>White (M)</b> goes to the next mode. In a game, press it twice. Hold it for "
            f"{SETTINGS_HOLD_MS / 1000:g} s to open the settings."
        ),
        text(
            "<b>The bar</b> shows the latest games in Play, and a bright light means that the "
            "brain won. When a box opens, the bar shows the beads in it. In the other modes it "
            "fills up as the brain gets older."
        ),
        text("<b>In Brain,</b> wind time back and press red and blue together to play that brain."),
        *[
            text(f"<b>{profile.kind.title.capitalize()}:</b> {profile.buttons}")
            for profile in PROFILES.values()
            if profile.buttons
        ],
    ]


def lock_note() -> Flowable:
    """Apart from the legend, which visitors read."""
    return text(
        f"<b>Fair lock:</b> hold red and green together for {LOCK_HOLD_MS / 1000:g} s. Only "
        f"{listed(mode.title() for mode in LOCKED_MODES)} are left. Do the same to unlock."
    )
