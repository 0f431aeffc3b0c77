"""The form of the page that `matchbox` serves, with Python on this computer."""
