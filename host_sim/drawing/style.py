"""How something is to be printed."""

from dataclasses import dataclass
from enum import StrEnum

from host_sim.language import ENGLISH, Language


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class Style:
    paper: Paper = Paper.A4
    ink_saver: bool = False
    language: Language = ENGLISH
