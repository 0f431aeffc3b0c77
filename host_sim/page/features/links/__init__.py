"""The address of each view, and the links that a teacher hands out."""
