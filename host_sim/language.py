"""Sentences in one language, through gettext. Pass a Language around as `_`, which Babel seeks."""

import gettext
from functools import cache
from pathlib import Path

_CATALOGUES = Path(__file__).with_name("locale")


class Language:
    """`_("Take {beads}", beads=2)` is a whole sentence, with its placeholders filled in."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code, self._catalogue = code, catalogue

    def __call__(self, message: str, /, **values: object) -> str:
        return self._fill(self._catalogue.gettext(message), values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The count goes into the sentence as {n}."""
        return self._fill(self._catalogue.ngettext(one, many, count), values | {"n": count})

    def number(self, value: int) -> str:
        return f"{value:,}"

    def _fill(self, message: str, values: dict[str, object]) -> str:
        if not values:
            return message
        return message.format_map(
            {name: self.number(v) if isinstance(v, int) else v for name, v in values.items()}
        )


@cache
def language(code: str) -> Language:
    """What has no translation stays in English."""
    return Language(code, gettext.translation("matchbox", _CATALOGUES, [code], fallback=True))


ENGLISH = language("en")
