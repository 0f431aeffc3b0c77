"""Rows as CSV. What is None or missing is left empty, and text is never taken for a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import TextIO

Row = dict[str, str | float | None]

_FORMULA = re.compile(r"(?!-\d+\Z)\s*[-=+@]")  # a negative number is not one


def row_writer(file: TextIO, columns: Sequence[str]) -> Callable[[Row], None]:
    """Write the heading, and return a function that writes a row."""
    writer = csv.DictWriter(file, columns, lineterminator="\n")
    writer.writeheader()
    return lambda row: writer.writerow({name: _cell(value) for name, value in row.items()})


def csv_bytes(rows: Iterable[Row], columns: Sequence[str] = ()) -> bytes:
    """Unless `columns` are given, the first row names them.

    Letters beyond ASCII bring a byte order mark, or Excel takes them for some other alphabet.
    """
    rest, text = iter(rows), io.StringIO()
    first = list(islice(rest, 1))
    write = row_writer(text, columns or list(first[0]))
    for row in chain(first, rest):
        write(row)
    written = text.getvalue()
    return written.encode("ascii" if written.isascii() else "utf-8-sig")


def _cell(value: str | float | None) -> str | float | None:
    if isinstance(value, str) and _FORMULA.match(value):
        return f"'{value}"
    return f"{value:.4f}" if isinstance(value, float) else value
