"""The report as the page makes it: a slice at a time, and the same as the command's."""

import base64
import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from host_sim.page.exchange import Exchange
from host_sim.page.features.save_and_print import report
from host_sim.page.session import Session
from host_sim.papers.report import measured_history
from host_sim.papers.report.cli import app
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved_contents import Saved
from host_sim.saves.store import Store
from matchbox.engine.game import VISITOR
from matchbox.engine.rule_set import RuleSet
from tests.named import trained
from tests.papers.brains import taught
from tests.papers.test_forms import NOT_IN_A_BROWSER


@pytest.fixture(autouse=True)
def a_small_lab_in_the_least_slices(monkeypatch):
    monkeypatch.setattr(measured_history, "TYPICAL_BRAINS", 10)
    monkeypatch.setattr(report, "_SLICE_S", 0)


def backup(games=20):
    histories = {
        "nim-12": taught("nim-12", (VISITOR, 5), ("self", games)),
        "menace-304": taught("menace-304", ("random", 8)),
        "own-1": trained(RuleSet(pile=7), 9, "own-1"),
        "own-2": trained(RuleSet(pile=9), 0, "own-2"),
    }
    return backup_bytes(Saved(histories, titles={"own-1": "Zoë", "own-2": "Idle"}))


class Page:
    def __init__(self, data=None):
        self.exchange = Exchange(Session.of(Store(), 1))
        if data:
            self.open(data)

    def request(self, **message):
        return json.loads(self.exchange.receive(json.dumps({"request": 1, **message})))

    def open(self, data):
        self.request(upload="backup", name="mine", data=base64.b64encode(data).decode())

    def ask(self, **options):
        return self.request(download="report", options={"paper": "letter", **options})

    def finish(self):
        """How far each slice had got, and then the PDF."""
        progress = []
        while problem := (reply := self.ask(carry_on=True)).get("problem"):
            progress.append(problem["progress"])
            assert progress[-1] is not None, problem
        return progress, base64.b64decode(reply["file"]["data"])


def test_it_is_the_commands_pdf_of_the_brains_as_they_were_when_it_was_asked_for(tmp_path):
    (tmp_path / "backup").write_bytes(backup())
    words = [tmp_path / "backup", "--out", tmp_path / "a.pdf", "--paper", "letter", "--lang", "fr"]
    assert CliRunner().invoke(app, list(map(str, words))).exit_code == 0

    page = Page(backup())
    page.exchange.session.speak("fr")
    page.ask()
    page.open(backup(games=21))
    progress, pdf = page.finish()
    assert pdf == (tmp_path / "a.pdf").read_bytes()
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(set(progress)) > 3


def test_asking_afresh_drops_one_that_was_left_unfinished():
    page = Page(backup())
    page.ask()
    page.open(backup(games=21))
    page.ask()
    assert page.finish()[1] == Page(backup(games=21)).finish()[1]


def test_with_no_games_it_says_what_to_do():
    problem = Page().ask()["problem"]
    assert "Play or train one first" in problem["text"]
    assert problem["progress"] is None


def test_it_needs_no_library_that_a_browser_lacks():
    lacking = (*NOT_IN_A_BROWSER, "multiprocessing")
    script = f"import sys; sys.modules.update(dict.fromkeys({lacking})); import "
    subprocess.run([sys.executable, "-c", script + report.__name__], check=True)
