"""A kit asks for nothing that is never used, and for enough of what is."""

import pytest

from host_sim.chips.chance import seeded
from host_sim.drawing.style import Paper, Style
from host_sim.games.menace.kit_pages import menace_kit
from host_sim.games.nim.kit_pages import nim_kit
from host_sim.games.reachable_boxes import boxes_in_play
from host_sim.papers.kits.shopping import in_boxes, spares
from matchbox.engine.brain import Brain
from matchbox.engine.game import FIRST, SECOND
from matchbox.engine.nim import Nim
from matchbox.engine.noughts import Noughts
from matchbox.engine.rule_set import GARDNER, RuleSet
from matchbox.engine.teacher import Teacher
from tests.papers.reader import menace_labels, nim_labels, read


@pytest.mark.parametrize(
    ("rules", "generation"),
    [
        (RuleSet(pile=8), None),
        (RuleSet(pile=9), None),
        (RuleSet(pile=9, takes=(1, 4), last_bead="wins"), 0),
        (RuleSet(pile=8), 5),
    ],
)
def test_playing_by_the_printed_rules_opens_every_cup_and_needs_no_other(rules, generation):
    brain, randbelow = Brain(rules.game()), seeded(1)
    pages = read(nim_kit(brain, Style(), generation))
    seats = [FIRST if "The brain goes first" in pages[0].text else SECOND]
    if "swap each time" in pages[0].text:
        seats = [FIRST, SECOND]
    teacher = Teacher(brain.game, "random")
    games = [teacher.play(brain, randbelow, seat) for seat in seats * 300]
    slots = {slot for match in games for slot in match.drawn if slot is not None}
    opened = sorted({brain.game.label(slot // brain.colours) for slot in slots})
    assert list(nim_labels(pages)) == opened
    assert f"Cup {' '.join(map(str, opened))}" in pages[-1].lines_of_text


@pytest.mark.parametrize("game", [Noughts(2), Noughts()], ids=lambda game: game.name)
def test_every_box_of_menace_can_be_opened(game):
    assert boxes_in_play(game, [FIRST]) == list(range(game.boxes))


@pytest.mark.parametrize("players", ["random", "careful"])
@pytest.mark.parametrize(
    "game",
    [Nim(8), Nim(21), RuleSet(pile=7, win=3, beads=1).game(), Noughts(2)],
    ids=lambda game: game.name,
)
def test_the_spares_last_a_tally_sheet_for_95_groups_in_100(game, players):
    new, teacher, randbelow = Brain(game), Teacher(game, players), seeded(7)
    bought = list(map(sum, zip(in_boxes(new), spares(new, 30), strict=True)))

    def runs_out(brain):
        for _ in range(30):
            brain.learn(teacher.play(brain, randbelow))
            if any(sum(brain.beads[c :: brain.colours]) > n for c, n in enumerate(bought)):
                return True
        return False

    assert sum(runs_out(new.copy()) for _ in range(100)) <= 5


def test_a_brain_that_gets_no_prizes_needs_no_spares():
    assert spares(Brain(RuleSet(pile=8, **GARDNER).game()), 30) == [0, 0, 0]


def test_the_small_menace_has_its_labels_on_one_sheet_and_a_line_on_running_out():
    building, _, labels, _ = read(menace_kit(13, Style(Paper.LETTER)))
    assert [label.number for label in menace_labels(labels)] == list(range(1, 14))
    assert "If a colour runs out" in building.text
