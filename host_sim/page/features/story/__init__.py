"""The first two minutes. The firmware tells the story, and this only shows it."""
