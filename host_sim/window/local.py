"""The simulated gadget as the window's source, and plain controls that work it as a hand would."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from host_sim.chips.flash import FlashChip
from host_sim.readout import Pixel
from host_sim.simulator import Simulator
from host_sim.window.sight import PLAYING, Sight, charted
from matchbox import feed
from matchbox.controls import BLUE, RED
from matchbox.drivers.buttons import BOUNCE_MS
from matchbox.drivers.lights import PEAKS
from matchbox.engine.history import History
from matchbox.engine.nim import PILES
from matchbox.engine.registry import SIZED, game_named
from matchbox.loading import load_history
from matchbox.settings import WIRING
from matchbox.store import SavedBrain

_LONGEST_STEP_MS = 250  # a laptop that wakes from sleep has nothing to catch up on
_SETTLE_MS = BOUNCE_MS + 5


@dataclass(frozen=True)
class Face:
    """What the chips are showing."""

    arrangement: str
    pixels: list[Pixel]
    peak: int
    pages: list[bytes] | None
    down: tuple[bool, ...]


class LocalGadget:
    def __init__(self, flash: FlashChip | None = None, seed: int | None = None) -> None:
        self._seed = seed
        self._plug_in(flash)
        self._histories = {name: self._read(name) for name in SIZED.names}
        self._panel_lent = not self.sim.gadget.shelf.is_nim()

    def advance(self, ms: float) -> None:
        # A save overshoots, so the time that is due is kept apart from the clock.
        self._due_ms += min(ms, _LONGEST_STEP_MS)
        self.sim.run(self._due_ms - self.sim.clock.us / 1000)

    def look(self) -> Sight:
        scene, shelf = self.sim.scene, self.sim.gadget.shelf
        self._note_history()
        trouble = shelf.troubles[-1] if shelf.troubles else None
        facts: list[Any] = feed.facts(scene, shelf)
        return Sight(
            scene.history,
            *facts,
            charted=charted(scene.history, self._histories),
            legend=scene.legend,
            settings=shelf.settings.values | {"speed": self.sim.gadget.stage.speed},
            trouble="{} {} ({}).".format(*trouble) if trouble else "",
        )

    def face(self) -> Face:
        sim = self.sim
        return Face(
            sim.arrangement,
            sim.strip.pixels,
            PEAKS[sim.gadget.shelf.settings.number("brightness") - 1],
            sim.oled.pages if sim.oled else None,
            tuple(pin.grounded for pin in sim.board.buttons),
        )

    def notes(self) -> list[int]:
        """The piezo's changes of pitch since the last call. 0 is silence."""
        notes = [hertz for _, hertz in self.sim.piezo.notes]
        self.sim.piezo.notes.clear()
        return notes

    def close(self) -> None:
        self._park()

    @property
    def chosen(self) -> str:
        """The name of the saved brain that is in use."""
        return self.sim.gadget.shelf.saved.game.name

    def stay_awake(self) -> None:
        stage = self.sim.gadget.stage
        stage.active_at = stage.now

    def new_game(self) -> None:
        self._enter("play")
        self.tap(RED)

    def play_square(self, square: int) -> None:
        self.sim.scene.row = None
        self.tap(square // 3)
        self.tap(square % 3)

    def train(self, button: int) -> None:
        self._enter("train")
        self.tap(button)

    def demo(self) -> None:
        shelf = self.sim.gadget.shelf
        game = shelf.saved.game
        self._enter("demo")
        if shelf.is_nim():
            self.tap(PILES.index(game.start))
        else:
            self.tap(game.teachers.index(shelf.settings.word(shelf.teacher_setting())))

    def stop(self) -> None:
        self.tap(BLUE)

    def choose(self, name: str) -> None:
        """Change to one of the saved brains. A board is shown on the panel, which it fills."""
        shelf = self.sim.gadget.shelf
        if name == "menace-304":
            self._rearrange(lambda: shelf.change("game", "menace"))
            if self.sim.arrangement == "strip":
                self.change("lights", "panel")
                self._panel_lent = True
        else:
            self._rearrange(lambda: shelf.choose_pile(game_named(name).start))
            if self._panel_lent:
                self.change("lights", "strip")

    def forget(self) -> None:
        self._rearrange(self.sim.gadget.shelf.forget)

    def change(self, name: str, value: int | str) -> None:
        """One of the gadget's settings, or "speed". A game goes on unless the change ends it."""
        gadget = self.sim.gadget
        if name == "speed":
            gadget.stage.speed = int(value)
        elif name in WIRING:
            self._rearrange(lambda: gadget.shelf.change(name, value))
            self._panel_lent &= name != "lights"
            self._seed = None if self._seed is None else self._seed + 1  # or games would repeat
            self._plug_in(self.sim.flash)
            self.sim.gadget.stage.speed = gadget.stage.speed
        else:
            gadget.shelf.change(name, value)
            self._run(_SETTLE_MS)

    def tap(self, button: int) -> None:
        """Press and release at once, so that the next thing drawn shows the result."""
        self.sim.gadget.shelf.finish()
        for move in (self.sim.down, self.sim.up):
            move(button)
            self._run(_SETTLE_MS)

    def _plug_in(self, flash: FlashChip | None) -> None:
        self.sim = Simulator(flash, seed=self._seed)
        self._run(_SETTLE_MS)

    def _run(self, ms: int) -> None:
        self.sim.run(ms)
        self._due_ms = self.sim.clock.us / 1000

    def _park(self) -> None:
        """A game whose last move is still being counted out is over, and has to be learned."""
        sim, match = self.sim, self.sim.scene.match
        if match and match.outcome is not None:
            sim.until(lambda: sim.scene.phase not in PLAYING or sim.scene.match is not match)
        sim.gadget.park()
        self._note_history()

    def _note_history(self) -> None:
        """The gadget holds one brain at a time, but the chart shows them all."""
        self._histories[self.chosen] = self.sim.gadget.shelf.saved.history

    def _enter(self, mode: str) -> None:
        self._park()
        self.sim.gadget.switch(mode)
        self._run(2 * _SETTLE_MS)

    def _rearrange(self, change: Callable[[], None]) -> None:
        self._park()
        change()
        self.sim.gadget.shelf.finish()
        self._enter("play")

    def _read(self, name: str) -> History:
        saved = SavedBrain(self.sim.gadget.shelf.flash, game_named(name))
        for _ in load_history(saved):
            pass
        return saved.history
