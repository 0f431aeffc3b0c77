"""Nim on the computer."""
