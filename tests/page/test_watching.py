"""The page as a mirror of a real gadget."""

import json
from pathlib import Path

from host_sim.page.features.gadget import device
from matchbox.engine.registry import NAMES
from tests.mirror.bench import Bench, trained
from tests.page.visitor import Visitor, beads_in


def test_it_shows_the_gadget_and_its_past_but_changes_nothing():
    bench = Bench(gadget := trained("nim-21"))
    visitor = Visitor(bench)
    assert "Waiting for the gadget Calling it over USB." in visitor.read("gadget").text
    bench.catch_up()
    visitor.do()
    assert "Live from the gadget" in visitor.read("gadget").text
    assert visitor.beads() == beads_in(gadget.sim.scene.brain)
    bench.wait(500)
    visitor.do()
    assert visitor.frame["screen"] == device.screen(gadget.displays())
    assert len(visitor.frame["lights"]) == 60
    assert "only watches" in visitor.why_not("brain-nim-12")

    image = gadget.sim.flash.image()
    visitor.do(*visitor.read().actions(), {"do": "new_game"}, {"do": "travel", "to": 0})
    bench.wait(2000)
    assert (gadget.sim.flash.image(), gadget.sim.scene.phase) == (image, "tints")
    assert visitor.beads()[1] == [2, 2, 2]

    bench.wire.unplugged = True
    bench.wait(200)
    visitor.do()
    assert "not plugged in" in visitor.read("gadget").text
    assert (visitor.frame["state"]["brain"], visitor.frame["lights"]) == (NAMES[1], [])


def test_a_gadget_with_the_first_feed_is_told_to_update():
    moments = json.loads((Path(__file__).parents[1] / "formats/feed-1.json").read_bytes())
    bench = Bench(trained())
    bench.wire.spoil = lambda data: moments[0]["exchanges"][0]["answer"].encode()
    visitor = Visitor(bench)
    bench.wait(200)
    visitor.do()
    assert "It runs another release" in visitor.read("gadget").text
