"""How long each board's batteries last, from simulated use: python -m benchmarks.batteries

The lights' current is added up from every frame sent. The other figures are typical, not measured.
"""

from dataclasses import dataclass

from host_sim.boards.models import READY_MADE
from host_sim.chips.chance import seeded
from host_sim.chips.memory_flash import MemoryFlash
from host_sim.simulator import Simulator
from matchbox.controls import RED
from matchbox.drivers.flash import Flash
from matchbox.drivers.lights import CHANNEL_MA, DARK_MA
from matchbox.storage.settings import SETTINGS_FILE

PICO_MA, SCREEN_MA = 25, 10
BOOSTED_VOLTS, BOOST_EFFICIENCY = 5, 0.85
_SAMPLE_MS, _THINKING_MS = 100, 2000


@dataclass(frozen=True)
class Drain:
    """In milliamps, on average."""

    board: str
    lit: float  # the lights, above what they draw when dark
    dark: int
    screen: int

    @property
    def total(self) -> float:
        return PICO_MA + self.screen + self.dark + self.lit

    @property
    def from_the_battery(self) -> float:
        model = READY_MADE[self.board]
        step_up = BOOSTED_VOLTS / model.battery_volts / BOOST_EFFICIENCY
        return self.total * (step_up if model.is_boosted else 1)

    @property
    def hours(self) -> float:
        return READY_MADE[self.board].battery_mah / self.from_the_battery

    def arithmetic(self) -> str:
        return (
            f"{PICO_MA} (Pico) + {self.screen} (screen) + {self.dark} (dark lights) + "
            f"{self.lit:.0f} (lit) = {self.total:.0f} mA; {self.from_the_battery:.0f} mA from the "
            f"battery; {READY_MADE[self.board].battery_mah} mAh lasts {self.hours:.1f} hours"
        )


def drain(board: str, *, playing: bool, brightness: int = 3, seconds: int = 300) -> Drain:
    """With one game of Nim after another, or else at rest."""
    flash, randbelow = MemoryFlash(), seeded(0)
    settings = f"board = {board}\nbrightness = {brightness}"
    Flash(flash.files()).replace(SETTINGS_FILE, [settings.encode()])
    sim = Simulator(flash)
    if not playing:
        sim.until(lambda: sim.scene.resting, within_ms=600_000)
        sim.run(1000)
    samples, waited = [], 0
    for _ in range(seconds * 1000 // _SAMPLE_MS):
        sim.run(_SAMPLE_MS)
        samples.append(sum(sim.strip.wire) * CHANNEL_MA / 255)
        is_asking = sim.scene.phase in ("waiting", "visitor", "tints")
        waited = waited + _SAMPLE_MS if playing and is_asking else 0
        if waited >= _THINKING_MS:
            sim.press(randbelow(3) if sim.scene.phase == "visitor" else RED)
            waited = 0
    screen = SCREEN_MA if sim.oled and any(map(any, sim.oled.pages)) else 0
    return Drain(board, sum(samples) / len(samples), DARK_MA * sim.strip.part.count, screen)


def main() -> None:
    for board, model in READY_MADE.items():
        print(f"{model.title}, on {model.battery}")
        for brightness in (3, 5):
            busy = drain(board, playing=True, brightness=brightness)
            print(f"  Playing at brightness {brightness}: {busy.arithmetic()}")
        print(f"  Resting: {drain(board, playing=False, seconds=10).arithmetic()}")


if __name__ == "__main__":
    main()
