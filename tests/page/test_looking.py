"""The boxes, time travel, the chart and the help: whatever only looks."""

import re

import pytest

from host_sim.games import finding_explanations
from host_sim.games.explanation import PLACES
from host_sim.games.menace.marks import mark
from host_sim.language import ENGLISH
from host_sim.page.keys import KEYS, guide
from matchbox.engine.noughts import VIEWS
from matchbox.engine.registry import KINDS, kind_of
from matchbox.engine.timeline import Timeline
from matchbox.engine.track import curve
from tests.page.visitor import beads_in


def test_time_travel_shows_each_generation_as_it_was_and_changes_nothing(visitor):
    seen = {0: visitor.beads()}
    assert "no past yet" in visitor.why_not("slider")
    for generation in (10, 20):
        visitor.train("train-ten")
        seen[generation] = beads_in(visitor.source.sim.scene.brain)
    image = visitor.stored
    for generation in (0, 10, 20, 10):
        visitor.do({"do": "travel", "to": generation})
        assert visitor.beads() == seen[generation]
    visitor.click("earlier")
    assert "In game 9 it played itself" in visitor.read("brain").text
    assert visitor.stored == image
    assert beads_in(visitor.source.sim.scene.brain) == seen[20]
    visitor.click("new-game")
    assert visitor.beads() == seen[20]


def test_a_grey_box_says_which_kind_of_grey_it_is(visitor):
    visitor.do({"do": "point", "box": 3})
    assert "Box 5 Take 1: 33% (2 of 6)" in visitor.read("brain").text
    assert "hardly been opened" in visitor.read("brain").text
    visitor.train()
    assert "Grey because it is a checkpoint" in visitor.read("brain").text
    visitor.do({"do": "step_box", "by": 1})
    assert "Its favourite move is to take 1." in visitor.read("brain").text
    assert visitor.control("boxes")["aria-activedescendant"] == "box-0"


def test_all_304_boxes_can_be_browsed_by_move(visitor):
    visitor.click("brain-menace-304")
    groups = []
    for _ in range(4):
        groups.append({name for name in visitor.frame if name.startswith("box/")})
        visitor.click("next-group")
    visitor.click(*["next-group"] * 3)
    assert list(map(len, groups)) == [1, 12, 108, 183]
    assert len(set.union(*groups)) == 304
    visitor.do({"do": "point", "box": 303})
    assert "Box 304" in visitor.read("brain").text


def test_the_open_box_is_turned_to_match_the_board(visitor):
    visitor.click("brain-menace-304")
    ways = set()
    for _ in range(3):
        visitor.do({"do": "new_game", "sure": True})
        visitor.until_phase("visitor")
        game = visitor.gadget.history.game
        visitor.click(f"square-{game.moves(visitor.gadget.position)[-1]}")
        visitor.until(lambda: visitor.gadget.colour is not None)
        before = game.play(game.play(game.start, visitor.gadget.moves[0]), visitor.gadget.moves[1])
        cells = re.split(r'<div class="mark-', visitor.frame["brain"])[1:]
        assert [cell[0].replace('"', " ") for cell in cells] == [mark(before, n) for n in range(9)]
        assert ["bead held" in cell for cell in cells].index(True) == visitor.gadget.moves[2]
        ways.add(tuple(game.box(before)[1]))
    assert ways - {VIEWS[0]}


def test_the_chart_and_its_table_have_the_engines_own_figures(visitor):
    visitor.train()
    history = visitor.gadget.history
    timeline = Timeline(history)
    strengths = [kind_of(history.game).strength(timeline.go_to(n + 1)) for n in range(250)]
    for percents in (list(curve(history.outcomes())), [round(100 * each) for each in strengths]):
        record = visitor.read("record")
        (line,) = (each["points"] for each in record.elements if each["tag"] == "polyline")
        corners = dict(map(int, point.split(",")) for point in line.split())
        drawn = [100 - corners[max(x for x in corners if x <= game)] for game in range(1, 251)]
        assert drawn == percents
        rows = " ".join(f"{game} {percents[game - 1]}%" for game in range(25, 251, 25))
        assert f"After game Nim 12 {rows}" in record.text
        visitor.click("next-chart")


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_next_goes_through_every_piece_and_each_opens_beside_its_part(visitor, kind):
    visitor.click(f"brain-{kind.names[0]}")
    for explanation in finding_explanations.on_the_page(kind.name, ENGLISH):
        assert " ".join(explanation.paragraphs) in visitor.read("dialogs/help").text
        assert visitor.control("help")["class"] == f"beside-{explanation.beside}"
        visitor.click("topic-after")
    for place in reversed(PLACES):
        visitor.click(f"ask-{place}")
        assert visitor.control("help")["class"] == f"beside-{place}"
    assert "Stop training" in visitor.read("dialogs/keys").text


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_tap_on_the_pile_or_the_board_starts_a_game(visitor, kind):
    table = "board" if kind.needs_board else "pile"
    visitor.click(f"brain-{kind.names[0]}", table)
    visitor.until_phase("visitor")
    assert "data-action" not in visitor.control(table)


def test_the_main_view_and_its_options_name_no_chip(visitor):
    assert not re.search("SSD1306|SH1106|WS2812|OLED|GP[0-9]", visitor.read().text)


def test_every_key_is_explained_and_has_one_job():
    codes = [code for group in KEYS.values() for code in group]
    assert len(codes) == len(set(codes))
    caps = [cap for some, _ in guide(ENGLISH) for cap in some]
    assert len(caps) == len(set(caps)) == len(KEYS)
