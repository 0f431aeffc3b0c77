"""The page's speed in Chromium, on Linux: `uv run python benchmarks/page.py`.

Chromium's own CPU throttle leaves workers alone, and Python runs in one. So a quarter of the CPU
is made here by pausing all of the browser's processes for most of every 8 ms. Waking them costs
CPU too, so the time that they run starts at 2 ms and grows until a plain loop gets its quarter.
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Event, Thread

from playwright.sync_api import Browser, Page, sync_playwright

from host_sim.page.standalone.building import write_file
from matchbox.drivers.layout import BAR, MODE, Layout

SECONDS = 5
CLICKS = 40
CYCLE_MS, RUNNING_MS = 8, [tenths / 10 for tenths in range(20, 31)]

# Notes when the page goes live, each frame that changes, and how long each click takes to show:
# in the mode lights, and in the whole view.
STOPWATCH = """
window.timed = { lights: [], view: [], frames: [] };
const leds = document.getElementsByClassName("led");
const signs = {
  lights: () => MODE_LIGHTS.findIndex((light) => leds[light].dataset.colour),
  view: () => document.body.dataset.mode,
};
const awaited = new Map();
addEventListener("pointerdown", (event) => {
  for (const name in signs) awaited.set(name, [event.timeStamp, signs[name]()]);
}, true);
new MutationObserver(() => {
  if (document.documentElement.dataset.link !== "live") return;
  timed.live ??= performance.now();
  if (timed.frames.at(-1) !== document.timeline.currentTime) {
    timed.frames.push(document.timeline.currentTime);
  }
  for (const [name, [since, before]] of awaited) {
    if (signs[name]() === before) continue;
    awaited.delete(name);
    setTimeout(() => timed[name].push(performance.now() - since)); // after the frame is painted
  }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
""".replace("MODE_LIGHTS", str([Layout().slots().index(slot) for slot in range(MODE, BAR)]))
# How many times a plain loop goes round in two seconds, to check the quarter.
SPIN = """() => {
  let turns = 0;
  for (const end = performance.now() + 2000; performance.now() < end; ) turns++;
  return turns;
}"""
COUNT_FRAMES = """async (seconds) => {
  const [end, before] = [performance.now() + seconds * 1000, timed.frames.length];
  let frames = 0;
  while ((await new Promise(requestAnimationFrame)) < end) frames++;
  return [frames / seconds, (timed.frames.length - before) / seconds];
}"""

# Seconds from the click until a curve has two points, and until there is a table of results.
TIME_RACES = """async () => {
  const began = performance.now(), times = [];
  document.getElementById("experiment-start").click();
  for (const sign of [".graph polyline[points*=' ']", "#results-table"]) {
    while (!document.querySelector(sign)) await new Promise(requestAnimationFrame);
    times.push((performance.now() - began) / 1000);
  }
  return times;
}"""

Figures = dict[str, str]


def processes(browser: Browser) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [process["id"] for process in found["processInfo"]]


def cpu_seconds(pids: list[int]) -> float:
    ticks = 0
    for pid in pids:
        with suppress(FileNotFoundError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def paused(browser: Browser, running_ms: float) -> Iterator[None]:
    group, done = os.getpgid(processes(browser)[0]), Event()
    assert group != os.getpgrp(), "Playwright gives a browser a process group of its own"

    def throttle() -> None:
        while not done.is_set():
            for number, ms in (
                (signal.SIGSTOP, CYCLE_MS - running_ms),
                (signal.SIGCONT, running_ms),
            ):
                os.killpg(group, number)
                time.sleep(ms / 1000)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def a_quarter(page: Page, browser: Browser) -> tuple[float, float]:
    """The running time that is nearest to it without going over, and a plain loop's speed then."""
    full_speed = page.evaluate(SPIN)
    tried: list[tuple[float, float]] = []
    for running_ms in RUNNING_MS:
        with paused(browser, running_ms):
            speed = page.evaluate(SPIN) / full_speed
        if tried and speed > 0.25:
            break
        tried.append((running_ms, speed))
    return tried[-1]


@contextmanager
def new_profile(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        context.set_default_timeout(180_000)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.wait_for_timeout(3000)  # Chromium spends two seconds of CPU on a new window of its own
        yield page


def start(page: Page, url: str) -> tuple[float, float]:
    """Seconds until there is something to read, and until it can be played."""
    page.goto(f"{url}#explore")
    page.wait_for_selector("html[data-link=live]")
    page.wait_for_timeout(1000)
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    return painted / 1000, page.evaluate("timed.live") / 1000


def at_rest(page: Page, pids: list[int]) -> Figures:
    page.wait_for_timeout(3000)
    before = cpu_seconds(pids)
    time.sleep(SECONDS)
    return {"At rest, share of a core": f"{(cpu_seconds(pids) - before) / SECONDS:.0%}"}


def in_use(page: Page) -> Figures:
    page.click("#unfold-gadget")
    page.click("#unfold-teacher")
    white = page.locator("#button-white").bounding_box()
    assert white
    page.evaluate("timed.lights.length = timed.view.length = 0")
    for click in range(CLICKS):
        page.mouse.click(white["x"] + white["width"] / 2, white["y"] + white["height"] / 2)
        while page.evaluate("Math.min(timed.lights.length, timed.view.length)") <= click:
            time.sleep(0.05)
        time.sleep(0.1)
    light, view = (
        statistics.quantiles(page.evaluate(f"timed.{name}"), n=20)[-1]
        for name in ("lights", "view")
    )

    page.click("#open-games")
    page.click("#brain-nim-42")
    page.evaluate(
        """import("#link").then(({link}) => link.send({do: "set", name: "limit", value: 1000}))"""
    )
    page.get_by_role("button", name="Up to 1,000").click()
    page.wait_for_selector("body[data-phase=training]")
    time.sleep(1)
    frames, changed = page.evaluate(COUNT_FRAMES, SECONDS)
    return {
        "Click to light, 95th percentile": f"{light:.0f} ms",
        "Click to the whole view, likewise": f"{view:.0f} ms",
        "Frames a second, training 42": f"{frames:.0f}",
        "Of those, with new lights or boxes": f"{changed:.0f}",
    }


def experiment(page: Page) -> Figures:
    """The first question on offer, which races 2 x 100 brains on a pile of 21."""
    page.click("#open-tools")
    page.click("#open-experiment")
    page.get_by_role("button", name="losing costs 3").click()
    page.get_by_label("My prediction").fill("It will.")
    page.wait_for_selector("#experiment-start:not([aria-disabled])")
    curve, verdict = page.evaluate(TIME_RACES)
    page.keyboard.press("Escape")
    return {
        "An experiment, to its first curve": f"{curve:.1f} s",
        "An experiment, to its verdict": f"{verdict:.1f} s",
    }


def served(browser: Browser, folder: Path) -> Figures:
    command = [str(Path(sys.executable).with_name("matchbox")), "--no-browser", "--http-port", "0"]
    with new_profile(browser) as page:
        began = time.monotonic()
        with subprocess.Popen([*command, "--data", folder], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().decode().strip()
                waited = time.monotonic() - began
                figures = starting(*(waited + seconds for seconds in start(page, url)))
                figures |= at_rest(page, [server.pid, *processes(browser)])
                return figures | experiment(page) | in_use(page)
            finally:
                server.terminate()


def standalone(browser: Browser, file: Path, slowed: bool) -> Figures:
    with new_profile(browser) as page:
        running_ms, speed = a_quarter(page, browser) if slowed else (CYCLE_MS, 1)
        with paused(browser, running_ms) if slowed else nullcontext():
            figures = {
                "A plain loop's speed": f"{speed:.0%}, running {running_ms} ms in {CYCLE_MS}"
            }
            figures |= starting(*start(page, file.as_uri()))
            figures["Playable, on later visits"] = f"{start(page, f'{file.as_uri()}?')[1]:.1f} s"
            if not slowed:
                figures |= at_rest(page, processes(browser))
                figures["Size"] = f"{file.stat().st_size / 1e6:.1f} MB"
            return figures | experiment(page) | in_use(page)


def starting(readable: float, playable: float) -> Figures:
    return {"Something to read": f"{readable:.1f} s", "Playable": f"{playable:.1f} s"}


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        file = folder / "page.html"
        write_file(file)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        columns = {
            "Served": served(browser, folder / "data"),
            "Standalone": standalone(browser, file, slowed=False),
            "At a quarter of the CPU": standalone(browser, file, slowed=True),
        }
        print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
    print("| | " + " | ".join(columns) + " |\n|---|---|---|---|")
    for row in columns["Standalone"]:
        print(f"| {row} | " + " | ".join(each.get(row, "") for each in columns.values()) + " |")


if __name__ == "__main__":
    main()
