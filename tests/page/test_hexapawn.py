"""Hexapawn on the page."""

import pytest

from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE
from matchbox.engine.game import FIRST
from matchbox.engine.hexapawn import squares
from tests.mirror.bench import Bench, trained
from tests.page.visitor import Visitor


@pytest.fixture
def visitor():
    visitor = Visitor(SimulatedGadget(seed=1))
    visitor.click("brain-hexapawn-19")
    return visitor


def with_class(visitor, name, *parts):
    return [each for each in visitor.read(*parts).elements if name in each.get("class", "").split()]


def arrows(visitor):
    """How many are on the shelf, and how many are dotted."""
    boxes = [f"box/{box}" for box in range(19)]
    return tuple(len(with_class(visitor, name, *boxes)) for name in ("arrow", "gone"))


def test_a_pawn_is_picked_up_and_then_put_down(visitor):
    visitor.click("new-game")
    visitor.until_phase("visitor")
    assert visitor.control("square-0")["aria-label"] == "top left: the brain's pawn"
    assert visitor.why_not("square-0") == "First choose one of your pawns that can move."
    visitor.click("square-7", "square-6")
    assert [visitor.control(f"square-{n}")["aria-pressed"] for n in (6, 7)] == ["true", "false"]
    assert [each["id"] for each in with_class(visitor, "target", "game")] == ["square-3"]
    visitor.click("square-4")
    assert visitor.why_not("square-4").startswith("A pawn steps straight ahead")
    visitor.click("square-3")
    visitor.until_phase("counting")
    assert "Your pawn goes from bottom left to middle left." in visitor.read("game").text
    visitor.until(lambda: visitor.gadget.colour is not None)
    assert "gave a green bead, so its pawn goes from top middle" in visitor.read("game").text
    said = visitor.read("brain").text
    assert "Mirrored to match the board." in said
    assert "From top right to middle right: red." in said
    visitor.until_phase("visitor")
    visitor.do({"do": "press", "button": BLUE}, ms=100)  # the gadget's buttons pick pawns up too
    visitor.wait(100)
    assert visitor.control("square-7")["aria-pressed"] == "true"
    assert [each["id"] for each in with_class(visitor, "target", "game")] == [
        "square-3",
        "square-4",
    ]


def test_time_travel_brings_back_the_arrows_that_were_thrown_away(visitor):
    assert (arrows(visitor), with_class(visitor, "unneeded")) == ((47, 0), [])
    assert "Who starts You" in visitor.read("training").text
    visitor.train()
    outcomes = visitor.gadget.history.outcomes()
    lost = outcomes.count(0)
    assert arrows(visitor) == (47 - lost, lost)
    assert with_class(visitor, "unneeded")
    assert "forget this brain" in visitor.why_not("train-all")
    visitor.do({"do": "travel", "to": outcomes.index(0) + 1})
    assert (arrows(visitor), len(with_class(visitor, "badge"))) == ((46, 1), 1)
    visitor.do({"do": "travel", "to": outcomes.index(2) + 1})
    assert "It won, and no box changed." in visitor.read("brain").text


def test_hints_are_arrows_on_the_board_and_then_the_boxes_are_shut(visitor):
    visitor.train()
    visitor.click("new-game")
    visitor.play_to_the_end()
    visitor.until_phase("tints")
    visitor.click("offer-1")
    visitor.until_phase("counting")
    assert "the perfect teacher moves for it" in visitor.read("game").text
    while visitor.until_phase("visitor", "tints") or visitor.gadget.phase == "visitor":
        assert with_class(visitor, "arrow", "game")
        box, moves = visitor.gadget.history.game.box(visitor.gadget.position)
        start, end = squares(moves[visitor.session.view.counts()[box].index(1)])
        assert visitor.control(f"square-{start}")["aria-label"].endswith("your pawn")
        visitor.click(f"square-{start}", f"square-{end}")
        visitor.until_phase("counting")
    assert "Well done!" in visitor.read("game").text
    visitor.click("offer-1")
    visitor.until_phase("visitor")
    assert (arrows(visitor), with_class(visitor, "arrow", "game", "brain")) == ((0, 0), [])


def test_a_real_gadget_is_followed_through_a_game_with_hints():
    bench = Bench(trained("hexapawn-19"))
    bench.catch_up()
    bench.wire.gadget.send("swap_seats", "hints")
    bench.until(lambda: bench.look().gadget.phase == "visitor")
    visitor = Visitor(bench)
    assert (visitor.gadget.seat, len(visitor.gadget.moves)) == (FIRST, 1)
    assert with_class(visitor, "arrow", "game")
