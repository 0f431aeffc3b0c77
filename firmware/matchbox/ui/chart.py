"""The track record on the OLED: the win rate over the last 20 games, generation by generation."""

from __future__ import annotations

from matchbox.engine.track import RECENT, recent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.oled import Row
    from matchbox.ui.stage import Flow, Stage

_WIDTH, _PAGES = 128, 5
_LEFT, _TOP, _BOTTOM = 2, 2, 8 * _PAGES - 4
_SPAN = _WIDTH - 1 - _LEFT
SOLID, DASHED, DOTTED = 0b111111, 0b001111, 0b010101  # which of every six columns have ink
_SAMPLES = {SOLID: b"\x08" * 10, DASHED: b"\x08\x08\x08\x08\0\0" * 2, DOTTED: b"\x08\0" * 5}


class Chart:
    def __init__(self, stage: Stage, generations: int) -> None:
        self._stage, self._range = stage, generations
        self._ink = [bytearray(b"\xff" + bytes(_WIDTH - 1)) for _ in range(_PAGES - 1)]
        self._ink.append(bytearray(b"\x7f" + b"\x40" * (_WIDTH - 1)))
        self._pages = [bytes(page) for page in self._ink]
        self._keys: tuple[tuple[str, bytes], ...] = ()
        self._shown = -1  # the generation that the screen is up to date for

    def hide(self) -> None:
        """Something else is on the screen."""
        self._shown = -1

    def show(self) -> None:
        if self._shown == self._stage.scene.generation:
            return
        self._shown = self._stage.scene.generation
        cursor = _LEFT + self._stage.scene.generation * _SPAN // self._range
        rows: list[Row] = [("plot", page, cursor) for page in self._pages]
        rows.append(("key", self._keys, str(self._range)))
        self._stage.show(rows, "chart", [])

    def line(self, name: str, outcomes: bytes, outcome: int, style: int) -> Flow:
        """How often games ended in `outcome`, drawn a little at a time."""
        last = None
        for x in range(_SPAN + 1):
            generation = max(x * self._range // _SPAN, 1)
            if generation > len(outcomes):
                break
            count, games = recent(outcomes[max(generation - RECENT, 0) : generation], outcome)
            y = _BOTTOM - count * (_BOTTOM - _TOP) // games
            if style >> x % 6 & 1:
                joined = y if last is None or style == DOTTED else last
                for dot in range(min(y, joined), max(y, joined) + 1):
                    self._ink[dot // 8][_LEFT + x] |= 1 << dot % 8
            last = y
            if x % 6 == 5:
                yield
        self._pages = [bytes(page) for page in self._ink]
        self._keys += ((name, _SAMPLES[style]),)
        self._shown = -1
