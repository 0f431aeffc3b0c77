"""Talking to a Pico over USB: install, backup, restore, set and doctor; and making a UF2."""
