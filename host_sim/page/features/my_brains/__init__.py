"""Choosing a brain, and making brains with names and rules of their own."""
