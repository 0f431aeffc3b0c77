"""A rule set in words, for the page, the lab and the printed pages alike."""

from collections.abc import Sequence
from typing import Any

from host_sim.language import Language
from matchbox.engine.rule_set import FIELDS, GARDNER, RulesError, RuleSet


def label(_: Language, field: str) -> str:
    return {
        "pile": _("The pile"),
        "takes": _("The moves"),
        "last_bead": _("The last bead"),
        "beads": _("The starting beads"),
        "win": _("The prize for winning"),
        "loss": _("The cost of losing"),
        "blame": _("Which moves get the blame"),
        "empty": _("What an empty box does"),
    }[field]


def value(_: Language, field: str, chosen: Any) -> str:  # noqa: ANN401 (as the field holds it)
    """Short, and clear without its label: "Losing costs 3"."""
    match field:
        case "pile":
            return _("A pile of {beads}", beads=chosen)
        case "takes":
            return _("Take {takes}", takes=takes(_, chosen))
        case "beads":
            return _.ngettext("{n} starting bead", "{n} starting beads", chosen)
        case "win" if chosen < 0:
            return _("Winning costs {beads}", beads=-chosen)
        case "win":
            return _("Winning earns {beads}", beads=chosen)
        case "loss" if chosen > 0:
            return _("Losing earns {beads}", beads=chosen)
        case "loss":
            return _("Losing costs {beads}", beads=-chosen)
    return {
        "loses": _("Last bead loses"),
        "wins": _("Last bead wins"),
        "all": _("Blame every move"),
        "last": _("Blame the last move"),
        "refill": _("Empty boxes refill"),
        "resign": _("Empty boxes resign"),
    }[chosen]


def takes(_: Language, moves: Sequence[int]) -> str:
    return _.one_of(moves)


def differences(_: Language, rule_set: RuleSet) -> list[str]:
    """Whatever is not as usual for its pile."""
    usual = RuleSet(pile=rule_set.pile)
    changed = (field for field in FIELDS if getattr(rule_set, field) != getattr(usual, field))
    return [value(_, field, getattr(rule_set, field)) for field in changed]


def summary(_: Language, rule_set: RuleSet) -> list[str]:
    """The pile and its differences, with Gardner's rule named in place of its parts."""
    gardners = rule_set == rule_set.but(**GARDNER)
    rest = RuleSet(pile=rule_set.pile, takes=rule_set.takes, last_bead=rule_set.last_bead)
    learning = (
        [*differences(_, rest), _("Gardner's rule")] if gardners else differences(_, rule_set)
    )
    return [value(_, "pile", rule_set.pile), *learning]


def refusal(_: Language, error: RulesError) -> str:
    if error.field not in FIELDS:
        return {
            "not_a_rule": _("These are not the rules of a game with a pile."),
            "same_takes": _("Blue and green must take different numbers."),
            "no_title": _("Give the brain a name."),
            "long_title": _("A name can have at most {most} letters.", most=error.most),
            "not_text": _("A name can only have letters, numbers and signs."),
            "title_taken": _("Another brain has that name already."),
            "no_room": _(
                "There is room for {most} named brains. Delete one first.", most=error.most
            ),
            "no_such_brain": _("That brain is no longer here."),
            "list_newer": _("The named brains here are from a later release, and are left alone."),
            "cannot_save": _("There is no room to save another brain."),
            "locked": _("The fair lock is on, so this cannot be changed."),
        }[error.reason]
    facts = {"rule": label(_, error.field), "least": error.least, "most": error.most}
    return {
        "out_of_range": _("{rule} must be from {least} to {most}.", **facts),
        "not_a_number": _("{rule} must be given in whole numbers.", **facts),
        "not_a_choice": _("{rule} must be one of the choices on offer.", **facts),
        "takes_need_one": _("Taking 1 must be a move, or a game could stop with beads left."),
        "takes_count": _("There must be from {least} to {most} different moves.", **facts),
        "overflow": _("{rule} could overflow a box. It can add at most {most} beads.", **facts),
    }[error.reason]
