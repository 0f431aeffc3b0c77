"""The track record on the OLED: the win rate over the last 20 games, generation by generation.

For Nim there is a line for each of the three brains; for noughts and crosses, wins and draws.
"""

from __future__ import annotations

from matchbox.engine.game import DRAW, WIN
from matchbox.engine.history import PAGE, History
from matchbox.engine.nim import PILES, Nim
from matchbox.engine.track import RECENT, recent
from matchbox.loading import load_history, read_copy
from matchbox.store import MOST_GAMES, SavedBrain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from matchbox.drivers.oled import Row
    from matchbox.shelf import Shelf
    from matchbox.stage import Flow, Stage

_WIDTH, _PAGES = 128, 5
_LEFT, _TOP, _BOTTOM = 2, 2, 8 * _PAGES - 4
_SPAN = _WIDTH - 1 - _LEFT
_SOLID, _DASHED, _DOTTED = 0b111111, 0b001111, 0b010101  # which of every six columns have ink
_SAMPLES = {_SOLID: b"\x08" * 10, _DASHED: b"\x08\x08\x08\x08\0\0" * 2, _DOTTED: b"\x08\0" * 5}


class Chart:
    def __init__(self, stage: Stage, shelf: Shelf) -> None:
        self._stage, self._shelf = stage, shelf
        saved = shelf.saved
        self._range = shelf.limit() if saved.history.generation <= shelf.limit() else MOST_GAMES
        self._ink = [bytearray(b"\xff" + bytes(_WIDTH - 1)) for _ in range(_PAGES - 1)]
        self._ink.append(bytearray(b"\x7f" + b"\x40" * (_WIDTH - 1)))
        self._pages = [bytes(page) for page in self._ink]
        self._keys: tuple[tuple[str, bytes], ...] = ()
        self._shown = -1  # the generation that the screen is up to date for

    def plot(self) -> Flow:
        """Draw the lines a little at a time, reading the other brains from flash. Never ends."""
        saved = self._shelf.saved
        outcomes = b""
        for start in range(0, saved.history.generation, PAGE):
            outcomes += saved.history.outcomes(start, start + PAGE)
            yield
        if isinstance(saved.game, Nim):
            yield from self._line(str(saved.game.start), outcomes, WIN, _SOLID)
            styles = [_DOTTED, _DASHED]
            for pile in PILES:
                if pile != saved.game.start:
                    outcomes = yield from _skim(SavedBrain(self._shelf.flash, Nim(pile)))
                    yield from self._line(str(pile), outcomes, WIN, styles.pop())
        else:
            yield from self._line("wins", outcomes, WIN, _SOLID)
            yield from self._line("draws", outcomes, DRAW, _DOTTED)
        while True:
            yield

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
        self._stage.show(rows, "The brain", f"at generation {self._stage.scene.generation}")

    def _line(self, name: str, outcomes: bytes, outcome: int, style: int) -> Flow:
        last = None
        for x in range(_SPAN + 1):
            generation = max(x * self._range // _SPAN, 1)
            if generation > len(outcomes):
                break
            count, games = recent(outcomes[max(generation - RECENT, 0) : generation], outcome)
            y = _BOTTOM - count * (_BOTTOM - _TOP) // games
            if style >> x % 6 & 1:
                joined = y if last is None or style == _DOTTED else last
                for dot in range(min(y, joined), max(y, joined) + 1):
                    self._ink[dot // 8][_LEFT + x] |= 1 << dot % 8
            last = y
            if x % 6 == 5:
                yield
        self._pages = [bytes(page) for page in self._ink]
        self._keys += ((name, _SAMPLES[style]),)
        self._shown = -1


def _skim(saved: SavedBrain) -> Generator[None, None, bytes]:
    """The outcomes in whichever copy has more, holding only a page of games at a time."""
    longest = b""
    for path in saved.copies:
        saved.history, outcomes, reading = History(saved.game), b"", read_copy(saved, path)
        try:
            for page, _ in enumerate(reading):
                outcomes += saved.history.outcomes(len(outcomes))
                saved.history.drop_page(page)
                yield
        finally:
            reading.close()
        longest = max(longest, outcomes, key=len)
    if len(saved.damaged) > 1:  # only together can they get past their damage
        saved.history = History(saved.game)
        yield from load_history(saved)
        return saved.history.outcomes()
    return longest
