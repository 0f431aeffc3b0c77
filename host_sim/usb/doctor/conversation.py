"""What the doctor says and asks, as plain values. A front end shows each, and sends the answers."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Literal

Values = dict[str, int | str]
Picture = tuple[str, ...]  # rows of lights, a letter each: R, G, B, W, or . for dark
Verdict = Literal["fine", "mended", "fault", "untested"]
Remedy = Literal["", "install", "settings", "board", "make_room", "start_afresh"]


@dataclass(frozen=True)
class Step:
    """The test of one part begins."""

    part: str
    title: str


@dataclass(frozen=True)
class Note:
    text: str
    quoted: tuple[str, ...] = ()  # lines from a file, to be shown as they are


@dataclass(frozen=True)
class Prompt:
    """Show it before going on, because what comes next is the wait for that button."""

    text: str
    button: str


@dataclass(frozen=True)
class Choice:
    id: str
    text: str
    picture: Picture = ()


@dataclass(frozen=True)
class Question:
    """Answered with the id of a choice, or with None if there is nobody to ask."""

    id: str
    text: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Finding:
    """A wire is named by the part and leg at its far end, as in boards/wiring: "lights DIN"."""

    part: str
    verdict: Verdict
    text: str
    wires: tuple[str, ...] = ()  # to check, likeliest first
    settings: Values = field(default_factory=dict)  # written if it is mended; else still wanted
    remedy: Remedy = ""  # a job that would put it right, which each front end offers in its own way


Event = Step | Note | Prompt | Question | Finding
Conversation = Generator[Event, str | None, None]
