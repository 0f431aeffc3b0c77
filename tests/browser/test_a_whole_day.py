"""600 visitors' games, two experiments and a class's results, through all that can befall them."""

import json
import shutil

from playwright.sync_api import expect

from host_sim.saves.backup import backup_bytes, parse_backup
from host_sim.saves.saved_contents import Saved, read_flash
from host_sim.saves.store import Store
from tests import fair_day
from tests.browser import visitor
from tests.browser.visitor import click
from tests.command import matchbox
from tests.page.experimenter import QUICK

GAMES = 600


def shown_score(page):
    return sum(map(int, page.locator("#score b").all_inner_texts()))


def play_until(page, games):
    while shown_score(page) < games:
        before = shown_score(page)
        page.keyboard.press("n")
        while shown_score(page) == before:
            page.evaluate("document.querySelector('#take-1')?.click()")  # a key could come late
            page.wait_for_timeout(100)
        page.wait_for_selector("body[data-phase=tints]")


def have_a_day(page, long):
    """Unless the run is long, all but the last two games were played beforehand."""
    if not long:
        earlier = read_flash(Store(fair_day.files_after(GAMES - 2)))
        visitor.open_a_backup(page, "morning.matchbox", backup_bytes(earlier))
        visitor.wait_for(page, generation=250)
        page.keyboard.press("Escape")
    visitor.hurry(page)
    play_until(page, GAMES)
    click(page, "Experiment")
    for number, question in enumerate(("losing costs 3", "bigger prize")):
        page.get_by_role("button", name=question).first.click()
        page.get_by_text("What stays the same for every side").click()
        for name, value in QUICK.items():
            page.locator(f"#keep-{name}").select_option(value)
        page.get_by_label("My prediction").fill(f"Prévision {number}")
        page.locator("#experiment-start:not([aria-disabled])").click()
        page.get_by_label("My conclusion").fill(f"结论 {number}")
        click(page, "All experiments")
    page.keyboard.press("Escape")
    click(page, "Lesson")
    click(page, "Results")
    page.get_by_label("Group 1, round 1", exact=True).click()
    page.keyboard.type("1\n2\n3")
    expect(page.get_by_role("row", name="Average")).to_contain_text("2.0")


def check_whole(page, day=None):
    """Returns its backup."""
    visitor.wait_for(page, generation=250)
    assert shown_score(page) == GAMES
    backup = visitor.save_a_backup(page)
    saved = parse_backup(backup)
    assert len(saved.visits) == GAMES
    for number in range(2):
        trial = json.loads(saved.work[f"{number + 1}.json"])
        assert trial["sides"] and trial["words"]["conclusion"] == f"结论 {number}"
    assert [group[0] for group in json.loads(saved.work["class.json"])["groups"][:3]] == [1, 2, 3]
    assert day in (None, backup)
    return backup


def empty_and_undo(page, day, restart):
    visitor.open_a_backup(page, "nothing.matchbox", backup_bytes(Saved(work={})))
    visitor.wait_for(page, generation=0)
    page = restart(page)
    assert not parse_backup(visitor.save_a_backup(page)).has_anything()
    click(page, "Bring something back")
    click(page, "Bring it back")
    expect(page.locator("#notice")).to_contain_text("It is back")
    page.keyboard.press("Escape")
    check_whole(page, day)


def test_it_comes_back_whole_in_the_served_page_and_the_single_file(
    serve, single_file, new_context, visit, tmp_path, long
):
    servers, folder = [], tmp_path / "data"

    def kill_the_server(page=None):
        if page:
            servers[-1].kill()
            servers[-1].wait()
            page.close()
        servers.append(serve("--data", folder, "--no-browser"))
        return visit(new_context(), servers[-1].url)

    def kill_the_tab(page):
        page.close(run_before_unload=False)
        return visit(page.context, single_file)

    page = kill_the_server()
    have_a_day(page, long)
    page = kill_the_server(page)
    served_day = check_whole(page)
    empty_and_undo(page, served_day, kill_the_server)
    assert matchbox("backup", tmp_path / "day", "--data", folder).returncode == 0
    assert (tmp_path / "day").read_bytes() == served_day

    page = visit(new_context(), single_file)
    have_a_day(page, long)
    page = kill_the_tab(page)
    standalone_day = check_whole(page)
    empty_and_undo(page, standalone_day, kill_the_tab)

    page = visit(new_context(), single_file)  # an emptied browser
    visitor.open_a_backup(page, "day.matchbox", served_day)
    check_whole(page, served_day)
    servers[-1].kill()
    servers[-1].wait()
    shutil.rmtree(folder)
    (tmp_path / "day").write_bytes(standalone_day)
    assert matchbox("restore", tmp_path / "day", "--data", folder).returncode == 0
    check_whole(kill_the_server(), standalone_day)
