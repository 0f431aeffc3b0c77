"""Real Chromium, and the page in both its forms."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 60_000
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OWN = ("data:", "blob:", "file:", "http://127.0.0.1:")

expect.set_options(timeout=PATIENCE_MS / 2)


def missing(reason):
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(playwright):
    """The path of one on PATH, or else of Playwright's own."""
    found = [*map(shutil.which, _BROWSERS), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None) or missing(
        "no browser: put chromium on PATH, or run `uv run playwright install chromium`"
    )


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    try:
        started = playwright.chromium.launch(executable_path=chromium)
    except Error as error:
        missing(f"{chromium} would not start: {error.message.splitlines()[0]}")
    yield started
    started.close()


@pytest.fixture
def visit():
    """visit(context, url) opens a tab. An error in it, or an outside request, fails the test."""
    faults = []

    def heard(message):
        if message.type == "error" and not message.text.startswith("WebSocket connection"):
            faults.append(message.text)

    def open_tab(context, url, until="live"):
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("console", heard)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", lambda sent: sent.url.startswith(_OWN) or faults.append(sent.url))
        page.goto(url)
        page.wait_for_selector(f"html[data-link={until}]", state="attached")
        return page

    yield open_tab
    assert not faults


@pytest.fixture
def new_context(browser):
    """new_context(**options) is a browser profile of its own."""
    contexts = []

    def make(**options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1366, "height": 650}} | options)
        )
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def serve():
    """serve(*arguments) runs `matchbox`, and gives its process, with the page's address as .url."""
    processes = []

    def start(*arguments, **options):
        process = subprocess.Popen(
            [sys.executable, "-m", "host_sim.page.cli", *map(str, arguments)],
            stdout=subprocess.PIPE,
            text=True,
            **options,
        )
        processes.append(process)
        process.url = process.stdout.readline().strip()
        assert process.url.startswith("http://127.0.0.1:")
        return process

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def open_served(new_context, serve, visit):
    """open_served(*arguments, **context_options). With no arguments, a seeded throwaway."""

    def open_page(*arguments, **options):
        arguments = arguments or ("--throwaway", "--seed", 1)
        server = serve(*arguments, "--no-browser", "--http-port", 0)
        return visit(new_context(**options), server.url)

    return open_page


@pytest.fixture
def served(open_served):
    return open_served()


@pytest.fixture(scope="module")
def axe():
    """axe(page) lists what axe-core finds wrong, as "rule: where"."""
    path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not path.exists():
        missing("no axe-core: run `npm ci`")

    def violations(page):
        page.evaluate(path.read_text("utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [f"{rule['id']}: {node['target']}" for rule in found for node in rule["nodes"]]

    return violations
