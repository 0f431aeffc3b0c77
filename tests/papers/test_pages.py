"""What holds for every printable."""

import re
import zlib
from itertools import combinations

import pytest

from host_sim.drawing import beads
from host_sim.drawing.style import Paper, Style
from host_sim.games import finding_explanations
from host_sim.games.menace.kit_pages import menace_kit
from host_sim.games.nim.card import table_card
from host_sim.games.nim.kit_pages import nim_kit
from host_sim.games.registry import PROFILES
from host_sim.papers.kits.cover_pages import cover_kit
from host_sim.papers.kits.lights_scale import DENSITIES
from host_sim.papers.kits.lights_scale_pages import scale_kit
from host_sim.papers.lesson.papers import lesson_papers
from matchbox.engine.brain import Brain
from matchbox.engine.nim import COLOUR_NAMES, Nim
from tests.papers import ready_made
from tests.papers.reader import read, rendered

PRINTABLES = {
    "menace": (lambda style: menace_kit(13, style), 4),
    "lesson": (lambda style: lesson_papers(1, style), 7),
    "nim": (lambda style: nim_kit(Brain(Nim(8)), style), 3),
    "cover": (cover_kit, 3),
    "card": (table_card, 2),
    "scale": (lambda style: scale_kit(DENSITIES, 8, style), 6),
}


@pytest.mark.parametrize("name", PRINTABLES)
def test_an_ink_saver_on_the_shorter_paper_is_unfilled_tidy_and_printable(name):
    make, length = PRINTABLES[name]
    pages = read(make(Style(Paper.LETTER, ink_saver=True)))
    assert len(pages) == length
    for page in pages:
        assert (page.width, page.height) == pytest.approx((215.9, 279.4))
        shapes = page.lines + page.curves + page.rects
        assert not page.pictures
        assert not any(shape.fill for shape in shapes)
        assert all(max(ink) - min(ink) < 0.04 for ink in page.inks)
        assert all("+Lato" in font for font in page.fonts)
        for thing in shapes + page.words:
            assert abs(thing.x - page.width / 2) + thing.width / 2 < page.width / 2 - 8
            assert abs(thing.y - page.height / 2) + thing.height / 2 < page.height / 2 - 8
        for a, b in combinations(page.words, 2):
            across, down = (a.width + b.width) / 2, (a.height + b.height) / 2
            assert abs(a.y - b.y) > 0.8 * down or abs(a.x - b.x) > across, (a.text, b.text)


def test_the_whole_machine_has_no_more_pages_on_the_shorter_paper():
    assert len(rendered(menace_kit(304, Style(Paper.LETTER)), 5)) == 16


def test_the_card_uses_the_shared_explanations():
    pages = read(table_card(Style()))
    assert (pages[0].width, pages[0].height) == pytest.approx((210, 297))
    _, back = pages
    left = [word.text for word in back.words if word.x < back.width / 2]
    right = [word.text for word in back.words if word.x > back.width / 2]
    for key in ("choosing", "learning", "tints", "michie"):
        assert " ".join(finding_explanations.by_key()[key].paragraphs) in " ".join(left + right)


def test_the_card_shows_the_whole_pattern():
    front = read(table_card(Style()))[0]
    assert " ".join(["1 2 3 ?"] * 5) in front.lines_of_text


def test_the_same_request_gives_the_same_bytes():
    assert table_card(Style()) == table_card(Style())


def drawn_on(pdf):
    """Unzipped, because zlib's bytes differ from one platform to another."""
    streams = re.findall(rb"stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    assert streams
    return [zlib.decompressobj().decompress(stream) for stream in streams]


@pytest.mark.parametrize("name", [name for name in ready_made.READY_MADE if "ink" not in name])
def test_the_ready_made_kits_are_current(name):
    """One form of each is enough, as they are all remade together."""
    same = drawn_on(ready_made.path(name).read_bytes()) == drawn_on(ready_made.made(name))
    assert same, "Remake them with: uv run python -m tests.papers.ready_made"


def test_no_two_beads_look_alike():
    for a, b in combinations(beads.TUB, 2):
        assert max(abs(x - y) for x, y in zip(a.rgb, b.rgb, strict=True)) >= 80, (a, b)
    assert tuple(bead.name for bead in PROFILES["nim"].beads) == COLOUR_NAMES


@pytest.mark.parametrize("game", PROFILES)
def test_a_games_explanations_start_with_its_rules_and_stay_short(game):
    chosen = finding_explanations.about(game)
    assert chosen[0].key in ("rules", f"{game}-rules")
    assert {"real-words", "michie", "who-was-michie"} <= {each.key for each in chosen}
    assert all(len(" ".join(e.paragraphs).split()) <= 110 for e in chosen)
