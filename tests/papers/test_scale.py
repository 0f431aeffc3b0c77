"""The scale and overlays, measured on the page."""

import pytest

from host_sim.drawing.style import Paper, Style
from host_sim.language.button_words import button_words
from host_sim.papers.kits.lights_scale_pages import scale_kit
from matchbox import controls
from matchbox.drivers import layout
from tests.papers.reader import Thing, read

NAMES = {slot: str(slot + 1) for slot in range(layout.BEADS)}
NAMES |= {layout.MODE + n: mode.title() for n, mode in enumerate(controls.MODES)}
NAMES |= {layout.LOCK: "Lock", layout.TROUBLE: "Trouble"}


def across(word):
    """On end, the middle of Lato's capitals is a little to the left of the middle of its box."""
    return word.x if word.upright else word.x - 0.055 * word.width


@pytest.mark.parametrize(
    ("density", "paper", "length", "used"),
    [
        (30, Paper.A4, 60, 60),
        (60, Paper.LETTER, 60, 60),
        (144, Paper.A4, 144, 60),
        (30, Paper.LETTER, 30, 30),
        (60, Paper.A4, 55, 51),
    ],
)
def test_once_glued_together_each_name_is_under_its_light(density, paper, length, used):
    pages = read(scale_kit([density], 8, Style(paper), length))[:-2]
    glued, lights, words = 0, [], []
    for page in pages:
        for piece in page.cut_outs():
            left = piece.x - piece.width / 2
            lights += [glued + square.x - left for square in piece.within(page.rects)]
            words += [(word.text, glued + across(word) - left) for word in piece.within(page.words)]
            tab = [e.x for e in piece.within(page.lines) if e.height > 20 and not e.dashed]
            glued += tab[0] - left if tab else piece.width
        ticks = [e.x for e in page.lines if not e.width and e.y > page.height - 20]
        assert len(ticks) == 101
        assert max(ticks) - min(ticks) == pytest.approx(100, abs=0.01)
    true = [(pixel + 0.5) * 1000 / density for pixel in range(used)]
    assert lights == pytest.approx(true, abs=0.02)
    for along, slot in zip(true, layout.Layout("strip", length).slots()[:used], strict=True):
        if slot in NAMES:
            assert (NAMES[slot], pytest.approx(along, abs=0.05)) in words


@pytest.mark.parametrize("pitch", [8, 10, 20])
def test_the_overlays_line_up_with_the_panel(pitch):
    pages = read(scale_kit([], pitch, Style(Paper.LETTER)))[:-1]
    overlays = [(page, outline) for page in pages for outline in page.cut_outs()]
    for board, (page, outline) in zip((False, True), overlays, strict=True):
        frames = [curve for curve in page.curves if abs(curve.width - 2 * pitch) < 0.01]
        for place, slot in enumerate(layout.Layout("panel").slots(board)):
            row, column = divmod(place, 8)
            light = Thing(outline.x + (column - 3.5) * pitch, outline.y + (row - 3.5) * pitch, 2, 3)
            over = [word.text for word in light.within(page.words)]
            in_square = [n for n, frame in enumerate(frames) if frame.holds(light)]
            if board and slot < layout.BEADS:
                assert (over, in_square) == ([], [slot // 4])
            else:
                assert not in_square
                assert over == ([] if slot == layout.GAP else [NAMES.get(slot, "bar")])


def test_the_legend_says_what_the_firmware_says():
    page = read(scale_kit([], 8, Style()))[-1]
    for mode, actions in controls.LEGENDS.items():
        (line,) = (line for line in page.lines_of_text if line.startswith(f"{mode.title()} "))
        assert line.endswith(" ".join(map(button_words, actions)))


def test_a_short_strips_legend_offers_the_piles_that_fit():
    assert "Size choose the pile 12 21" in read(scale_kit([], 8, Style(), 30))[-1].lines_of_text
