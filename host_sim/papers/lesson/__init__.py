"""A lesson for a class: its machine, what to expect of it, and its papers."""
