"""Runs on a Pico as its boot.py, and prints each new low of the memory that is free."""

import gc

from machine import Timer

least = gc.mem_free()


def sample(_: Timer) -> None:
    global least
    gc.collect()
    free = gc.mem_free()
    if free < least:
        least = free
        print("\nfree", free)


timer = Timer(-1, period=250, callback=sample)
