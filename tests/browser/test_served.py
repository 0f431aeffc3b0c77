"""The served page, when tabs and servers come and go."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser import visitor


def test_a_killed_server_is_shown_and_rejoined_with_every_game(serve, new_context, visit, tmp_path):
    first = serve("--data", tmp_path, "--no-browser")
    page = visit(new_context(), first.url)
    seen = visitor.start_long_training(page)
    first.kill()
    expect(page.get_by_text("lost touch")).to_be_visible()
    seen = max(seen, int(visitor.state(page, "generation")))

    serve("--data", tmp_path, "--no-browser", "--http-port", first.port)
    visitor.wait_for(page, phase="waiting")
    expect(page.get_by_text("lost touch")).to_be_hidden()
    assert int(visitor.state(page, "generation")) >= seen


def test_tabs_share_a_gadget_and_only_closing_the_last_ends_it(serve, new_context, visit, tmp_path):
    server = serve("--data", tmp_path, env=os.environ | {"BROWSER": "true"})
    context = new_context()
    one, other = visit(context, server.url), visit(context, server.url)
    visitor.hurry(one)
    visitor.train_ten(other)
    visitor.wait_for(one, generation=10)
    other.close()
    one.reload()
    visitor.wait_for(one, generation=10)
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(2.5)
    one.close()
    assert server.wait(20) == 0


def test_a_damaged_flash_and_a_failed_write_reach_the_page(open_served, tmp_path):
    (tmp_path / "flash.img").write_bytes(b"not a flash")
    page = open_served("--data", tmp_path)
    expect(page.locator("#notice")).to_contain_text("damaged-1-flash.img")
    (tmp_path / "latest-changes.json").mkdir()
    visitor.hurry(page)
    visitor.train_ten(page)
    expect(page.locator("#storage")).to_contain_text("not saved yet: it is a folder")
    backup = visitor.download(page, page.locator("#storage").get_by_role("button"))
    assert b'"generation": 10' in backup
