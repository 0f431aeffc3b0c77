"""The chain of lights. Whatever a mode paints, this keeps it within the current cap and stops
any pixel, or the chain as a whole, from flashing more than three times a second.
"""

from __future__ import annotations

from matchbox.drivers.layout import BAR, CANVAS, MODE, PANEL_SIDE, SPARE
from matchbox.drivers.wiring import USUAL_CAP_MA, open_strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board
    from matchbox.drivers.layout import Layout

CAP_MA = USUAL_CAP_MA  # above what the lights draw when dark
DARK_MA = 1  # each
CHANNEL_MA = 20  # one colour of one pixel, fully on, white included
PEAKS = (14, 28, 48, 80, 128)  # the highest channel value at each brightness
RESTING = 2  # the brightness while nobody is there
DIMMEST = 4  # a lit pixel's strongest channel: below this, some batches show nothing
LATCH_US = 300
TURN_MS = 200  # a light that starts to brighten or to dim cannot turn round any sooner
_CHAIN_TURN_MS = 250  # longer, as one of its ripples can finish a swing that had stalled
# How far the whole chain may go against its trend, where a white pixel is 13. The mode lights
# get further, since they answer presses, but never as far as two pixels.
_RIPPLE, _ANSWER = 13, 23
_REFRESH_MS = 500  # mends a frame that a loose wire has garbled

PILE, BOARD, PIXELS = 0, 1, 2
_PAINTED = 4  # added to a view


def cap_ma(count: int) -> int:
    """A strip with more lights than a panel pays for their dark current out of the cap."""
    return CAP_MA - DARK_MA * max(count - PANEL_SIDE * PANEL_SIDE, 0)


class Lights:
    """Paint 0xRRGGBB colours into `slots`, then `show` them.

    `view` says what the slots mean: PILE and BOARD as in layout.py, or PIXELS, one each.
    A frame that a painter has `painted` is shown from the canvas.
    `order` is the colours as the lights take them, such as "grb". A white LED is left dark, so
    that every part shows the same colours.
    """

    def __init__(
        self,
        board: Board,
        pin: int,
        layout: Layout,
        order: str,
        brightness: int,
        most_ma: int = CAP_MA,
    ) -> None:
        self.count = count = layout.count
        self.slots = [0] * (CANVAS + count if layout.painter else max(count, CANVAS))
        self.view, self.painted = PILE, False
        self.layout, self._clock = layout, board.clock
        self._strip = open_strip(board, pin, count, len(order))
        # A pixel's bytes on the wire: how many, and which of them are green, red and blue.
        self._bytes = len(order), order.index("g"), order.index("r"), order.index("b")
        self._cap = min(cap_ma(count), most_ma) * 255 // CHANNEL_MA  # as a sum of channel values
        self._crowded = self._cap - 2 * PEAKS[-1]  # the rest is for a mode light to answer a press
        self._mapped, self._where = -1, b""  # a view, and the slot that each pixel shows in it
        self._meaning = b""  # what that slot is a copy of, on a canvas
        self._wanted = bytearray(3 * count)  # green, red and blue
        self._shown = [-1] * count  # each pixel's colour, or -1 if it has to be worked out again
        self._glows = [0] * count  # how bright each pixel looks now
        self._steps = [0] * count  # and how much brighter it wants to be
        # For each pixel: whether it last brightened (1) or dimmed (-1), and when it may turn.
        self._trends, self._free_at = [0] * count, [0] * count
        # The same for the chain as a whole, whose small ripples do not count.
        self._glow = self._extreme = self._trend = self._chain_free_at = 0
        self._wanted_load = self._refresh_at = 0
        self._written_at = self._clock.ticks_us()
        self._top = 0
        self.set_brightness(brightness)

    def set_brightness(self, brightness: int) -> None:
        if self._top != PEAKS[brightness - 1]:
            self._top = PEAKS[brightness - 1]
            self._set_peak(self._top)

    def show(self, now: int) -> None:
        view, self.painted = self.view + _PAINTED * self.painted, False
        if view != self._mapped:
            self._map(view)
        changing = self._free_to_change(now)
        while changing and self._refit():
            changing = self._free_to_change(now)
        if changing:
            changing = self._within_the_cap(changing)
            if now < self._chain_free_at:
                changing = self._without_a_flash(changing)
            self._commit(changing, now)
        elif now < self._refresh_at:
            return
        self._refresh_at = now + _REFRESH_MS
        self._write()

    def wire(self) -> bytes:
        """The frame that the lights are showing."""
        return bytes(self._strip.buf)

    def off(self) -> None:
        self._strip.buf[:] = bytes(len(self._strip.buf))
        self._write()

    def _refit(self) -> bool:
        """Dim a picture that is too crowded for the cap, or brighten one that no longer is."""
        self._wanted_load = load = sum(self._wanted) + 1
        if load <= self._crowded and (self._peak == self._top or load > self._cap // 2):
            return False
        aim = min(self._cap * 7 // 8, self._crowded - PEAKS[-1] // 2)
        peak = min(max(self._peak * aim // load, DIMMEST), self._top)
        if peak == self._peak:
            return False
        self._set_peak(peak)
        return True

    def _set_peak(self, peak: int) -> None:
        self._peak, shown = peak, self._shown
        for pixel in range(self.count):  # in place, as a full heap may have no hole for a new list
            shown[pixel] = -1

    def _map(self, view: int) -> None:
        layout = self.layout
        if self.view == PIXELS:
            self._where = self._meaning = layout.places()
        else:
            self._where = self._meaning = bytes(layout.slots(board=self.view == BOARD))
            self.slots[SPARE] = 0
        if view >= _PAINTED:
            self._where = bytes([CANVAS + place for place in layout.places()])
        self._mapped = view

    def _free_to_change(self, now: int) -> list[int]:
        slots, where, shown, wanted = self.slots, self._where, self._shown, self._wanted
        peak, changing, worked_out = self._peak, [], -1
        for pixel in range(self.count):
            colour = slots[where[pixel]]
            if colour != shown[pixel]:
                if colour != worked_out:  # a whole pile is often one colour
                    # Gamma 2, from DIMMEST to the peak. Rounding up keeps a lit channel lit.
                    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
                    most = max(red, green, blue, 1) ** 2
                    level = DIMMEST + (peak - DIMMEST) * most // 65025
                    red = -(-red * red * level // most)
                    green = -(-green * green * level // most)
                    blue = -(-blue * blue * level // most)
                    # To the eye, an LED's red, green and blue weigh about 4, 7 and 2.
                    worked_out, glow = colour, 4 * red + 7 * green + 2 * blue
                at = 3 * pixel
                wanted[at], wanted[at + 1], wanted[at + 2] = green, red, blue
                self._steps[pixel] = step = glow - self._glows[pixel]
                shown[pixel] = -1
                if step * self._trends[pixel] > 0 or now >= self._free_at[pixel]:
                    changing.append(pixel)
        return changing

    def _within_the_cap(self, changing: list[int]) -> list[int]:
        """The picture as a whole fits, but a pixel may have to wait for others to dim."""
        wanted, wire, fitting = self._wanted, self._strip.buf, []
        load = sum(wire)
        if load + self._wanted_load <= self._crowded:
            return changing
        width, g, r, b = self._bytes
        for pixel in changing:
            at, to = 3 * pixel, width * pixel
            more = wanted[at] + wanted[at + 1] + wanted[at + 2]
            more -= wire[to + g] + wire[to + r] + wire[to + b]
            if more <= 0 or load + more <= (self._cap if self._answers(pixel) else self._crowded):
                load += more
                fitting.append(pixel)
        return fitting

    def _without_a_flash(self, changing: list[int]) -> list[int]:
        steps, glow = self._steps, self._glow
        if not self._would_turn(glow + sum([steps[pixel] for pixel in changing]), _RIPPLE):
            return changing
        answering = []
        for pixel in changing:
            if self._answers(pixel) and not self._would_turn(glow + steps[pixel], _ANSWER):
                glow += steps[pixel]
                answering.append(pixel)
        return self._within_the_cap(answering)

    def _answers(self, pixel: int) -> bool:
        return MODE <= self._meaning[pixel] < BAR

    def _would_turn(self, glow: int, allowed: int) -> bool:
        swing = glow - self._extreme
        return swing * self._trend <= 0 and abs(swing) > allowed * self._top

    def _commit(self, changing: list[int], now: int) -> None:
        wanted, wire, trends = self._wanted, self._strip.buf, self._trends
        glow = self._glow
        width, g, r, b = self._bytes
        for pixel in changing:
            at, to, step = 3 * pixel, width * pixel, self._steps[pixel]
            green, red, blue = wanted[at], wanted[at + 1], wanted[at + 2]
            if step * trends[pixel] <= 0 and (step or wire[to + g] != green or wire[to + r] != red):
                trends[pixel] = 1 if step > 0 else -1 if step else 0
                self._free_at[pixel] = now + TURN_MS
            wire[to + g], wire[to + r], wire[to + b] = green, red, blue
            self._shown[pixel] = self.slots[self._where[pixel]]
            self._glows[pixel] += step
            glow += step
        self._glow = glow
        if now >= self._chain_free_at and self._would_turn(glow, _RIPPLE):
            self._trend = 1 if glow > self._extreme else -1
            self._chain_free_at = now + _CHAIN_TURN_MS
        if (glow - self._extreme) * self._trend > 0:
            self._extreme = glow

    def _write(self) -> None:
        clock = self._clock
        gap = clock.ticks_diff(clock.ticks_us(), self._written_at)
        if 0 <= gap < LATCH_US:
            clock.sleep_us(LATCH_US - gap)
        self._strip.write()
        self._written_at = clock.ticks_us()
