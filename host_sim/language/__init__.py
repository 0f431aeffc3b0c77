"""Sentences and figures in one language. Pass a Language around as `_`, which Babel seeks."""

import gettext
import io
import re
from collections.abc import Iterable
from functools import cache
from typing import Self

from host_sim.language import figures
from host_sim.language.languages import FOLDER, NOTATIONS, SOURCE, Notation


class N_(str):
    """English, written before the reader is known. `_(it)` gives it in their language."""

    message: str
    values: dict[str, object]

    def __new__(cls, message: str, /, **values: object) -> Self:
        marked = super().__new__(cls, ENGLISH(message, **values))
        marked.message, marked.values = message, values
        return marked


class Language:
    """`_("Take {beads}", beads=2)` is a whole sentence, with its placeholders filled in.

    A number in a placeholder is written as the language writes it.
    """

    def __init__(
        self,
        code: str,
        catalogue: gettext.NullTranslations,
        notation: Notation = NOTATIONS[SOURCE],
    ) -> None:
        self.code, self._catalogue, self._notation = code, catalogue, notation

    def __call__(self, message: str, /, **values: object) -> str:
        if isinstance(message, N_):
            values = message.values | values
            message = message.message
        return self._fill(self._catalogue.gettext(message) if message else "", values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The count goes into the sentence as {n}."""
        return self._fill(self._catalogue.ngettext(one, many, count), values | {"n": count})

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        """For English that means two things. The context says which, and is never shown."""
        return self._fill(self._catalogue.pgettext(context, message), values)

    def error(self, error: Exception) -> str:
        """Its message, translated if it was raised with an N_."""
        said = error.args[0] if error.args else None
        return self(said) if isinstance(said, N_) else str(error)

    def number(self, value: float, places: int | None = None) -> str:
        notation = self._notation
        written = f"{value:,.{places}f}" if places is not None else f"{round(value, 6):,}"
        if places is None:
            written = written.removesuffix(".0")
        thousands = notation.thousands if abs(value) >= notation.grouped_from else ""
        return notation.decimal.join(part.replace(",", thousands) for part in written.split("."))

    def percent(self, rate: float | None, places: int = 0) -> str:
        """Of a rate from 0 to 1."""
        written = figures.percent(rate, places).replace(".", self._notation.decimal)
        return written.replace("%", self._notation.percent)

    def all_of(self, things: Iterable[object]) -> str:
        """1, 2 and 3"""
        return self._listed(things, self._notation.ands)

    def one_of(self, things: Iterable[object]) -> str:
        """1, 2 or 3"""
        return self._listed(things, self._notation.ors)

    def series(self, phrases: Iterable[str]) -> str:
        """Phrases that may have commas of their own; so, like this."""
        return self._notation.semicolon.join(phrases)

    def _listed(self, things: Iterable[object], joiners: dict[str, str]) -> str:
        written = [str(self._written(thing)) for thing in things]
        if not written:
            return ""
        word = next(w for w, start in joiners.items() if re.match(start, written[-1].lower()))
        return figures.listed(written, word)

    def _fill(self, message: str, values: dict[str, object]) -> str:
        if not values:
            return message
        return message.format_map({name: self._written(value) for name, value in values.items()})

    def _written(self, value: object) -> object:
        if isinstance(value, N_):
            return self(value)
        return self.number(value) if isinstance(value, int | float) else value


@cache
def language(code: str) -> Language:
    """One of NOTATIONS. What has no translation stays in English."""
    if code == SOURCE:
        return Language(code, gettext.NullTranslations())
    return Language(code, gettext.GNUTranslations(io.BytesIO(_compiled(code))), NOTATIONS[code])


def _compiled(code: str) -> bytes:
    """Made afresh from its .po file, except in the standalone page, which has no Babel."""
    if not (FOLDER / f"{code}.po").exists():
        return (FOLDER / f"{code}.mo").read_bytes()
    from host_sim.language.catalogues import compiled

    return compiled(code)


ENGLISH = language(SOURCE)
