"""What a button does, in words, from the identifier that the gadget gives it."""

_WORDS = {
    "next_box": "next box",
    "next_item": "next item",
    "one_game": "1 game",
    "ten_games": "10 games",
    "to_limit": "to the limit",
    "play_it": "play it",
    "forget": "hold to forget",
    "centre": "middle",
}


def button_words(identifier: str) -> str:
    action, _, which = identifier.partition(":")
    return f"take {which}" if action == "take" else which or _WORDS.get(action, action)
