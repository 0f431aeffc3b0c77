"""Things to print and cut out. registry.py lists them; a game keeps its own in its folder."""
