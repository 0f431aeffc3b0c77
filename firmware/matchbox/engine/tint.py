"""What colour a box looks, from its beads alone."""

from __future__ import annotations

from matchbox.engine.game import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from matchbox.engine.game import Rules

FULL = 32
# A box that keeps losing keeps emptying, so it often holds one lone bead. Judging by the lead
# in beads, over a total that is never small, keeps such a box grey; its share would not.
_DAMPING = 8
_GREY_UP_TO, _FULL_FROM = 30, 70  # percent


def tint(counts: Iterable[int], rules: Rules | None = None) -> tuple[int, int]:
    """A box's leading colour, and how strongly it shows: 0 (grey) to FULL.

    Under rules with no prize a box never fills up, so there a lone bead does count.
    """
    leader = first = second = colour = 0
    total = 0 if rules and rules.rewards[WIN] <= 0 else _DAMPING
    for count in counts:
        total += count
        if count > first:
            leader, first, second = colour, count, first
        elif count > second:
            second = count
        colour += 1  # noqa: SIM113 (enumerate allocates a tuple a step on MicroPython)
    sureness = 100 * (first - second) // (total or 1)
    if sureness <= _GREY_UP_TO:
        return leader, 0
    if sureness >= _FULL_FROM:
        return leader, FULL
    return leader, 1 + (FULL - 1) * (sureness - _GREY_UP_TO) // (_FULL_FROM - _GREY_UP_TO)


def favourite(counts: Iterable[int]) -> int | None:
    """The colour that a box has most of, unless there is a tie."""
    held = list(counts)
    return held.index(max(held)) if held and held.count(max(held)) == 1 else None


def early_tint(counts: Sequence[int], rules: Rules) -> tuple[int, int]:
    """People teach slowly, so this shows a favourite at half strength as soon as it has gained."""
    colour, level = tint(counts, rules)
    if level < FULL // 2 and favourite(counts) is not None and counts[colour] > rules.start[0]:
        level = FULL // 2
    return colour, level
