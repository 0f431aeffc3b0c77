"""Typed words on paper, in any script."""

import base64
import io

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from typer.testing import CliRunner

from host_sim.cli import commands
from host_sim.drawing.booklet import Booklet, text, typed
from host_sim.drawing.lettering.by_browser import ByBrowser, DrawFirstError
from host_sim.drawing.lettering.by_computer import ByComputer
from host_sim.drawing.lettering.drawing import Wanted
from host_sim.drawing.style import Style
from host_sim.language import ENGLISH
from host_sim.papers.report import measured_history
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved_contents import Saved
from host_sim.science.experiment.write_up import tidied
from matchbox.engine.rule_set import RuleSet
from tests.named import trained
from tests.papers.fonts import few_fonts

ALPHABETS = [
    "".join(map(chr, range(first, last + 1)))
    for first, last in ((0xC0, 0x24F), (0x1E00, 0x1E9B), (0x1EA0, 0x1EF9), (0x3A3, 0x3CE))
] + ["".join(map(chr, range(0x400, 0x482)))]


@pytest.fixture(autouse=True)
def the_same_fonts_everywhere():
    with few_fonts():
        yield


def sheet(*story, name="Test"):
    booklet = Booklet(name, Style())
    booklet.page(*story)
    return booklet.pdf()


def read(pdf):
    """Its words, and how many pictures it has."""
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        words = " ".join(page.extract_text(use_text_flow=True) for page in opened.pages)
        return " ".join(words.split()), sum(len(page.images) for page in opened.pages)


def run(tmp_path, title, *command):
    saved = Saved({"own-1": trained(RuleSet(pile=5), 3, "own-1")}, titles={"own-1": title})
    (tmp_path / "backup").write_bytes(backup_bytes(saved))
    flags = [str(tmp_path / "backup"), "--out", str(tmp_path / "out.pdf")]
    said = CliRunner().invoke(commands(), [*command, *flags], catch_exceptions=False).output
    return said, *read((tmp_path / "out.pdf").read_bytes())


def answered(wanted, unseen=""):
    jpeg = io.BytesIO()
    Image.new("RGB", (200, 100), "grey").save(jpeg, "JPEG")
    lines = [base64.b64encode(jpeg.getvalue()).decode()]
    return [each | {"lines": lines, "unseen": unseen} for each in wanted]


@pytest.mark.parametrize("command", [("report",), ("kit", "nim", "--brain", "own-1", "--backup")])
def test_every_command_prints_a_name_or_names_what_it_cannot(tmp_path, monkeypatch, command):
    monkeypatch.setattr(measured_history, "TYPICAL_BRAINS", 2)
    said, words, pictures = run(tmp_path, "Nguyễn Şule Ștefan", *command)
    assert words.count("Nguyễn Şule Ștefan") >= 4
    assert ("Warning" in said, pictures) == (False, 0)

    said, words, pictures = run(tmp_path, "Ελένη أحمد 脑", *command)
    assert words.count("Ελένη") == words.count("[?]") == pictures >= 4
    assert "can print 脑 (U+8111)." in said


@pytest.mark.parametrize("heavy", [False, True])
def test_latin_greek_and_cyrillic_are_text(heavy):
    words, pictures = read(sheet(*typed("\n".join(ALPHABETS), 12, heavy)))
    assert words.replace(" ", "").endswith("".join(ALPHABETS))
    assert not pictures


def test_a_sentence_with_a_name_keeps_its_alignment():
    with pdfplumber.open(io.BytesIO(sheet(text('<para alignment="center">Їжак</para>')))) as pdf:
        name = pdf.pages[0].extract_words()[0]
        assert name["x0"] + name["x1"] == pytest.approx(pdf.pages[0].width, abs=1)


def test_a_command_joins_arabic_and_writes_hebrew_from_the_right():
    def picture(words):
        (line,) = ByComputer().draw(Wanted(words, False, 100))
        return ImageOps.invert(Image.open(line.jpeg_fh())).point(lambda grey: 255 * (grey > 128))

    assert picture("ببببب").width < 3 * picture("ب").width
    tall_then_short = picture("\N{HEBREW LETTER LAMED}\N{HEBREW LETTER MEM}")
    across, down = tall_then_short.size
    left, right = (tall_then_short.crop((x, 0, x + across // 2, down)) for x in (0, across // 2))
    assert right.getbbox()[1] < left.getbbox()[1]


def test_a_picture_does_not_hide_the_line_above_it():
    def ink_of_top_line(below):
        with ByComputer():
            page = pypdfium2.PdfDocument(sheet(text(f"gypsy jig<br/>{below}", 40)))[0]
        return sum(page.render(2, grayscale=True).to_pil().crop((0, 0, 600, 166)).histogram()[:128])

    assert ink_of_top_line("מממממ") == pytest.approx(ink_of_top_line(""), rel=0.02)


def test_writing_from_right_to_left_is_wrapped_against_the_right_margin():
    with ByComputer():
        pdf = sheet(*typed("שלום עולם " * 10, 28))
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        lines = opened.pages[0].images
    assert len(lines) > 1
    assert {round(line["x1"]) for line in lines} == {570}
    assert min(line["x0"] for line in lines) > 25


def test_the_browser_is_asked_once_for_only_what_lato_lacks():
    def make():
        return sheet(
            text("<b>Їжак 😀.</b> Yes"), *typed("Так\n" + "שלום 2", 28), name="מוח 2, pile"
        )

    with pytest.raises(DrawFirstError) as raised, ByBrowser(None):
        make()
    wanted = raised.value.draw
    assert [(each["words"], each["bold"], each["right_to_left"]) for each in wanted] == [
        ("😀.", True, False),
        ("שלום 2", False, True),
        ("מוח 2,", False, False),
    ]
    with ByBrowser(answered(wanted, unseen="😀")) as lettering:
        assert read(make()) == ("Matchbox Brain · pile · page 1 Їжак Yes Так", 3)
    assert lettering.warning(ENGLISH).endswith("a stand-in for each: 😀")


@pytest.mark.parametrize("drawn", [[], 3, [None], [{"lines": ["AAAA"]}]])
def test_what_the_browser_fails_to_draw_is_named(drawn):
    with ByBrowser(drawn) as lettering:
        assert "[?][?] fast" in read(sheet(*typed("学习 fast", 28)))[0]
    assert lettering.warning(ENGLISH).endswith("a stand-in for each: 学 习")


@settings(deadline=None, max_examples=40)
@given(st.text("aЖ \n<&]^\\-1אب学😀\u200d\u0301\u202e\ufe0f", min_size=1) | st.text(min_size=1))
def test_no_letter_is_silently_left_out(words):
    words = tidied(words) or "a"
    with ByBrowser([]) as lettering:
        printed = pypdfium2.PdfDocument(sheet(*typed(words, 12)))[0].get_textpage().get_text_range()
    assert {c for c in words if c.isalnum() and c not in lettering.missing} <= set(printed)
    with ByComputer():
        assert sheet(*typed(words, 48)).startswith(b"%PDF")
