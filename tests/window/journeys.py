"""Steps that many of the window's tests share."""

import pygame

from host_sim.window.canvas import Canvas
from host_sim.window.exhibit import Exhibit
from host_sim.window.painter import Painter
from host_sim.window.sight import PLAYING


def sim(hands):
    return hands.exhibit.gadget.sim


def saved(hands):
    return sim(hands).gadget.saved.pupil


def beads(brain):
    return [tuple(brain.counts(box)) for box in range(brain.game.boxes)]


def train(hands, button="train all"):
    hands.exhibit.gadget.change("speed", 1000)
    hands.click(button)
    hands.until_phase("tints", "inviting")
    hands.exhibit.gadget.change("speed", 100)
    hands.wait(500)


def play_to_the_end(hands):
    """Always the first legal move."""
    while True:
        hands.until(lambda: hands.sight.phase == "visitor" or hands.sight.phase not in PLAYING)
        if hands.sight.phase != "visitor":
            return
        move = hands.sight.game.moves(hands.sight.position)[0]
        hands.click(f"take {move}" if hands.sight.nim else f"square {move}")


def repainted(exhibit: Exhibit, size):
    """The window as it would be if it were painted from nothing."""
    kept, exhibit.painter = exhibit.painter, Painter(exhibit.view)
    exhibit.painter.ui = kept.ui  # so that the pointer stays where it is
    surface = pygame.Surface(size, depth=32)
    exhibit.draw(surface)
    exhibit.painter = kept
    return surface


def written(hands):
    """Every line of text in the window, with where it is."""
    lines, real = [], Canvas.text

    def spy(canvas, text, at, size, *more, **named):
        width = real(canvas, text, at, size, *more, **named)
        align = more[2] if len(more) > 2 else named.get("align", 0)
        if text and hasattr(canvas, "spots"):
            lines.append(
                (text, pygame.FRect(at[0] - width * align, at[1] - size / 3, width, size / 1.5))
            )
        return width

    Canvas.text = spy
    try:
        repainted(hands.exhibit, hands.surface.size)
    finally:
        Canvas.text = real
    return lines


def says(hands, words):
    return words in " ".join(text for text, _ in written(hands))
