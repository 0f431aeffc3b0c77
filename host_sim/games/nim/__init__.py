"""Nim on the computer: the page, the lab and the papers."""
