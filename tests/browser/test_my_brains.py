"""My brains in Chromium: one journey in both forms, and the look of every step."""

import pytest
from playwright.sync_api import expect

from host_sim.page.features.my_brains.steps import Editing
from host_sim.saves.backup import parse_backup
from host_sim.saves.saved_contents import Saved
from matchbox.engine.rule_set import GARDNER, RulesError, RuleSet
from tests.browser import visitor
from tests.browser.stills import open_still, show
from tests.named import trained
from tests.page.visitor import Visitor
from tests.papers.reader import read

TITLE = "=1+1 <b>Zoë"


def test_a_brain_is_made_trained_printed_deleted_and_added_again(exhibit):
    page, dialog = exhibit, exhibit.locator("#my-brains")
    visitor.hurry(page)
    visitor.click(page, "My brains")
    visitor.click(page, "Make a new brain")
    expect(dialog.get_by_label("Its name")).to_be_focused()
    page.keyboard.type(TITLE)
    dialog.get_by_label("Green takes").select_option("4")
    visitor.click(page, "Gardner's rule")
    visitor.click(page, "Make it")
    visitor.click(page, f"Play {TITLE}")
    visitor.train_ten(page)

    backup = visitor.save_a_backup(page)
    saved = parse_backup(backup)
    assert saved.titles == {"own-1": TITLE}
    assert RuleSet.of(saved.histories["own-1"].game) == RuleSet(takes=(1, 2, 4), **GARDNER)
    files = visitor.open_files(page)
    csv = visitor.download(page, files.get_by_role("button", name="as CSV"))
    assert csv.decode().count(f"\n'{TITLE},") == 10
    files.get_by_text("Nim with cups and beans", exact=True).click()
    files.get_by_label("One of my brains").select_option(label=TITLE)
    pdf = visitor.download(page, files.locator("details[open] form").get_by_role("button"))
    assert f"{TITLE}. This is a copy" in read(pdf)[0].text
    page.keyboard.press("Escape")

    visitor.click(page, "My brains")
    visitor.click(page, f"Delete {TITLE}")
    visitor.click(page, "Delete it")
    visitor.wait_for(page, brain="nim-12")
    with page.expect_file_chooser() as asked:
        visitor.click(page, "Add one from a backup")
    asked.value.set_files({"name": "b.matchbox", "mimeType": "text/plain", "buffer": backup})
    visitor.click(page, f"Add {TITLE}")
    visitor.wait_for(page, brain="own-1", generation=10)


def steps():
    someone, history = (
        Visitor(),
        trained(RuleSet(pile=42, takes=(1, 8, 9), win=20, loss=-10), 3, "own-1"),
    )
    someone.do()
    yield "empty", someone.frame
    for _ in range(11):
        someone.source.adopt("W" * 20, history)
    backup = Saved({"own-1": history}, titles={"own-1": "W" * 20})
    for step in ("list", "make", "copy", "rename", "delete", "add"):
        someone.session.features["my_brains"].editing = Editing(
            step, "own-1", backup, RulesError("title", "title_taken")
        )
        someone.do()
        yield step, someone.frame


@pytest.mark.parametrize("size", [(1366, 650), (360, 640)], ids=["chromebook", "phone"])
def test_every_step_fits_and_axe_finds_nothing(new_context, tmp_path, axe, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = open_still(new_context(viewport=viewport, reduced_motion="reduce"), tmp_path)
    for step, frame in steps():
        show(page, frame)
        dialog = page.locator("#my-brains")
        dialog.evaluate("(dialog) => dialog.open || dialog.showModal()")
        assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth"), step
        assert axe(page) == [], step
