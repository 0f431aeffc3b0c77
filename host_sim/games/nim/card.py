"""The table card: how to play on the front, and more for the curious on the back."""

from functools import partial

from reportlab.platypus import KeepInFrame

from host_sim.chips.chance import seeded
from host_sim.drawing import beads
from host_sim.drawing.beads import Bead
from host_sim.drawing.booklet import WIDTH, Booklet, beside, gap, heading, steps, text, title
from host_sim.drawing.pen import BLACK, BOLD, FAINT, SOFT, WASH, Pen
from host_sim.drawing.style import Style
from host_sim.games.nim.profile import BEADS
from host_sim.papers.explaining import explained
from host_sim.papers.kits.legend import button, legend
from matchbox.engine.brain import Brain
from matchbox.engine.nim import PILES, TAKES, Nim
from matchbox.engine.teacher import Teacher
from matchbox.engine.tint import tint
from matchbox.storage.settings import LIMITS

_PILE = PILES[0]
_PLAIN = Bead("plain", WASH)


def table_card(style: Style) -> bytes:
    _ = style.language
    booklet = Booklet(_("Table card"), style)
    booklet.page(
        booklet.picture(WIDTH, 17, partial(_one_line, _("Can you beat a box of beads?"))),
        text(
            _("Nobody has told this machine how to win. It learns by playing people like you."), 15
        ),
        gap(2),
        *steps(
            _("<b>Press red, blue or green</b> to start a game."),
            _(
                "When the top three lights pulse, it is your turn. <b>Take {takes}.</b>",
                takes=_.one_of(TAKES),
            ),
            "<b>" + _("The last bead is poison. Whoever takes it loses.") + "</b>",
            size=17,
        ),
        gap(2),
        booklet.picture(WIDTH, 54, _your_turn),
        gap(3),
        title(_("Does it keep winning?"), 22),
        text(_("When it has beaten you, three pairs of lights offer you a choice."), 14),
        gap(1),
        booklet.picture(WIDTH, 50, _offers),
        gap(4),
        booklet.picture(WIDTH, 46, _before_and_after),
    )
    back = [
        title(_("For the curious")),
        beside(
            explained("choosing", "learning", "luck", "generations", size=9.5, language=_),
            explained("tints", "bigger", "michie", size=9.5, language=_),
            above=0,
        ),
        heading(_("The buttons")),
        *legend(booklet),
    ]
    booklet.page(KeepInFrame(0, 0, back, mode="shrink"))  # one side, however long the language
    return booklet.pdf()


def _one_line(words: str, pen: Pen) -> None:
    pen.text(0, 8, words, 38, BLACK, align="left", fit=WIDTH)


def _offers(pen: Pen) -> None:
    _ = pen.language
    offers = (
        (_("Red: play it again"), _("This is a real game, and it goes on the score.")),
        (
            _("Blue: let it teach you"),
            _("You swap seats. Press the colour that pulses, and look for the trick."),
        ),
        (
            _("Green: play a younger brain"),
            _("It gets older each time you win. How old a brain can you beat?"),
        ),
    )
    for which, (offer, more) in enumerate(offers):
        y = 8 + 17 * which
        button(pen, 8, y, 7, which)
        pen.text(19, y - 3, offer, 16, BOLD, align="left", fit=WIDTH - 19)
        pen.text(19, y + 3.6, more, 12, align="left", fit=WIDTH - 19)


def _your_turn(pen: Pen) -> None:
    _ = pen.language
    pitch = WIDTH / _PILE
    for number in range(1, _PILE + 1):
        x, take = (number - 0.5) * pitch, _PILE - number + 1
        bead = BEADS[take - 1] if take in TAKES else _PLAIN
        pen.dot(
            x, 8, 6.5, beads.named("violet") if number == 1 else bead, take if take in TAKES else ""
        )
        pen.text(x, 18.5, number, 11, BOLD, SOFT)
        if number == 1:
            pen.text(x, 23.5, _("poison"), 11, BOLD, fit=pitch)
            pen.text(x, 28, _("(purple)"), 9, ink=SOFT, fit=pitch)
        elif take in TAKES:
            pen.text(x, 23.5, bead.word(_), 11, BOLD, fit=pitch - 1)
    buttons = _("red button"), _("blue button"), _("green button")
    for which, take in enumerate(TAKES):
        x = 22 + which * 60
        button(pen, x, 42, 10, which)
        pen.text(x + 13, 39, _("take {beads}", beads=take), 18, BOLD, align="left", fit=34)
        pen.text(x + 13, 46, buttons[which], 11, ink=SOFT, align="left", fit=34)


def _before_and_after(pen: Pen) -> None:
    """A real brain, trained while the card is made. The smallest pile would leave a gap."""
    _, game = pen.language, Nim(PILES[1])
    brain, teacher, randbelow = Brain(game), Teacher(game), seeded("card")
    _boxes(pen, brain, _("The boxes of a new brain. It can only guess how many to take."))
    for _game in range(LIMITS[0]):
        brain.learn(teacher.play(brain, randbelow))
    caption = _("The same boxes after {games} games. Can you see a pattern?", games=LIMITS[0])
    _boxes(pen.moved(0, 24), brain, caption)


def _boxes(pen: Pen, brain: Brain, caption: str) -> None:
    pen.text(0, 2, caption, 12, BOLD, align="left", fit=WIDTH)
    pitch = WIDTH / brain.game.boxes
    for box in range(brain.game.boxes):
        here, (leader, sureness) = pen.moved(box * pitch, 6), tint(brain.counts(box))
        here.box(0.4, 0, pitch - 0.8, 14.5, 0.3, FAINT, radius=1.2)
        here.text(pitch / 2, 3, brain.game.label(box), 9, BOLD)
        bead, mark = (BEADS[leader], TAKES[leader]) if sureness else (_PLAIN, "?")
        here.dot(pitch / 2, 9.7, 3.5, bead, mark)
