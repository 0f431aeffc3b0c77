"""The explanations, and the list of keys."""
