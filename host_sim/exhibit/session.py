"""One gadget on show: actions from the page go in, and frames for it come out."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from host_sim import rule_words
from host_sim.exhibit import device, markup, my_brains, parts
from host_sim.exhibit.actions import look_about, work
from host_sim.exhibit.experiment.drawer import Drawer
from host_sim.exhibit.notices import notice, storage_warning
from host_sim.exhibit.refusals import LOOKING, Action, why_not
from host_sim.exhibit.sources.face import Face
from host_sim.exhibit.sources.sight import Source
from host_sim.exhibit.sources.simulated import SimulatedGadget
from host_sim.exhibit.view import View
from host_sim.language import ENGLISH, Language, language
from host_sim.locale import NOTATIONS
from matchbox.engine.rule_set import RulesError

if TYPE_CHECKING:
    from host_sim.exhibit.classroom.panel import Classroom
    from host_sim.exhibit.experiment.panel import Panel
    from host_sim.exhibit.my_gadget.panel import Panel as MyGadget

Frame = dict[str, Any]

_LIVELY_AFTER_MS = 500  # an action, whose answer should be quick
_GROWTH_MS = 70  # between redrawings in fast training; nobody can read numbers any faster
# What can change without touching any part but parts.STEPPING.
_STEPS = {
    *("phase", "message", "legend", "position", "moves", "seat", "outcome", "box", "colour"),
    *("row", "learned", "taught", "down", "leaving", "picked", "pointed", "lifted"),
}
_RESTING = ("waiting", "inviting", "visitor", "tints")


class Session:
    """A frame holds every part: HTML for each of parts.PARTS and "banners", and as data "state",
    "lights" and "screen". Its "events" are the piezo's changes of pitch since the last frame.

    `storage` is the state of whatever keeps the brains, with any details, for the banner.
    `drawer` keeps the experiments, and `seed` picks their luck. Both are read when the
    Experiment view is first opened, and from then on a frame has an "experiment" part.
    The Lesson view does the same, and its part is "classroom".
    Likewise `backup` gives My gadget the brains that it can send, and its part is "my_gadget".
    """

    def __init__(self, source: Source, language: Language = ENGLISH) -> None:
        self.source, self.language = source, language
        self.storage = ("kept", "")
        self.drawer = Drawer()
        self.seed: int | None = None
        self.classroom: Classroom | None = None
        self.experiments: Panel | None = None
        self.backup: Callable[[], bytes] | None = None
        self.my_gadget: MyGadget | None = None
        self._set_aside = source  # the page's own gadget, while a real one is mirrored
        self.view = View(source.look(), watching=self._simulated is None)
        self._notice: tuple[str, str] | None = None
        self._notices = 0  # so that the same one, a second time, is news
        self._since_action_ms = self._since_drawn_ms = 0.0
        self._html: dict[str, str] = {}
        self._drawn: dict[str, object] = {}  # what the HTML was made from

    @property
    def lively(self) -> bool:
        """Whether more is moving than the lights' slow breathing."""
        if self.experiments and self.experiments.bench.race:
            return True
        return self.view.gadget.phase not in _RESTING or self._since_action_ms < _LIVELY_AFTER_MS

    def notify(self, identifier: str, detail: str = "") -> None:
        """Show one of notices.py's messages, until it is dismissed or another comes."""
        self._notice = identifier, detail
        self._notices += 1

    def speak(self, code: object) -> None:
        """Change to one of the languages. Anything else is ignored."""
        if isinstance(code, str) and code in NOTATIONS:
            self.language = language(code)

    def tick(self, ms: float, actions: list[Action]) -> Frame:
        """Let some time pass, and then act. An action that is malformed or barred is ignored."""
        return self.advance(ms, actions) | self.draw()

    def advance(self, ms: float, actions: list[Action]) -> Frame:
        """The quick half of a tick, which gives only what the gadget's chips are doing."""
        self.source.advance(ms)
        self._since_action_ms += ms
        self._since_drawn_ms += ms
        self._look()
        for action in actions:
            self._act(action)
            self._look()
        gadget = self._simulated
        if gadget and gadget.follow(self.language.code):
            self._look()
        face = self.source.face()
        return {
            "lights": device.lights(face) if face else [],
            "screen": device.screen(face) if face else "",
            "events": [{"tone": hertz} for hertz in gadget.notes()] if gadget else [],
        }

    def draw(self) -> Frame:
        """The slow half, which gives the HTML and the state."""
        self._redraw(self.source.face())
        if self.classroom:
            self._html["classroom"] = self.classroom.html(self.language, self.view)
        if self.experiments:
            self.experiments.bench.advance()
            self._html["experiment"] = self.experiments.html(self.language, self.view)
        if self.my_gadget:
            self._html["my_gadget"] = self.my_gadget.html(self.language, self.view)
        return self._html | {"state": self._state()}

    def close(self) -> None:
        if self.my_gadget:
            self.my_gadget.desk.close()
            self._look()
        self.source.close()

    @property
    def _simulated(self) -> SimulatedGadget | None:
        return self.source if isinstance(self.source, SimulatedGadget) else None

    def _look(self) -> None:
        if self.my_gadget:
            self._set_aside = self._simulated or self._set_aside
            self.source = self.my_gadget.desk.mirror or self._set_aside
        self.view.watching = self._simulated is None
        self.view.update(self.source.look())

    def _act(self, action: Action) -> None:
        do, gadget = action.get("do"), self._simulated
        if gadget:
            gadget.send("stay_awake")
        if do == "dismiss":
            self._notice = None
        elif do == "language":
            self.speak(action.get("code"))
        elif do == "classroom":
            self._teach(action)
        elif do == "experiment":
            self._experiment(action)
        elif do == "wake" or not isinstance(do, str) or why_not(self.view, self.language, action):
            return
        elif do == "my_gadget":
            self._my_gadget(action)
        elif do == "stop_mirroring" and self.my_gadget:
            self.my_gadget.desk.stop_mirroring()
        elif do in LOOKING:
            look_about(self.view, action)
        elif gadget:
            self._since_action_ms = 0
            with suppress(ValueError):
                if do in my_brains.CHANGES:
                    my_brains.change(gadget, self.view, self.language, action)
                else:
                    work(gadget, self.view, action)

    def _teach(self, action: Action) -> None:
        from host_sim.exhibit.classroom.panel import Classroom  # only now, for a quicker start

        self.classroom = self.classroom or Classroom(self.drawer, self.seed)
        self.classroom.act(self.language, self.view, action)

    def _experiment(self, action: Action) -> None:
        from host_sim.exhibit.experiment.panel import Panel  # only now, for a quicker start

        self.experiments = self.experiments or Panel(self.drawer, self.seed)
        try:
            self.experiments.act(self.language, self.view, self._simulated, action)
        except RulesError as error:
            self.notify("not_played", rule_words.refusal(self.language, error))

    def _my_gadget(self, action: Action) -> None:
        # Only now, for a quicker start: these bring all of the USB code.
        from host_sim.exhibit.my_gadget.desk import Desk
        from host_sim.exhibit.my_gadget.panel import Panel

        if self.backup:
            self.my_gadget = self.my_gadget or Panel(Desk(self.backup))
            self.my_gadget.desk.act(self.language, action)

    def _redraw(self, face: Face | None) -> None:
        """Make the HTML again, if anything that it is made from has changed."""
        view, sight = self.view, self.view.sight
        made_from = {
            **vars(view.gadget),
            **vars(view.choices),
            "games": [(each, each.generation) for each in (view.saved, *view.charted())],
            "link": (sight.link, sight.fetched),
            "watching": view.watching,
            "titles": sight.titles,
            "training": view.training,
            "case": face and (face.arrangement, len(face.pixels), face.pages is None),
            "down": face and face.down,
            "banners": (self.storage, self._notice, self._notices),
            "language": self.language,
        }
        changed = {name for name, value in made_from.items() if self._drawn.get(name) != value}
        racing = view.gadget.phase == "training" or view.gadget.message == "fun.younger"
        only_grown = racing and changed <= {"generation", "games"}
        if not changed or (only_grown and self._since_drawn_ms < _GROWTH_MS):
            return
        self._drawn, self._since_drawn_ms = made_from, 0
        if only_grown:
            self._html |= parts.render(parts.GROWING, view, face, self.language)
        elif changed <= _STEPS:
            self._html |= parts.render(parts.STEPPING, view, face, self.language)
        else:
            self._html = parts.render(parts.PARTS, view, face, self.language)
            self._html["banners"] = self._banners()

    def _banners(self) -> str:
        _ = self.language
        return (
            markup.templates(_)
            .get_template("banners.html")
            .render(
                storage=storage_warning(_, *self.storage),
                notice=notice(_, *self._notice) if self._notice else "",
                number=self._notices,
                offer_backup=self._notice and self._notice[0] == "storage_damaged",
            )
        )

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
