"""What follows the ? in a link such as #explore?lang=es&game=nim-21. Anyone may have written it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from host_sim.language import N_
from host_sim.language.errors import UserError
from host_sim.language.languages import NOTATIONS
from host_sim.saves.brain_titles import tidy_title
from matchbox.engine.registry import NAMES
from matchbox.engine.rule_set import CHOICES, FIELDS, PLAY, RulesError, RuleSet

LONGEST = 500  # characters
_MOST_QUOTED = 30
_WHOLE_NUMBER = re.compile(r"-?[0-9]+")


class Wish(NamedTuple):
    """One of the standard games, or some rules and a title for their brain, or neither."""

    game: str = ""
    rules: RuleSet | None = None
    title: str = ""


def read(text: str) -> Wish:
    """Raises UserError, or RulesError. The page's script takes up the language itself."""
    if len(text) > LONGEST:
        raise UserError(N_("It has more than {most} characters of options.", most=LONGEST))
    options: dict[str, str] = {}
    for name, value in parse_qsl(text, keep_blank_values=True):
        if name not in ("lang", "game", "name", *FIELDS):
            raise UserError(N_("A link has no option called “{name}”.", name=_quoted(name)))
        if name in options:
            raise UserError(N_("It gives “{name}” twice.", name=name))
        allowed = {"lang": tuple(NOTATIONS), "game": NAMES, **CHOICES}.get(name)
        if allowed and value not in allowed:
            facts = {"name": name, "value": _quoted(value), "choices": ", ".join(allowed)}
            raise UserError(N_("Its “{name}” is “{value}”. The choices are {choices}.", **facts))
        options[name] = value
    rules = {field: _rule(field, options[field]) for field in FIELDS if field in options}
    if not rules and "name" not in options:
        return Wish(options.get("game", ""))
    if "game" in options:
        raise UserError(N_("It gives both a game and rules of its own, and can have only one."))
    return Wish("", RuleSet.from_plain(rules).check(PLAY), tidy_title(options.get("name", "")))


def written(wish: Wish) -> str:
    """The opposite of `read`. Rules that are as usual are left out."""
    if not wish.rules:
        return urlencode({"game": wish.game})
    usual = RuleSet().plain()
    rules = {field: value for field, value in wish.rules.plain().items() if value != usual[field]}
    if "takes" in rules:
        rules["takes"] = ",".join(map(str, rules["takes"]))
    return urlencode({"name": wish.title} | rules, safe=",")


def _rule(field: str, text: str) -> object:
    if field in CHOICES:
        return text
    pieces = text.split(",") if field == "takes" else [text]
    if not all(map(_WHOLE_NUMBER.fullmatch, pieces)):
        raise RulesError(field, "not_a_number")
    return list(map(int, pieces)) if field == "takes" else int(text)


def _quoted(text: str) -> str:
    return tidy_title(text)[:_MOST_QUOTED]
