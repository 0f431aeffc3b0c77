"""Bringing the catalogues up to date with the code, and finding what is wrong in them."""

import io
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from host_sim.language.catalogues import blank, file_of, forms, read
from host_sim.language.languages import FOLDER

_HEADER = """\
# Translated by a language model, and not reviewed by a speaker. See docs/translating.md.
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plurals}\\n"

"""
_TAG = re.compile(r"</?\w+/?>")


@cache
def _in_the_code() -> Catalog:
    template = Catalog()
    for path, _line, english, comments, context in extract_from_dir(
        FOLDER.parent,
        [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")],
        {"**.html": {"silent": "false"}},
        {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        template.add(english, None, [(path, 0)], auto_comments=comments, context=context)
    return template


def updated(code: str) -> Catalog:
    """The sentences that the code now has, with the translations that there are so far."""
    catalogue, known = blank(code), read(code) if file_of(code).exists() else blank(code)
    for english in _in_the_code():
        if english.id:
            message, old = english.clone(), known.get(english.id, english.context)
            message.flags = set()
            if old and old.pluralizable == english.pluralizable:
                message.string, message.user_comments = old.string, old.user_comments
                if old.fuzzy or old.id != english.id:
                    message.flags.add("fuzzy")
            catalogue[message.id] = message
    return catalogue


def written(catalogue: Catalog) -> str:
    """With no dates or line numbers, so that a file changes only when its sentences do."""
    file = io.BytesIO()
    write_po(file, catalogue, width=0, omit_header=True, include_lineno=False)
    header = _HEADER.format(code=catalogue.locale, plurals=catalogue.plural_forms)
    return (header + file.getvalue().decode()).rstrip() + "\n"


def missing(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not all(forms(m)))]


def mistakes(catalogue: Catalog) -> Iterator[str]:
    """Each translation whose placeholders or tags are not those of its English."""
    for message in catalogue:
        if message.id and all(forms(message)):
            english = [message.id] if isinstance(message.id, str) else message.id
            for number, form in enumerate(forms(message)):
                if not _matches(form, english[-1], english[min(number, len(english) - 1)]):
                    yield f"{form!r} must have the placeholders and tags of {english[-1]!r}"


def _matches(translation: str, fullest: str, counterpart: str) -> bool:
    """A singular may leave out what the English singular does."""
    try:
        used = _placeholders(translation)
    except ValueError:
        return False
    needed, allowed = _placeholders(counterpart), _placeholders(fullest)
    same_tags = sorted(_TAG.findall(translation)) == sorted(_TAG.findall(counterpart))
    return same_tags and needed <= used <= needed | allowed


def _placeholders(message: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(message) if name is not None}
