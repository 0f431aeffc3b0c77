"""The Nim kit, and the table card that teaches a visitor Nim: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import NAMED_BRAIN, Kit, Option, OptionError, SavedBrains
from host_sim.saves.brain_titles import key_for, no_such_brain
from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.nim import PILES, SMALLEST_BOX, Nim
from matchbox.engine.timeline import Timeline

USUAL_PILE = 8
_BIGGEST_PILE = 100


def _make(
    style: Style, pile: int | None, brain: str | None, saved: SavedBrains | None = None
) -> bytes:
    from host_sim.games.nim.kit_pages import nim_kit

    if saved:
        if brain is None:
            history = _saved_history(saved, PILES[0] if pile is None else pile)
        else:
            history = _named_history(saved, brain, pile)
        now, called = history.generation, saved.titles.get(history.game.name, "")
        return nim_kit(Timeline(history).go_to(now), style, now, called)
    return nim_kit(Brain(Nim(pile or USUAL_PILE)), style)


def _saved_history(saved: SavedBrains, pile: int) -> History:
    if pile not in PILES:
        message = N_(
            "Brains are saved only for piles of {small}, {middle} and {big}, not {pile}. "
            "Choose one of those.",
            small=PILES[0],
            middle=PILES[1],
            big=PILES[2],
            pile=pile,
        )
        raise OptionError(_PILE, message)
    history = saved.histories[Nim(pile).name]
    if not history.generation:
        message = N_(
            "The brain for a pile of {pile} has not learned anything yet. "
            "Play or train it first, or choose another pile.",
            pile=pile,
        )
        raise OptionError(
            _PILE,
            message,
            f"The brain for a pile of {pile} in {saved.place} has not learned anything yet. "
            "Play or train it first, or choose another with --pile.",
        )
    return history


def _named_history(saved: SavedBrains, typed: str, pile: int | None) -> History:
    key = key_for(typed, saved.titles)
    if key is None or key not in saved.titles:
        raise OptionError(
            _BRAIN,
            N_("Choose one from the list."),
            no_such_brain(typed, saved.place, saved.titles.values()),
        )
    if pile is not None:
        raise OptionError(
            _PILE,
            N_("A named brain has its own pile. Leave this empty."),
            "A named brain has its own pile. Leave out --pile.",
        )
    return saved.histories[key]


def _make_card(style: Style) -> bytes:
    from host_sim.games.nim.card import table_card

    return table_card(style)


_PILE = Option(
    "pile",
    N_("Pile"),
    N_("Counters in the pile, {least} to {most}.", least=SMALLEST_BOX, most=_BIGGEST_PILE),
    int,
    unset=N_("{usual}, or {saved} for a saved brain", usual=USUAL_PILE, saved=PILES[0]),
    limits=(SMALLEST_BOX, _BIGGEST_PILE),
    advice=f"A pile of {USUAL_PILE} is a good start.",
)
_BRAIN = Option(
    NAMED_BRAIN,
    N_("One of my brains"),
    N_("Print a named brain, with its own rules."),
    str,
    unset=N_("none"),
    unit="name",
)
KIT = Kit(
    "nim",
    N_("Nim with cups and beans"),
    N_("Nim with cups and beans: labels, rules, bean counts and tally sheet."),
    _make,
    (_PILE, _BRAIN),
    prints_saved=True,
)
CARD = Kit(
    "card",
    N_("Table card"),
    N_("A table card that explains the gadget to a visitor."),
    _make_card,
    printing="on both sides of one sheet",
)
KITS = (KIT, CARD)
