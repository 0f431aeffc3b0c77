"""Michie's noughts and crosses machine on the computer."""
