"""The gadget's words, which are all in one file."""

import re

import pytest

from matchbox.ui.text import lines, text
from matchbox.ui.text.en import SENTENCES
from tests.firmware_folder import AS_IT_IS

NAMES = re.findall(r"^([\w.]+): ", SENTENCES, re.MULTILINE)


def test_every_line_belongs_to_one_sentence():
    assert len(set(NAMES)) == len(NAMES)
    assert all(re.match(r"$|# |[\w.]+: |    \S", line) for line in SENTENCES.splitlines())


def test_a_sentence_has_its_lines_and_its_form_for_one():
    assert lines("nim.took.visitor", count=1) == ["YOU TOOK", "1 bead."]
    assert lines("nim.took.visitor", count=2) == ["YOU TOOK", "2 beads."]
    assert text("generation", count=1) == "Gen 1"
    with pytest.raises(KeyError):
        text("no such thing")


def test_every_identifier_that_the_code_spells_out_has_a_sentence():
    code = b"".join(AS_IT_IS.values()).decode()
    used = set(re.findall(r'\b(?:text|lines|say)\(\s*"([\w.]+\w)"[,)]', code))
    assert len(used) > 30
    assert used <= set(NAMES)
