"""The chart of how each brain has done."""
