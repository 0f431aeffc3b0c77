"""A crowd that presses anything, and an observer who counts flashes and current."""

from collections import deque
from operator import mul

from matchbox.controls import BLUE, GREEN, LOCK_HOLD_MS, RED, WHITE

CHANNEL_MA = 20
MCD = {"g": 690, "r": 400, "b": 190, "w": 1280}  # of each LED in a light


class Swings:
    """Counts a signal's changes of direction that are larger than `threshold`."""

    def __init__(self, threshold):
        self.threshold, self.extreme, self.trend = threshold, 0, 0
        self.times = deque()
        self.most_in_a_second = 0

    def see(self, ms, level):
        swing = level - self.extreme
        if swing * self.trend > 0:
            self.extreme = level
        elif abs(swing) > self.threshold:
            self.extreme, self.trend = level, swing
            self.times.append(ms)
            while self.times[0] <= ms - 1000:
                self.times.popleft()
            self.most_in_a_second = max(self.most_in_a_second, len(self.times))


class Observer:
    """A flash is two opposite swings of a tenth of full brightness, so six make three flashes.

    Full brightness is one white pixel at `peak`; and for the chain, twenty of them.
    """

    def __init__(self, strip, peak):
        white, self._mcd = MCD["w"] * peak, [MCD[led] for led in strip.part.order]
        self.pixels = [Swings(white / 10) for _ in strip.pixels]
        self.chain = Swings(20 * white / 10)
        self.most_ma = 0
        self._wire = bytes(len(strip.wire))
        strip.on_frame = self.see

    def see(self, ms, wire):
        self.most_ma = max(self.most_ma, sum(wire) * CHANNEL_MA / 255)
        before, self._wire = self._wire, wire
        width = len(self._mcd)
        for pixel, swings in enumerate(self.pixels):
            lit = wire[width * pixel : width * (pixel + 1)]
            if lit != before[width * pixel : width * (pixel + 1)]:
                swings.see(ms, sum(map(mul, lit, self._mcd)))
        self.chain.see(ms, sum(sum(wire[at::width]) * self._mcd[at] for at in range(width)))

    @property
    def most_swings(self):
        return max(swings.most_in_a_second for swings in [self.chain, *self.pixels])


def mash(table, random, presses, may_unlock=True, colours_only=False):
    """Taps, holds, handfuls and pauses. The clock jumps between frames, which keeps it quick."""

    def let_pass(ms):
        for share in (1,) if ms < 200 else (1, 2, 2):
            table.clock.sleep_ms(ms // (1 if ms < 200 else 5) * share)
            table.step()
            while table.gadget.saved.writes.busy():
                table.step()

    for _ in range(presses):
        buttons = random.choices(
            [RED, BLUE, GREEN, WHITE],
            [6, 6, 6, 0 if colours_only else 1],
            k=random.choice([1] * 9 + [2]),
        )
        held = random.choice([25, 60, 150] * 12 + [1300, LOCK_HOLD_MS + 400])
        if not may_unlock and {RED, GREEN} <= set(buttons):
            held = min(held, LOCK_HOLD_MS - 1000)
        for button in buttons:
            table.down(button)
        let_pass(held)
        for button in buttons:
            table.up(button)
        table.clock.sleep_ms(25)
        if random.random() < 0.02:
            let_pass(random.choice([500, 3000, 3000, 60_000]))
