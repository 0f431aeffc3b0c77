"""visits-1/ has a gadget's log and one brain, and visits-1.json says what was played."""

import json
from pathlib import Path

from tests.gadget.table import Table, flash_with, visits, write

HERE = Path(__file__).parent


def test_the_first_visitors_log_opens_whole_and_can_be_added_to():
    chip, folder = flash_with(), HERE / "visits-1"
    for path in folder.glob("*/*"):
        write(chip, path.relative_to(folder).as_posix(), path.read_bytes())
    table = Table(chip)
    assert (table.troubled, table.snapshot().score) == (False, (0, 3))
    table.play_nim()
    *found, added = [
        [v.visitor, v.group, v.kind, v.demo, v.brain, v.generation, m.seat, m.moves, m.outcome]
        for v in visits(chip)
        for m in [v.match]
    ]
    assert found == json.loads((HERE / "visits-1.json").read_text())
    assert added[:3] == [4, 0, "real"]
