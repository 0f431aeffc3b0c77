"""Remakes the manual's pictures of the gadget: python -m tests.gadget.pictures"""

from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from host_sim.chips.flash import Files, FlashChip
from host_sim.drawing import fonts
from host_sim.simulator import Simulator
from matchbox.controls import BLUE, GREEN, LOCK_HOLD_MS, RED, SETTINGS_HOLD_MS, STORY_HOLD_MS, WHITE
from matchbox.drivers import layout
from matchbox.drivers.flash import Flash
from matchbox.drivers.lights import PEAKS
from matchbox.storage.settings import DEFAULTS, SETTINGS_FILE

FOLDER = Path(__file__).parents[2] / "docs" / "images"
BACKGROUND, UNLIT, TEXT, FAINT, GLOW = "#14161b", "#24272e", "#f0ece2", "#9aa0ab", "#cfeaff"
SMOOTH = 3  # lights are drawn this much too large, and scaled down
Shot = tuple[str, Simulator]


def gadget(settings: str = "", seed: int = 0) -> Simulator:
    chip = FlashChip()
    Flash(Files(chip)).replace(SETTINGS_FILE, [settings.encode()])
    sim = Simulator(chip, seed=seed)
    sim.run(500)
    return sim


def reach(sim: Simulator, phase: str, then_ms: int) -> Simulator:
    sim.until(lambda: sim.scene.phase == phase)
    sim.run(then_ms)
    return sim


def train(sim: Simulator, pile_button: int | None, ms: int = 23_000) -> None:
    if pile_button is not None:
        sim.gadget.switch("size")
        sim.run(100)
        sim.press(pile_button)
    sim.press(WHITE, WHITE, GREEN)
    sim.run(ms)
    sim.command("park")


def a_game() -> Iterator[Shot]:
    sim = gadget()
    yield "Power on: the pile, with bead 1 as poison", sim
    sim.press(RED)
    yield "The brain opens box 12, and the bar shows its beads", reach(sim, "brain", 1000)
    yield "It has drawn green, so three beads leave", reach(sim, "counting", 230)
    yield "Your turn: each colour takes down to its bead", reach(sim, "visitor", 500)
    lose_to_it(sim, lambda: sim.scene.phase == "lesson")
    yield "The lesson: a bead flies out of box 12", reach(sim, "lesson", 450)


def the_modes() -> Iterator[Shot]:
    sim = gadget()
    sim.press(WHITE, WHITE, WHITE, BLUE)
    sim.run(7000)
    yield "Demo on 21, a third of the way", sim
    sim.run(14_000)
    yield "Demo on 21, finished", sim
    sim = gadget()
    for button in (RED, BLUE, GREEN):
        train(sim, button)
    sim.press(WHITE)
    sim.run(3000)
    yield "Brain: 42 is unfinished at generation 250", sim
    sim.press(BLUE, BLUE, BLUE)
    sim.run(1500)
    yield "Inside box 4: gold is 100, bright 10, dim 1", sim
    sim.press(WHITE, WHITE, WHITE)
    sim.run(500)
    yield "Size", sim
    sim.hold(SETTINGS_HOLD_MS + 100, WHITE)
    sim.run(500)
    yield "Settings: item 1, value 3 of 5", sim


def the_second_half() -> Iterator[Shot]:
    sim = gadget()
    train(sim, None)
    sim.press(RED)
    lose_to_it(sim, lambda: sim.scene.offering)
    yield "It has beaten you, and makes three offers on the bar", reach(sim, "tints", 700)
    sim.press(BLUE)
    yield "Blue: you take its seat, and its box says to take 3", reach(sim, "visitor", 700)
    sim.command("play_younger", 20)
    sim.run(1500)
    yield "Green: it winds back, and you play its younger self", sim


def the_panel() -> Iterator[Shot]:
    sim = gadget("lights = panel\nlimit = 1000")
    train(sim, GREEN)
    sim.press(WHITE)
    sim.run(3000)
    yield "Nim 42: the pattern in stripes", sim
    sim = gadget("lights = panel\ngame = menace")
    train(sim, None, 6000)
    sim.press(WHITE)
    sim.run(2000)
    yield "MENACE's first box as a heat map", sim
    sim.command("park")
    sim.press(RED)
    reach(sim, "visitor", 100).press(RED)
    sim.run(300)
    yield "A row is picked; now the column", sim
    sim.press(BLUE)
    yield "It opens a box, turned to match", reach(sim, "brain", 800)


def the_pawns() -> Iterator[Shot]:
    sim = gadget("lights = panel\ngame = hexapawn", seed=1)
    sim.press(RED)
    yield "Each pawn pulses in its button's colour", reach(sim, "visitor", 600)
    sim.press(RED)
    yield "The brain has an arrow for each bead", reach(sim, "brain", 800)
    reach(sim, "visitor", 100).press(BLUE)
    sim.run(800)
    yield "This pawn has a choice of two moves", sim
    sim.command("park")
    train(sim, None, 8000)
    sim.press(WHITE)
    sim.run(3000)
    yield "In Brain, gold boxes have lost a bead", sim


def lose_to_it(sim: Simulator, until: Callable[[], object]) -> Simulator:
    while not until():
        sim.press(*[RED] * (sim.scene.phase == "visitor"))
        sim.run(50)
    return sim


def after(sim: Simulator, ms: int, *presses: int) -> Simulator:
    sim.press(*presses)
    sim.run(ms)
    return sim


def a_zip96_game() -> Iterator[Shot]:
    sim = gadget("board = zip96")
    yield "Press any colour", sim
    yield "The brain starts", after(sim, 500, RED)
    yield "It shakes box 12", reach(sim, "brain", 900)
    yield "It drew green: take 3", reach(sim, "counting", 230)
    yield "Your turn: 1, 2 or 3", reach(sim, "visitor", 600)
    sim.press(GREEN)
    reach(sim, "visitor", 100).press(BLUE)
    yield "You win", reach(sim, "ending", 1100)
    yield "Box 12 loses a green bead", reach(sim, "lesson", 950)
    yield "The score: visitors 1", reach(sim, "tints", 500)
    sim = gadget("board = zip96")
    train(sim, None)
    sim.press(RED)
    yield "The brain wins", after(lose_to_it(sim, lambda: sim.scene.phase == "ending"), 900)
    yield "Again, hints, or younger?", after(lose_to_it(sim, lambda: sim.scene.offering), 500)
    sim.press(BLUE)
    yield "Your box says: take 3", reach(sim, "visitor", 700)
    sim.until(lambda: sim.scene.ending_in == 5)
    yield "5 seconds to press something", after(sim, 500)


def the_zip96s_modes() -> Iterator[Shot]:
    sim = gadget("board = zip96")
    yield "Each mode has a symbol: Brain", after(sim, 400, WHITE)
    yield "Train: blue plays 10 games", after(sim, 2200, WHITE)
    yield "Demo on 21, and its age", after(sim, 19_000, WHITE, BLUE)
    sim.command("park")
    train(sim, GREEN)
    yield "Brain, on a pile of 42", after(sim, 1500, WHITE)
    yield "Inside box 4", after(sim, 600, BLUE, BLUE, BLUE)
    sim.hold(SETTINGS_HOLD_MS + 100, WHITE)
    yield "Settings: brightness is 3", after(sim, 1200)
    yield "Forget? Hold 1", after(sim, 500, BLUE, BLUE, GREEN)
    sim.press(WHITE)
    sim.hold(LOCK_HOLD_MS + 100, RED, GREEN)
    yield "The fair lock is on", after(sim, 400)
    sim = gadget("board = zip96\ngame = menace")
    sim.press(RED)
    yield "Noughts: pick a row", reach(sim, "visitor", 600)
    yield "And then a column", after(sim, 600, RED)
    sim = gadget("board = zip96\ngame = hexapawn")
    sim.press(RED)
    reach(sim, "visitor", 100).press(GREEN)
    yield "Hexapawn: it opens a box", reach(sim, "brain", 800)
    yield "Trouble number 1", gadget("board = zip96\nlimit = 7")


def the_bitdoglab() -> Iterator[Shot]:
    sim = gadget("board = bitdoglab")
    sim.press(RED)
    yield "The last three lights are the open box", reach(sim, "brain", 1000)
    yield "Your turn", reach(sim, "visitor", 600)
    sim.command("park")
    yield "Demo on 21: the pattern runs on a slant", after(sim, 22_000, WHITE, WHITE, WHITE, BLUE)
    sim.press(RED)
    yield "Three offers", after(lose_to_it(sim, lambda: sim.scene.offering), 600)
    sim = gadget("board = bitdoglab\ngame = menace")
    sim.press(RED)
    yield "Noughts and crosses: pick a row", reach(sim, "visitor", 600)
    sim = gadget("board = bitdoglab\ngame = hexapawn")
    sim.press(RED)
    reach(sim, "visitor", 100).press(BLUE)
    yield "Hexapawn: a light on the line for each bead", reach(sim, "brain", 800)


def the_story(settings: str = "", seed: int = 1) -> Iterator[Shot]:
    sim = gadget(settings, seed)

    def step(name: str, then_ms: int) -> Simulator:
        while sim.scene.step != name:
            if sim.scene.phase == "visitor":
                sim.press((sim.scene.position - 2) % 4 % 3)
            sim.run(20)
        return after(sim, then_ms)

    sim.hold(STORY_HOLD_MS + 100, BLUE)
    yield "The box has a bead of each colour", step("boxes", 500)
    yield "It draws one", step("drawn", 500)
    yield "You win, so that bead is thrown away", step("thrown", 900)
    yield "Only the good bead is left", step("unbeatable", 600)
    yield "It practises on 12, and the pattern grows", step("pattern", 600)
    yield "The trick: leave 9, 5 and 1", step("end", 600)


def screen(sim: Simulator) -> Image.Image:
    assert sim.oled
    image = Image.new("RGB", (132, 68), "black")
    for page, columns in enumerate(sim.oled.pages):
        for x, column in enumerate(columns):
            for y in range(8):
                if column >> y & 1:
                    ImageDraw.Draw(image).point((2 + x, 2 + 8 * page + y), GLOW)
    return image.resize((264, 136), Image.Resampling.NEAREST)


def lights(sim: Simulator, pitch: int, across: int) -> Image.Image:
    """As the eye sees them, which undoes the gamma."""
    pixels, peak, step = sim.strip.seen, PEAKS[int(DEFAULTS["brightness"]) - 1], pitch * SMOOTH
    image = Image.new("RGB", (across * step, len(pixels) // across * step), BACKGROUND)
    for index, pixel in enumerate(pixels):
        y, x = (step * n for n in divmod(index, across))
        seen = tuple(round(255 * (channel / peak) ** 0.4) for channel in pixel)
        box = (x + SMOOTH, y + SMOOTH, x + step - SMOOTH, y + step - SMOOTH)
        ImageDraw.Draw(image).ellipse(box, seen if any(pixel) else UNLIT)
    return image.reduce(SMOOTH)


def card(caption: str, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, BACKGROUND)
    ImageDraw.Draw(image).text((16, 14), caption, TEXT, ImageFont.truetype(fonts.BOLD, 20))
    return image


def strip_card(caption: str, sim: Simulator) -> Image.Image:
    pitch, image = 14, card(caption, (1156, 152))
    image.paste(lights(sim, pitch, layout.STRIP_PIXELS), (16, 66))
    image.paste(screen(sim), (876, 8))
    slots = layout.Layout("strip").slots()
    names = {slot: str(slot + 1) for slot in (0, 4, 8, 11, 20, 41)}
    names |= {layout.MODE + 2: "mode", layout.BAR + 4: "bar"}
    for slot, name in names.items():
        at = (16 + pitch * (slots.index(slot) + 0.5), 86)
        ImageDraw.Draw(image).text(at, name, FAINT, ImageFont.truetype(fonts.REGULAR, 14), "mt")
    return image


def panel_card(caption: str, sim: Simulator) -> Image.Image:
    image = card(caption, (500, 250))
    across = sim.strip.part.across
    image.paste(lights(sim, 184 // across, across), (16, 52))
    image.paste(screen(sim), (220, 76))
    return image


def wide_card(caption: str, sim: Simulator) -> Image.Image:
    image = card(caption, (320, 250))
    image.paste(lights(sim, 23, sim.strip.part.across), (16, 48))
    return image


def sheet(shots: Iterator[Shot], draw: Callable[..., Image.Image], across: int) -> Image.Image:
    cards = [draw(*shot) for shot in shots]
    width, height = cards[0].size
    image = Image.new("RGB", (width * across, height * len(cards) // across))
    for index, each in enumerate(cards):
        image.paste(each, (index % across * width, index // across * height))
    return image


def main() -> None:
    sheet(a_game(), strip_card, 1).save(FOLDER / "gadget-game.png", optimize=True)
    sheet(the_story(), strip_card, 1).save(FOLDER / "gadget-story.png", optimize=True)
    sheet(the_modes(), strip_card, 1).save(FOLDER / "gadget-modes.png", optimize=True)
    sheet(the_second_half(), strip_card, 1).save(FOLDER / "gadget-offers.png", optimize=True)
    sheet(the_panel(), panel_card, 2).save(FOLDER / "gadget-panel.png", optimize=True)
    sheet(the_pawns(), panel_card, 2).save(FOLDER / "gadget-pawns.png", optimize=True)
    sheet(a_zip96_game(), wide_card, 4).save(FOLDER / "zip96-game.png", optimize=True)
    sheet(the_zip96s_modes(), wide_card, 4).save(FOLDER / "zip96-modes.png", optimize=True)
    sheet(the_bitdoglab(), panel_card, 2).save(FOLDER / "bitdoglab-games.png", optimize=True)


if __name__ == "__main__":
    main()
