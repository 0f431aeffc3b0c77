"""A teacher's whole visit to the Lesson view, in the form that a Chromebook has."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import click, download, wait_for_link
from tests.papers.reader import rendered


@pytest.mark.parametrize("exhibit", ["standalone"], indirect=True)
def test_printing_demonstrating_and_typing_results_that_survive_a_reload(exhibit, axe):
    page = exhibit
    click(page, "Lesson")
    view = page.get_by_role("dialog", name="Can cups learn?")
    view.get_by_label("Groups").fill("2")
    pdf = download(page, view.get_by_role("button", name="Download the PDF"))
    assert len(rendered(pdf, 5)) == 4 + 3 * 2

    click(page, "Demonstrate")
    click(page, "Draw a bead")
    expect(view).to_contain_text("waits in front of cup 6")
    expect(view.get_by_role("heading", name="Cup 6")).to_be_visible()
    page.keyboard.press("Enter")
    expect(view).to_contain_text("The class's turn")
    expect(view.get_by_role("button", name="Take 1")).to_be_focused()
    page.keyboard.press("1")
    expect(view).to_contain_text("The machine's turn")
    assert axe(page) == []

    click(page, "Results")
    view.get_by_label("Group 1, round 1").click()
    page.keyboard.type("1\n2\n7")
    expect(view.locator("#lesson-warnings")).to_contain_text("from 0 to 5")
    expect(view.get_by_role("row", name="Average")).to_contain_text("1.5")
    assert axe(page) == []

    page.reload()
    wait_for_link(page, "live")
    expect(view.get_by_label("Group 2, round 1")).to_have_value("2")
    view.get_by_label("Group 2, round 1").fill("3")
    click(page, "Clear")
    click(page, "Yes, clear them all")
    expect(view.get_by_label("Group 2, round 1")).to_have_value("")
