"""A mirror whose wire runs to a simulated gadget, in the same virtual time."""

from host_sim.page.sources.mirror import Mirror
from host_sim.page.sources.simulated import SimulatedGadget
from matchbox.controls import BLUE
from matchbox.engine.registry import kind_of


class Wire:
    def __init__(self, gadget):
        self.gadget, self.unplugged = gadget, False
        self.spoil = lambda data: data

    def send(self, data):
        if not self.unplugged:
            self.gadget.sim.serial.send(self.spoil(data))

    def receive(self):
        return b"" if self.unplugged else self.spoil(self.gadget.sim.serial.receive())


class Bench(Mirror):
    def __init__(self, gadget):
        self.wire = Wire(gadget)
        super().__init__(self.wire)

    def wait(self, ms):
        for _ in range(ms // 40):
            self.wire.gadget.sim.serial.connected = not self.wire.unplugged
            self.wire.gadget.advance(40)
            self.advance(40)

    def until(self, condition):
        for _ in range(2000):
            if condition():
                return self.look()
            self.wait(40)
        raise TimeoutError

    def catch_up(self):
        return self.until(lambda: essence(self.look()) == essence(self.wire.gadget.look()))


def essence(reading):
    """All that the mirror is meant to agree on: every field, and every game."""
    now = reading.gadget
    histories = [now.history] + [reading.saved[name] for name in kind_of(now.history.game).names]
    records = [b"".join(history.records()) for history in histories]
    return reading.link, records[: 1 if now.mode == "demo" else None], vars(now) | {"history": None}


def trained(*names, button=BLUE):
    gadget = SimulatedGadget(seed=1)
    gadget.send("speed", 5000)
    for name in names:
        gadget.send("choose", name)
        gadget.send("train", button)
        gadget.sim.until(lambda: gadget.sim.scene.phase == "tints")
    gadget.send("speed", 100)
    gadget.sim.gadget.saved.finish()
    return gadget
