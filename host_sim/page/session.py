"""One gadget on show: actions from the page go in, and frames for it come out."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from host_sim.language import ENGLISH, Language, language, rule_words
from host_sim.language.notations import NOTATIONS
from host_sim.page import banners
from host_sim.page.actions import look_about, work
from host_sim.page.banners import Banners
from host_sim.page.features.gadget import device
from host_sim.page.features.my_brains import steps
from host_sim.page.features.save_and_print.losses import Saving
from host_sim.page.parts import Parts
from host_sim.page.refusals import LOOKING, Action, why_not
from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.page.sources.source import Source
from host_sim.page.view import View
from host_sim.saves.store import Store
from matchbox.engine.rule_set import RulesError

if TYPE_CHECKING:
    from host_sim.page.features.experiment.panel import Panel
    from host_sim.page.features.lesson.panel import Lesson
    from host_sim.page.features.my_gadget.panel import Panel as MyGadget

Frame = dict[str, Any]

_LIVELY_AFTER_MS = 500  # an action, whose answer should be quick
_RESTING = ("waiting", "inviting", "visitor", "tints")
_MOST_TABS = 50


def report_fault(error: Exception) -> None:
    """A mistake in our own code, for the terminal or the browser's console."""
    sys.excepthook(type(error), error, error.__traceback__)


class Session:
    """A frame holds every part: HTML for each of parts.PARTS and "banners", and as data "state",
    "typing", "lights" and "screen". Its "events" are the piezo's changes of pitch since the last.

    Once they have been opened, "lesson", "experiment" and "my_gadget" are parts too. All that
    they hold of a user's is in the `store`, so they can be made again from it at any moment.
    """

    def __init__(
        self,
        source: Source,
        language: Language = ENGLISH,
        store: Store | None = None,
        seed: int | None = None,
    ) -> None:
        self.source, self.language, self._seed = source, language, seed
        self.store = store or Store()
        self.banners = Banners(self.store)
        self.saving = Saving(self.store, self.banners)
        self.lesson: Lesson | None = None
        self.experiments: Panel | None = None
        self.my_gadget: MyGadget | None = None
        self._own = source if isinstance(source, SimulatedGadget) else None  # even while mirroring
        self.view = View(source.look(), watching=self._own is None)
        self._parts = Parts()
        self._views: dict[str, str] = {}  # the latest HTML of each that has been opened
        self._heard: dict[str, int] = {}  # by tab, how many of its edits have been acted on
        self._since_action_ms = 0.0
        self._faults: set[str] = set()

    @classmethod
    def of(cls, store: Store, seed: int | None = None) -> "Session":
        """With a simulated gadget whose flash is that store."""
        return cls(SimulatedGadget(store, seed), store=store, seed=seed)

    @property
    def lively(self) -> bool:
        """Whether more is moving than the lights' slow breathing."""
        if self.experiments and self.experiments.state.race:
            return True
        return self.view.gadget.phase not in _RESTING or self._since_action_ms < _LIVELY_AFTER_MS

    @property
    def owner(self) -> str:
        """Whose page this is, if they have said, for the names of files."""
        return self.saving.drafts.get("backup", "owner")

    def speak(self, code: object) -> None:
        """Change to one of the languages. Anything else is ignored."""
        if isinstance(code, str) and code in NOTATIONS:
            self.language = language(code)

    def tick(self, ms: float, actions: list[Action]) -> Frame:
        """Let some time pass, and then act. An action that is malformed or barred is ignored."""
        return self.advance(ms, actions) | self.draw()

    def advance(self, ms: float, actions: list[Action]) -> Frame:
        """The quick half of a tick, which gives only what the gadget's chips are doing."""
        self._since_action_ms += ms
        self._parts.pass_time(ms)
        with self.guarded():
            if self._simulated and not self.view.gadget.locked:
                self._simulated.send("stay_awake")  # only a fair has a next visitor to wait for
            self.source.advance(ms)
            self._look()
        for action in actions:
            with self.guarded():
                self._act(action)
                self._look()
        chips: Frame = {}
        with self.guarded():
            chips = self._chips()
        self.store.save(ms)
        return chips

    def draw(self) -> Frame:
        """The slow half, which gives the HTML and the state. What it shows has been saved."""
        _, view = self.language, self.view
        with self.guarded():
            self._parts.redraw(view, self.source.displays(), _, self.saving)
        with self.guarded():
            if self.lesson:
                self._views["lesson"] = self.lesson.html(_, view)
        with self.guarded():
            if self.experiments:
                self.experiments.state.advance()
                self._views["experiment"] = self.experiments.html(_, view)
        with self.guarded():
            if self.my_gadget:
                self._views["my_gadget"] = self.my_gadget.html(_, view)
        self.store.save()
        typing = {"heard": self._heard, "drafts": self.saving.drafts.forms}
        data = {"banners": self.banners.html(_), "state": self._state(), "typing": typing}
        return self._parts.html | self._views | data

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A mistake in our code costs only the step that met it. Each is told of once."""
        try:
            yield
        except Exception as error:
            self.lesson = self.experiments = None  # their next action makes them afresh
            self.view.start_afresh()
            if repr(error) not in self._faults:
                self._faults.add(repr(error))
                self.banners.tell(banners.FAULT)
                report_fault(error)

    @contextmanager
    def changing_the_store(self) -> Iterator[None]:
        """The gadget stops for it. Afterwards it and the views read what is there again."""
        assert self._own
        self._own.send("park")
        self.saving.undo.watch()
        try:
            yield
        finally:
            self._own.restart()
            self.saving.read_again()
            self.lesson = self.lesson and self._new_lesson()
            self.experiments = self.experiments and self._new_experiments()
            self._look()

    def close(self) -> None:
        with self.guarded():
            if self.my_gadget:
                self.my_gadget.state.close()
                self._look()
        self.source.close()
        self.store.save()

    @property
    def _simulated(self) -> SimulatedGadget | None:
        return self._own if self.source is self._own else None

    def _look(self) -> None:
        if self._own:
            self._own.save_now()
            self.saving.undo.watch()
            self.source = (self.my_gadget and self.my_gadget.state.mirror) or self._own
        if self.my_gadget:
            self.my_gadget.state.go_on()
        self.view.watching = self._simulated is None
        self.view.update(self.source.look())

    def _chips(self) -> Frame:
        gadget = self._simulated
        if gadget and gadget.follow(self.language.code):
            self._look()
        displays = self.source.displays()
        return {
            "lights": device.lights(displays) if displays else [],
            "screen": device.screen(displays) if displays else "",
            "events": [{"tone": hertz} for hertz in gadget.notes()] if gadget else [],
        }

    def _act(self, action: Action) -> None:
        do, gadget, _ = action.get("do"), self._simulated, self.language
        self._acknowledge(action)
        if gadget:
            gadget.send("stay_awake")
        if do == "dismiss":
            self.banners.dismiss()
        elif do == "language":
            self.speak(action.get("code"))
        elif do == "draft":
            self.saving.draft(action)
        elif do == "lesson":
            self.lesson = self.lesson or self._new_lesson()
            self.lesson.act(_, self.view, action)
        elif do == "experiment":
            self._experiment(action)
        elif do == "wake" or not isinstance(do, str) or why_not(self.view, _, action):
            return
        elif do == "my_gadget":
            self._my_gadget(action)
        elif do == "stop_mirroring" and self.my_gadget:
            self.my_gadget.state.stop_mirroring()
        elif do in LOOKING:
            look_about(self.view, action)
        elif do == "bring_back":
            self._bring_back(action.get("number"))
        elif do == "empty_log":
            with self.changing_the_store():
                self.saving.empty_log()
        elif gadget:
            self._since_action_ms = 0
            with suppress(ValueError):
                if do in steps.CHANGES:
                    steps.change(gadget, self.view, _, self.saving.drafts, action)
                else:
                    work(gadget, self.view, self.saving.undo, action)

    def _acknowledge(self, action: Action) -> None:
        """A tab leaves its fields as they were typed until it knows that Python has caught up."""
        match action:
            case {"tab": str(tab), "edits": int(edits)}:
                others = [each for each in self._heard.items() if each[0] != tab]
                self._heard = dict([*others[-_MOST_TABS:], (tab, edits)])

    def _bring_back(self, number: object) -> None:
        if isinstance(number, int) and number in self.saving.undo.losses():
            with self.changing_the_store():
                self.saving.bring_back(number)

    # Each view's code is imported only when it is first opened, for a quicker start.

    def _new_lesson(self) -> "Lesson":
        from host_sim.page.features.lesson.panel import Lesson

        return Lesson(self.store.work, self.saving.undo, self._seed)

    def _new_experiments(self) -> "Panel":
        from host_sim.page.features.experiment.panel import Panel

        return Panel(self.store.work, self.saving.undo, self._seed)

    def _experiment(self, action: Action) -> None:
        self.experiments = self.experiments or self._new_experiments()
        try:
            self.experiments.act(self.language, self.view, self._simulated, action)
            if action.get("step") == "play":
                self.banners.worked()
        except RulesError as error:
            cause = rule_words.refusal(self.language, error)
            self.banners.refuse(banners.not_played(cause))

    def _my_gadget(self, action: Action) -> None:
        from host_sim.page.features.my_gadget.panel import Panel
        from host_sim.page.features.my_gadget.state import State

        if self._own:
            self.my_gadget = self.my_gadget or Panel(State(self.store, self.saving.undo))
            self.my_gadget.state.act(self.language, action)

    def _state(self) -> dict[str, object]:
        """For the page's body, where styles and tests can see it."""
        view, gadget = self.view, self.view.gadget
        return {
            "mode": gadget.mode,
            "phase": gadget.phase,
            "brain": gadget.chosen,
            "generation": gadget.generation,
            "speed": gadget.speed,
            "watching": view.watching,
            "language": self.language.code,
        }
