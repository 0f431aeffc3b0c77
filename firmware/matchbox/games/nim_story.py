"""How the story looks: Nim as usual, with steps to read, a big box, and help that insists."""

from __future__ import annotations

from matchbox.controls import BUTTON_NAMES, GO_ON, HURRY
from matchbox.engine.game import WIN
from matchbox.engine.nim import SMALLEST_BOX
from matchbox.games.big_box import BigBox
from matchbox.games.nim import View
from matchbox.ui import tunes
from matchbox.ui.colours import FULL, GOLD, POISON, WHITE, dim, pulse
from matchbox.ui.text import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from matchbox.engine.match import Match
    from matchbox.ui.stage import Flow, Stage

_READING_MS, _DRAWN_MS = 4200, 2200
_AGAIN_MS = 2000  # for a step that has been read before
_SEEN_MS = 1000  # of each step, which no press can hurry
_SHAKE_MS, _SHAKES, _THROW_MS = 1800, 6, 2000
_TRIES = 3  # at a hinted move, before it is made for the visitor
_PILES_TO_LEAVE = (9, 5, 1)
_ROBOT, _FACE = ("robot", POISON), ("face", GOLD)
# For a gadget that has signs in place of a screen.
_SIGNS = {
    "hello": (_FACE, _ROBOT),
    "lucky": (_ROBOT, ("die", WHITE)),
    "missed": (_FACE, ("?", WHITE)),
    "unbeatable": (_ROBOT, ("star", WHITE)),
    "bigger": (("from_nothing", WHITE),),
    "pattern": (("eye", WHITE),),
    "challenge": (_FACE, _ROBOT),
    "beaten": (_ROBOT, ("star", WHITE)),
    "upset": (_FACE, ("die", WHITE)),
    "secret": (("?", GOLD),),
    "end": (_FACE, ("star", WHITE)),
}


class StoryView(View):
    def __init__(self, stage: Stage, waits: bool) -> None:
        super().__init__(stage)
        self._waits, self._box = waits, BigBox(stage)
        self._told: list[str] = []
        self.is_helping = False  # whether the visitor is shown their winning move

    # The steps between the games.

    def tell_over_the_pile(self, step: str) -> Flow:
        self._scene.watch_no_game()
        self.position()
        yield from self._tell(step)

    def tell_over_the_tints(self, step: str) -> Flow:
        self.tints()
        yield from self._tell(step)

    def tell_over_the_box(self, step: str, box: int, colour: int | None = None) -> Flow:
        """With one bead held up, if a `colour` is given."""
        self._scene.box, self._scene.colour = box, colour
        self._stage.clear()
        if step == "unbeatable":
            self._stage.sound(tunes.DONE)
        walls = {"unbeatable": GOLD, "lucky": WHITE}.get(step, POISON)
        yield from self._tell(step, lambda: self._box.hold_up(colour, walls))

    def throw_away(self, box: int, colour: int) -> Flow:
        """The moment that matters, so nothing hurries it."""
        self._scene.box, self._scene.colour = box, colour
        self._say("thrown")
        self._stage.sound(tunes.REMOVED)
        yield from self._unhurried(_THROW_MS, lambda done: self._box.throw(colour, done))
        yield from self._tell("thrown", lambda: self._box.hold_up(None), _DRAWN_MS)

    def begin_practice(self) -> None:
        self._scene.phase = "training"
        self._say("practising")
        self.tints()

    def tell_the_trick(self) -> Flow:
        """The piles to leave are gold."""
        self._scene.watch_no_game()

        def paint() -> None:
            self.position(FULL // 4)
            for pile in _PILES_TO_LEAVE:
                self._slots[pile - 1] = dim(GOLD, pulse(self._stage.now, 20))

        self._stage.sound(tunes.DONE)
        yield from self._tell("end", paint, 2 * _READING_MS)

    # A game.

    def opening(self, who: str) -> Flow:
        self._scene.step, self._scene.box, self._scene.colour = "new_game", None, None
        yield from super().opening(who)

    def show_draw(self, box: int, colour: int) -> Flow:
        if self._scene.chapter != "four":
            self._scene.step = "shake"
            for _ in super().show_draw(box, colour):
                self._scene.step = "shake" if self._scene.colour is None else "drawn"
                yield
            return
        self._say("shake")
        self.position()
        yield from self._unhurried(
            _SHAKE_MS, lambda done: self._box.shake(colour, _SHAKES - done * _SHAKES // FULL)
        )
        self._scene.colour = colour
        self._stage.sound(tunes.DRAWN)
        yield from self._tell("drawn", lambda: self._box.hold_up(colour), _DRAWN_MS)

    def show_move(self, move: int, after: int, who: str) -> Flow:
        self._scene.step = "taking"
        yield from super().show_move(move, after, who)

    def visitor_turn(self, match: Match) -> Flow:
        """A press that is refused brings help, and nobody can be stuck for long."""
        stage, scene, legal = self._stage, self._scene, len(match.game.moves(match.position))
        scene.step, paint = "your_turn", self._offer(match)
        for _ in range(_TRIES):
            press = yield from stage.ask(paint)
            colour = press if legal > 1 else 0  # any colour makes the only move
            if colour < legal and scene.hint in (None, colour):
                self._play(match, colour)
                return
            stage.refuse()
            self.is_helping = scene.chapter == "four"
            paint = self._offer(match)
            if scene.hint is not None:
                self._say("not_that", scene.hint)
        self._play(match, scene.hint or 0)

    def ending(self, match: Match, result: str) -> Flow:
        self._scene.step = "lost" if match.outcome == WIN else "won"
        yield from super().ending(match, result)

    def _hint(self, pile: int) -> int | None:
        """On four beads the help is the story's own, and no brain's: leave only the last bead."""
        if not self.is_helping or pile == 1:
            return super()._hint(pile)
        colour = self._takes.index(pile - 1)
        self._stage.say("story.help", **self._details(colour))
        return colour

    # Telling a step.

    def _tell(
        self, step: str, paint: Callable[[], None] = lambda: None, ms: int = _READING_MS
    ) -> Flow:
        stage, scene = self._stage, self._scene
        self._say(step)
        if step != "drawn":
            scene.phase = "telling"
        if self._waits:
            scene.legend = GO_ON
            while scene.legend == GO_ON and stage.take() is None:
                paint()
                yield
        else:
            scene.legend, ms = HURRY, min(ms, _AGAIN_MS) if step in self._told else ms
            self._told.append(step)
            yield from self._unhurried(_SEEN_MS, lambda done: paint())
            yield from stage.wait(ms - _SEEN_MS, lambda done: paint())
            stage.active_at = stage.now  # watching is not walking away
        scene.legend, scene.symbols, scene.has_the_canvas, stage.haste = HURRY, (), False, 1

    def _unhurried(self, ms: int, paint: Callable[[int], None]) -> Flow:
        self._stage.haste = 1
        for _ in self._stage.wait(ms, paint):
            yield
            self._stage.take()

    def _say(self, step: str, colour: int | None = None) -> None:
        scene = self._scene
        scene.step, scene.symbols = step, _SIGNS.get(step, ())
        self._stage.say(
            "story." + step, **self._details(scene.colour if colour is None else colour)
        )

    def _details(self, colour: int | None) -> dict[str, object]:
        details: dict[str, object] = {"box": (self._scene.box or 0) + SMALLEST_BOX}
        if colour is not None:
            details["take"], details["button"] = self._takes[colour], text(BUTTON_NAMES[colour])
            details["colour"] = text("story." + BUTTON_NAMES[colour])
        return details
