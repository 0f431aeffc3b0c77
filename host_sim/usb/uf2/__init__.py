"""Drag-and-drop files that hold MicroPython and the program together."""
