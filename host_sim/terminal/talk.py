"""Saying things to the person at the terminal, and asking them."""

import re
import sys
import textwrap
from collections.abc import Sequence

from host_sim.language.errors import UserError

_WIDTH = 79
_KEEP_TOGETHER = re.compile(r"\w+ \(pin \d+\)|matchbox \w+( \w+=\w+)?")
_GLUE = "\N{NO-BREAK SPACE}"


def say(text: str = "", indent: int = 0) -> None:
    margin = " " * indent
    lines = textwrap.wrap(
        _KEEP_TOGETHER.sub(lambda found: found[0].replace(" ", _GLUE), printable(text)),
        _WIDTH,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,  # a path or a command must stay fit to copy
        break_on_hyphens=False,
    )
    print("\n".join(lines).replace(_GLUE, " "), flush=True)


def tell(line: str) -> None:
    """One line, never wrapped: a row of a table, or anything with a file name in it."""
    print(printable(line), flush=True)


def warn(text: str) -> None:
    print(printable(f"Warning: {text}", sys.stderr.encoding), file=sys.stderr, flush=True)


def printable(text: str, encoding: str | None = None) -> str:
    """Text from a file or a board can neither steer the terminal nor upset its code page."""
    encoding = encoding or sys.stdout.encoding or "ascii"
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text.encode(encoding, "replace").decode(encoding)


def confirm(question: str, yes: bool) -> None:
    """Return only if the answer is yes."""
    if yes:
        return
    answer = _answer(f"{question} [y/N] ")
    if answer is None:
        raise UserError("Nothing was changed, as nobody answered. Add --yes to go ahead unasked.")
    if answer not in ("y", "yes"):
        raise UserError("Nothing was changed.")


def choose(question: str, answers: Sequence[Sequence[str]]) -> int | None:
    """The index of the answer that is picked, or None if there is nobody to ask.

    Each answer is its words, and then the rows of any picture of it.
    """
    say(question, 2)
    for number, (words, *picture) in enumerate(answers, 1):
        tell(f"    {number}. {words}")
        for row in picture:
            tell(f"         {' '.join(row)}")
    numbers = [str(number) for number in range(1, len(answers) + 1)]
    while (typed := _answer(f"  Type a number from 1 to {len(answers)}, then Enter: ")) is not None:
        if typed.rstrip(".") in numbers:
            return numbers.index(typed.rstrip("."))
    return None


def _answer(prompt: str) -> str | None:
    try:
        answer = input(printable(prompt)).strip().lower()
    except (EOFError, UnicodeDecodeError):
        answer = None
    if answer is None or not sys.stdin.isatty():  # no Enter was echoed
        print()
    return answer
