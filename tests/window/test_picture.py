"""What is drawn: that it fits, that it is up to date, and that it is what the chips show."""

import itertools
import random

import pygame
import pytest

from host_sim import explain
from host_sim.window import keys
from host_sim.window.hands import Hands
from host_sim.window.local import LocalGadget
from host_sim.window.menus import MENUS
from host_sim.window.panels import chart
from host_sim.window.sound import Speaker
from matchbox.engine.nim_strategy import strength
from matchbox.engine.track import recent
from matchbox.storage.settings import CHOICES
from tests.window.journeys import repainted, saved, says, sim, train, written


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768), (2100, 900)])
def test_no_words_collide_or_leave_the_window(size):
    hands = Hands(LocalGadget(seed=1), size)
    window = pygame.FRect((0, 0), [side / hands.exhibit.ui.scale for side in size])
    for brain in (2, 3):
        hands.click(f"brain {brain}")
        train(hands, "train ten")
        hands.click("new game")
        hands.until_phase("visitor")
        lines = written(hands)
        assert len(lines) > 50
        assert [text for text, area in lines if not window.contains(area)] == []
        pairs = itertools.combinations(lines, 2)
        assert [(a, b) for (a, first), (b, second) in pairs if first.colliderect(second)] == []


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_breaks_nothing_and_no_panel_goes_stale(seed):
    hands, luck = Hands(LocalGadget(seed=seed), (800, 450)), random.Random(seed)
    every_key = [key for control in keys.KEYS.values() for key in control]
    for _ in range(70):
        spots = [spot.name for spot in hands.exhibit.ui.spots if spot.area.w]
        if luck.random() < 0.5:
            hands.press(luck.choice(every_key))
        else:
            luck.choice((hands.click, hands.point))(luck.choice(spots))
        for _ in range(2):
            hands.wait(luck.choice((20, 200, 700)))
        if not hands.view.choices.dialog and hands.sight.phase != "training":
            fresh = repainted(hands.exhibit, hands.surface.size)
            assert fresh.get_buffer().raw == hands.surface.get_buffer().raw
    assert sim(hands).board.errors == []


def test_a_resting_window_is_not_repainted(hands):
    hands.wait(1000)
    for _ in range(20):
        hands.exhibit.advance(50)
        assert not hands.exhibit.draw(hands.surface)


def test_the_lights_are_the_strips_own(hands):
    area = hands.exhibit.painter.areas["device"]

    def light(number):
        return hands.surface.get_at((area.x + 7 + (area.w - 14) * (number - 0.5) / 60, area.y + 19))

    assert min(light(12)[:2]) > 150 > max(light(13)[:3])
    train(hands)
    assert [max(range(3), key=light(box).__getitem__) for box in (2, 3, 4)] == [0, 2, 1]


def test_the_chart_plots_the_engines_own_figures(hands):
    train(hands, "train ten")
    hands.click("brain 1")
    train(hands)
    wins, strengths = chart.lines(hands.view, False), chart.lines(hands.view, True)
    assert [(line.name, len(line.percents)) for line in wins] == [
        ("Nim 12", 10),
        ("Nim 21", 250),
        ("Nim 42", 0),
    ]
    assert wins[1].percents[99] == 5 * recent(saved(hands).history.outcomes(0, 100))[0]
    assert strengths[1].percents[-1] == 100 * strength(saved(hands).brain)
    hands.press(pygame.K_c)
    assert says(hands, "Its chance of beating a perfect player.")


@pytest.mark.parametrize(("brain", "game"), [(0, "nim"), (3, "menace")])
def test_every_explanation_is_shown_whole(hands, brain, game):
    hands.click(f"brain {brain}")
    hands.press(pygame.K_h)
    for explanation in explain.about(game):
        assert says(hands, " ".join((explanation.title, *explanation.paragraphs)))
        assert says(hands, "If it loses") == (explanation.key == "learning")
        hands.press(pygame.K_RIGHT)
    assert says(hands, "Stop training")


def test_the_open_box_is_turned_to_match_the_board(hands):
    hands.click("brain 3")
    train(hands)
    hands.click("new game")
    hands.until_phase("visitor")
    hands.click(f"square {hands.sight.game.moves(hands.sight.position)[-1]}")
    hands.until_phase("brain")
    box, way = hands.sight.game.box(hands.sight.position)
    counts = saved(hands).brain.counts(box)
    by_square = sorted((way[c], str(counts[c])) for c in hands.sight.game.legal_colours(box))
    card = hands.exhibit.painter.areas["brain"]
    tray = pygame.FRect(card.x, card.y + 100, 245, 225)
    drawn = [(round(a.centery / 30), a.x, t) for t, a in written(hands) if tray.contains(a)]
    numbers = [text for _, _, text in sorted(drawn) if text.isdigit()]
    assert tuple(way) != tuple(range(9))
    assert [n for n in numbers if n != "0"] == [n for _, n in by_square if n != "0"]


def test_the_menus_offer_exactly_the_firmwares_choices():
    offered = {name: tuple(menu.options) for name, menu in MENUS.items() if name != "speed"}
    assert offered == {name: CHOICES[name] for name in offered}


def test_every_key_is_explained_and_has_one_job():
    assert {name for names, _ in keys.GUIDE for name in names} == set(keys.KEYS) - {"yes"}
    every_key = [key for control in keys.KEYS.values() for key in control]
    assert len(every_key) == len(set(every_key))


@pytest.mark.parametrize(("driver", "heard"), [("dummy", True), ("no such card", False)])
def test_the_piezo_is_heard_if_there_is_a_speaker(hands, monkeypatch, driver, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    try:
        hands.press(pygame.K_m)
        notes = hands.exhibit.gadget.notes()
        speaker.play(notes[:1])
        assert notes[0] > 0
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == heard
    finally:
        pygame.mixer.quit()
