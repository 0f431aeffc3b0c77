"""The table card: how to play on the front, and more for the curious on the back."""

from host_sim import beads
from host_sim.beads import Bead
from host_sim.chance import seeded
from host_sim.explain import BY_KEY
from host_sim.games.nim.profile import BEADS
from host_sim.kit.booklet import WIDTH, Booklet, beside, explained, gap, heading, steps, text, title
from host_sim.kit.legend import button, legend
from host_sim.kit.options import Style
from host_sim.kit.pen import BOLD, FAINT, SOFT, WASH, Pen
from host_sim.words import listed
from matchbox.controls import BUTTON_NAMES
from matchbox.engine.brain import Brain
from matchbox.engine.nim import PILES, TAKES, Nim
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import tint

_PILE = PILES[0]
_TRAINED = 100  # games, for the picture
_PLAIN = Bead("plain", WASH, "")


def table_card(style: Style) -> bytes:
    booklet = Booklet("Table card", style)
    booklet.page(
        title("Can you beat a box of beads?", 38),
        text("This machine starts out knowing nothing. It learns from every game, even yours.", 15),
        gap(3),
        *steps(
            "<b>Press red, blue or green</b> to start.",
            f"When the top three lights pulse, it is your turn. <b>Take {listed(TAKES, 'or')}.</b>",
            f"<b>{BY_KEY['rules'].paragraphs[-1]}</b>",
            size=18,
        ),
        gap(4),
        booklet.picture(WIDTH, 58, _your_turn),
        beside(explained("choosing", size=12), explained("learning", size=12)),
        gap(4),
        booklet.picture(WIDTH, 66, _before_and_after),
    )
    booklet.page(
        title("For the curious"),
        beside(
            explained("tints", "luck", "generations", size=10),
            explained("bigger", "empty", "michie", size=10),
        ),
        heading("The buttons"),
        *legend(booklet),
    )
    return booklet.pdf()


def _your_turn(pen: Pen) -> None:
    pitch = WIDTH / _PILE
    for number in range(1, _PILE + 1):
        x, take = (number - 0.5) * pitch, _PILE - number + 1
        bead = BEADS[take - 1] if take in TAKES else _PLAIN
        pen.dot(
            x, 8, 6.5, beads.named("violet") if number == 1 else bead, take if take in TAKES else ""
        )
        pen.text(x, 18.5, number, 11, BOLD, SOFT)
        if number == 1:
            pen.text(x, 23.5, "poison", 11, BOLD)
            pen.text(x, 28, "(purple)", 9, ink=SOFT)
        elif take in TAKES:
            pen.text(x, 23.5, bead.name, 11, BOLD)
    for which, take in enumerate(TAKES):
        x = 30 + which * 52
        button(pen, x, 42, 10, which)
        pen.text(x + 13, 39, f"take {take}", 18, BOLD, align="left")
        pen.text(x + 13, 46, f"{BUTTON_NAMES[which]} button", 11, ink=SOFT, align="left")


def _before_and_after(pen: Pen) -> None:
    """A real brain, trained while the card is made."""
    game = Nim(_PILE)
    brain, teacher, randbelow = Brain(game), Teacher(game), seeded("card")
    _boxes(pen, brain, "A new brain: every move is a guess")
    for _ in range(_TRAINED):
        brain.learn(teacher.play(brain, randbelow))
    _boxes(
        pen.moved(0, 33), brain, f"After {_TRAINED} games against itself. Can you see a pattern?"
    )


def _boxes(pen: Pen, brain: Brain, caption: str) -> None:
    pen.text(0, 2, caption, 12, BOLD, align="left")
    pitch = WIDTH / brain.game.boxes
    for box in range(brain.game.boxes):
        counts, here = brain.counts(box), pen.moved(box * pitch, 6)
        leader, sureness = tint(counts)
        ink = BEADS[leader].rgb if sureness else FAINT
        if pen.ink_saver and sureness:
            ink = SOFT
        here.box(0.7, 0, pitch - 1.4, 23.5, 0.9 if sureness else 0.3, ink, radius=1.2)
        here.text(pitch / 2, 3.5, f"box {brain.game.label(box)}", 9, BOLD)
        for colour in brain.game.legal_colours(box):
            bead, y = BEADS[colour], 9 + 5.4 * colour
            here.dot(5.3, y, 2.2, bead, bead.letter)
            here.text(pitch - 3, y, counts[colour], 10, align="right")
