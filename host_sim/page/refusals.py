"""The reasons for refusing an action that several features share."""

from typing import Any

from host_sim.language import N_, Language
from host_sim.page.view import View
from matchbox.storage.settings import layout_of

Action = dict[str, Any]

LOCKED = N_("The fair lock is on, so this cannot be changed.")
READ_ONLY = N_("This page only watches. Use the gadget's own buttons.")
NO_PAST = N_("It has no past yet. Play a game, or train it.")
STOP_FIRST = N_("Stop the training first.")


def why_not_change(view: View, _: Language, lockable: bool = True) -> str:
    """Nothing, if it can be done. The fair lock bars only what is `lockable`."""
    if view.watching:
        return _(READ_ONLY)
    return _(LOCKED) if lockable and view.gadget.locked else ""


def too_few_lights(view: View, _: Language) -> str:
    """Why a pile cannot be chosen."""
    shape = layout_of(view.gadget.settings)
    if shape.is_strip:
        return _("The gadget's strip is too short for that pile.")
    return _(
        "This gadget's lights hold piles of up to {most}. Choose another gadget in Options.",
        most=shape.beads,
    )
