"""A day of 600 visitors' games. Most are played in the simulator, which is far quicker, onto the
same flash. Three stretches past the limit are played on the emulated chip, and end in power cuts.
"""

from random import Random

from host_sim import readout
from host_sim.chips.flash import FlashChip
from host_sim.usb.install.bundle import firmware_files
from matchbox.controls import RED
from matchbox.engine.game import LOSS, WIN
from tests.emulated.test_emulated_pico import generations, uf2  # noqa: F401 (a fixture)
from tests.emulator.pico import EmulatedPico, image_of
from tests.emulator.tour import holding_back
from tests.gadget.table import Table, perfectly, visits


def simulate(image, games, random):
    table, outcomes = Table(FlashChip(image), oled=False, seed=random.randrange(99)), []
    table.command("speed", 10_000)
    for _ in range(games):
        table.command("new_game")
        while table.reach("visitor", "ending") or table.scene.phase == "visitor":
            pile = table.scene.position
            table.command("move", perfectly(pile) if random.random() < 0.7 else 1)
            table.until(lambda pile=pile: table.scene.position != pile)
        outcomes.append(table.scene.match.outcome)
    table.command("park")
    return table.flash.image(), outcomes


def shows_the_score(pico, outcomes):
    score = f"Visitors {outcomes.count(LOSS)} Brain {outcomes.count(WIN)}"
    pico.until(lambda: score in readout.screen_lines(pico.oled.pages), within_ms=6000)


def play_a_game(pico):
    """Its outcome, and the flash at each moment at which it was written to."""
    cuts, writes = [], pico.flash_writes
    while (headline := readout.headline(pico.oled.pages)) not in ("I WIN!", "YOU WIN!"):
        for down in (True, False):  # which hurries it, or takes one
            pico.button(RED, down and not cuts)
            for _ in range(6):
                pico.run(20)
                if pico.flash_writes != writes:
                    writes = pico.flash_writes
                    cuts.append(pico.image())
    return WIN if headline == "I WIN!" else LOSS, cuts


def test_a_day_of_600_games_keeps_its_score_through_power_cuts(uf2):  # noqa: F811
    files = firmware_files(compiled=True) | {"settings.txt": b"starts = alternate\r\n"}
    image, outcomes, random = image_of(files | holding_back(uf2), uf2), [], Random(1)
    for total in (260, 430, 600):
        image, played = simulate(image, total - 1 - len(outcomes), random)
        outcomes += played
        with EmulatedPico(uf2, image) as pico:
            shows_the_score(pico, outcomes)
            outcome, cuts = play_a_game(pico)
            image = pico.image()
        kept = [len(visits(FlashChip(cut))) for cut in cuts]
        assert (kept == sorted(kept), set(kept)) == (True, {total - 1, total})
        with EmulatedPico(uf2, cuts[kept.index(total) - 1]) as pico:  # cut just before it was safe
            shows_the_score(pico, outcomes)
        outcomes.append(outcome)
        image = cuts[kept.index(total)] if total < 600 else image  # cut before the spare had it
    with EmulatedPico(uf2, image) as pico:
        shows_the_score(pico, outcomes)
        assert pico.serial == b""
    assert [visit.match.outcome for visit in visits(FlashChip(image))] == outcomes
    assert (len(outcomes), generations(image)) == (600, {"nim-12": 250})
    assert min(outcomes.count(LOSS), outcomes.count(WIN)) > 50
