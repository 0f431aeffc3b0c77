"""Follows docs/add-a-game.md in a copy of the project, and then plays the game that it adds."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs" / "add-a-game.md").read_text("utf-8")

PLAYING = """
from host_sim.saves.backup import backup_bytes, parse_backup
from host_sim.chips.flash import Files
from host_sim.science.typed_values import Flags
from host_sim.lab.plan import make_plan
from host_sim.science.training import train
from host_sim.saves.saved_contents import read_flash
from tests.page.visitor import Visitor
from tests.gadget.table import Table, flash_with

table = Table(flash_with("game = giveaway"))
table.says("Play Give", "Stay off the far row!")
table.press(0)
while table.reach("visitor", "tints") or table.scene.phase == "visitor":
    table.command("move", table.scene.brain.game.moves(table.scene.position)[0])
    table.reach("counting")
saved = parse_backup(backup_bytes(read_flash(Files(table.flash))))
match = saved.histories["giveaway-19"].match(1)
assert match.outcome == (0 if len(match.moves) % 2 == 0 else 2), "whoever moved last has lost"

visitor = Visitor()
visitor.click("brain-giveaway-19")
assert "Can you get stuck?" in visitor.read("game").text
assert "You win if you have no move left." in visitor.read("dialogs/help").text
visitor.train()
assert visitor.gadget.generation == 250

for condition in make_plan("teachers", Flags(game="giveaway", games=60)).conditions:
    [run] = train(condition, range(1))
    assert run.strengths[60] > run.strengths[1]
"""


def follow(folder):
    for action, path, boxes in re.findall(
        r"^(Make the file|Change) `(.+)`:\n((?:\n```\w+\n(?s:.*?)```\n)+)", GUIDE, re.MULTILINE
    ):
        file = folder / path
        file.parent.mkdir(exist_ok=True)
        for code in re.findall(r"```\w+\n(.*?)```", boxes, re.DOTALL):
            if action == "Change":
                lines, source = code.splitlines(keepends=True), file.read_text("utf-8")
                [place] = ["\n" + line[1:] for line in lines if not line.startswith("+")]
                assert source.count(place) == 1, place
                code = source.replace(place, "\n" + "".join(line[1:] for line in lines))
            file.write_text(code, "utf-8")


def test_the_guide_adds_a_game_that_learns_on_the_gadget_the_page_and_the_lab(tmp_path):
    for name in ("firmware", "host_sim"):
        shutil.copytree(ROOT / name, tmp_path / name)
    follow(tmp_path)
    (tmp_path / "playing.py").write_text(PLAYING)
    paths = os.pathsep.join(map(str, (tmp_path, tmp_path / "firmware", ROOT)))

    def run(script):
        done = subprocess.run(
            [sys.executable, script],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": paths},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert run("try_it.py") == re.search(r"```text\n(.*?)```", GUIDE, re.DOTALL)[1]
    run("playing.py")
