"""Rows as CSV, or as a workbook. What is None or missing is empty, and text is never a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import chain, islice
from typing import TextIO

Row = dict[str, str | float | None]

_FORMULA = re.compile(r"(?!-\d+\Z)\s*[-=+@]")  # a negative number is not one
_PLACES = 4
_MADE = datetime(2000, 1, 1)  # so that the same rows always give the same bytes
_WIDEST = 400  # pixels, of a column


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


def workbook_bytes(rows: Iterable[Row], columns: Sequence[str] = ()) -> bytes:
    """The same as an .xlsx, whose cells are numbers or text whatever language opens it."""
    from xlsxwriter import Workbook  # which a browser takes a while to load

    table, file = list(rows), io.BytesIO()
    columns = columns or list(table[0])
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _MADE})
        sheet = book.add_worksheet("Matchbox Brain")
        as_text = book.add_format({"num_format": "@"})  # so it stays text when it is edited
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        for down, row in enumerate(table, 1):
            for across, value in enumerate(map(row.get, columns)):
                if isinstance(value, int | float):
                    sheet.write_number(down, across, round(value, _PLACES))
                elif value:
                    sheet.write_string(down, across, value, as_text)
        sheet.freeze_panes(1, 0)
        sheet.autofit(_WIDEST)
    return file.getvalue()


def _cell(value: str | float | None) -> str | float | None:
    if isinstance(value, str) and _FORMULA.match(value):
        return f"'{value}"
    return f"{value:.{_PLACES}f}" if isinstance(value, float) else value
