"""Follow a wiring picture as a builder would: by where things are drawn, and nothing else."""

from collections import defaultdict
from xml.etree import ElementTree

PITCH = 20
# From Raspberry Pi's pinout, kept apart from our pinout.py so that each checks the other.
GPIO_AT = {1: 0, 2: 1, 4: 2, 5: 3, 6: 4, 7: 5, 9: 6, 10: 7, 11: 8, 12: 9, 14: 10, 15: 11, 16: 12}
GPIO_AT |= {17: 13, 19: 14, 20: 15, 21: 16, 22: 17, 24: 18, 25: 19, 26: 20, 27: 21, 29: 22}
GPIO_AT |= {31: 26, 32: 27, 34: 28}
PIN_NAMES = {pin: f"GP{gpio}" for pin, gpio in GPIO_AT.items()}
PIN_NAMES |= dict.fromkeys((3, 8, 13, 18, 23, 28, 33, 38), "GND")
PIN_NAMES |= {30: "RUN", 35: "VREF", 36: "3V3", 37: "EN", 39: "VSYS", 40: "VBUS"}


def centre(circle):
    return float(circle.get("cx")), float(circle.get("cy"))


class Tracing:
    def __init__(self, svg, faded=True):
        root = ElementTree.fromstring(svg)
        if not faded:
            root.remove(root.find("*[@opacity]"))
        self.holes = {centre(hole) for hole in root.iterfind(".//*[@data-board='holes']/*")}
        self.legs = {g.get("data-leg"): centre(g[0]) for g in root.iterfind(".//*[@data-leg]")}
        self.wires = []
        for wire in root.iterfind(".//*[@data-wire]"):
            path = [tuple(map(float, xy.split(","))) for xy in wire[0].get("points").split()]
            self.wires.append((path[0], path[-1]))
        pads = {centre(g[0]): g for g in root.iterfind(".//*[@data-pin]")}
        self.usb_x = float(root.find(".//*[@data-board='usb']")[0].get("x"))
        # With the socket on the left, pins count rightwards along the near edge and back again.
        near = max(y for _, y in pads)
        order = sorted(pads, key=lambda at: (at[1] != near, at[0] if at[1] == near else -at[0]))
        self.pins = dict(enumerate(order, start=1))
        self.printed = {pin: list(pads[at].itertext()) for pin, at in self.pins.items()}

    def metal(self, at):
        """The strip inside a breadboard that a hole leads to. Rails may be broken midway."""
        if at not in self.holes:
            return at
        x, y = at
        column = [n for n in range(-4, 5) if self._unbroken(x, y, n)]
        if len(column) == 5:
            return "column", x, y + PITCH * column[0]
        return "rail", y, x > 32 * PITCH

    def _unbroken(self, x, y, steps):
        span = range(min(steps, 0), max(steps, 0) + 1)
        return all((x, y + PITCH * n) in self.holes for n in span)

    def nets(self):
        """Each set of legs and Pico pins that are joined together."""
        ends = [(PIN_NAMES[pin], at) for pin, at in self.pins.items()]
        # The legs that face each other across a button or the terminal block are one metal.
        ends += [(leg.removesuffix(" too"), at) for leg, at in self.legs.items()]
        links = [(name, self.metal(at)) for name, at in ends]
        links += [(self.metal(start), self.metal(end)) for start, end in self.wires]
        joined = defaultdict(set)
        for one, other in links:
            net = joined[one] | joined[other] | {one, other}
            joined.update(dict.fromkeys(net, net))
        named = {frozenset(end for end in net if isinstance(end, str)) for net in joined.values()}
        return {net for net in named if len(net) > 1}
