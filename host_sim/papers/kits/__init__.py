"""Everything that is printed. registry.py lists the kits; a game keeps its own in games/."""
