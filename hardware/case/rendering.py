"""The case closed, and opened like a book with the parts' outlines in place."""

import io

import numpy as np
from manifold3d import Manifold
from PIL import ImageDraw, ImageFont

from hardware.case.camera import Camera, photograph
from hardware.case.model import Case
from hardware.case.shell import BAR, face_down
from hardware.case.solids import block, union
from host_sim.boards.wiring.svg import COLOURS, INK
from host_sim.drawing import fonts
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers import layout
from matchbox.engine.nim import PILES

SIZE = (1500, 740)
_PLASTIC = "#e9e2d2"
_PAINT = {f"{name} button": COLOURS[name] for name in BUTTON_NAMES} | {
    "panel": "#4a505b",
    "OLED": "#2f62b8",
    "piezo": "#4a505b",
    "Pico": "#23955d",
    "USB plug": "#6b7280",
    "fuse, capacitor, diode and resistors": "#d9a066",
    "Pico's screws": "#c9ced6",
    "case screws": "#c9ced6",
}


def rendering(case: Case, fineness: int = 2) -> bytes:
    s = case.sizes
    closed, front, back = (Camera(-10, 30, (x, 625), 4.0) for x in (205, 690, 1175))
    scene = [(closed, case.front, _PLASTIC), (closed, case.back, _PLASTIC)]
    scene += [(closed, solid, colour) for solid, colour in _switched_on(case)]
    scene += [(closed, solid, _PAINT[name]) for name, solid in case.on_front.items()]
    scene.append((front, face_down(case.front, s), _PLASTIC))
    scene += [(front, face_down(solid, s), _PAINT[name]) for name, solid in case.on_front.items()]
    scene.append((back, case.back, _PLASTIC))
    in_back = {name: solid for name, solid in case.in_back.items() if name != "case screws"}
    scene += [(back, solid, _PAINT[name]) for name, solid in in_back.items()]
    image = photograph(scene, SIZE, fineness)

    pen = ImageDraw.Draw(image)
    large, small = (ImageFont.truetype(fonts.BOLD, size) for size in (26, 18))
    captions = (
        (closed, f"{s.width:.0f} x {s.length:.0f} x {s.face + s.wall:.0f} mm"),
        (front, "The front, from inside"),
        (back, "The back"),
    )
    for camera, words in captions:
        pen.text((camera.centre[0], 700), words, INK, large, "mm")
    pen.text((30, 35), "A computer model: this case has never been printed", INK, large, "lm")
    for camera, point, words in (
        (front, (*s.panel, 9), "panel"),
        (front, (*s.oled, 6), "OLED"),
        (front, (-s.piezo[0], s.piezo[1] + 12, 8), "piezo"),
        (back, (*s.pico, 9), "Pico"),
        (back, (0, s.length + 8, 12), "USB"),
        (back, (*s.panel, 11), "small parts"),
    ):
        x, y, _ = camera.project(np.array(point))
        pen.text((x, y), words, "white", small, "mm", stroke_width=3, stroke_fill=INK)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _switched_on(case: Case) -> list[tuple[Manifold, str]]:
    """A new gadget's lights, filling their wells, and the screen's glass."""
    s = case.sizes
    well, top = s.panel_pitch - BAR, s.face + s.wall - 0.5
    glows = {
        slot: block(at, well, well, top - 1, top)
        for at, slot in zip(s.pixels, layout.Layout("panel").slots(), strict=True)
    }
    lit = union(glows[slot] for slot in (*range(1, PILES[0]), layout.MODE))
    screen = block(s.picture, s.picture_width + 4, s.picture_length + 4, s.face, s.face + 0.1)
    return [(glows[0], "#b565f5"), (lit, "#ffd95e"), (screen, "#14181f")]
