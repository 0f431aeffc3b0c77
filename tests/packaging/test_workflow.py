import subprocess
from pathlib import Path

from host_sim.chips.flash import Files, FlashChip
from host_sim.usb.install.which_board import links_for
from host_sim.usb.uf2 import blocks
from host_sim.usb.uf2.for_the_site import publish
from matchbox.drivers.flash import Flash
from matchbox.drivers.profiles import BOARDS
from matchbox.storage.settings import settings_on
from tests.outside_tools import program
from tests.usb import boards


def test_actionlint_passes_every_workflow():
    workflows = list((Path(__file__).parents[2] / ".github" / "workflows").glob("*.yml"))
    assert workflows
    command = [program("actionlint", "1.7"), *workflows]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_site_gets_a_uf2_under_each_name_that_is_linked_to(tmp_path):
    downloads = []
    for number, pico in enumerate(boards.BOARDS.values()):
        downloads.append(tmp_path / f"{number}.uf2")
        downloads[-1].write_bytes(boards.micropython_uf2(pico))
    publish(site := tmp_path / "site", downloads)
    links = {link: (b, pico) for b in BOARDS for pico, link in links_for(b).items()}
    assert {path.relative_to(site).as_posix() for path in site.rglob("*.uf2")} == links.keys()
    assert links["uf2/matchbox-bitdoglab-pico-2-w.uf2"] == ("bitdoglab", "Pico 2 W")
    assert list(links_for("zip96")) == ["Pico", "Pico W"]
    for link, (board, name) in links.items():
        pico = boards.BOARDS[name]
        flash = blocks.parse((site / link).read_bytes())
        files = flash.read(boards.XIP + pico.files_at, pico.flash_size - pico.files_at)
        assert settings_on(Flash(Files(FlashChip(files)))).values["board"] == board
