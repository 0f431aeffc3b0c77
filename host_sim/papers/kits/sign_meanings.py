"""What each of the signs means that a gadget with no screen shows. Their art is the firmware's."""

from typing import NamedTuple

from host_sim.games.registry import PROFILES
from host_sim.language import Language
from host_sim.language.button_words import mode_words
from matchbox.engine.registry import KINDS
from matchbox.ui import signs
from matchbox.ui.colours import BLUE, CYAN, GOLD, GREEN, ORANGE, POISON, RED, WHITE
from matchbox.ui.symbols import written
from matchbox.ui.text import Words

Part = tuple[list[bytes], int]  # rows in which # is lit, and their colour


class Meaning(NamedTuple):
    parts: list[Part]
    words: str


def in_play(_: Language) -> list[Meaning]:
    words = Words()
    words.use(_.code)
    robot, face = _sign("robot", POISON), _sign("face", GOLD)
    return [
        Meaning([_sign("go", each) for each in (RED, BLUE, GREEN)], _("Press any colour")),
        Meaning([(written(words.text("sign.me")), POISON)], _("The brain starts")),
        Meaning([(written(words.text("sign.you")), GOLD)], _("You start")),
        Meaning([_sign("teacher", GOLD)], _("The teacher")),
        Meaning([robot, _sign("cup")], _("The brain won")),
        Meaning([face, _sign("cup")], _("You won")),
        Meaning([face, _sign("="), robot], _("A draw")),
        Meaning([robot, _sign("star")], _("Now it cannot lose")),
        Meaning([robot, _sign("die")], _("It won by luck")),
        Meaning([face, (written("2"), GOLD)], _("The visitors' score")),
        Meaning([_sign("+", RED), _sign("-", RED)], _("It gains or loses beads of that colour")),
        Meaning([_sign("x", RED)], _("That colour has gone for good")),
        Meaning([_sign("small_box", POISON)], _("It is shaking a box")),
        Meaning([(written("25"), CYAN)], _("Its generation")),
        Meaning([_sign("real_game", RED)], _("Red: carry on")),
        Meaning([_sign("hints", BLUE)], _("Blue: learn its trick")),
        Meaning([_sign("alone", BLUE)], _("Blue: try without hints")),
        Meaning([_sign("younger", GREEN)], _("Green: play a younger brain")),
        Meaning([_sign("door"), _sign("?")], _("Press white again to leave")),
        Meaning([_sign("hourglass", ORANGE)], _("Press something, or the game ends")),
        Meaning([_sign("locked"), _sign("unlocked")], _("The fair lock is on, or off")),
        Meaning([_sign("bin", ORANGE), (written("1"), RED)], _("Hold that button to forget")),
        Meaning(
            [_sign("teacher", ORANGE), (written("3"), GREEN)],
            _("People taught it. Hold to train anyway"),
        ),
        *(
            Meaning([_sign(art)], _("Settings") if mode == "settings" else mode_words(mode, _))
            for mode, art in signs.TITLES.items()
        ),
    ]


def in_settings(_: Language) -> list[Meaning]:
    items = {
        "brightness": _("Brightness"),
        "sound": _("Sound"),
        "forget": _("Forget this brain"),
        "game": _("Which game"),
        "teacher": _.pgettext("who trains the brain", "Teacher"),
        "starts": _("Who starts"),
        "limit": _("Nim stops learning after"),
        "selftest": _("Self-test"),
        "language": _("Language"),
        "welcome": _("A new visitor meets"),
        "brain": _("Which of your brains"),
    }
    values = {
        ("on", "off"): _("On, off"),
        ("self", "random"): _("Itself, random"),
        ("careful", "perfect"): _("Careful, perfect"),
        ("brain", "visitor"): _("The brain, you"),
        ("game", "story"): _("A game, the story"),
        ("auto", "alternate"): _("Automatic, take turns"),
    }
    return [
        *(Meaning([_sign(item)], words) for item, words in items.items()),
        *(
            Meaning([_sign(f"game.{at}", CYAN)], PROFILES[kind.name].name)
            for at, kind in enumerate(KINDS)
        ),
        *(Meaning([_sign(each, CYAN) for each in pair], words) for pair, words in values.items()),
    ]


def troubles(_: Language) -> tuple[list[Part], dict[int, str]]:
    """The sign, and what each number beside it means."""
    examples = {
        "setting_unknown": _("a line of the settings"),
        "damaged": _("a damaged file"),
        "flash_full": _("it cannot save"),
        "settings_newer": _("a newer release's file"),
        "error": _("an error"),
        "short_strip": _("too long a pile"),
        "log_full": _("the log is nearly full"),
    }
    numbers = {signs.trouble_number(what): words for what, words in examples.items()}
    return [_sign("!", ORANGE), (written("1"), ORANGE)], dict(sorted(numbers.items()))


def _sign(name: str, colour: int = WHITE) -> Part:
    return signs.symbol_for(name), colour
