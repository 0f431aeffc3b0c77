"""Figures and lists in words. Only ASCII, since any console may have to print them."""

from collections.abc import Iterable
from typing import Literal

_BAND_PLACES = 3  # as finely as the ends of a band are known


def counted(count: int, thing: str, things: str | None = None) -> str:
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"


def listed(things: Iterable[object], word: str = "and") -> str:
    """Things as a person would say them: "1, 2 or 3"."""
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def percent(rate: float | None, places: int = 0) -> str:
    """Never rounds to none or to all what is not."""
    if rate is None:
        return "-"
    step = 10.0**-places
    if 0 < 100 * rate <= step / 2:
        return f"<{step:.{places}f}%"
    if 100 - step / 2 <= 100 * rate < 100:
        return f">{100 - step:.{places}f}%"
    return f"{rate:.{places}%}"


def against_band(rate: float, low: float, high: float) -> Literal["below", "inside", "above"]:
    """As someone would judge it from the three percentages that they are shown."""
    if low <= round(rate, _BAND_PLACES) <= high or percent(rate) in (percent(low), percent(high)):
        return "inside"
    return "below" if rate < low else "above"
