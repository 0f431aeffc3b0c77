"""Saving, in whatever order writes are answered; and typing from two tabs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.saves.merging_edits import merged
from host_sim.saves.store import RETRY_MS, Store, Trouble
from host_sim.saves.unfinished import Drafts

CHANGE = st.tuples(st.sampled_from("abc"), st.sampled_from([None, b"1", b"2"]))
ANSWER = st.sampled_from(["kept", "refused", "skipped"])


@given(st.lists(CHANGE | ANSWER, max_size=30))
def test_what_is_kept_is_always_the_whole_store_at_some_moment_and_catches_up(events):
    waiting, kept = [], {}
    store = Store({}, lambda *write: waiting.append((*write, dict(store.contents))))

    def answer(how):
        number, changes, whole = waiting.pop(0)
        if how == "refused":
            store.written(number, Trouble("full"))
        elif how == "kept" or not waiting:  # a browser skips one that a later one has overtaken
            kept.update(changes)
            assert {path: data for path, data in kept.items() if data} == whole
            store.written(number, None)

    for event in events:
        if isinstance(event, tuple):
            path, data = event
            store.contents.update({path: data}) if data else store.contents.pop(path, None)
            store.save()
        elif waiting:
            answer(event)
    store.save(RETRY_MS)
    while waiting:
        answer("kept")
    assert {path: data for path, data in kept.items() if data} == store.contents
    assert store.is_saved and not store.trouble


@pytest.mark.parametrize(
    ("current", "was", "now", "both"),
    [
        ("B wins, I think", "B wins", "B wins!", "B wins, I think!"),
        ("Yes. B wins", "B wins", "B always wins", "Yes. B always wins"),
        ("B wins at last", "B wins", "So B wins", "So B wins at last"),
        ("B wins at last", "B wins", "wins", "wins at last"),
        ("A wins", "B wins", "C wins", "AC wins"),
        ("Mine", "", "Yours", "MineYours"),
    ],
)
def test_edits_from_two_tabs_are_both_kept(current, was, now, both):
    assert merged(current, was, now) == both


@given(st.text("abc ", max_size=12), st.data())
def test_nothing_that_either_tab_adds_is_lost(was, data):
    one, other = (data.draw(st.integers(0, len(was))) for _ in range(2))
    both = merged(was[:one] + "ONE" + was[one:], was, was[:other] + "123" + was[other:])
    assert "ONE" in both and "123" in both
    assert both.replace("ONE", "").replace("123", "") == was


def test_drafts_are_bounded_and_a_later_releases_are_left_alone():
    work = Store().work
    drafts = Drafts(work)
    for number in range(300):
        drafts.edit(f"form-{number}", "name", "", "x" * 5000)
    assert len(work["unfinished-forms.json"]) < 30_000
    work["unfinished-forms.json"] = later = b'{"format": 2}'
    Drafts(work).edit("form", "name", "", "x")
    assert work["unfinished-forms.json"] == later
