"""The four buttons and the five modes, as every legend and manual names them."""

RED, BLUE, GREEN, WHITE = 0, 1, 2, 3
BUTTON_NAMES = ("red", "blue", "green", "white")

MODES = ("play", "brain", "train", "demo", "size")  # in the order that white steps through
LOCKED_MODES = ("play", "brain", "demo")

# What red, blue and green do.
LEGENDS = {
    "play": ("take 1", "take 2", "take 3"),
    "brain": ("back", "next box", "forward"),
    "train": ("1 game", "10 games", "to the limit"),
    "demo": ("12", "21", "42"),
    "size": ("12", "21", "42"),
}
START = ("start", "start", "start")  # in Play, between games

SETTINGS_HOLD_MS = 1000  # white
LOCK_HOLD_MS = 3000  # red and green together
FORGET_HOLD_MS = 3000  # red, after the warning
IDLE_MS = 45000
