"""The Experiment view as a session uses it: actions and time go in, and HTML comes out."""

from collections.abc import MutableMapping

from markupsafe import Markup

from host_sim.exhibit import markup
from host_sim.exhibit.experiment import planning
from host_sim.exhibit.experiment.bench import Bench
from host_sim.exhibit.experiment.chart_table import chart_table
from host_sim.exhibit.experiment.playing import play_typical
from host_sim.exhibit.experiment.rivals import able_to_compare
from host_sim.exhibit.experiment.starters import is_a_starters, starters
from host_sim.exhibit.games.registry import brain_titles
from host_sim.exhibit.refusals import Action
from host_sim.exhibit.sources.simulated import SimulatedGadget
from host_sim.exhibit.view import View
from host_sim.experiment.account import Account
from host_sim.experiment.comparison import Comparison
from host_sim.experiment.trial import RIVALS, Trial
from host_sim.experiment.writing import PIECES
from host_sim.lab.compare import FEWEST_SIDES, MOST_SIDES
from host_sim.language import Language
from host_sim.saves.undo import Undo


class Panel:
    def __init__(self, work: MutableMapping[str, bytes], undo: Undo, seed: int | None) -> None:
        self.bench = Bench(work, undo, seed)
        self._drawn: object = None  # what the HTML was made from
        self._html = ""

    def act(self, _: Language, view: View, gadget: SimulatedGadget | None, action: Action) -> None:
        """RulesError if the gadget has no room for a brain that is to be played."""
        bench, trial, letter = self.bench, self.bench.trial, action.get("side")
        if action.get("step") != "play":
            bench.act(_, view, action)
        elif gadget and trial and trial.sides and not bench.why_not(_, view, "play"):
            account = Account(_, trial.comparison)
            if isinstance(letter, str) and letter in account.sides:
                play_typical(gadget, account, letter)

    def html(self, _: Language, view: View) -> str:
        bench, titles = self.bench, brain_titles(_, view.sight)
        if bench.rivals and not all(key in titles for key in bench.rivals.keys):
            bench.rivals = None  # one of them has been deleted
        made_from = (bench.changes, _, view.gadget.locked, view.watching, titles)
        if made_from != self._drawn:
            self._drawn, self._html = made_from, self._render(_, view, titles)
        return self._html

    def _render(self, _: Language, view: View, titles: dict[str, str]) -> str:
        bench, trial = self.bench, self.bench.trial

        def sends(step: str, **arguments: object) -> Markup:
            return markup.sends({"do": "experiment", "step": step, **arguments})

        def control(step: str, **arguments: object) -> Markup:
            return sends(step, **arguments) + markup.dimmed(bench.why_not(_, view, step))

        def account_of(trial: Trial) -> Account:
            race = bench.races.get(bench.number or 0) if trial is bench.trial else None
            return Account(_, Comparison(trial.changed, race.sides) if race else trial.comparison)

        context: dict[str, object] = {"bench": bench, "trial": trial, "pieces": PIECES}
        context |= {"chart_table": chart_table}
        context |= {"sends": sends, "control": control, "locked": view.gadget.locked}
        context |= {"account_of": account_of, "sides": range(FEWEST_SIDES, MOST_SIDES + 1)}
        if bench.comparing:
            screen = "brains"
            context |= {"titles": titles, "able": able_to_compare(view)}
        elif not trial:
            screen = "home"
            context |= {"starters": starters(_)}
        elif not trial.started:
            screen = "plan"
            context |= {"titles": planning.titles(_), "options": planning.options}
            context |= {"changeable": {name: planning.titles(_)[name] for name in RIVALS}}
            context |= {"about": planning.about(_, trial.changed)}
            context |= {"own_question": not is_a_starters(trial)}
        else:
            screen = "results"
            context |= {"account": account_of(trial)}
        return markup.templates(_).get_template(f"experiment/{screen}.html").render(context)
