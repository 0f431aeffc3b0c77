"""What a trained brain offers to someone it has beaten: hints, and games with its younger self."""

from host_sim.language import Language
from host_sim.page.view import View


def offer_buttons(view: View, _: Language) -> dict[int, str]:
    """By the gadget's button, what each offer is called. Red is always the way out."""
    buttons = {}
    for button, identifier in enumerate(view.gadget.legend if view.offering else ()):
        name, _colon, generation = identifier.partition(":")
        titles = {
            "real_game": _("Play for real"),
            "demo_menu": _("Another demo"),
            "hints": _("Teach me"),
            "alone": _("Try without hints"),
            "younger": _("Play generation {generation}", generation=generation),
        }
        if name in titles:
            buttons[button] = titles[name]
    return buttons


def offer_stories(view: View, _: Language) -> dict[str, tuple[str, str]]:
    """By the gadget's message: a headline and a sentence."""
    if view.kind.has_strength:
        first = _("It can teach you its trick, or you can play it as it was when it was younger.")
    else:
        first = _("You can play it as it was when it was younger. How old a brain can you beat?")
    return {
        "offer": (_("Too hard?"), first),
        "offer_unmastered": (
            _("No trick to teach"),
            _("It has not mastered this game, so it can be beaten. Or try it when it was younger."),
        ),
        "offer_lost": (_("Try again?"), _("That game changed nothing, so have another go.")),
        "offer_won_hints": (
            _("Well done!"),
            _("You won with its beads. Did you spot the pattern? Now try without hints."),
        ),
        "offer_won_alone": (
            _("You got it!"),
            _("You beat it by yourself, with the trick that it found in its beads."),
        ),
        "offer_won_younger": (_("Step up!"), _("You won. How old a brain can you still beat?")),
        "offer_won_oldest": (_("Champion!"), _("You have beaten it at its full age.")),
        "fun.hints": (
            _("Swap seats"),
            _("You take the winning seat, and it shows you its box on each of your turns."),
        ),
        "fun.alone": (
            _("No hints"),
            _("You keep the brain's seat, but its boxes are shut. Do you know the trick?"),
        ),
        "fun.younger": (
            _("Back in time"),
            _("You will play the brain as it was then. How old a brain can you still beat?"),
        ),
    }
