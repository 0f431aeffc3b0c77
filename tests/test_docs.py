"""The manual agrees with the product."""

import importlib
import re
import shlex
from pathlib import Path

import pytest

from host_sim.papers.kits.registry import KITS
from matchbox.storage.settings import DEFAULTS
from matchbox.storage.settings_template import choices_in_words
from tests.command import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hardware/*.md"))]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page_of_the_docs():
    listed = re.findall(r"\| \[.*?\]\((docs/.*?)\) \|", read("README.md").split("## The manual")[1])
    assert sorted(ROOT / path for path in listed) == sorted(ROOT.glob("docs/*.md"))


def test_every_button_that_the_manual_says_to_press_is_on_the_page():
    templates = "".join(map(read, (ROOT / "host_sim").rglob("*.html")))
    known = {*re.findall(r'_\("([^":]+)', templates), *(kit.title for kit in KITS.values())}
    manual = " ".join(" ".join(map(read, PAGES)).split())
    quoted = set(re.findall(r"(?:[Pp]ress|[Uu]nder|then|tick|Print the) \*\*(.+?)\*\*", manual))
    assert len(quoted) > 20
    assert quoted - known == {"Firmware", "Download ZIP"}  # on other people's sites


def command_lines():
    """Those with a flag, a file or a setting. Others may only name a command, as `matchbox kit`."""
    manual = "\n".join(map(read, PAGES))
    lines = re.findall(r"(?m)(?:^ *|`)(?:uv run )?(matchbox [^`\n]*[-.=][^`\n]*)", manual)
    assert len(lines) > 50
    return sorted({line.split("#")[0].strip() for line in lines})


@pytest.mark.parametrize("line", command_lines())
def test_every_command_line_is_understood(line):
    assert parse(shlex.split(line)[1:]) == []


def test_every_sample_of_a_format_is_listed():
    paths = read("tests/formats/SHA256SUMS").split()[1::2]
    samples = {re.search(r"\w+-\d+", path)[0] for path in paths}
    assert samples == set(re.findall(r"tests/\w+/(\w+-\d+)", read("docs/compatibility.md")))


def test_the_settings_page_lists_every_setting_as_it_is():
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (.*?) \|", read("docs/settings.md"), re.MULTILINE)
    assert {name: default for name, default, _ in rows} == {n: str(v) for n, v in DEFAULTS.items()}
    for name, _, values in rows:
        assert values.replace("`", "") == choices_in_words(name)


def test_the_scripting_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", read("docs/engine.md"), re.DOTALL)[1], {})
    start, _, end, box = capsys.readouterr().out.splitlines()
    assert start == "0 0.0"
    assert float(end.split()[1]) > 0.9
    assert re.fullmatch(r"\{1: \d, 2: \d\d+, 3: \d\}", box)


def test_the_simulators_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", read("docs/simulator.md"), re.DOTALL)[1], {})
    score, tints = capsys.readouterr().out.splitlines()
    assert sum(map(int, re.fullmatch(r"Visitors (\d+) Brain (\d+)", score).groups())) == 30
    assert re.fullmatch(r"\.[RBGW]{11}", tints)


def test_every_public_name_exists():
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)[(`]", read("docs/engine.md"), re.MULTILINE)
    assert len(rows) > 10
    for module, name in rows:
        assert hasattr(importlib.import_module(f"matchbox.engine.{module}"), name)
