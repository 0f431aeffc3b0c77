"""Questions to start from. The hints never give away an answer."""

from typing import NamedTuple

from host_sim.experiment.trial import RIVALS, USUAL, Trial
from host_sim.language import Language


class Starter(NamedTuple):
    question: str
    hint: str
    changed: str
    values: tuple[str, ...]


def starters(_: Language) -> list[Starter]:
    return [
        Starter(
            _("Does it learn faster if losing costs 3?"),
            _("Usually a lost game costs each box one bead. Is it better to be strict?"),
            "loss",
            ("-1", "-3"),
        ),
        Starter(
            _("Does a bigger prize help?"),
            _("Usually a win earns one bead. Try three, and try ten."),
            "win",
            ("1", "3", "10"),
        ),
        Starter(
            _("Who is the best teacher?"),
            _("It can play itself, or a random, a careful or a perfect player."),
            "teachers",
            ("self", "random", "careful", "perfect"),
        ),
        Starter(
            _("Do more starting beads help or hurt?"),
            _("A new box usually has two beads of each colour."),
            "beads",
            ("1", "2", "8"),
        ),
        Starter(
            _("Is the game easier to learn if the last bead wins?"),
            _("Turn the ending round, and see whether the brains notice."),
            "last-bead",
            ("loses", "wins"),
        ),
        Starter(
            _("Can luck alone make a winner?"),
            _("Both sides get the very same rules. Scientists call this a control."),
            "loss",
            ("-1", "-1"),
        ),
    ]


def trial_for(starter: Starter | None, seed: int) -> Trial:
    """With no starter, the question is left for its writer."""
    if starter is None:
        return Trial("loss", [USUAL["loss"], RIVALS["loss"]], seed)
    trial = Trial(starter.changed, list(starter.values), seed)
    trial.words["question"] = starter.question
    return trial
