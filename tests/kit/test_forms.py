"""The kits and the CSV of games as a page uses them: text from a form, and few libraries."""

import subprocess
import sys

import pytest

from host_sim.errors import UserError
from host_sim.kit.registry import KITS

NOT_IN_A_BROWSER = ("typer", "filelock", "platformdirs", "littlefs", "numpy", "matplotlib", "rich")
SCRIPT = f"""
import sys
sys.modules.update(dict.fromkeys({NOT_IN_A_BROWSER}))
from host_sim.kit.registry import KITS
from host_sim.report.games_csv import games_csv
assert "reportlab" not in sys.modules
print(*[kit.pdf(dict(boxes=13, density=30))[:4].decode() for kit in KITS.values()])
print(games_csv([]).decode())
"""


def test_they_need_no_library_that_a_browser_lacks():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).splitlines()
    assert said[0].split() == ["%PDF"] * len(KITS)
    assert said[1].startswith("game,generation,")


def test_text_from_a_form_reads_like_a_value():
    typed = {"pile": " 5 ", "paper": "Letter", "ink_saver": "on"}
    kit = KITS["nim"]
    assert kit.pdf(typed) == kit.pdf({"pile": 5, "paper": "letter", "ink_saver": True})
    assert kit.pdf({"pile": "", "ink_saver": "false"}) == kit.pdf({}) != kit.pdf(typed)


@pytest.mark.parametrize(
    ("kit", "asked", "reason"),
    [
        ("nim", {"pile": "2.5"}, "--pile must be a whole number, not '2.5'"),
        ("scale", {"pitch": "wide"}, "--pitch must be a number"),
        ("card", {"paper": "a3"}, "--paper must be a4 or letter"),
    ],
)
def test_text_that_is_no_value_is_refused(kit, asked, reason):
    with pytest.raises(UserError, match=reason):
        KITS[kit].pdf(asked)


@pytest.mark.parametrize(
    ("kit", "option"),
    [
        pytest.param(k, o, id=f"{k.name}-{o.name}")
        for k in KITS.values()
        for o in k.own_options
        if o.type is not str
    ],
)
def test_a_kit_refuses_what_its_form_does_not_offer(kit, option):
    offered = option.choices or option.limits
    for value in (min(offered) - 1, max(offered) + 1):
        with pytest.raises(UserError, match=option.flag):
            kit.pdf({option.name: value})
