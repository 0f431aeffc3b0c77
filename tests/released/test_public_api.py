"""A script that was right under the first release still prints the same."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).with_name("public_api.py")


def test_the_same_seeds_give_the_same_results(capsys):
    runpy.run_path(str(SCRIPT))
    printed = capsys.readouterr().out
    assert printed.splitlines() == SCRIPT.with_suffix(".txt").read_text().splitlines()
