"""Double clicks, stray keys, reloads and two tabs, in a real browser."""

from playwright.sync_api import expect

from matchbox.controls import LOCK_HOLD_MS
from tests.browser import folded, visitor
from tests.browser.visitor import click


def hold_the_lock(page, first, second, locked):
    page.keyboard.down(first)
    page.wait_for_timeout(150)
    page.keyboard.down(second)
    expect(page.locator("#locked")).to_have_count(locked, timeout=20 * LOCK_HOLD_MS)
    page.keyboard.up(first)
    page.keyboard.up(second)


def test_two_tabs_lose_no_word_and_a_double_click_deletes_nothing(served, visit):
    one, other = served, visit(served.context, served.url)
    for page in (one, other):
        click(page, "Experiment")
    one.get_by_role("button", name="A question of my own").click()
    first, second = (page.get_by_label("My prediction") for page in (one, other))
    first.press_sequentially("B wins ")
    expect(second).to_have_value("B wins ")
    second.click()
    second.press("End")
    second.press_sequentially("easily")
    first.press_sequentially("!")
    for field in (first, second):
        expect(field).to_have_value("B wins easily!")

    one.get_by_role("button", name="Delete this experiment").dblclick(delay=150)
    expect(one.get_by_role("button", name="Keep it")).to_be_focused()
    one.keyboard.press("Enter")
    expect(one.get_by_role("button", name="Delete this experiment")).to_be_visible()

    for page in (one, other):
        page.keyboard.press("Escape")
        click(page, "Lesson")
    one.get_by_role("dialog").get_by_label("Groups").fill("9")
    click(one, "Results")
    cell = [page.get_by_label("Group 1, round 1", exact=True) for page in (one, other)]
    for typing, following, digit in ((*cell, "3"), (*cell[::-1], "4"), (*cell, "2")):
        typing.click()
        typing.page.keyboard.type(digit)
        expect(following).to_have_value(digit)
    cell[0].evaluate("""(cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "1\\t2\\n3\\t4\\n");
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    one.keyboard.press("ArrowDown")
    one.keyboard.press("ArrowRight")
    expect(one.locator(":focus")).to_have_value("4")
    click(one, "Get ready")
    expect(one.get_by_role("dialog").get_by_label("Groups")).to_have_value("9")


def test_keys_follow_the_game_and_the_lock_works_from_any_screen(served):
    page = served
    page.get_by_role("button", name="New game").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Take 1", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#story")).not_to_contain_text("Your turn")
    page.keyboard.press("n")
    expect(page.get_by_role("button", name="Play on")).to_be_focused()
    page.keyboard.press("Enter")
    visitor.wait_for(page, phase="visitor")
    pile = page.locator("#pile").get_attribute("aria-label")

    click(page, "Options")
    hold_the_lock(page, "3", "1", locked=1)  # which are also the keys of its rows
    sound = page.get_by_role("group", name="Sound", include_hidden=True)
    expect(sound.locator("[aria-pressed=true]")).to_have_text("On")
    page.get_by_label("Letter and number keys").uncheck()
    page.keyboard.press("Escape")
    hold_the_lock(page, "1", "3", locked=0)
    assert page.locator("#pile").get_attribute("aria-label") == pile
    click(page, "Options")
    click(page, "Lock the page")
    expect(page.locator("#locked")).to_have_count(1)


def test_full_storage_is_told_in_the_view_and_a_reload_forgets_nothing(
    single_file, new_context, visit
):
    page = visit(new_context(), single_file)
    page.evaluate(visitor.FILL_THE_STORAGE)
    click(page, "My brains")
    click(page, "Make a new brain")
    page.get_by_label("Its name").press_sequentially("A")
    expect(page.get_by_role("dialog").locator("#storage")).to_contain_text("storage is full")
    page.keyboard.type("ltogether")
    click(page, "Gardner's rule")
    page.evaluate("window.full = false")
    expect(page.locator("#storage")).to_have_count(0)

    page.reload()
    visitor.wait_for(page, generation=0, phase="waiting")
    click(page, "My brains")
    click(page, "Make a new brain")
    expect(page.get_by_label("Its name")).to_have_value("Altogether")
    expect(page.get_by_label("Beads added after a win")).to_have_value("0")
    click(page, "Make it")
    click(page, "Make a new brain")
    expect(page.get_by_label("Its name")).to_have_value("")


def test_typing_goes_on_while_the_server_is_away_and_none_of_it_is_a_shortcut(
    new_context, serve, visit, tmp_path
):
    first = serve("--no-browser", "--data", tmp_path)
    page = visit(new_context(), first.url)
    folded.button(page, "Options").dblclick()
    expect(page.locator("#options")).to_be_visible()
    page.keyboard.press("Escape")
    click(page, "Experiment")
    page.get_by_role("button", name="A question of my own").click()
    page.get_by_label("My prediction").press_sequentially("I think ")
    expect(page.locator("#experiment-start")).not_to_have_attribute("aria-disabled", "true")
    first.terminate()
    first.wait()
    expect(page.locator("html")).to_have_attribute("data-link", "lost")
    page.keyboard.type("it will ")
    serve("--no-browser", "--data", tmp_path, "--http-port", first.port)
    expect(page.locator("html")).to_have_attribute("data-link", "live")
    page.keyboard.type("learn well")
    trial = tmp_path / "experiments" / "1.json"
    for _ in range(200):
        if "learn well" in trial.read_text():
            break
        page.wait_for_timeout(50)
    assert "I think it will learn well" in trial.read_text()
    expect(page.locator("body")).to_have_attribute("data-generation", "0")
