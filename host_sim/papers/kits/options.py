"""A kit and its options, as data. The command line and the page's forms are both built from it.

Nothing here needs ReportLab: a kit imports its pages only when it is made.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from host_sim.drawing.style import Paper, Style
from host_sim.files.file_names import file_name
from host_sim.language import N_, language
from host_sim.language.errors import UserError
from host_sim.language.figures import listed
from host_sim.language.languages import NOTATIONS, SOURCE
from matchbox.engine.history import History

NAMED_BRAIN = "brain"  # an option that, when given, needs the saved brains


LanguageCode = StrEnum("LanguageCode", list(NOTATIONS))  # type: ignore[misc]


@dataclass(frozen=True)
class SavedBrains:
    histories: Mapping[str, History]  # by name
    place: str  # for a terminal's message: "the simulator", or a backup's name
    titles: Mapping[str, str] = field(default_factory=dict)  # of the named brains


class OptionError(UserError):
    """A form shows `message` by its `field`. Only a terminal, through `str`, names the flag."""

    def __init__(self, option: "Option", message: N_, in_a_terminal: str = "") -> None:
        super().__init__(message)
        self.field, self._in_a_terminal = option.name, in_a_terminal or f"{option.flag}: {message}"

    def __str__(self) -> str:
        return self._in_a_terminal


@dataclass(frozen=True)
class Option:
    """`choices` and `limits` are what a form offers, and anything else is refused."""

    name: str
    label: str  # beside it on a form
    help: str
    type: type  # bool, int, float, str, Paper or LanguageCode
    default: object = None
    unset: str = ""  # what a default of None means, in words
    choices: tuple[object, ...] = ()
    titles: tuple[str, ...] = ()  # of the choices, on a form, if they have names
    limits: tuple[float, float] | None = None
    unit: str = ""
    advice: str = ""  # for a terminal, where no help stands beside a value that is refused

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def read(self, given: object) -> Any:  # noqa: ANN401 (of `self.type`)
        """A value, or its text from a form. None or nothing gives the default."""
        text = "" if given is None else str(given).strip().lower()
        if not text:
            return self.default
        if self.type is bool:
            return text not in ("false", "off", "0")
        try:
            value = self.type(text)
        except ValueError:
            if self.choices:
                raise self._not_offered(repr(text[:30])) from None
            if self.type is int:
                message, wanted = N_("Type a whole number."), "a whole number"
            else:
                message, wanted = N_("Type a number."), "a number"
            raise self._refusal(message, wanted, repr(text[:30])) from None
        if self.choices and value not in self.choices:
            raise self._not_offered(text[:30])
        if self.limits and not self.limits[0] <= value <= self.limits[1]:
            least, most = self.limits
            message = N_("Choose a number from {least} to {most}.", least=least, most=most)
            wanted = f"from {least:g} to {most:g} {self.unit}".strip()
            raise self._refusal(message, wanted, text[:30].removesuffix(".0"))
        return value

    def _not_offered(self, given: str) -> OptionError:
        return self._refusal(N_("Choose one from the list."), listed(self.choices, "or"), given)

    def _refusal(self, message: N_, wanted: str, given: str) -> OptionError:
        said = f"{self.flag} must be {wanted}, not {given}. {self.advice}"
        return OptionError(self, message, said.strip())


PAPER = Option(
    "paper", N_("Paper"), N_("The size of your paper."), Paper, Paper.A4, choices=tuple(Paper)
)
INK_SAVER = Option(
    "ink_saver",
    N_("Save ink"),
    N_("Black outlines only, with a letter for each colour."),
    bool,
    False,
)
LANG = Option(
    "lang",
    N_("Language"),
    N_("The language of the pages."),
    LanguageCode,
    LanguageCode(SOURCE),
    choices=tuple(LanguageCode),
)
STYLE = (PAPER, INK_SAVER, LANG)


@dataclass(frozen=True)
class Kit:
    name: str  # as in `matchbox kit NAME`
    title: str
    about: str
    make: Callable[..., bytes]  # takes a Style, and each of its own options by name
    own_options: tuple[Option, ...] = ()
    prints_saved: bool = False  # whether `make` also takes `saved`
    printing: str = "at 100% (actual size), on one side of the paper"

    @property
    def options(self) -> tuple[Option, ...]:
        return self.own_options + STYLE

    def pdf(self, asked: Mapping[str, object], saved: SavedBrains | None = None) -> bytes:
        """Options that are left out of `asked` have their defaults. Raises UserError."""
        paper, ink_saver, code = (option.read(asked.get(option.name)) for option in STYLE)
        style = Style(paper, ink_saver, language(str(code)))
        values = {option.name: option.read(asked.get(option.name)) for option in self.own_options}
        if saved:
            values["saved"] = saved
        return self.make(style, **values)

    def file_name(self, asked: Mapping[str, object], saved: SavedBrains | None, owner: str) -> str:
        """For the PDF that `pdf` makes of the same things."""
        about: list[object] = [owner, "saved" if saved else ""]
        for option in self.options:
            value = option.read(asked.get(option.name))
            if option.name == NAMED_BRAIN:
                about.append(saved and saved.titles.get(value))
            elif option.type is bool:
                about.append(option.name if value else "")
            elif value is not None:
                about.append(value if isinstance(value, StrEnum) else f"{option.name} {value:g}")
        return file_name("pdf", f"matchbox-{self.name}", *about)
