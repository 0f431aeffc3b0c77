"""One moment of a gadget: all that the page knows of it. Nothing in it is a sentence."""

from __future__ import annotations

from matchbox.controls import NOTHING
from matchbox.engine.game import FIRST, VISITOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.history import History
    from matchbox.storage.saved_data import SavedData
    from matchbox.storage.settings import Trouble, Value
    from matchbox.ui.stage import Stage


class Snapshot:
    """A new one is a new gadget, waiting. The beads follow from `history`, which is only read."""

    def __init__(self, history: History, settings: dict[str, Value]) -> None:
        self.history = history
        self.chosen = history.game.name  # the saved brain in use; Demo shows another's history
        self.title = ""  # its title, if it is a named brain
        self.generation = 0  # on show, which Brain can wind back
        self.limit = int(settings["limit"])  # where it stops learning
        self.mode = "play"
        self.phase = "waiting"  # see ui/scene.py
        self.message = ""  # what the screen says, as an identifier in ui/text
        self.legend: tuple[str, ...] = NOTHING  # what red, blue and green do
        # The game in progress, or just finished:
        self.position = history.game.start
        self.moves: tuple[int, ...] = ()
        self.seat = FIRST  # the brain's
        self.opponent = VISITOR
        self.outcome: int | None = None  # for the brain
        self.box: int | None = None  # the open box
        self.colour: int | None = None  # the bead drawn from it
        self.row: int | None = None  # on a board, the row that the visitor has picked
        self.hint: int | None = None  # the colour that the visitor is told to press
        self.learned = False  # whether the latest generation's changes are on show...
        self.taught = 0  # ...and how many of them the lesson has reached
        self.fun = ""  # "hints", "alone" or "younger", if it changes nothing
        self.leaving = False  # white has been pressed once, and a second press would end it
        self.ending_in = 0  # seconds, while the idle timer counts down
        self.score = (0, 0)  # the games won by visitors, and by the saved brain
        self.chapter = self.step = ""  # of the story
        # The gadget as a whole:
        self.locked = False
        self.speed = 100  # percent
        self.settings = dict(settings)
        self.trouble: Trouble | None = None  # the latest


def take_snapshot(stage: Stage, saved: SavedData) -> Snapshot:
    scene, match = stage.scene, stage.scene.match
    now = Snapshot(scene.history, saved.settings.values)
    now.chosen, now.title = saved.brains.pupil.game.name, saved.brains.title
    now.generation, now.limit = scene.generation, scene.limit or saved.brains.limit()
    now.mode, now.phase = scene.mode, scene.phase
    now.message, now.legend = scene.message, scene.legend
    now.position, now.box, now.colour, now.row = scene.position, scene.box, scene.colour, scene.row
    if match:
        now.moves, now.seat = tuple(match.moves), match.seat
        now.opponent, now.outcome = match.opponent, match.outcome
    now.learned, now.taught = bool(scene.changes), scene.taught
    now.fun, now.leaving, now.ending_in = scene.fun, scene.leaving, scene.ending_in
    now.hint, now.chapter, now.step = scene.hint, scene.chapter, scene.step
    if score := saved.play.score():
        now.score = score[0], score[1]
    now.locked, now.speed = saved.chosen.locked, stage.speed
    now.trouble = saved.troubles[-1] if saved.troubles else None
    return now
