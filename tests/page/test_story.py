"""The page shows the firmware's story, one short step at a time."""

from host_sim.language import language
from tests.mirror.bench import Bench, trained
from tests.page.story_reader import Reader
from tests.page.visitor import Visitor

MOST_WORDS = 20


def beads_in_front(reader):
    """The numbers on the beads in the large box."""
    elements = reader.read("story").elements
    at = next(n for n, each in enumerate(elements) if "in-front" in each.get("class", ""))
    inside = elements[at + 3 :]
    beads = inside[: [each["tag"] for each in inside].index("div")]
    return [int(each["data-number"]) for each in beads if "gap" not in each["class"]]


def test_every_step_is_short_and_no_brain_is_saved():
    reader, seen = Reader(seed=3, slips=2), []
    for step in reader.steps():
        seen.append(step)
        assert len(reader.controls) <= 4
        words = reader.session.features["story"].context()["story_words"]()
        assert len(f"{words.headline} {words.sentence}".split()) <= MOST_WORDS
        if step in ("drawn", "blame", "thrown") and reader.gadget.chapter == "four":
            assert reader.gadget.colour + 1 not in beads_in_front(reader)
        if step == "unbeatable":
            assert beads_in_front(reader) == [3]
    marks = ("cover", "hello", "blame", "thrown", "unbeatable", "pattern", "end", "what_next")
    assert sorted(marks, key=seen.index) == list(marks)
    assert "missed" in seen
    assert set(reader.store.contents) == {"brains/visits", "spare/visits"}

    reader.click("story-again")
    assert (reader.step, reader.gadget.generation) == ("hello", 0)
    reader.click("leave-story")
    assert (reader.step, reader.gadget.mode) == (None, "play")


def test_a_double_click_passes_only_one_step():
    reader = Reader(seed=1)
    reader.click("open-story")
    reader.do(*[{"do": "go_on", "past": "cover"}] * 2, ms=500)
    reader.wait(500)
    assert reader.step == "hello"


def test_it_asks_before_it_ends_a_game():
    reader = Reader(seed=1)
    reader.click("new-game")
    reader.until_phase("visitor")
    reader.click("take-1")
    reader.wait(200)
    reader.click("open-story")
    assert reader.step is None
    reader.click("leave-game")
    assert reader.step == "cover"


def test_a_change_of_language_keeps_the_place():
    reader = Reader(seed=1)
    next(step for step in reader.steps() if step == "blame")
    reader.do({"do": "language", "code": "es"})
    assert language("es")("Throw it away") in reader.read("story").text


def test_a_locked_page_that_is_left_at_the_cover_is_ready_for_the_next_visitor():
    reader = Reader(seed=1)
    reader.do({"do": "lock"})
    reader.click("open-story")
    assert reader.step == "cover"
    for _ in range(300):
        reader.do(ms=250)
    assert reader.step is None


def test_a_real_gadgets_story_can_be_watched_or_put_away():
    gadget = trained()
    bench = Bench(gadget)
    bench.catch_up()
    gadget.send("story", "timed")
    bench.until(lambda: bench.look().gadget.step == "boxes")
    visitor = Visitor(bench)
    assert "This is its whole brain" in visitor.read("story").text
    assert visitor.read("story").actions() == [{"do": "leave_story"}]
    visitor.click("leave-story")
    assert visitor.read("story").text == "" and visitor.gadget.mode == "story"


def test_luck_is_owned_up_to_on_both_sides_and_the_story_goes_on(monkeypatch):
    monkeypatch.setattr("matchbox.modes.story.PRACTICE_GAMES", 1)  # so that it can be beaten
    monkeypatch.setattr("matchbox.modes.story.MASTERED", 0)
    seen = list(Reader(seed=1).steps())
    assert {"lucky", "upset", "what_next"} <= set(seen)
