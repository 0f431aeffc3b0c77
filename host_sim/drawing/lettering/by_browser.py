"""Lettering for the page. Python says which words it wants, and scripts/lettering.js draws them."""

import base64
from contextlib import suppress

from host_sim.drawing.lettering.drawing import BASELINE, HEIGHT, MOST_NAMED, Lettering, Line, Wanted
from host_sim.language import N_, Language
from host_sim.language.errors import UserError

_MOST_LINES = 400  # of one paragraph


class DrawFirstError(UserError):
    """Add "lines" and "unseen" to each of `draw`, and send that back as the option "drawn"."""

    def __init__(self, wanted: list[Wanted]) -> None:
        super().__init__(N_("The browser could not draw your words. Try again."))
        self.draw = [each._asdict() | {"height": HEIGHT, "baseline": BASELINE} for each in wanted]


class ByBrowser(Lettering):
    def __init__(self, drawn: object) -> None:
        """`drawn` is the browser's answer, or None if it has not been asked."""
        super().__init__()
        self._asked = drawn is not None
        self._answers: dict[Wanted, tuple[list[Line], str]] = {}
        self._wanted: dict[Wanted, None] = {}
        for answer in drawn if isinstance(drawn, list) else ():
            with suppress(Exception):  # ReportLab has no one error for a picture it cannot read
                lines = [Line(base64.b64decode(jpeg)) for jpeg in answer["lines"][:_MOST_LINES]]
                wanted = Wanted(*(answer[name] for name in Wanted._fields))
                self._answers[wanted] = lines, str(answer["unseen"])

    def __exit__(self, *error: object) -> None:
        super().__exit__()
        if self._wanted and not self._asked and not any(error):
            raise DrawFirstError(list(self._wanted))

    def lacking(self, words: str) -> str:
        return ""

    def draw(self, wanted: Wanted) -> list[Line]:
        self._wanted[wanted] = None
        lines, unseen = self._answers.get(wanted, ([], ""))
        self.missing |= dict.fromkeys(letter for letter in wanted.words if letter in unseen)
        return lines

    def warning(self, _: Language) -> str:
        if not self.missing:
            return ""
        return _(
            "These letters could not be printed, and the pages have a stand-in for each: {letters}",
            letters=" ".join(list(self.missing)[:MOST_NAMED]),
        )
