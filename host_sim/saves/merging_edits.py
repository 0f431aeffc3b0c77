"""Typing into one field from two tabs at once, without losing a word of either."""


def merged(current: str, was: str, now: str) -> str:
    """A tab has changed `was` to `now`. Another may meanwhile have changed it to `current`."""
    if current in (was, now):
        return now
    (start, end, ours), (their_start, their_end, theirs) = _edit(was, now), _edit(was, current)
    if their_end <= start:
        return was[:their_start] + theirs + was[their_end:start] + ours + was[end:]
    if end <= their_start:
        return was[:start] + ours + was[end:their_start] + theirs + was[their_end:]
    return was[: min(start, their_start)] + theirs + ours + was[max(end, their_end) :]


def _edit(was: str, now: str) -> tuple[int, int, str]:
    """The stretch that has been replaced, and what by."""
    start = _in_common(was, now)
    tail = _in_common(was[start:][::-1], now[start:][::-1])
    return start, len(was) - tail, now[start : len(now) - tail]


def _in_common(one: str, other: str) -> int:
    """How many letters they both start with."""
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)
