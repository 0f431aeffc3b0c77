"""The README's recording of the story: `uv run python -m tests.browser.story_recording [FILE]`."""

import io
import shutil
import sys
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.stills import open_still, show
from tests.page.story_reader import Reader

_SCREEN = {"width": 1100, "height": 560}
_WIDTH = 800
_FRAME_MS = 70
# How much of a step's movement is recorded, which is most of the file, and how long it then rests.
_MOVING_MS = {"shake": 630, "drawn": 700, "blame": 700, "thrown": 1400}
_RESTING_MS = {"cover": 2000, "hello": 2400, "boxes": 2800, "blame": 1600, "thrown": 1600}
_RESTING_MS |= {"unbeatable": 2600, "bigger": 1800, "pattern": 3500, "practising": 200}
_RESTING_MS |= {"taking": 300, "shake": 200}
_GAMES_A_FRAME = 8
# A GIF has too few colours for the lamp's gradient, and nobody is using the keyboard.
_PLAINER = ".story-page { background: #1b2335 } :focus-visible { outline: none }"
# Movements are wound on by hand, so that a slow computer makes the same recording.
_HOLD_STILL = """new MutationObserver(() => {
    for (const each of document.getAnimations()) each.pause();
}).observe(document.body, { subtree: true, attributes: true, childList: true })"""
_WIND_ON = "(ms) => document.getAnimations().forEach((each) => { each.currentTime += ms; })"
_FINISH = "document.getAnimations().forEach((each) => each.finish())"


def moments(seed):
    """The first chapter and the practice. None, unless two games teach the first brain."""
    reader, found = Reader(seed), {}
    for step in takewhile(lambda step: step != "challenge", reader.steps()):
        gadget = reader.gadget
        if step == "unbeatable" and gadget.generation > 2:
            return None
        games = gadget.generation // (_GAMES_A_FRAME if step == "practising" else 1)
        found[step, games, gadget.moves, gadget.position] = reader.frame
    return [(key[0], frame) for key, frame in found.items() if key[0] != "new_game"]


def record(page):
    """Pictures, and how long each is shown."""
    page.add_style_tag(content=_PLAINER)
    page.evaluate(_HOLD_STILL)
    pictures, times = [], []

    def keep(ms):
        whole = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        pictures.append(whole.resize((_WIDTH, whole.height * _WIDTH // whole.width)))
        times.append(ms)

    for step, frame in next(filter(None, map(moments, count(1)))):
        show(page, frame)
        for _ in range(_MOVING_MS.get(step, 0) // _FRAME_MS):
            page.evaluate(_WIND_ON, _FRAME_MS)
            keep(_FRAME_MS)
        page.evaluate(_FINISH)
        keep(_RESTING_MS.get(step, 1100))
    return pictures, times


def save(path, pictures, times):
    """With one palette for all, a frame need only hold what has changed."""
    width, height = pictures[0].size
    samples = pictures[::6]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, each in enumerate(samples):
        sheet.paste(each, (0, height * number))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(path, save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    path = Path(sys.argv[1] if sys.argv[1:] else "docs/images/story.gif")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        save(path, *record(open_still(browser.new_context(viewport=_SCREEN), Path(scratch))))
    print(f"{path}: {path.stat().st_size // 1000} kB")
