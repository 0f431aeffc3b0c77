"""The kits and the CSV of games as a page uses them: text from a form, and few libraries."""

import subprocess
import sys

import pytest

from host_sim.language import language
from host_sim.language.errors import UserError
from host_sim.language.languages import NOTATIONS
from host_sim.papers.kits.options import SavedBrains
from host_sim.papers.kits.registry import KITS
from matchbox.engine.rule_set import RuleSet
from tests.named import trained

SAVED = SavedBrains(
    {key: trained(RuleSet(pile=21), 0, key) for key in ("own-1", "nim-21")},
    "here",
    {"own-1": "3/4"},
)
NOT_IN_A_BROWSER = ("typer", "filelock", "platformdirs", "littlefs", "numpy", "matplotlib", "rich")
SCRIPT = f"""
import sys
sys.modules.update(dict.fromkeys({NOT_IN_A_BROWSER}))
from host_sim.papers.kits.registry import KITS
from host_sim.science.games_table import games_csv
assert not {{"reportlab", "xlsxwriter"}} & set(sys.modules)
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
        ("stickers", {"board": "pico"}, "--board must be zip96 or bitdoglab"),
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
        if o.type in (int, float)
    ],
)
def test_a_kit_refuses_what_its_form_does_not_offer(kit, option):
    offered = option.choices or option.limits
    for value in (min(offered) - 1, max(offered) + 1, "?", "nan"):
        with pytest.raises(UserError, match=option.flag) as refusal:
            kit.pdf({option.name: value})
        is_for_a_form(refusal.value, option.name)


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"pile": 8}, "pile"),
        ({"pile": 21}, "pile"),
        ({"brain": "own-1", "pile": 8}, "pile"),
        ({"brain": "own-2"}, "brain"),
    ],
)
def test_a_saved_brain_is_refused_by_the_field_to_change(asked, field):
    with pytest.raises(UserError) as refusal:
        KITS["nim"].pdf(asked, SAVED)
    is_for_a_form(refusal.value, field)


def is_for_a_form(refusal, field):
    said = [language(code).error(refusal) for code in NOTATIONS]
    assert refusal.field == field
    assert "--" not in "".join(said)
    assert len(set(said)) == len(NOTATIONS)


def test_a_name_says_which_kit_it_is_and_whose():
    nim, scale = KITS["nim"], KITS["scale"]
    assert nim.file_name({}, None, "") == "matchbox-nim-a4-en.pdf"
    asked = {"brain": "own-1", "paper": "letter", "lang": "fr", "ink_saver": "on"}
    assert (
        nim.file_name(asked, SAVED, "Zoë") == "matchbox-nim-Zoë-saved-3-4-letter-ink-saver-fr.pdf"
    )
    assert scale.file_name({"pitch": "7.5"}, None, "").startswith("matchbox-scale-pitch-7-5-length")
