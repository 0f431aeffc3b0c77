"""Forgetting a brain: a warning, then a long, deliberate hold."""

from __future__ import annotations

from matchbox.controls import FORGET_HOLD_MS, NOTHING, RED
from matchbox.drivers.layout import BEADS
from matchbox.ui import tunes
from matchbox.ui.colours import ORANGE, dim, pulse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.storage.saved_data import SavedData
    from matchbox.ui.stage import Flow, Stage


def confirm(stage: Stage, saved: SavedData, message: str) -> Generator[None, None, bool]:
    """Orange lights, which holding red puts out one by one. Returns whether it forgot."""
    slots = stage.lights.slots
    stage.clear()
    stage.sound(tunes.WARNING)
    stage.scene.legend = ("forget", "keep", "keep")
    stage.say(message)
    holding = False  # a hold from before the warning does not count
    while (press := stage.take()) in (None, RED):
        # With another button down, it is a hand on the gadget or the fair lock, not a decision.
        holding = (holding or press == RED) and stage.buttons.down.count(True) == 1
        held = stage.buttons.held_ms(RED) if holding else 0
        if held >= FORGET_HOLD_MS:
            if saved.pupil.newer:
                break
            saved.forget()
            yield
            stage.sound(tunes.DONE)
            return True
        left = BEADS - held * BEADS // FORGET_HOLD_MS
        slots[:BEADS] = [dim(ORANGE, pulse(stage.now) * 2 // 3)] * left + [0] * (BEADS - left)
        yield
    stage.refuse()
    return False


def offer_fresh_start(stage: Stage, saved: SavedData) -> Flow:
    """A brain whose first box is empty can never play again. Say so; never top it up in secret."""
    stage.scene.phase = "inviting"  # there is no game to drop, so the idle timer leaves it be
    while saved.chosen.locked:
        stage.clear()
        stage.lights.slots[:BEADS] = [dim(ORANGE, 12)] * BEADS
        stage.scene.legend = NOTHING
        stage.say("gave_up_locked")
        yield from stage.ask()
        stage.refuse()
    while not (yield from confirm(stage, saved, "gave_up")):
        yield
