"""When the browser recolours, prints, enlarges or translates the page, it keeps its meaning."""

from io import BytesIO
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from host_sim.language.languages import SOURCE
from tests.browser.stills import main_states, open_still, show, unfold

EXHIBITS = {
    "your turn": (".strip", ".glass", ".well", "#boxes .matchbox", ".take"),
    "board": (".panel", ".board > div", "#note .large-box", ".small-box", ".plot"),
    "a pawn picked up": (".board > div", "#note .pawn-box", "[role=option] .pawn-box"),
}
ZOOMS = (1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4)  # Chromium's steps
_TEXT_SIZE = "parseFloat(getComputedStyle(document.body).fontSize)"
# As Chrome does it.
_TRANSLATE = """() => {
  document.documentElement.lang = "uk";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.translate || parent.closest("font, script, option")) continue;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = text.data;
    text.replaceWith(outer);
  }
}"""


@pytest.fixture(scope="module")
def states():
    return main_states()[SOURCE]


@pytest.fixture
def page(new_context, tmp_path):
    return open_still(new_context(reduced_motion="reduce"), tmp_path)


def picture(page, selector):
    """Its middle, since a theme may put a line round it."""
    whole = Image.open(BytesIO(page.locator(selector).first.screenshot())).convert("RGB")
    return whole.resize((20, 20), Image.Resampling.BOX).crop((3, 3, 17, 17))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_forced_colours_and_automatic_dark_mode_leave_the_exhibits_as_they_are(page, states):
    tools = page.context.new_cdp_session(page)
    for name, selectors in EXHIBITS.items():
        show(page, states[name])
        unfold(page, "gadget")
        plain = [picture(page, selector) for selector in selectors]
        for way in ("light", "dark", "automatic"):
            if way == "automatic":
                page.emulate_media(forced_colors="none")
            else:
                page.emulate_media(forced_colors="active", color_scheme=way)
            tools.send("Emulation.setAutoDarkModeOverride", {"enabled": way == "automatic"})
            for selector, before in zip(selectors, plain, strict=True):
                assert difference(before, picture(page, selector)) < 15, (name, way, selector)
        tools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_forced_colours_show_the_slider_and_what_is_chosen(page, states, theme):
    page.emulate_media(forced_colors="active", color_scheme=theme)
    show(page, states["time travel"])
    slider = picture(page, "#slider")
    assert max(high - low for low, high in slider.getextrema()) > 80
    show(page, states["new"])
    page.click("#open-games")
    chosen, other = (picture(page, f"header [aria-pressed={on}]") for on in ("true", "false"))
    assert difference(chosen, other) > 60


def test_dark_reader_is_told_to_leave_it(page):
    expect(page.locator("head meta[name=darkreader-lock]")).to_have_count(1)


def test_beads_are_printed_though_backgrounds_are_not_asked_for(page, states):
    show(page, states["locked"])
    printed, wanted = (
        pypdfium2.PdfDocument(page.pdf(print_background=asked))[0].render(0.5).to_pil()
        for asked in (False, True)
    )
    assert difference(printed, wanted) < 1


def test_text_grows_at_every_step_of_zoom_and_with_the_browsers_font_size(page):
    tools = page.context.new_cdp_session(page)
    for width, height in ((1920, 950), (2560, 1300), (1366, 650), (1024, 768), (820, 1100)):
        sizes = []
        for zoom in ZOOMS:
            page.set_viewport_size({"width": round(width / zoom), "height": round(height / zoom)})
            sizes.append(page.evaluate(_TEXT_SIZE) * zoom)
        assert all(larger > size * 1.02 for size, larger in pairwise(sizes)), (width, sizes)

        page.set_viewport_size({"width": width, "height": height})
        sizes = []
        for chosen in (24, 20, 16):
            tools.send("Page.setFontSizes", {"fontSizes": {"standard": chosen}})
            sizes.append(page.evaluate(_TEXT_SIZE))
        assert all(size > smaller * 1.05 for size, smaller in pairwise(sizes)), (width, sizes)


def test_a_translated_page_is_still_brought_up_to_date_and_its_banners_have_words(page, states):
    for name in ("new", "your turn", "lesson", "taught by people", "board", "a pawn picked up"):
        frame = states[name]
        page.evaluate(_TRANSLATE)
        show(page, frame)
        patched = page.locator("main").text_content()
        page.eval_on_selector_all("[data-part]", "(all) => all.map((e) => e.replaceChildren())")
        show(page, frame)
        assert patched == page.locator("main").text_content(), name
    page.evaluate("import('#link').then(({ link }) => link.report('lost'))")
    expect(page.get_by_text("lost touch")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "uk")
