"""The drag-and-drop files of the published site: one for each board and each Pico that suits it.

python -m host_sim.usb.uf2.for_the_site SITE MICROPYTHON.uf2...
"""

import sys
from pathlib import Path

from host_sim.usb.install.which_board import links_for
from host_sim.usb.uf2.making import make_uf2, read_micropython
from matchbox.drivers.profiles import BOARDS


def publish(site: Path, downloads: list[Path]) -> None:
    micropythons = {read_micropython(path.read_bytes())[1].board: path for path in downloads}
    for board in BOARDS:
        for pico, link in links_for(board).items():
            (site / link).parent.mkdir(parents=True, exist_ok=True)
            make_uf2(micropythons[pico], site / link, {"board": board})


if __name__ == "__main__":
    publish(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
