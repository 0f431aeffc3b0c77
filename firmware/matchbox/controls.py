"""The four buttons and the five modes, as every legend and manual names them."""

RED, BLUE, GREEN, WHITE = 0, 1, 2, 3
BUTTON_NAMES = ("red", "blue", "green", "white")

MODES = ("play", "brain", "train", "demo", "size")  # in the order that white steps through
LOCKED_MODES = ("play", "brain", "demo")

# What red, blue and green do in each mode, as identifiers that the page puts into words.
SIZES = ("size:12", "size:21", "size:42")
LEGENDS = {
    "play": ("take:1", "take:2", "take:3"),
    "brain": ("back", "next_box", "forward"),
    "train": ("one_game", "ten_games", "to_limit"),
    "demo": SIZES,
    "size": SIZES,
}
START, STOP, HURRY, NOTHING = ("start",) * 3, ("stop",) * 3, ("hurry",) * 3, ("",) * 3
GO_ON = ("go_on",) * 3

SETTINGS_HOLD_MS = 1000  # white
STORY_HOLD_MS = 1500  # blue, in Play, pressed between games
LOCK_HOLD_MS = 3000  # red and green together
TOGETHER_MS = 1100  # between those two presses; held alone for longer, either is an ordinary press
FORGET_HOLD_MS = 3000  # red, after the warning
TRAIN_HOLD_MS = 1500  # after the warning that people taught this brain
LEAVE_MS = 3000  # for white's second press, in the middle of a game
IDLE_MS = 45000
REST_MS = 75000  # of inviting, before a gadget on batteries rests
COUNTDOWN_MS = 10000  # the last of that, which is shown
