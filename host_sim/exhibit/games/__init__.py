"""How each game looks on the page, and what is said about it."""
