"""Workbooks, as another library reads them."""

import io

from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from host_sim.files.spreadsheet import workbook_bytes


def cells(data):
    return [[(c.value, c.data_type) for c in row] for row in load_workbook(io.BytesIO(data)).active]


def test_numbers_are_numbers_and_what_is_missing_is_empty():
    rows = [{"name": "3/4", "games": -3, "rate": 1 / 3}, {"name": "12", "games": None}]
    assert cells(workbook_bytes(rows)) == [
        [("name", "s"), ("games", "s"), ("rate", "s")],
        [("3/4", "s"), (-3, "n"), (0.3333, "n")],
        [("12", "s"), (None, "n"), (None, "n")],
    ]
    assert cells(workbook_bytes([], ["name"])) == [[("name", "s")]]


@settings(deadline=None, max_examples=30)
@given(st.text(st.characters(categories=("L", "N", "P", "S", "Zs")), min_size=1))
@example("=1+1")
@example("{=A1}")
@example("<r>&</r>")
@example("https://example.org")
def test_text_stays_as_it_was_typed(typed):
    assert cells(workbook_bytes([{"name": typed}]))[1] == [(typed, "s")]
