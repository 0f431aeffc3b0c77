"""Putting the program on a Pico, and updating it."""
