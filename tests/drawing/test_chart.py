"""The one chart model, and that each renderer puts its points where they belong."""

import re
from io import BytesIO
from itertools import pairwise

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.drawing.booklet import Booklet
from host_sim.drawing.chart import LOOKS, Chart, Line, averaged, counting_axis, rate_axis, ticks
from host_sim.drawing.pdf_chart import PdfChart
from host_sim.drawing.style import Style
from host_sim.drawing.svg_chart import svg_chart
from host_sim.language import ENGLISH

CURVE = [(0, 0, 0, 0), (50, 0.25, 0.125, 0.5), (200, 1, 0.75, 1)]


def chart_of(*lines):
    return Chart("Strength", counting_axis(ENGLISH, 200), rate_axis(ENGLISH), lines)


@given(st.integers(1, 10**7))
def test_ticks_are_few_and_round_and_span_most_of_the_axis(most):
    found = ticks(most)
    assert 2 <= len(found) <= 7
    assert most / 2 < found[-1] <= most
    assert str(found.step).rstrip("0") in "125"


@given(st.lists(st.floats(0, 1), min_size=1, max_size=4))
def test_labels_keep_apart_and_in_the_order_of_their_lines(ends):
    heights = chart_of(*(Line("", LOOKS[0], ((1, end),)) for end in ends)).end_heights(0.1)
    placed = sorted(zip(heights, ends, strict=True))
    assert placed[0][0] >= 0
    assert placed[-1][0] <= 1
    assert all(b[0] - a[0] > 0.0999 and a[1] <= b[1] for a, b in pairwise(placed))


def test_the_page_has_the_line_and_its_band_and_takes_words_as_text():
    html = svg_chart(chart_of(averaged("", LOOKS[0], CURVE, letter="<b>")))
    band, line = re.findall('points="(.*?)"', html)
    assert 'viewBox="0 0 200 1"' in html
    assert line == "0,1 50,0.75 200,0"
    assert band == "0,1 50,0.5 200,0 200,0.25 50,0.875 0,1"
    assert "&lt;b&gt;" in html


def test_on_paper_a_point_is_level_with_its_tick_on_each_axis():
    booklet = Booklet("Test", Style())
    plot = PdfChart(chart_of(averaged("", LOOKS[0], CURVE)), 150, 100, 12)
    booklet.page(booklet.picture(150, 100, plot.draw))
    with pdfplumber.open(BytesIO(booklet.pdf())) as pdf:
        words = {word["text"]: word for word in pdf.pages[0].extract_words()}
        (line,) = (curve["pts"] for curve in pdf.pages[0].curves if len(curve["pts"]) == 3)
    across, up = words["50"], words["25%"]
    expected = (across["x0"] + across["x1"]) / 2, (up["top"] + up["bottom"]) / 2
    assert line[1] == pytest.approx(expected, abs=1.5)
