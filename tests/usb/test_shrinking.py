"""What is compiled for a Pico has fewer and shorter names, and means the same."""

import subprocess
import sys

import pytest

from host_sim.language.errors import UserError
from host_sim.usb.install import bundle
from host_sim.usb.install.shrinking import shrunk

SOURCES = {
    "__init__.py": b"",
    "base.py": b"""
from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    import nowhere
WIDE, _HIGH = 8, 3
AREA = WIDE * _HIGH
BELOW, Aa = -2, "taken"
_COUNT, _TWICE = 0, 1
_TWICE = 2
_WORD, _MIXED = "word", 5
class Base:
    def __init__(self):
        self._inherited, self._quoted = _HIGH, _WORD * _MIXED
    def _method(self, WIDE=0):
        global _COUNT
        _COUNT += 1
        return _COUNT, _TWICE, WIDE, Aa, getattr(self, "_quoted")
""",
    "top.py": b"""
from sample import base
from sample.base import AREA as ROOM, BELOW, Base
class Top(Base):
    def show(self):
        return self._inherited, self._method(), f"{ROOM:03}", BELOW**2, BELOW.real, base.AREA
print(Top().show())
""",
}


def printed(folder, sources):
    (folder / "sample").mkdir(parents=True)
    for path, source in sources.items():
        (folder / "sample" / path).write_bytes(source)
    return subprocess.check_output([sys.executable, "-S", "-m", "sample.top"], cwd=folder)


def test_it_means_the_same(tmp_path):
    expected = printed(tmp_path / "written", SOURCES)
    assert b"'024', 4, -2, 24" in expected
    assert printed(tmp_path / "shrunk", shrunk("sample", SOURCES)) == expected


def test_only_the_names_that_programs_and_tracebacks_need_are_left():
    files = shrunk("sample", SOURCES)
    for name in (b"annotations", b"TYPE_CHECKING", b"nowhere", b"_inherited", b"ROOM", b"BELOW"):
        assert name not in files["top.py"] + files["base.py"].replace(b"BELOW", b"")
    assert b"def _method" in files["base.py"]
    assert b"AREA =" in files["base.py"]


@pytest.mark.parametrize("fault", [b"def f(:", b"match x:\n    case 1: pass"])
def test_a_fault_is_reported_at_the_line_where_it_was_written(mpy_cross, monkeypatch, fault):
    sources = {"matchbox/__init__.py": b"", "matchbox/top.py": b"# one\n# two\n" + fault}
    monkeypatch.setattr(bundle, "_sources", lambda: sources)
    with pytest.raises(UserError, match=r"matchbox/top.py \(line 3"):
        bundle._compiled.__wrapped__()
