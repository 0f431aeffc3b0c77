"""Every key, by the name of the control that it works. The first of each is the one to show.

They are KeyboardEvent codes, which name a place on the keyboard whatever its alphabet.
"""

from host_sim.language import Language

KEYS: dict[str, tuple[str, ...]] = {
    "red": ("Digit1", "Numpad1"),
    "blue": ("Digit2", "Numpad2"),
    "green": ("Digit3", "Numpad3"),
    "white": ("KeyM", "Digit4", "Numpad4"),
    "new_game": ("KeyN", "Enter", "NumpadEnter"),
    "next_brain": ("KeyP",),
    "my_brains": ("KeyR",),
    "train_one": ("KeyO",),
    "train_ten": ("KeyT",),
    "train_all": ("KeyL",),
    "demo": ("KeyD",),
    "stop": ("Space",),
    "teacher": ("KeyE",),
    "starts": ("KeyW",),
    "speed": ("KeyS",),
    "forget": ("Delete", "Backspace"),
    "earlier": ("ArrowLeft",),
    "later": ("ArrowRight",),
    "first": ("Home",),
    "now": ("End",),
    "play_younger": ("KeyA",),
    "previous_box": ("ArrowUp",),
    "next_box": ("ArrowDown",),
    "next_group": ("KeyB",),
    "next_chart": ("KeyC",),
    "help": ("KeyH", "F1"),
    "files": ("KeyK",),
    "options": ("KeyG",),
    "full_screen": ("KeyF",),
    "back": ("Escape",),
    "yes": ("KeyY",),
}


def numbered(number: int) -> tuple[str, ...]:
    """In a dialog, a row's number chooses it."""
    return f"Digit{number}", f"Numpad{number}"


def guide(_: Language) -> list[tuple[list[str], str]]:
    """What is written on some keys, and what they do."""
    caps = {
        "Space": _("Space"),
        "Delete": _.pgettext("a key", "Delete"),
        "ArrowLeft": _("Left"),
        "ArrowRight": _("Right"),
        "ArrowUp": _("Up"),
        "ArrowDown": _("Down"),
        "Home": _("Home"),
        "End": _("End"),
        "Escape": _("Esc"),
    }
    meanings = {
        ("red", "blue", "green"): _("Red, blue and green buttons"),
        ("white",): _("The white button: next mode"),
        ("new_game",): _("New game"),
        ("next_brain",): _("Next pile or game"),
        ("my_brains",): _("My brains"),
        ("train_one", "train_ten", "train_all"): _("Train: one, ten, to the limit"),
        ("demo",): _("Demo, from zero"),
        ("stop",): _("Stop training"),
        ("teacher", "starts", "speed"): _("Teacher, who starts, speed"),
        ("forget", "yes"): _("Forget this brain, and agree"),
        ("earlier", "later"): _("A generation back or on"),
        ("first", "now"): _("Generation 0, or now"),
        ("play_younger",): _("Play the generation on show"),
        ("previous_box", "next_box"): _("Look into each box"),
        ("next_group",): _("MENACE's next group of boxes"),
        ("next_chart",): _("Wins or strength"),
        ("help",): _("How it works"),
        ("files",): _("Save and print"),
        ("options",): _("Options"),
        ("full_screen",): _("Full screen"),
        ("back",): _("Close what is open"),
    }
    return [
        ([caps.get(KEYS[name][0], KEYS[name][0][-1]) for name in names], meaning)
        for names, meaning in meanings.items()
    ]
