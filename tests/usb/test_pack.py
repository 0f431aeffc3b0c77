"""The one file, as real MicroPython imports from it."""

from pathlib import Path

import pytest

from host_sim.language.errors import UserError
from host_sim.language.gadget_trouble import LinkTrouble
from host_sim.usb.install import bundle, one_file
from host_sim.usb.stopped_pico import stopped_pico
from tests.usb.bench import chip_with

SOURCES = {
    "__init__.py": b"VERSION = 'sample'",
    "top.py": b"from matchbox.deep.deeper import leaf\nNAME = 'top and ' + leaf.NAME",
    "deep/__init__.py": b"NAME = 'deep'",
    "deep/deeper/leaf.py": b"NAME = 'leaf'",
}
NAMES = """
import matchbox.top, matchbox.deep
print((matchbox.PACK_FORMAT, matchbox.VERSION, matchbox.top.NAME, matchbox.deep.NAME))
"""


@pytest.mark.parametrize("sample", [None, 1, 2])
def test_modules_and_folders_are_found_and_nothing_else_is(mpy_cross, plug_in, sample):
    if sample:
        data = (Path(__file__).parents[1] / "formats" / f"pack-{sample}.bin").read_bytes()
    else:
        data = one_file.packed("matchbox", SOURCES, bundle.compile_module)
    with stopped_pico(plug_in(chip_with({bundle.PACK: data})).port) as pico:
        assert pico.run(NAMES) == [(sample or one_file.FORMAT, "sample", "top and leaf", "deep")]
        for missing in ("leaf", "to", "top.leaf", "deep.top"):
            with pytest.raises(LinkTrouble, match="ImportError"):
                pico.run(f"import matchbox.{missing}")


def test_two_names_with_one_checksum_are_refused():
    with pytest.raises(UserError, match="same checksum"):
        one_file.packed(
            "matchbox", SOURCES | {"plumless.py": b"", "buckeroo.py": b""}, lambda *_: b"M"
        )
