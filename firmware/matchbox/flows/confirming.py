"""Whatever cannot be undone takes a warning, and then a long, deliberate hold."""

from __future__ import annotations

from matchbox.controls import FORGET_HOLD_MS, NOTHING, RED
from matchbox.ui import tunes
from matchbox.ui.colours import ORANGE, dim, pulse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def held(stage: Stage, button: int, ms: int, action: str) -> Generator[None, None, bool]:
    """Orange lights, which holding the button puts out one by one. Any other button says no."""
    slots, beads = stage.lights.slots, stage.lights.layout.beads
    stage.clear()
    stage.sound(tunes.WARNING)
    stage.scene.legend = tuple([action if each == button else "keep" for each in range(3)])
    down, alone = stage.buttons.down, False  # a hold from before the warning does not count
    while stage.take() in (None, button):
        # With another button down, it is a hand on the gadget or the fair lock, not a decision.
        alone = (alone or not down[button]) and down.count(True) == down[button]
        so_far = stage.buttons.held_ms(button) if alone else 0
        if so_far >= ms:
            return True
        left = beads - so_far * beads // ms
        slots[:beads] = [dim(ORANGE, pulse(stage.now) * 2 // 3)] * left + [0] * (beads - left)
        yield
    return False


def forget(stage: Stage, saved: SavedData, message: str) -> Generator[None, None, bool]:
    """Returns whether it forgot."""
    stage.say(message)
    if not (yield from held(stage, RED, FORGET_HOLD_MS, "forget")) or saved.brains.pupil.newer:
        stage.refuse()
        return False
    saved.brains.forget()
    yield
    if saved.brains.pupil.history.generation:  # the flash refused
        stage.refuse()
        return False
    stage.sound(tunes.DONE)
    return True


def offer_fresh_start(stage: Stage, saved: SavedData) -> Flow:
    """A brain whose first box is empty can never play again. Say so; never top it up in secret."""
    stage.scene.phase = "inviting"  # there is no game to drop, so the idle timer leaves it be
    beads = stage.lights.layout.beads
    while saved.chosen.locked:
        stage.clear()
        stage.lights.slots[:beads] = [dim(ORANGE, 12)] * beads
        stage.scene.legend = NOTHING
        stage.say("gave_up_locked")
        yield from stage.ask()
        stage.refuse()
    while not (yield from forget(stage, saved, "gave_up")):
        yield
