"""What only a Chromium with windows does: its own Web Serial, and discarding a tab."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from host_sim.saves.backup import parse_backup
from tests.browser.builder import Builder
from tests.browser.conftest import BROWSER_FLAGS
from tests.browser.desktop import desktop, tool, wait_until
from tests.usb.bench import BenchPico, chip_with, generations

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and LD_PRELOAD")

_ASK_FOR_THE_ARDUINO = "void navigator.serial.requestPort({ filters: [{ usbVendorId: 0x2341 }] })"
_ALLOWED = "async () => (await navigator.serial.getPorts()).length"
_DISCARD = """(async () => {
  const tabs = (await import("chrome://discards/discards.js")).getOrCreateDetailsProvider();
  const { infos } = await tabs.getTabDiscardsInfo();
  for (const tab of infos) if (tab.title === "Matchbox Brain") await tabs.discardById(tab.id, 1);
})()"""


@pytest.fixture
def screen():
    with desktop() as made:
        yield made


def test_the_single_file_reaches_a_pico_through_the_real_list_though_an_arduino_is_allowed(
    playwright, screen, single_file, micropython, visit, tmp_path
):
    library = tmp_path / "usb_devices.so"
    source = Path(__file__).with_name("usb_devices.c")
    subprocess.run([tool("gcc"), "-shared", "-fPIC", "-o", library, source], check=True)
    pico = BenchPico(micropython, tmp_path / "pico", chip_with(brains={"nim-12": 30}))
    devices = {"LD_PRELOAD": str(library), "PICO_PORT": pico.port, "ARDUINO_PORT": os.devnull}
    browser = playwright.chromium.launch(
        executable_path=tool("chromium"),
        headless=False,
        args=BROWSER_FLAGS,
        env=screen.env | devices,
    )
    try:
        page = visit(browser.new_context(no_viewport=True), single_file)
        wait_until(lambda: not screen.shows_ports(), "the page to be drawn")
        page.evaluate(_ASK_FOR_THE_ARDUINO)
        screen.choose_the_first_port(lambda: page.evaluate(_ALLOWED) == 1)

        parent = Builder(page, patience_ms=60_000)
        parent.open()
        parent.press("Connect")
        screen.choose_the_first_port(lambda: page.evaluate(_ALLOWED) == 2)
        parent.sees("Your Pico is connected")

        # With the Pico allowed there is no list, which nobody would answer.
        assert generations(parse_backup(parent.download("Back up"))) == {"nim-12": 30}
        expect(parent.view).not_to_contain_text("cable")
    finally:
        browser.close()
        pico.unplug()


class DevTools:
    """Playwright attaches to every tab, and Chromium will not discard a tab that is attached."""

    def __init__(self, connection):
        self._connection = connection

    def __call__(self, method, session=None, **params):
        to = {"sessionId": session} if session else {}
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params} | to))
        while "id" not in (reply := json.loads(self._connection.recv(60))):
            pass
        return reply.get("result", {})

    def tabs(self):
        found = self("Target.getTargets")["targetInfos"]
        return [each["targetId"] for each in found if each["url"].startswith("http://127")]

    def evaluate(self, tab, expression):
        session = self("Target.attachToTarget", targetId=tab, flatten=True).get("sessionId")
        answer = self("Runtime.evaluate", session, expression=expression, awaitPromise=True)
        self("Target.detachFromTarget", sessionId=session)
        return answer.get("result", {}).get("value")


def test_a_discarded_tab_comes_back_and_closing_it_then_ends_the_command(screen, serve, tmp_path):
    server = serve("--throwaway", env=os.environ | {"BROWSER": "true"}, stderr=subprocess.PIPE)
    (tmp_path / "Local State").write_text('{"internal_only_uis_enabled": true}')
    flags = ["--no-sandbox", "--no-first-run", "--disable-background-networking"]
    flags += ["--remote-debugging-port=0", f"--user-data-dir={tmp_path}"]
    address = tmp_path / "DevToolsActivePort"
    quiet = {"env": screen.env, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([tool("chromium"), *flags, server.url], **quiet) as browser:
        try:
            wait_until(lambda: address.exists() and "\n" in address.read_text(), "the browser")
            port, path = address.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as connection:
                discard_and_return(DevTools(connection), screen, server)
        finally:
            browser.terminate()


def discard_and_return(tools, screen, server):
    def is_live(discarded):
        check = "document.documentElement.dataset.link === 'live' && document.wasDiscarded"
        return any(tools.evaluate(tab, f"({check} === {discarded})") for tab in tools.tabs())

    def discard():
        return tools.evaluate(other, f"{_DISCARD}.then(() => true)") is True

    wait_until(lambda: is_live("false"), "the page")
    other = tools("Target.createTarget", url="chrome://discards")["targetId"]
    wait_until(discard, "the tab to be discarded")
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(2.5)

    screen.xdotool("mousemove", 400, 400, "key", "ctrl+1")
    wait_until(lambda: is_live("true"), "the tab to come back")
    screen.xdotool("key", "ctrl+w")
    assert server.wait(20) == 0
    assert "put the page's tab to sleep" in server.stderr.read()
