"""Seeded randomness in the form that the engine takes."""

from collections.abc import Callable
from math import floor
from random import Random


def seeded(seed: int | str | None) -> Callable[[int], int]:
    """A `randbelow(n)`. It rests on `random()`, whose sequence no Python version changes."""
    random = Random(seed).random
    return lambda n: floor(random() * n)
