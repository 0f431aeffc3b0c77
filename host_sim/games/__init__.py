"""What the computer knows of each game, in a folder with the name of its Kind."""
