"""What the story says at each step, for a reader of seven."""

from typing import NamedTuple

from host_sim.language import Language
from host_sim.page.features.story.picture import brain_moved_last
from matchbox.controls import BLUE, GREEN, RED
from matchbox.remote.snapshot import Snapshot


class Words(NamedTuple):
    headline: str
    sentence: str = ""
    button: str = ""  # that goes on, if the step waits


def words(gadget: Snapshot, step: str, _: Language) -> Words:
    if step in ("new_game", "shake", "drawn", "taking", "your_turn", "not_that"):
        return _in_a_game(gadget, step, _)
    game, games = gadget.history.game, gadget.generation
    pile = 0 if gadget.box is None else game.label(gadget.box)
    go_on, again = _("Next"), _("Play again")
    return {
        "cover": Words(
            _("Can you beat a box of beads?"),
            _("It starts out clueless. Your games make it clever."),
            _("Let's play"),
        ),
        "hello": Words(
            _("Don't take the last bead!"),
            _("Take turns with the brain. Take 1, 2 or 3 beads each time."),
            go_on,
        ),
        "boxes": Words(
            _("This is its whole brain"),
            _("It picks a bead without looking. The bead tells it how many to take."),
            _("Play it"),
        ),
        "won": Words(_("You win!"), _("The brain took the last bead.")),
        "lost": Words(_("The brain wins"), _("You took the last bead.")),
        "blame": Words(
            _("This bead lost the game"),
            _("It came out of box {pile}, and it let you win.", pile=pile),
            _("Throw it away"),
        ),
        "thrown": Words(
            _("Gone for good!"),
            _("It can never make that mistake again. That is how it learns."),
            go_on,
        ),
        "lucky": Words(
            _("That was just luck"),
            _("It happened to pick green. It has not learned anything this time."),
            again,
        ),
        "missed": Words(_("You could have won!"), _("Try again. This time you get a hint."), again),
        "unbeatable": Words(
            _("Now it cannot lose!"),
            _.ngettext(
                "Only the winning bead is left. You taught it that in {n} game.",
                "Only the winning bead is left. You taught it that in {n} games.",
                games,
            ),
            go_on,
        ),
        "bigger": Words(
            _("Now for {beads} beads", beads=game.start),
            _("That is a lot of boxes to teach. This new brain can practise by itself."),
            _("Let it practise"),
        ),
        "practising": Words(
            _("It plays against itself"), _("A win earns beads. A loss throws beads away.")
        ),
        "pattern": Words(
            _("Look, a pattern!"), _("Nobody told it that. It grew from the beads."), go_on
        ),
        "challenge": Words(
            _("Now try to beat it!"), _("Remember: don't take the last bead."), _("Play it")
        ),
        "beaten": Words(_("It has a trick"), _("It found the trick while it practised."), go_on),
        "upset": Words(
            _("You beat it!"), _("It picked one of its few bad beads. That is rare!"), go_on
        ),
        "secret": Words(
            _("Now it teaches you"),
            _("You go first. Its boxes will show you what to take."),
            _("Teach me"),
        ),
        "end": Words(
            _("You know its trick!"),
            _("Leave 9 beads, then 5, then 1. You learned that from a box of beads."),
            go_on,
        ),
        "what_next": Words(_("What next?")),
    }[step]


def _in_a_game(gadget: Snapshot, step: str, _: Language) -> Words:
    left = gadget.position
    match step, gadget.colour, gadget.hint:
        case "new_game", *_rest:
            first = _("You go first.") if gadget.fun else _("The brain goes first.")
            return Words(_("A new game"), first)
        case "shake", *_rest:
            return Words(
                _("Shake, shake…"), _("{pile} beads are left, so it uses box {pile}.", pile=left)
            )
        case "drawn", int(colour), _hint:
            drawn = {RED: _("It picked red"), BLUE: _("It picked blue")}
            drawn[GREEN] = _("It picked green")
            return Words(drawn[colour], _("That means take {beads}.", beads=colour + 1), _("Next"))
        case "taking", *_rest if brain_moved_last(gadget):
            return Words(_("It takes {beads}", beads=gadget.moves[-1]))
        case "taking", *_rest:
            return Words(_("You take {beads}", beads=gadget.moves[-1]))
        case "not_that", _colour, int(hint):
            return Words(_("Not that one"), _("Try taking {beads}.", beads=hint + 1))
        case _step, _colour, int(hint) if gadget.box is not None:
            return Words(_("Your turn"), _("Its box says: take {beads}.", beads=hint + 1))
        case _step, _colour, int(hint):
            return Words(_("Your turn"), _("Try taking {beads}.", beads=hint + 1))
    asked = _("Only the last bead is left.") if left == 1 else _("How many beads will you take?")
    return Words(_("Your turn"), asked)
