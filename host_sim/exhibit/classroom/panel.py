"""The Lesson view as a session uses it: actions go in, and HTML comes out."""

from markupsafe import Markup

from host_sim.chance import seeded
from host_sim.exhibit import markup
from host_sim.exhibit.classroom import curve
from host_sim.exhibit.classroom.demonstration import Demonstration
from host_sim.exhibit.classroom.results import Results
from host_sim.exhibit.experiment.drawer import Drawer
from host_sim.exhibit.refusals import Action
from host_sim.exhibit.view import View
from host_sim.language import Language
from host_sim.lesson import machine
from host_sim.lesson.discussion import questions
from host_sim.lesson.forecast import BAND
from host_sim.lesson.kit import LESSON, MOST_GROUPS

_SCREENS = ("ready", "machine", "results", "discussion")
_CHANGES_RESULTS = ("enter", "add_group", "remove_group", "clear")


class Classroom:
    def __init__(self, drawer: Drawer, seed: int | None) -> None:
        self._randbelow = seeded(seed)
        self.demonstration = Demonstration(self._randbelow)
        self.results = Results(drawer)
        self.screen = "results" if self.results.in_round(0) else "ready"
        self._question = 0
        self._clearing = False  # whether it has asked if they are sure
        self._clearings = 0  # in each field's id, as a browser keeps what was typed in a field
        self._changes = 0
        self._drawn: object = None  # what the HTML was made from
        self._html = ""

    def act(self, _: Language, view: View, action: Action) -> None:
        if self._why_not(_, view, action.get("step")):
            return
        asked, self._clearing = self._clearing, False
        self._changes += 1
        match action:
            case {"step": "turn", "to": str(screen)} if screen in _SCREENS:
                self.screen = screen
            case {"step": "go_on"}:
                self.demonstration.go_on()
            case {"step": "take", "counters": int(counters)}:
                self.demonstration.take(counters)
            case {"step": "practise"}:
                self.demonstration.practise()
            case {"step": "refill"}:
                self.demonstration = Demonstration(self._randbelow)
            case {"step": "enter", "group": int(group), "round": int(round_), "typed": str(typed)}:
                self.results.enter(group, round_, typed)
            case {"step": "add_group"}:
                self.results.add_group()
            case {"step": "remove_group"}:
                self.results.remove_group()
            case {"step": "clear", "sure": True} if asked:
                self.results.clear()
                self._clearings += 1
            case {"step": "clear"}:
                self._clearing = True
            case {"step": "ask", "by": int(step)}:
                self._question = (self._question + step) % len(questions(_))

    def html(self, _: Language, view: View) -> str:
        made_from = (self._changes, _, view.gadget.locked)
        if made_from != self._drawn:
            self._drawn, self._html = made_from, self._render(_, view)
        return self._html

    def _why_not(self, _: Language, view: View, step: object) -> str:
        if step in _CHANGES_RESULTS and view.gadget.locked:
            return _("The fair lock is on, so this cannot be changed.")
        if step == "add_group" and not self.results.can_add:
            return _("There is room for {most} groups.", most=MOST_GROUPS)
        if step == "remove_group" and not self.results.can_remove:
            return _("Only an empty last row can be removed, and one group must stay.")
        return ""

    def _render(self, _: Language, view: View) -> str:
        def control(step: str, **arguments: object) -> Markup:
            action = {"do": "classroom", "step": step, **arguments}
            return markup.sends(action) + markup.dimmed(self._why_not(_, view, step))

        context = {
            "view": view,
            "control": control,
            "screen": self.screen,
            "machine": machine,
            "kit": LESSON,
            "demonstration": self.demonstration,
            "results": self.results,
            "curve": curve,
            "band_holds": BAND,
            "clearing": self._clearing,
            "clearings": self._clearings,
            "questions": questions(_),
            "question": self._question,
        }
        return markup.templates(_).get_template("classroom/screens.html").render(context)
