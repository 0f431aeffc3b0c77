"""Other lights, a used board and the mirror, on an emulated board."""

import pytest

from host_sim import readout
from host_sim.chips.strip import LightsPart
from host_sim.page.sources.mirror import Mirror
from host_sim.usb.install.bundle import firmware_files
from matchbox.controls import WHITE
from tests.emulator.libraries import HOW_TO_GET_ONE
from tests.emulator.pico import EmulatedPico, image_of
from tests.gadget.table import contents, flash_with

PANEL = LightsPart(64, "rgbw", "bottomright", in_columns=True, zigzag=True)
SETTINGS = "lights = zigzag\nlights_order = rgbw\npanel_start = bottomright\npanel_lines = columns"
LEFTOVERS = {"boot.py": b"import neopixel", "neopixel.py": b"", "json.py": b"", "time.py": b""}


class Wire:
    unplugged = False

    def __init__(self, pico):
        self.pico, self.send = pico, pico.send

    def receive(self):
        data, self.pico.serial = self.pico.serial, b""
        return data


def test_an_rgbw_panel_on_a_used_board_is_right_and_so_is_its_mirror(request):
    uf2 = request.config.getoption("--uf2") or pytest.skip(f"to emulate a Pico, {HOW_TO_GET_ONE}")
    files = firmware_files(compiled=True) | contents(flash_with(SETTINGS, nim_12=30)) | LEFTOVERS
    with EmulatedPico(uf2, image_of(files, uf2)) as pico:
        pico.until(lambda: "Play 12 Gen 30" in readout.screen_lines(pico.oled.pages), 10_000)
        seen = readout.letters(PANEL.seen(pico.frames[-1].wire))
        assert (seen[:48].rstrip("."), seen[56:]) == ("Pooooooooooo", "W.......")
        mirror = Mirror(Wire(pico))

        def mirrored():
            mirror.advance(20)
            face, lights = mirror.displays(), PANEL.seen(pico.frames[-1].wire)
            return face and (face.pixels, face.pages) == (lights, pico.oled.pages)

        pico.until(mirrored, 10_000)
        pico.press(WHITE)  # to Brain, whose chart is sent as bytes
        pico.run(1500)
        assert not mirrored()
        pico.until(mirrored, 10_000)
        pico.execute("pass")
        assert pico.frames[-1].wire == bytes(4 * 144)
