"""The Lesson view: actions go in, and HTML comes out."""

from collections.abc import MutableMapping
from random import Random

from markupsafe import Markup

from host_sim.language import ENGLISH, Language
from host_sim.page import markup
from host_sim.page.features.lesson import curve
from host_sim.page.features.lesson.demonstration import GO_ON, PRACTISE, Demonstration
from host_sim.page.features.lesson.results import FILE, Results, block_in
from host_sim.page.refusals import LOCKED, Action
from host_sim.page.view import View
from host_sim.papers.lesson import machine
from host_sim.papers.lesson.discussion import questions
from host_sim.papers.lesson.forecast import BAND
from host_sim.papers.lesson.kit import LESSON, MOST_GROUPS
from host_sim.saves.undo import Undo
from host_sim.saves.unfinished import Unfinished

_SCREENS = ("ready", "machine", "results", "discussion")
_ENTERING = ("enter", "paste", "add_group", "remove_group")
_MOST_MOVES = 5000  # of one demonstration: hundreds of games
_SEEDS = 1_000_000


class Panel:
    def __init__(self, work: MutableMapping[str, bytes], undo: Undo, seed: int | None) -> None:
        self._undo, self._random = undo, Random(seed)
        self.demonstration = Demonstration(self._random.randrange(_SEEDS) if seed is None else seed)
        self.results = Results(work)
        self.screen = "results" if self.results.in_round(0) else "ready"
        self._question = 0
        self._clearing = False  # whether it has asked if they are sure
        self._too_big = False  # whether what was last pasted did not fit
        self._changes = 0
        self._drawn: object = None  # what the HTML was made from
        self._html = ""
        self._unfinished = Unfinished(work, "lesson")
        self._carry_on()

    def act(self, _: Language, view: View, action: Action) -> None:
        if self._why_not(_, view, action.get("step")):
            return
        before, asked = self._place(), self._clearing
        self._clearing = self._too_big = False
        self._changes += 1
        match action:
            case {"step": "turn", "to": str(screen)} if screen in _SCREENS:
                self.screen = screen
            case {"step": "go_on"}:
                self.demonstration.do(GO_ON)
            case {"step": "take", "counters": int(take)} if take in self.demonstration.takes:
                self.demonstration.do(str(int(take)))
            case {"step": "practise"}:
                self.demonstration.do(PRACTISE)
            case {"step": "refill"}:
                self.demonstration = Demonstration(self._random.randrange(_SEEDS))
            case {"step": "enter", "group": int(group), "round": int(round_), "value": str(typed)}:
                self.results.enter(group, round_, typed, afresh=not action.get("goes_on"))
            case {"step": "paste", "group": int(group), "round": int(round_), "value": str(text)}:
                self._paste(text, group, round_)
            case {"step": "add_group"}:
                self.results.add_group()
            case {"step": "remove_group"}:
                self.results.remove_group()
            case {"step": "clear", "sure": True} if asked:
                if self.results.has_anything:
                    self._undo.keep_work("results", "", FILE)
                self.results.clear()
            case {"step": "clear"}:
                self._clearing = True
            case {"step": "ask", "by": int(step)}:
                self._question = (self._question + step) % len(questions(_))
        if self._place() != before:
            self._unfinished.keep(self._place())

    def html(self, _: Language, view: View) -> str:
        made_from = (self._changes, _, view.gadget.locked)
        if made_from != self._drawn:
            self._drawn, self._html = made_from, self._render(_, view)
        return self._html

    def _paste(self, text: str, group: int, round_: int) -> None:
        block = block_in(text, group, round_)
        self._too_big = block is None
        if block and self.results.would_replace(block):
            self._undo.keep_work("results", "", FILE)
        self.results.fill(block or {})

    def _place(self) -> dict[str, object]:
        return {
            "screen": self.screen,
            "question": self._question,
            "seed": self.demonstration.seed,
            "moves": self.demonstration.moves,
            "mistyped": [[*cell, typed] for cell, typed in self.results.mistyped.items()],
        }

    def _carry_on(self) -> None:
        match self._unfinished.kept:
            case {
                "screen": str(screen),
                "question": int(question),
                "seed": int(seed),
                "moves": str(moves),
                "mistyped": list(mistyped),
            } if screen in _SCREENS:
                self.screen, self._question = screen, question % len(questions(ENGLISH))
                self.demonstration = Demonstration(seed, moves[:_MOST_MOVES])
                for entry in mistyped:
                    match entry:
                        case [int(group), int(round_), str(typed)]:
                            self.results.mistyped[group, round_] = typed

    def _why_not(self, _: Language, view: View, step: object) -> str:
        if step in (*_ENTERING, "clear") and view.gadget.locked:
            return _(LOCKED)
        if step in _ENTERING and self.results.unreadable:
            return _("Press Clear first.")
        if step in ("go_on", "take", "practise") and len(self.demonstration.moves) >= _MOST_MOVES:
            return _("Refill the cups first.")
        if step == "add_group" and not self.results.can_add:
            return _("There is room for {most} groups.", most=MOST_GROUPS)
        if step == "remove_group" and not self.results.can_remove:
            return _("Only an empty last row can be removed, and one group must stay.")
        return ""

    def _render(self, _: Language, view: View) -> str:
        def control(step: str, **arguments: object) -> Markup:
            action = {"do": "lesson", "step": step, **arguments}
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
            "too_big": self._too_big,
            "most_groups": MOST_GROUPS,
            "read_only": bool(self._why_not(_, view, "enter")),
            "questions": questions(_),
            "question": self._question,
        }
        return markup.templates(_).get_template("lesson/screens.html").render(context)
