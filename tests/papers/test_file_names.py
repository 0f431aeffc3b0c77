"""The names of downloads."""

import re

from hypothesis import given
from hypothesis import strategies as st

from host_sim.files.file_names import file_name


def test_a_name_keeps_the_letters_of_any_script():
    assert file_name("pdf", "nim", "Zoë's 3/4", None, "", 8) == "nim-Zoë-s-3-4-8.pdf"
    assert file_name("csv", "games", "Nguyễn", "हिन्दी 我") == "games-Nguyễn-हिन्दी-我.csv"


@given(st.lists(st.text(st.characters(), max_size=300), max_size=8))
def test_whatever_is_typed_the_name_is_safe_on_every_system(typed):
    name = file_name("xlsx", "games", *typed)
    assert re.fullmatch(r'games[^<>:"/\\|?*.\s]*\.xlsx', name)
    assert name.isprintable()
    assert len(name.encode()) <= 240
