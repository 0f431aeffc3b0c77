"""An exhibit's sources as the window sees them, with plain controls for the simulated one."""

from contextlib import suppress

from host_sim.chips.flash import FlashChip
from host_sim.exhibit.sources.mirror import Mirror
from host_sim.exhibit.sources.simulated import Face, SimulatedGadget
from host_sim.simulator import Simulator
from host_sim.window.sight import Sight, seen


class Watched:
    def __init__(self, source: Mirror | SimulatedGadget) -> None:
        self.source = source

    def advance(self, ms: float) -> None:
        self.source.advance(ms)

    def look(self) -> Sight:
        return seen(self.source.look())

    def close(self) -> None:
        self.source.close()


class LocalGadget(Watched):
    source: SimulatedGadget

    def __init__(self, flash: FlashChip | None = None, seed: int | None = None) -> None:
        super().__init__(SimulatedGadget(flash, seed))

    @property
    def sim(self) -> Simulator:
        return self.source.sim

    @property
    def chosen(self) -> str:
        return self.source.look().gadget.chosen

    def face(self) -> Face:
        return self.source.face()

    def notes(self) -> list[int]:
        return self.source.notes()

    def stay_awake(self) -> None:
        self._send("stay_awake")

    def new_game(self) -> None:
        self._send("new_game")

    def play_square(self, square: int) -> None:
        self._send("move", square)

    def train(self, button: int) -> None:
        self._send("train", button)

    def demo(self) -> None:
        self._send("demo")

    def stop(self) -> None:
        self._send("stop")

    def choose(self, name: str) -> None:
        self._send("choose", name)

    def forget(self) -> None:
        self._send("forget")

    def change(self, name: str, value: int | str) -> None:
        self._send("speed", value) if name == "speed" else self._send("set", name, value)

    def tap(self, button: int) -> None:
        self._send("press", button)

    def _send(self, command: str, *arguments: int | str) -> None:
        with suppress(ValueError):
            self.source.send(command, *arguments)
