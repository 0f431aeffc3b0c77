"""Michie's noughts and crosses machine on the computer: the page, the lab and the papers."""
