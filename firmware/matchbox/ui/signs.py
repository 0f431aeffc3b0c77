"""What the screen would say, as a sign of eleven lights by five. It is chosen from the scene.

Red, blue and green always mean that button, or a bead of that colour. Gold is the visitor's,
purple the brain's, cyan a generation, and orange a warning.
"""

from __future__ import annotations

from matchbox.controls import LEGENDS
from matchbox.engine.game import DRAW, FIRST, VISITOR, WIN
from matchbox.engine.registry import KINDS, kind_of
from matchbox.ui.colours import BUTTON_COLOURS, CYAN, GOLD, GREEN, ORANGE, POISON, WHITE, dim
from matchbox.ui.symbols import HEIGHT, symbol, written
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from matchbox.ui.scene import Scene
    from matchbox.ui.status import Score

    Part = tuple[list[bytes], int]  # a symbol, and its colour
    Page = list[tuple[int, list[bytes], int]]  # the same, each with its column

WIDTH = 11  # and one more at a pinch
# What a sign does when the pile or the board leaves it no room: only what fits is shown; it
# takes turns with them; or it hides them. A CARD hides them even when there is room.
SHRINK, TAKE_TURNS, COVER, CARD = range(4)
TITLES = {
    "brain": "eye",
    "train": "faster",
    "demo": "from_nothing",
    "size": "sizes",
    "settings": "sliders",
}
# A trouble is shown as a number that the manual explains. The first word found in its name counts.
_TROUBLES = (
    ("newer", 4), ("setting", 1), ("bad_", 1), ("flash", 3), ("log_f", 5), ("error", 6),
    ("short", 7),
)  # fmt: skip
_DAMAGED = 2  # any other
_BOX_BEADS = 5  # in a row
_BESIDE = 8  # the column after a box
_SYMBOLS = {
    # On offer:
    "real_game": "go", "demo_menu": "go", "hints": "?", "alone": "!", "younger": "back",
    # Settings, and their values:
    "brightness": "sun", "sound": "note", "forget": "bin", "starts": "flag", "limit": "finish",
    "selftest": "tick", "language": "speech", "brain": "robot", "on": "tick", "off": "cross",
    "self": "robot", "random": "die", "careful": "!", "perfect": "star", "auto": "A",
    "visitor": "face", "alternate": "swap", "welcome": "face", "story": "book",
}  # fmt: skip


class Sign:
    def __init__(self, pages: list[Page], crowded: int, ms: int = 1500, once: bool = False) -> None:
        """Each page lasts `ms`. They go round and round, or `once`, ending on the last."""
        self.pages, self.crowded, self.ms, self.once = pages or [[]], crowded, ms, once


def title(mode: str) -> Sign:
    return Sign(_line((symbol(TITLES[mode]), WHITE)), CARD)


def sign_for(scene: Scene, limit: int, score: Score | None) -> Sign:
    message, legend = scene.message, scene.legend
    if message in ("locked", "unlocked", "settings_locked", "gave_up_locked"):
        shape = "unlocked" if message == "unlocked" else "locked"
        return Sign(_line((symbol(shape), WHITE if shape == message else ORANGE)), CARD)
    if message == "oops":
        return Sign(_trouble("error", {}), CARD)
    if "keep" in legend:
        button = [each != "keep" for each in legend].index(True)
        risk = symbol("bin" if legend[button] == "forget" else "teacher")
        return Sign(_line((risk, ORANGE), (_number(button + 1), BUTTON_COLOURS[button])), CARD)
    if scene.leaving:
        return Sign(_line((symbol("door"), WHITE), (symbol("?"), WHITE)), COVER)
    if scene.ending_in and scene.in_a_game() and kind_of(scene.brain.game).needs_board:
        return Sign([[(0, _number(min(scene.ending_in, 9)), ORANGE)]], SHRINK)  # beside the board
    if scene.ending_in:
        seconds = _line((symbol("hourglass"), ORANGE), (_number(scene.ending_in), ORANGE))
        return Sign(seconds, COVER)
    if scene.symbols:
        return Sign(_line(*[(symbol(name), colour) for name, colour in scene.symbols]), SHRINK)
    if scene.mode == "settings":
        return _setting(scene)
    if scene.in_a_game():
        return _turn(scene)
    if scene.phase == "ending":
        return _ending(scene)
    if scene.phase == "lesson":
        return _lesson(scene)
    if scene.phase == "training":
        return Sign(_line((_number(scene.generation), CYAN)), SHRINK)
    if scene.mode == "brain":
        return _looking(scene)
    return _menu(scene, limit, score)


def _turn(scene: Scene) -> Sign:
    match, game = scene.match, scene.brain.game
    if match is None:  # a game for fun is being introduced
        age = [(_number(scene.generation), CYAN)] if scene.fun == "younger" else []
        return Sign(_line((symbol_for(scene.fun), GOLD), *age), COVER, 1200)
    on_a_board = kind_of(game).needs_board
    if scene.phase == "starting":
        rival = written(text("sign.you")) if match.opponent == VISITOR else symbol("teacher")
        who, paint = (written(text("sign.me")), POISON) if match.brains_turn() else (rival, GOLD)
        if on_a_board:  # the colour of the pieces that move first
            paint = GOLD if game.usual_seat == FIRST else WHITE
        return Sign(_line((who, paint)), COVER)
    if on_a_board:
        return Sign([_on_a_board(scene)], SHRINK)
    if scene.box is None:
        if scene.phase == "visitor":
            moves = game.moves(scene.position)  # any colour makes the only move
            takes = [moves[0]] * len(game.every_move) if len(moves) == 1 else moves
            shown = [_number(n) if scene.hint in (None, at) else [] for at, n in enumerate(takes)]
            return Sign([_by_button(shown)], SHRINK)
        if scene.phase == "counting":
            took = [_number(each) if each == match.moves[-1] else [] for each in game.every_move]
            return Sign([_by_button(took)], SHRINK)
        return Sign([], SHRINK)
    counts = scene.brain.counts(scene.box)
    colour, owner = (scene.hint, GOLD) if scene.phase == "visitor" else (scene.colour, POISON)
    if colour is not None:
        take = _BESIDE, _number(game.every_move[colour]), BUTTON_COLOURS[colour]
        return Sign([_box(counts, colour, owner=owner) + [take]], SHRINK)
    if scene.phase == "visitor":
        return Sign([_box(counts, owner=owner) + [(_BESIDE, symbol("?"), GOLD)]], SHRINK)
    # A white light runs round the colours that there are to draw.
    rows = [colour for colour in range(len(counts)) if counts[colour] and scene.odds]
    pages = [_box(counts) + [(_BESIDE, _row(colour + 1, 1), WHITE)] for colour in rows]
    return Sign(pages or [_box(())], SHRINK, 260)


def _on_a_board(scene: Scene) -> Page:
    """Stripes that lie the way the buttons pick: rows, or columns."""
    if scene.phase != "visitor":
        return [] if scene.box is None else [(0, symbol("small_box"), POISON)]
    buttons = [button for button in range(3) if scene.legend[button]]
    if scene.legend[0] == "top":
        return [(0, _row(2 * button, 3), BUTTON_COLOURS[button]) for button in buttons]
    return [(button, symbol("I"), BUTTON_COLOURS[button]) for button in buttons]


def _ending(scene: Scene) -> Sign:
    match = scene.match
    assert match is not None
    brain = symbol("robot"), POISON
    rival = symbol("face" if match.opponent == VISITOR else "teacher"), GOLD
    if match.outcome == DRAW:
        pages = _line(rival, (symbol("="), WHITE), brain)
    else:
        pages = _line(brain if match.outcome == WIN else rival, (symbol("cup"), WHITE))
    if kind_of(match.game).needs_board:  # first, time to see how it ended
        pages.insert(0, [])
    elif match.position:  # it gave up at an empty box
        pages.insert(0, _box(()))
    return Sign(pages, CARD, 1000, once=True)


def _lesson(scene: Scene) -> Sign:
    """The box before and after, beside a plus or a minus. A cross is a colour gone for good."""
    if scene.box is None or scene.colour is None:
        return Sign([], SHRINK)
    _, colour, beads, refilled = scene.changes[scene.taught - 1]
    for_good = scene.message.endswith(".promise")
    mark = symbol("x" if for_good else "+" if beads > 0 else "-")
    if kind_of(scene.brain.game).needs_board:
        return Sign([[(0, mark, WHITE)]], SHRINK)
    after = list(scene.brain.counts(scene.box))
    before = [0] * len(after) if refilled else list(after)
    before[colour] = max(before[colour] - beads, 0)
    beside = [(_BESIDE, mark, BUTTON_COLOURS[scene.colour])]
    most = max(before + after)
    pages = [_box(each, scene.colour, most) + beside for each in (before, after)]
    return Sign(pages[1:] if for_good else pages, SHRINK, 400, once=True)


def _looking(scene: Scene) -> Sign:
    """The generation; or a box, its number, and how many beads it has of each colour."""
    if scene.box is None:
        return Sign(_line((_number(scene.generation), CYAN)), TAKE_TURNS)
    if kind_of(scene.brain.game).needs_board:
        return Sign(_line((_number(scene.box + 1), WHITE)), TAKE_TURNS)
    counts = scene.brain.counts(scene.box)
    pages = [_box(counts)]
    for colour in range(len(counts)):
        pages += _line((_number(counts[colour]), BUTTON_COLOURS[colour]))
    return Sign(pages, TAKE_TURNS)


def _menu(scene: Scene, limit: int, score: Score | None) -> Sign:
    """What each button does, in its colour."""
    legend = scene.legend
    actions = [each.split(":") for each in legend]
    if scene.offering:
        pages = [_by_button([symbol_for(each[0]) if each[0] else [] for each in actions])]
        age = _line((symbol("robot"), GREEN), (_number(int(actions[2][1])), GREEN))
        return Sign(pages + pages + age, TAKE_TURNS)
    if actions[0][0] == "teacher":
        teachers = [_by_button([symbol_for(each[1]) for each in actions])]
        return Sign(teachers * 2 + title(scene.mode).pages, TAKE_TURNS)
    if actions[0][0] == "size" or legend == LEGENDS["train"]:
        numbers = [int(each[1]) for each in actions if each[0] == "size"] or [1, 10, limit]
        pages = [_line((_number(n), BUTTON_COLOURS[at]))[0] for at, n in enumerate(numbers)]
        return Sign(pages + title(scene.mode).pages, TAKE_TURNS, 1000)
    if scene.message == "all_done":
        return Sign(_line((symbol("finish"), CYAN), (_number(limit), CYAN)), TAKE_TURNS)
    if not legend[0]:
        return Sign([], SHRINK)
    any_colour = [_by_button([symbol("go")] * 3)]
    if scene.trouble:
        return Sign(_trouble(*scene.trouble) + any_colour, COVER, 1000)
    if scene.message == "unbeatable":
        return Sign(
            _line((symbol("robot"), POISON), (symbol("star"), WHITE)) + any_colour, TAKE_TURNS
        )
    if score and score[0] + score[1] and scene.phase != "waiting":
        visitors = _line((symbol("face"), GOLD), (_number(score[0]), GOLD))
        brain = _line((symbol("robot"), POISON), (_number(score[1]), POISON))
        return Sign(visitors + brain + any_colour, TAKE_TURNS, 1300)
    return Sign(any_colour, SHRINK)


def _setting(scene: Scene) -> Sign:
    value, games = scene.value, [kind.name for kind in KINDS]
    if value is None:
        shown = symbol("go"), GREEN
    elif isinstance(value, int):
        shown = _number(value), CYAN
    elif value in games:
        shown = symbol(f"game.{games.index(value)}"), CYAN
    else:
        shown = symbol_for(value) if value in _SYMBOLS else written(value.upper()), CYAN
    return Sign(_line((symbol_for(scene.message.split(".")[-1]), WHITE), shown), CARD, 1000)


def trouble_number(what: str) -> int:
    return ([number for word, number in _TROUBLES if word in what] + [_DAMAGED])[0]


def _trouble(what: str, details: Mapping[str, object]) -> list[Page]:
    """Its number; and then, for a line of the settings, which line."""
    pages = _line((symbol("!"), ORANGE), (_number(trouble_number(what)), ORANGE))
    return pages + (
        _line((_number(int(str(details["line"]))), WHITE)) if "line" in details else pages
    )


def _box(
    counts: Sequence[int], bright: int | None = None, most: int = 0, owner: int = POISON
) -> Page:
    """A row for each colour: a light for each bead, or else in proportion, but never none."""
    page = [(0, symbol(part), dim(owner, 12)) for part in ("walls", "lid_and_floor")]
    most = max([most, _BOX_BEADS] + list(counts))
    for colour in range(len(counts)):
        lights = counts[colour] and max(counts[colour] * _BOX_BEADS // most, 1)
        paint = BUTTON_COLOURS[colour]
        page.append(
            (1, _row(colour + 1, lights), paint if bright in (None, colour) else dim(paint, 18))
        )
    return page


def _line(*parts: Part) -> list[Page]:
    """Side by side in the middle, if they fit. If not, a page each."""
    spare = WIDTH - sum([len(rows[0]) for rows, _ in parts])
    if spare < -1 and len(parts) > 1:
        return [_line(part)[0] for part in parts]
    spare = max(spare, 0)
    gap = min(spare // max(len(parts) - 1, 1), 2)
    page, column = [], (spare - gap * (len(parts) - 1)) // 2
    for rows, colour in parts:
        page.append((column, rows, colour))
        column += len(rows[0]) + gap
    return [page]


def _by_button(symbols: list[list[bytes]]) -> Page:
    """On the left, in the middle and on the right, as the buttons are."""
    return [
        (4 * at + (3 - len(rows[0])) // 2, rows, BUTTON_COLOURS[at])
        for at, rows in enumerate(symbols)
        if rows
    ]


def _number(number: int) -> list[bytes]:
    return written(str(number) if number < 1000 else f"{min(number // 1000, 99)}K")


def symbol_for(name: str) -> list[bytes]:
    return symbol(_SYMBOLS.get(name, name))


def _row(row: int, lights: int) -> list[bytes]:
    return [(b"#" if each == row else b".") * lights for each in range(HEIGHT)]
