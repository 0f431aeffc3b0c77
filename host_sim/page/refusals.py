"""Why an action cannot be done just now. The same answer dims its control and bars it."""

from typing import Any

from host_sim.language import N_, Language, rule_words
from host_sim.page.features.gadget.device import too_few_lights
from host_sim.page.looks.registry import look_of
from host_sim.page.view import PLAYING, View
from host_sim.simulator_commands import BARRED_BY_LOCK
from matchbox.controls import GREEN
from matchbox.engine.registry import NAMED, kind_of
from matchbox.engine.rule_set import RulesError
from matchbox.storage.settings import layout_of

Action = dict[str, Any]

LOCKED = N_("The fair lock is on, so this cannot be changed.")
READ_ONLY = N_("This page only watches. Use the gadget's own buttons.")

# These change only where the visitor is looking.
LOOKING = (
    "travel",
    "step",
    "point",
    "pick",
    "step_box",
    "lift",
    "group",
    "chart",
    "explain",
    "back",
    "brains",
)


def why_not(view: View, _: Language, action: Action) -> str:
    """Nothing, if it can be done."""
    do = action["do"]
    if do in ("travel", "step", "play_younger") and not view.latest:
        return _("It has no past yet. Play a game, or train it.")
    if do in LOOKING:
        return ""
    if do in ("my_gadget", "stop_mirroring") and not view.only_watches:
        # A mirrored gadget's lock counts only while it is in touch, or there would be no way out.
        return _(LOCKED) if view.gadget.locked and not view.reading.link else ""
    if view.watching:
        return _(READ_ONLY)
    if view.gadget.locked and do in (
        *BARRED_BY_LOCK,
        "open_backup",
        "add",
        "bring_back",
        "empty_log",
    ):
        return _(LOCKED)
    if do in ("make", "copy", "add") and len(view.reading.titles) == len(NAMED):
        return rule_words.refusal(_, RulesError("", "no_room", most=len(NAMED)))
    if do == "choose" and not _fits(view, action.get("brain")):
        return too_few_lights(view, _)
    if do == "move":
        return _why_not_move(view, _, action.get("move"))
    if do == "set" and action.get("name") == "starts" and not view.game.either_seat:
        return _("This brain has boxes for only one side of the game.")
    if do in ("forget", "play_younger") and view.spare:
        return _("This spare brain is never saved. Choose a game at the top to go back.")
    changes_teacher = do == "set" and action.get("name") == view.kind.teacher_setting
    if view.training and (do in ("train", "demo", "forget", "play_younger") or changes_teacher):
        return _("Stop the training first.")
    return _why_not_train(view, _) if do == "train" else ""


def needs_asking(view: View, button: int) -> bool:
    """Whether this training would swamp what people have taught the brain."""
    return view.saved.would_be_diluted(to_the_limit=button == GREEN)


def _fits(view: View, name: object) -> bool:
    history = view.reading.saved.get(str(name))
    if history is None or kind_of(history.game).needs_board:
        return True
    return history.game.size <= layout_of(view.gadget.settings).beads


def _why_not_move(view: View, _: Language, move: object) -> str:
    gadget = view.gadget
    if gadget.phase != "visitor":
        return _("Wait for your turn.") if gadget.phase in PLAYING else _("Start a new game first.")
    legal = list(view.game.moves(gadget.position))
    return "" if move in legal else look_of(view, _).why_illegal()


def _why_not_train(view: View, _: Language) -> str:
    saved, limit = view.saved, view.saved_limit
    if view.past(saved).is_dead():
        return _("Its first box is empty, so it cannot play. Forget this brain to start afresh.")
    if saved.generation < limit:
        return ""
    if view.limit_can_rise:
        return _(
            "It stops learning at generation {limit}. Try the demo, or raise the limit in Options.",
            limit=limit,
        )
    return _(
        "It stops learning at generation {limit}. Try the demo, or forget this brain.", limit=limit
    )
