"""What a visitor does on the page."""

import re

from playwright.sync_api import expect

from tests.browser import folded

FILL_THE_STORAGE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.full = true;
  IDBObjectStore.prototype.put = function (...what) {
    if (window.full) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, what);
  };
}"""


def state(page, name):
    return page.locator("body").get_attribute(f"data-{name}")


def wait_for(page, **wanted):
    marks = "".join(f'[data-{name}="{value}"]' for name, value in wanted.items())
    page.wait_for_selector(f"body{marks}")


def wait_for_link(page, status):
    expect(page.locator("html")).to_have_attribute("data-link", status)


def click(page, name):
    folded.button(page, name).click()


def hurry(page):
    """The fastest speed."""
    page.keyboard.press("s")
    page.keyboard.press("4")
    expect(page.locator("body")).not_to_have_attribute("data-speed", "100")


def play_a_game(page):
    after = int(state(page, "generation")) + 1
    click(page, "New game")
    while True:
        page.wait_for_selector(f'body[data-phase="visitor"], body[data-generation="{after}"]')
        if state(page, "generation") == str(after):
            return
        page.keyboard.press("1")
        page.wait_for_timeout(50)


def train_ten(page):
    after = int(state(page, "generation")) + 10
    click(page, "10 games")
    wait_for(page, generation=after, phase="tints")


def start_long_training(page):
    """Returns a generation that has been on the screen, early in a run that is still going."""
    folded.button(page, "Up to", exact=False).click()
    expect(page.locator("body")).to_have_attribute("data-generation", re.compile(r"^\d\d+$"))
    assert state(page, "phase") == "training"
    return int(state(page, "generation"))


def open_files(page):
    if not page.get_by_role("dialog", name="Save and print").is_visible():
        click(page, "Save and print")
    return page.get_by_role("dialog", name="Save and print")


def download(page, button):
    with page.expect_download() as started:
        button.click()
    return started.value.path().read_bytes()


def save_a_backup(page):
    return download(page, open_files(page).get_by_role("button", name="Save a backup"))


def open_a_backup(page, name, data):
    open_files(page).get_by_role("button", name="Open a backup").click()
    with page.expect_file_chooser() as asked:
        click(page, "Choose the backup")
    asked.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
