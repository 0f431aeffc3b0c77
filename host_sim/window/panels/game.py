"""The game on the table: what is happening, the pile or the board, and the visitor's moves."""

import math
from functools import partial

from pygame import FRect

from host_sim.fonts import BLACK
from host_sim.games.nim.profile import BEADS
from host_sim.window import narration
from host_sim.window.canvas import columns, squares
from host_sim.window.local import LocalGadget
from host_sim.window.sight import JUDGING, PLAYING, Sight
from host_sim.window.theme import (
    BRASS,
    CARD,
    EDGE,
    FAINT,
    INK,
    POISON,
    RAISED,
    SOFT,
    TEXT,
    WELL,
    WHITE,
    WOOD,
    mix,
)
from host_sim.window.view import View
from host_sim.window.widgets import Spot, Ui
from matchbox.controls import RED
from matchbox.engine.nim import TAKES
from matchbox.engine.noughts import mark, winning_line

_BUTTON = 42


def draw(ui: Ui, area: FRect, view: View) -> None:
    inside, sight, gadget = ui.card(area), view.sight, view.gadget
    headline, sentence = narration.story(view)
    large = 1 if gadget else 1.3  # an audience is further away
    words = inside.copy()
    if gadget and not sight.nim:
        side = min(inside.h, 210)
        _board(ui, FRect(inside.right - side, inside.centery - side / 2, side, side), view)
        words.w -= side + 14
    colour = BRASS if sight.phase in ("visitor", "ending") else TEXT
    ui.text(headline, (words.x, words.y + 16 * large), 25 * large, colour, BLACK, room=words.w)
    lines = 2 if gadget and sight.nim else 4 if gadget else 3
    space = FRect(words.x, words.y + 34 * large, words.w, 20.5 * large * lines)
    ui.paragraph(sentence, space, 15 * large, SOFT)
    table = FRect(inside.x, space.bottom + 2, inside.w, inside.bottom - space.bottom - 2)
    if gadget:
        table.h -= _BUTTON + 8
        _buttons(ui, FRect(words.x, inside.bottom - _BUTTON, words.w, _BUTTON), view, gadget)
    if sight.nim:
        _pile(ui, table, view)
    elif not gadget:
        side = min(table.size)
        _board(ui, FRect(table.centerx - side / 2, table.centery - side / 2, side, side), view)


def _buttons(ui: Ui, area: FRect, view: View, gadget: LocalGadget) -> None:
    sight = view.sight
    new = Spot("new game", area, gadget.new_game, "Play against the saved brain.")
    if view.dead and sight.phase not in PLAYING + JUDGING and not sight.throwaway:
        afresh = partial(setattr, view.choices, "dialog", "forget")
        ui.button(Spot("new game", area, afresh), "Start it afresh", BRASS, 17)
    elif sight.throwaway and sight.phase == "tints" and sight.legend[0] == "play it":
        play = Spot("new game", area, partial(gadget.tap, RED), "One game, which changes nothing.")
        ui.button(play, "Play this brain", BRASS, 17)
    elif sight.phase not in PLAYING + JUDGING or sight.training:
        ui.button(new, "New game", RAISED if sight.training else BRASS, 17)
    elif sight.nim:
        *takes, new.area = columns(area, 4, 8)
        for colour, cell in enumerate(takes):
            take = Spot(f"take {TAKES[colour]}", cell, partial(gadget.tap, colour))
            take.barred = _why_not(sight, TAKES[colour])
            ui.button(take, f"Take {TAKES[colour]}", BEADS[colour].rgb, 17)
        ui.button(new, "New game", size=14)
    else:
        ui.button(new, "New game")


def _why_not(sight: Sight, move: int) -> str:
    if sight.phase != "visitor":
        return "Wait for your turn." if sight.phase in PLAYING else "Start a new game first."
    if move not in sight.game.moves(sight.position):
        return "There are not that many left." if sight.nim else "That square is taken."
    return ""


def _pile(ui: Ui, area: FRect, view: View) -> None:
    sight, gadget = view.sight, view.gadget
    start, left = sight.game.start, sight.position
    ui.box(area, WELL, 9)
    room = area.inflate(-14, -8)
    pitch, across = max(
        (min(room.w / math.ceil(start / rows), room.h / rows, 96), math.ceil(start / rows))
        for rows in range(1, 8)
    )
    rows = math.ceil(start / across)
    leaving = sight.moves[-1] if sight.phase == "counting" and sight.moves else 0
    staying = start - sum(sight.moves)
    for bead in range(1, start + 1):
        row, column = divmod(bead - 1, across)
        cell = FRect(0, 0, pitch, pitch)
        cell.x = room.centerx + (column - across / 2) * pitch
        cell.y = room.centery + (row - rows / 2) * pitch
        if bead > left:
            # Its place stays, so that the lesson can point to where each box was opened.
            taught = sight.box is not None and sight.game.label(sight.box) == bead
            ui.ring(cell.center, pitch * 0.4, 2 if taught else 1.2, BRASS if taught else EDGE)
            ui.label(
                str(bead), cell.center, pitch * 0.36, BRASS if taught else mix(EDGE, FAINT, 0.5)
            )
            continue
        colour, take = POISON if bead == 1 else WOOD, left - bead + 1
        if leaving in TAKES and bead > staying:
            colour = BEADS[TAKES.index(leaving)].rgb
        if gadget and sight.phase == "visitor" and take in TAKES:
            ui.add(Spot(f"bead {take}", cell, partial(gadget.tap, TAKES.index(take))))
            if any(ui.hover in (f"take {n}", f"bead {n}") for n in TAKES if take <= n <= left):
                ui.disc(cell.center, pitch * 0.5, BEADS[int(ui.hover[-1]) - 1].rgb)
        ui.bead(cell.center, pitch * 0.43, colour)
        if bead == 1:
            ui.mark(cell.center, "X", pitch * 0.2, WHITE)
        else:
            ink = mix(INK, WOOD, 0 if bead == left else 0.3) if colour == WOOD else WHITE
            ui.label(str(bead), cell.center, pitch * 0.42, ink)


def _board(ui: Ui, area: FRect, view: View) -> None:
    sight, gadget = view.sight, view.gadget
    line = winning_line(sight.position)
    for square, cell in enumerate(squares(area, 5)):
        sign, pointed = mark(sight.position, square), False
        if gadget:
            play = partial(gadget.play_square, square)
            pointed = ui.add(Spot(f"square {square}", cell, play, "", _why_not(sight, square)))
        offered = sight.phase == "visitor" and sign == " " and sight.row in (None, square // 3)
        colour = mix(CARD, BRASS, 0.3) if square in line else RAISED if offered else WELL
        ui.box(cell, colour, 8, EDGE)
        ui.mark(cell.center, sign, cell.w * 0.3, BRASS if sign == "X" else TEXT)
        if pointed:
            ui.mark(cell.center, "O", cell.w * 0.3, FAINT)
