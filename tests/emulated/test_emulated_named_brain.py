"""A named brain on an emulated board: sent from a backup, chosen in settings, and played."""

import pytest

from host_sim import readout
from host_sim.chips.flash import Files, FlashChip
from host_sim.saves.restoring import Restoring
from host_sim.saves.saved_contents import Saved, read_flash
from host_sim.usb.install.bundle import firmware_files
from matchbox.controls import BLUE, GREEN, RED, SETTINGS_HOLD_MS, WHITE
from matchbox.engine.rule_set import RuleSet
from matchbox.modes.settings import ITEMS
from tests.emulator.libraries import HOW_TO_GET_ONE
from tests.emulator.pico import EmulatedPico, image_of
from tests.named import trained


def test_a_named_brain_is_chosen_in_settings_and_plays_by_its_rules(request):
    uf2 = request.config.getoption("--uf2") or pytest.skip(f"to emulate a Pico, {HOW_TO_GET_ONE}")
    history = trained(RuleSet(pile=8, takes=(1, 3, 4), loss=-3), 40, "own-5")
    chip = FlashChip(image_of(firmware_files(compiled=True), uf2))
    backup = Saved({"own-5": history}, titles={"own-5": "Zoë costs 3"})
    Restoring(Files(chip), backup, "own-5").write()

    with EmulatedPico(uf2, chip.image()) as pico:

        def wait_for(line):
            pico.until(lambda: line in readout.screen_lines(pico.oled.pages))

        wait_for("Play 12 Gen 0")
        pico.button(WHITE, True)
        pico.run(SETTINGS_HOLD_MS + 300)
        pico.button(WHITE, False)
        pico.press(*[BLUE] * len(ITEMS), GREEN)
        wait_for("Zoë costs 3")
        pico.press(WHITE)
        wait_for("Play 8 Gen 40")
        pico.press(RED)
        wait_for("Take 1, 3 or 4.")
        while "Play 8 Gen 41" not in readout.screen_lines(pico.oled.pages):
            pico.press(RED)
            pico.run(300)
        pico.run(500)
        saved = read_flash(Files(FlashChip(pico.image())))
    assert (saved.in_use, saved.histories["own-1"].generation, saved.warnings) == ("own-1", 41, [])
