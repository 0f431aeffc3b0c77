"""A gadget on a table: the simulator, with what a person would do and see."""

from functools import cache

from host_sim import readout
from host_sim.chips.chance import seeded
from host_sim.chips.flash import BLOCK, Files, FlashChip
from host_sim.saves.visits import decode, read_log
from host_sim.simulator import Simulator
from matchbox.controls import BLUE, GREEN, LOCK_HOLD_MS, MODES, RED, SETTINGS_HOLD_MS, WHITE
from matchbox.drivers import layout
from matchbox.drivers.flash import Flash
from matchbox.engine.registry import game_named
from matchbox.engine.teacher import Teacher
from matchbox.modes.settings import ITEMS
from matchbox.storage.saved_brain import SavedBrain
from matchbox.storage.visit_log import PATHS
from matchbox.ui import drawing, font

SETTLE_MS = 260  # long enough for every light to be free to change, and the screen to be sent


def write(chip, path, data):
    Flash(Files(chip)).replace(path, [data])


def read(chip, path):
    return Flash(Files(chip)).read(path, 1 << 20)


def contents(chip):
    return {path: read(chip, path) for path in Files(chip).paths()}


def all_but_the_log(chip):
    """What a game for fun leaves alone. A first save also makes the settings file."""
    return {p: data for p, data in contents(chip).items() if p not in (*PATHS, "settings.txt")}


def visits(chip):
    return [decode(record) for record in read_log(Flash(Files(chip))).records]


def with_each_block_erased(chip):
    """A copy of the chip for each block that is in use."""
    image, blank = chip.image(), b"\xff" * BLOCK
    blocks = [at for at in range(0, len(image), BLOCK) if image[at : at + BLOCK] != blank]
    return (FlashChip(image[:at] + blank + image[at + BLOCK :]) for at in blocks)


def load(chip, name):
    return SavedBrain(Flash(Files(chip)), game_named(name))


def flash_with(settings=None, seed=0, teacher=None, blocks=64, **generations):
    """For example `flash_with("limit = 1000", nim_12=250)`."""
    chip = FlashChip(blocks=blocks)
    if settings is not None:
        write(chip, "settings.txt", settings if isinstance(settings, bytes) else settings.encode())
    for name, games in generations.items():
        saved, randbelow = load(chip, name.replace("_", "-")), seeded(seed)
        opponent = Teacher(saved.game, teacher)
        for _ in range(games):
            saved.history.learn(saved.brain, opponent.play(saved.brain, randbelow))
        list(saved.save())
    return chip


class Table(Simulator):
    """It fails the test if the firmware has had to recover from an error, or clips its text."""

    def __init__(self, flash=None, *, expect_errors=False, before_start=id, **options):
        super().__init__(flash or flash_with(), **options)
        self.expect_errors, self.options, self._words = expect_errors, options, None
        before_start(self)
        self.run(SETTLE_MS)

    def step(self):
        super().step()
        if self.board.errors and not self.expect_errors:
            raise self.board.errors[0]
        if self.gadget.stage.words is not self._words:
            self._words = self.gadget.stage.words
            for row in self.gadget.stage.screen.rows:
                assert_fits(row)

    def replug(self, **options):
        """Cut the power, and bring it back."""
        return Table(FlashChip(self.flash.image()), **self.options | {"holding": None} | options)

    def settle(self):
        self.run(SETTLE_MS)
        return self

    def slots(self, board=False):
        return readout.slots(self.strip.seen, "panel" if self.strip.part.corner else "strip", board)

    @property
    def beads(self):
        """The first 42 lights, without the dark ones at the end."""
        return readout.letters(self.slots()[: layout.BEADS]).rstrip(".")

    @property
    def bar(self):
        return readout.letters(self.slots()[layout.BAR : layout.LOCK]).rstrip(".")

    @property
    def mode_lights(self):
        return readout.letters(self.slots()[layout.MODE : layout.BAR])

    @property
    def mode(self):
        lit = self.mode_lights
        return "settings" if lit == "WWWWW" else MODES[lit.index("W")]

    @property
    def locked(self):
        return any(self.slots()[layout.LOCK])

    @property
    def troubled(self):
        return any(self.slots()[layout.TROUBLE])

    @property
    def generation(self):
        return self.gadget.saved.brains.pupil.history.generation

    def says(self, *phrases):
        """Check the OLED's pixels; or with no OLED, those that one would be sent."""
        rows = self.settle().gadget.stage.screen.rows
        pages = self.oled.pages if self.oled else [drawing.draw(row) for row in rows]
        text = " / ".join([readout.headline(pages), *readout.screen_lines(pages)])
        for phrase in phrases:
            assert phrase in text, text

    def reach(self, *phases):
        self.until(lambda: self.scene.phase in phases)

    def go_to(self, mode):
        for _ in range(len(MODES) + 1):  # leaving a game takes two presses
            if self.scene.mode != mode:
                self.press(WHITE)
        assert self.settle().scene.mode == mode

    def open_settings(self, item=ITEMS[0]):
        self.hold(SETTINGS_HOLD_MS + 100, WHITE)
        self.press(*[BLUE] * ITEMS.index(item))
        self.settle()

    def toggle_lock(self):
        self.hold(LOCK_HOLD_MS + 100, RED, GREEN)
        self.run(2000)

    def play_nim(self, choose=lambda pile: 1, until="tints"):
        """Start a game and play it out, taking `choose(pile)` at each turn."""
        self.press(RED)
        while self.reach("visitor", until) or self.scene.phase == "visitor":
            self.press(choose(self.scene.position) - 1)
        self.settle()


def perfectly(pile):
    return (pile - 1) % 4 or 1


def assert_fits(row):
    if isinstance(row, str):
        text, room = row, 128
    elif row[0] == "ends":
        text, room = f"{row[1]} {row[2]}", 128
    elif row[0] in ("headline", "board", "frame"):
        at, room = {"headline": (1, 64), "board": (3, 67), "frame": (2, 124)}[row[0]]
        text = row[at]
    else:
        return
    assert _width(text) <= room, f"{text!r} is too wide for the screen"


@cache
def _width(text):
    return len(font.columns(text))
