"""The track record on the OLED: how many of its last 20 games a brain won, as it grew up."""

from __future__ import annotations

from matchbox.drivers.layout import AXIS, WIDTH
from matchbox.engine.game import DRAW, WIN
from matchbox.engine.track import RECENT, recent
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.oled import Row
    from matchbox.engine.history import History
    from matchbox.ui.stage import Flow, Stage

_PAGES = 3
_HIGH = 8 * _PAGES - 2  # above the line along the bottom, and a gap
_COLUMNS = WIDTH - AXIS - 1
_RANGES = (25, 50, 100, 250, 500, 1000)  # the first that holds every game is used
_CHEQUERS = (0x555555, 0xAAAAAA)


class Chart:
    def __init__(self, stage: Stage, history: History) -> None:
        self._stage, self._history = stage, history
        self._range = min([games for games in _RANGES if games >= history.generation])
        self._ink = [bytearray(_COLUMNS) for _ in range(_PAGES - 1)]
        self._ink.append(bytearray(b"\x40" * _COLUMNS))
        self._shown = -1  # the generation that the screen is up to date for

    def plot(self) -> Flow:
        """Wins are solid, with draws chequered on top. It takes a few frames, and never ends."""
        for x in range(_COLUMNS):
            generation = max((x + 1) * self._range // _COLUMNS, 1)
            if generation > self._history.generation:
                break
            outcomes = self._history.outcomes(generation - RECENT, generation)
            (wins, games), draws = recent(outcomes, WIN), recent(outcomes, DRAW)[0]
            column = _bar(wins, games) | _bar(wins + draws, games) & _CHEQUERS[x % 2]
            for page in range(_PAGES):
                self._ink[page][x] |= column >> 8 * page & 255
            if x % 2:
                yield
        self.hide()
        while True:
            yield

    def hide(self) -> None:
        """What is on the screen is no longer the chart."""
        self._shown = -1

    def show(self) -> None:
        generation = self._stage.scene.generation
        if self._shown == generation:
            return
        self._shown = generation
        cursor = generation * (_COLUMNS - 1) // self._range
        title = text("chart.draws" if self._history.game.can_draw else "chart")
        labels = (text("percent", percent=100), "", text("percent", percent=0))
        rows: list[Row] = [title]
        rows.extend([("plot", labels[n], bytes(self._ink[n]), cursor) for n in range(_PAGES)])
        rows += [("axis", "0", text("chart.games"), str(self._range)), text("chart.play")]
        self._stage.show(rows, "chart", [title])


def _bar(count: int, games: int) -> int:
    """A column of pixels, filled from the bottom. Its top pixel is bit 0."""
    height = count * _HIGH // games
    return ((1 << height) - 1) << (_HIGH - height)
