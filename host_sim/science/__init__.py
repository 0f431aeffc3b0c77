"""Training many brains, and judging what they did. It draws nothing, and loads in a browser."""
