"""Real Chromium, and the page in both its forms."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urldefrag

import pytest
from filelock import FileLock
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.running import Matchbox
from tests.command import matchbox
from tests.outside_tools import missing

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 60_000
# The first has no windows to draw, which saves two seconds for each profile.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Few journeys last long enough to repay optimising Python's WebAssembly.
BROWSER_FLAGS = ["--js-flags=--liftoff-only"]
_OWN = ("data:", "blob:", "file:", "http://127.0.0.1:")

expect.set_options(timeout=PATIENCE_MS / 2)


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
        started = playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)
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

    def open_tab(context, url, until="live", fragment="#explore"):
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("console", heard)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", lambda sent: sent.url.startswith(_OWN) or faults.append(sent.url))
        page.goto(urldefrag(url).url + fragment)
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
    """serve(*arguments) runs `matchbox`, on a free port unless the arguments name one."""
    with ExitStack() as stack:

        def start(*arguments, **options):
            port = () if "--http-port" in arguments else ("--http-port", 0)
            return stack.enter_context(Matchbox(*arguments, *port, **options))

        yield start


@pytest.fixture
def open_served(new_context, serve, visit):
    """open_served(*arguments, **context_options). With no arguments, a seeded throwaway."""

    def open_page(*arguments, **options):
        arguments = arguments or ("--throwaway", "--seed", 1)
        server = serve(*arguments, "--no-browser")
        return visit(new_context(**options), server.url)

    return open_page


@pytest.fixture
def served(open_served):
    return open_served()


@pytest.fixture(scope="session")
def written_by_web(runtime, tmp_path_factory):
    """What `matchbox web` wrote over an older copy. It is slow to make, so workers share one."""
    temporary = tmp_path_factory.getbasetemp()
    stick = (temporary.parent if "PYTEST_XDIST_WORKER" in os.environ else temporary) / "stick"
    path = stick / "Zoë's exhibit #1.HTML"
    with FileLock(f"{stick}.lock"):
        if not path.exists():
            stick.mkdir()
            path.write_text("<!-- Made by `matchbox web` -->")
            done = matchbox("web", "--out", path)
            assert done.returncode == 0, done.stderr
    return path


@pytest.fixture(scope="session")
def single_file(written_by_web):
    """Its address."""
    return written_by_web.as_uri()


@pytest.fixture(params=["served", "standalone"])
def exhibit(request, new_context, visit):
    """A new gadget whose seed is 1, in each form."""
    if request.param == "served":
        return request.getfixturevalue("served")
    return visit(new_context(offline=True), request.getfixturevalue("single_file") + "?seed=1")


@pytest.fixture(scope="module")
def axe():
    """axe(page) lists what axe-core finds wrong, as "rule: where"."""
    path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not path.exists():
        missing("no axe-core: run `npm ci`")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(path.read_text("utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [f"{rule['id']}: {node['target']}" for rule in found for node in rule["nodes"]]

    return violations
