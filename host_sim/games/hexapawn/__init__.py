"""Martin Gardner's Hexapawn on the computer: the page, the lab and the papers."""
