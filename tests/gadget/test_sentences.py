"""The gadget's words, in every language."""

import re
import sys
from itertools import product
from pathlib import Path

import pytest

from host_sim.language.languages import NOTATIONS, TRANSLATED
from matchbox.controls import BLUE, GREEN, LOCKED_MODES, MODES, WHITE
from matchbox.engine.registry import KINDS
from matchbox.storage.settings import CHOICES
from matchbox.ui import font, font_art
from matchbox.ui import text as package
from matchbox.ui.text import WORDS, lines, text
from tests.firmware_folder import AS_IT_IS
from tests.gadget.table import Table, assert_fits, flash_with

FOLDER = Path(package.__file__).parent
TOPICS = [path.name.removesuffix("en.py") for path in sorted(FOLDER.glob("*en.py"))]


def blocks(topic, code):
    path = FOLDER / f"{topic}{code}.py"
    return path.read_text("utf-8").split('"""')[3::2] if path.exists() else []


def block(topic, code):
    return "".join(blocks(topic, code))


def sentences(code):
    whole = "".join(block(topic, code) for topic in TOPICS).replace("\n    ", "\r")
    return {name: said.split("\r") for name, said in re.findall(r"^([\w.]+): (.*)", whole, re.M)}


def base(name):
    return re.sub(r"\.(zero|one)$", "", name)


ENGLISH = sentences("en")


@pytest.mark.parametrize("code", NOTATIONS)
def test_every_line_belongs_to_one_sentence_in_the_right_file(code):
    for topic in TOPICS:
        names = re.findall(r"^([\w.]+): ", block(topic, code), re.M)
        assert len(set(names)) == len(names)
        assert all(len(each.encode()) <= 700 for each in blocks(topic, code)), "start a new block"
        assert all(name.startswith(topic.replace("_", ".")) for name in names)
        assert all(re.match(r"$|# |[\w.]+: |    \S", x) for x in block(topic, code).splitlines())


def test_the_gadget_has_the_languages_of_the_page():
    assert CHOICES["language"] == tuple(NOTATIONS)


def test_a_sentence_has_its_lines_and_its_forms():
    assert lines("nim.took.visitor", count=1) == ["YOU TOOK", "1 bead."]
    assert lines("nim.took.visitor", count=2) == ["YOU TOOK", "2 beads."]
    assert text("generation", count=1) == "Gen 1"
    WORDS.use("fr")
    assert lines("again", count=0, changed=3)[1] == "Aucune boîte changée,"
    with pytest.raises(KeyError):
        text("no such thing")


def test_every_identifier_that_the_code_spells_out_has_a_sentence():
    code = b"".join(AS_IT_IS.values()).decode()
    used = set(re.findall(r'\b(?:text|lines|say)\(\s*"([\w.]+\w)"[,)]', code))
    assert len(used) > 30
    assert used <= set(ENGLISH)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_sentence_is_missing(code):
    assert set(ENGLISH) - set(sentences(code)) == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_placeholders_of_its_english_and_only_letters_of_the_font(code):
    def blanks(said):
        return set(re.findall(r"{\w*}?", "".join(said)))

    for name, said in sentences(code).items():
        english = blanks(ENGLISH[base(name)])
        needed = blanks(ENGLISH[name]) if name in ENGLISH else english - {"{count}"}
        assert needed <= blanks(said) <= english, name
        shown = re.sub(r"{\w+}| ", "", "".join(said[:2] if name.startswith("trouble.") else said))
        assert set(shown) <= set(font_art.CHARACTERS + font_art.ACCENTED), name


# What can fill a placeholder: the sentences whose names match, or else the widest figure.
SENTENCE_FOR = {
    "against": r"against\.",
    "colour": "(red|blue|green|white)$",
    "nim:colour": r"nim\.(red|blue|green)",
    "test:other": "(red|blue|green|white)$",
    "how": r"setting\.to_start",
    "result": "brain_won|visitor_won|brain_lost|drawn",
    "rule": r"nim\.rule",
    "square": r"menace\.square",
    "starts": r"starts\.",
    "value": r"setting\.value\.|\w+\.name$",
}
WIDEST = {
    "box": "42",
    "brain": "menace-304",
    "changed": "304",
    "count": "42",
    "limit": "1000",
    "line": "99",
    "name": "menace_teacher",
    "other": "42",
    "pile": "42",
    "size": "42",
    "menace:box": "304",
    "choice:count": "1000",
    "fun:count": "1000",
    "games_had:count": "1000",
}


def fillings(name, said):
    """The sentence's lines, with each thing that could be in its placeholders."""
    template, topic = "\n".join(said[name]), name.split(".")[0]
    blanks = list(dict.fromkeys(re.findall(r"{(\w+)}", template)))

    def choices(blank):
        pattern = SENTENCE_FOR.get(f"{topic}:{blank}") or SENTENCE_FOR.get(blank)
        if pattern:
            return ["\n".join(said[each]) for each in said if re.match(pattern, each)]
        return [WIDEST.get(f"{topic}:{blank}") or WIDEST.get(blank, "8")]

    for values in product(*map(choices, blanks)):
        yield template.format(**dict(zip(blanks, values, strict=True))).split("\n")


@pytest.mark.parametrize("code", NOTATIONS)
def test_every_sentence_fits_its_place(code):
    said = ENGLISH | sentences(code)
    boards = tuple(f"{kind.name}." for kind in KINDS if kind.needs_board)
    for name, words in [(each, words) for each in said for words in fillings(each, said)]:
        top = ENGLISH[base(name)]
        beside_a_board = name.startswith(boards) and not re.search("rule|title|name|new_game", name)
        if name.startswith("trouble."):
            rows, most = words[:2], 2
        elif name.startswith("test."):
            rows, most = [("frame", 0, line) for line in words], 4
        elif beside_a_board:
            rows, most = [("board", (), 0, line) for line in words], 5
        elif len(top) > 1 and (top[0].isupper() or top[0] == "{result}"):
            rows, most = [("headline", words[0]), *words[1:]], 4
        else:
            rows, most = words, len(top)
        assert len(rows) <= most, name
        for row in rows:
            assert_fits(row)


@pytest.mark.parametrize("code", NOTATIONS)
def test_the_first_and_last_rows_and_the_gauges_fit(code):
    WORDS.use(code)
    for kind, mode in product(KINDS, (*MODES, "fun")):
        title = text(f"{kind.name}.title", mode=text(f"mode.{mode}"), size=42)
        if mode in (*LOCKED_MODES, "fun"):
            title = text("title_locked", title=title)
        assert_fits(("ends", title, text("generation", count=1000)))
    assert_fits(("ends", text("visitors", count=1000), text("brain", count=1000)))
    for left, right in product(("wins", "no_games"), ("strength", "draws")):
        assert_fits(("ends", text(left, percent=100), text(right, percent=100)))
    for colour in ("red", "blue", "green"):
        label = text("nim.gauge", colour=text(f"nim.{colour}", count=1), take=8)
        assert len(font.columns(f"{label}888")) <= 64
    assert len(font.columns(f"0 {text('chart.games')} 1000")) <= 106


def test_the_buttons_change_the_language_and_it_is_kept():
    table = Table()
    table.open_settings("language")
    table.says("LANGUAGE", "< English >")
    table.press(GREEN)
    table.says("IDIOMA", "< Español >", "Ajustes")
    table.press(GREEN, WHITE)
    table = table.replug()
    table.says("ON JOUE ?", "Gén 0", "Ne prends pas la dernière !")
    table.press(BLUE)
    table.reach("visitor")
    table.says("A TOI", "Il reste")
    assert any(column & 15 for column in table.oled.pages[1]), "the accent above the A"
    assert not [name for name in sys.modules if name.startswith(f"{package.__name__}.")]


def test_a_trouble_is_in_english_on_the_serial_port_whatever_the_screen_says():
    table = Table(flash_with("language = es\nsund = on"))
    table.says("settings.txt, línea 2:", "¿sund?")
    assert b"settings.txt line 2: sund?" in table.serial.receive()


def test_what_has_no_translation_stays_in_english():
    WORDS.use("xx")
    assert (text("mode.play"), text("menace.your_turn")) == ("Play", "Your turn.")
