"""Changes to a trial's plan. They come from a browser, so only what is on offer is taken."""

from host_sim.language import Language
from host_sim.page.features.experiment.starters import is_a_starters, question_for
from host_sim.page.refusals import Action
from host_sim.science.experiment import variables
from host_sim.science.experiment.trial import OFFERED, RIVALS, USUAL, Trial
from host_sim.science.experiment.variables import FEWEST_SIDES, MOST_SIDES


def replan(_: Language, trial: Trial, action: Action) -> None:
    """A starter's question follows the plan. One that someone wrote stays as it is."""
    follows = is_a_starters(trial)
    _change(trial, action)
    if follows and not is_a_starters(trial):
        trial.words["question"] = question_for(_, trial)


def _change(trial: Trial, action: Action) -> None:
    values, offered = trial.values, OFFERED[trial.changed]
    match action:
        case {"step": "change", "value": str(name)} if name in RIVALS:
            trial.changed, trial.values = name, [USUAL[name], RIVALS[name]]
        case {"step": "side", "place": int(place), "value": value} if value in offered:
            if place in range(len(values)):
                values[place] = value
        case {"step": "add_side"} if len(values) < MOST_SIDES:
            later = offered[offered.index(values[-1]) :] + offered
            values.append(next((value for value in later if value not in values), values[0]))
        case {"step": "drop_side"} if len(values) > FEWEST_SIDES:
            values.pop()
        case {"step": "keep", "name": str(name), "value": value} if value in OFFERED.get(name, ()):
            trial.kept[name] = value


def titles(_: Language) -> dict[str, str]:
    """Of everything on offer."""
    sizes = {"games": _("Games for each brain"), "brains": _("Brains on each side")}
    return {name: variables.title(_, name) for name in RIVALS} | sizes


def about(_: Language, name: str) -> str:
    return {
        "loss": _("After a loss, this many beads are taken from each box that was used."),
        "win": _("After a win, this many beads are added to each box that was used."),
        "beads": _("A new box gets this many beads of each colour."),
        "teachers": _("Who it plays. The careful teacher only plays well near the end of a game."),
        "piles": _("How many beads are on the table at the start of a game."),
        "takes": _("How many beads a player may take in one turn."),
        "last-bead": _("What happens to the player who takes the very last bead."),
        "blame": _("A loss can take beads from every box that was used, or only from the last."),
        "empty": _("A box that runs out can get new beads, or make the brain give up that game."),
    }[name]


def options(_: Language, name: str) -> dict[str, str]:
    """Each value on offer, and its label."""
    if name not in RIVALS:
        return {value: _.number(int(value)) for value in OFFERED[name]}
    return {value: variables.label(_, name, value) for value in OFFERED[name]}
