"""What the page needs of a game. Each game's own look is in its folder under games/."""
