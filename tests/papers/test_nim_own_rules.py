"""A named brain as a kit: its paper, followed to the letter, must learn as the engine does."""

import re

import pytest
from typer.testing import CliRunner

from host_sim.chips.chance import seeded
from host_sim.cli import commands
from host_sim.drawing.lettering.by_computer import ByComputer
from host_sim.games.nim.kit import KIT
from host_sim.language.errors import UserError
from host_sim.papers.kits.options import SavedBrains
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved_contents import Saved
from matchbox.engine.game import WIN
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.teacher import Teacher
from matchbox.engine.timeline import Timeline
from tests.named import trained
from tests.papers.fonts import few_fonts
from tests.papers.reader import nim_labels, read


def printed(title, history, **asked):
    saved = SavedBrains({"own-3": history}, "this page", {"own-3": title})
    return read(KIT.pdf({"brain": title} | asked, saved))


@pytest.mark.parametrize(
    "rules",
    [
        RuleSet(pile=8, **GARDNER),
        RuleSet(pile=11, takes=(1, 3, 4), last_bead="wins", beads=4, win=2, loss=-3),
        RuleSet(pile=9, takes=(1, 2), loss=0),
        RuleSet(pile=10, loss=-2, blame="last"),
    ],
)
def test_cups_filled_and_paid_by_the_paper_learn_as_the_engine_does(rules):
    history = trained(rules, 4, "own-3")
    pages, brain, game = printed("Mine", history), Timeline(history).go_to(4), history.game
    words = pages[0].text
    cups = {n: {t: dot.count for t, dot in dots.items()} for n, dots in nim_labels(pages).items()}
    assert f"Whoever takes the last one {rules.last_bead}." in words
    prize = int(re.search(r"won goes back in (?:add (\d+)|none)", words)[1] or 0)
    assert ("its prizes" in words) == ("the bad move is good" in words) == bool(prize)
    penalty = re.search(r"lost(: the last cup used)? is taken away (?:take out (\d))?", words)
    teacher, randbelow = Teacher(game, "careful"), seeded(2)
    for _ in range(40):
        match, left, used = teacher.play(brain, randbelow), game.start, []
        for turn, take in enumerate(match.moves):
            if turn % 2 == match.seat and left in cups:
                used.append((cups[left], take))
            left -= take
        for cup, take in used:
            if match.outcome == WIN:
                cup[take] += prize
            elif penalty and (not penalty[1] or cup is used[-1][0]):
                cup[take] = max(cup[take] - 1 - int(penalty[2] or 0), 0)
            if not any(cup.values()) and "An empty cup stays empty" not in words:
                cup |= dict.fromkeys(cup, 1)
        brain.learn(match)
    for box in range(game.boxes):
        cup = cups[game.label(box)]
        assert [cup.get(take, 0) for take in rules.takes] == list(brain.counts(box))


@pytest.mark.parametrize(
    ("title", "shown"),
    [("<b>Zoë & Łukasz", "<b>Zoë & Łukasz"), ("Best 脑", "Best [?]"), ("我的脑", "My brain 3")],
)
def test_a_title_stays_text(title, shown):
    with few_fonts(), ByComputer():
        assert f"{shown}. Nobody tells it" in printed(title, trained(RuleSet(), 0, "own-3"))[0].text


def test_a_wrong_name_or_a_pile_is_refused():
    history = trained(RuleSet(), 0, "own-3")
    with pytest.raises(UserError, match=r'no brain called "yours" in this page\. Choose "Mine"'):
        printed("Mine", history, brain="Yours")
    with pytest.raises(UserError, match="Leave out --pile"):
        printed("Mine", history, pile=8)


def test_the_command_finds_it_in_a_backup_whatever_the_case(tmp_path):
    saved = Saved({"own-1": trained(RuleSet(pile=5), 3, "own-1")}, titles={"own-1": "By Dad"})
    backup, out = tmp_path / "b.matchbox", tmp_path / "kit.pdf"
    backup.write_bytes(backup_bytes(saved))
    flags = ["--backup", str(backup), "--brain", " by  DAD", "--out", str(out)]
    assert CliRunner().invoke(commands(), ["kit", "nim", *flags]).exit_code == 0
    assert (
        "By Dad. This is a copy of a brain that has learned from 3"
        in read(out.read_bytes())[0].text
    )
