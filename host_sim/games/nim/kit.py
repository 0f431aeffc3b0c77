"""The Nim kit, and the table card that teaches a visitor Nim: what can be asked for."""

from host_sim.errors import UserError
from host_sim.kit.options import NAMED_BRAIN, Kit, Option, SavedBrains, Style
from host_sim.naming import key_for, no_such_brain
from host_sim.words import listed
from matchbox.engine.brain import Brain
from matchbox.engine.history import History
from matchbox.engine.nim import PILES, SMALLEST_BOX, Nim
from matchbox.engine.timeline import Timeline

LESSON_PILE = 8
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
    if pile is not None and not SMALLEST_BOX <= pile <= _BIGGEST_PILE:
        raise UserError(
            f"--pile must be from {SMALLEST_BOX} to {_BIGGEST_PILE}, not {pile}. "
            f"A pile of {LESSON_PILE} suits one lesson."
        )
    return nim_kit(Brain(Nim(pile or LESSON_PILE)), style)


def _saved_history(saved: SavedBrains, pile: int) -> History:
    if pile not in PILES:
        raise UserError(
            f"Brains are saved only for piles of {listed(PILES)}, not {pile}. "
            "Choose one of those with --pile."
        )
    history = saved.histories[Nim(pile).name]
    if not history.generation:
        raise UserError(
            f"The brain for a pile of {pile} in {saved.place} has not "
            "learned anything yet. Play or train it first, or choose another with --pile."
        )
    return history


def _named_history(saved: SavedBrains, typed: str, pile: int | None) -> History:
    key = key_for(typed, saved.titles)
    if key is None or key not in saved.titles:
        raise UserError(no_such_brain(typed, saved.place, saved.titles.values()))
    if pile is not None:
        raise UserError("A named brain has its own pile. Leave out --pile.")
    return saved.histories[key]


def _make_card(style: Style) -> bytes:
    from host_sim.games.nim.card import table_card

    return table_card(style)


_PILE = Option(
    "pile",
    "Pile",
    f"Counters in the pile, {SMALLEST_BOX} to {_BIGGEST_PILE}.",
    int,
    unset=f"{LESSON_PILE}, or {PILES[0]} for a saved brain",
    limits=(SMALLEST_BOX, _BIGGEST_PILE),
)
_BRAIN = Option(
    NAMED_BRAIN,
    "One of my brains",
    "Print a named brain, with its own rules.",
    str,
    unset="none",
    unit="name",
)
KIT = Kit(
    "nim",
    "Nim with cups and beans",
    "Nim with cups and beans: labels, rules, bean counts and tally sheet.",
    _make,
    (_PILE, _BRAIN),
    prints_saved=True,
)
CARD = Kit(
    "card",
    "Table card",
    "A table card that explains the gadget to a visitor.",
    _make_card,
    printing="on both sides of one sheet",
)
